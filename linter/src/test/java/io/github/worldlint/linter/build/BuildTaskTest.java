package io.github.worldlint.linter.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.Against;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.testing.CiCommands;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildTaskTest {
    private static final String FUNCTIONS = "pack/data/demo/worldgen/density_function/";

    @TempDir
    Path folder;

    private final List<String> log = Collections.synchronizedList(new ArrayList<>());

    private final BuildTool tool = new BuildTool() {
        @Override
        public void log(Severity severity, String entry) {
            log.add("[" + severity + "] " + entry);
        }

        @Override
        public String option(String parameter) {
            return "-P" + parameter;
        }

        @Override
        public String command(String task) {
            return "make " + task;
        }

        @Override
        public String javaOptions() {
            return "MAKE_OPTS";
        }

        @Override
        public Path startDirectory() {
            return folder;
        }
    };

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Pass it with `--with`.                      | Pass it with `-Pdependencies`.
            Pass --game-data, or set it.                | Pass `-PgameData`, or set it.
            Check it with `--release 1.21.1`.           | Check it with `-Preleases=1.21.1`.
            Choose one with --preset.                   | Choose one with `probe.preset` in worldlint.toml.
            3 more, which --format json lists           | 3 more, which the report lists
            Run `worldlint snapshot a --with b`.        | Run `make snapshot`.
            `worldlint check` says more.                | `make check` says more.
            Set WORLDLINT_JAVA_OPTS=-Xmx4g.             | Set MAKE_OPTS=-Xmx4g.
            Run `worldlint why a --with b --seed 1`.    | Run `worldlint why a --with b --seed 1`.
            Add a--with/b, --with/c or `--without`.     | Add a--with/b, --with/c or `--without`.
            """)
    void aRemedyNamesTheToolsOwnOption(String written, String read) {
        assertThat(new BuildWording(tool).of(written)).isEqualTo(read);
    }

    @Test
    void theLogAndTheFailureAreFoldedAndEveryReportIsReworded() throws IOException {
        DemoPack.create().writeTo(folder.resolve("pack"));
        Cli cli = Cli.in(folder);
        IntStream.range(0, 20)
                .forEach(i ->
                        cli.write(FUNCTIONS + "f" + i + ".json", "{\"type\": \"abs\", \"input\": \"library:absent\"}"));
        CheckResult result = task().check(cli.request().probe(false));

        assertThat(result.count(Severity.ERROR)).isEqualTo(20);
        assertThat(log)
                .filteredOn(entry -> entry.startsWith("[error]"))
                .singleElement()
                .asString()
                .startsWith("[error] "
                        + folder.resolve(FUNCTIONS + "f0.json").toString().replace('\\', '/') + ":1:26: ")
                .contains("`-Pdependencies`", "19 more like it:", "and 14 others");
        assertThat(task().explain(result))
                .contains("found 20 faults", "(and 19 more like it)")
                .doesNotContain("listed above");
        for (String report : List.of("check.sarif", "check.junit.xml", "check.html")) {
            assertThat(Files.readString(folder.resolve("out").resolve(report))).contains("-Pdependencies", "f19.json");
        }
    }

    @Test
    void aPacksTextStartsNoCiCommand() throws IOException {
        DemoPack.create().writeTo(folder.resolve("pack"));
        Cli cli = Cli.in(folder).write(FUNCTIONS + "##[error]x.json", "0");
        for (String command : CiCommands.SAMPLES) {
            cli.write(
                    FUNCTIONS + "f" + CiCommands.SAMPLES.indexOf(command) + ".json",
                    Cli.JSON.writeValueAsString("\n" + command));
            WorldlintException failure = new WorldlintException("a\n" + command);
            log.addAll(List.of(task().explain(failure), BuildTask.stackTrace(failure)));
        }
        log.add(task().explain(task().check(cli.request().probe(false))));
        log.add(task().explain(task().diff(cli.request(), Against.vanilla())));

        assertThat(log).anyMatch(entry -> entry.startsWith("[error]") && entry.contains("##\\u005Berror]x"));
        CiCommands.assertNoneIn(String.join("\n", log));
    }

    @Test
    void sarifPathsStartFromTheRepositoryOrElseFromWhereTheBuildWasStarted() throws IOException {
        DemoPack.withMissingNoise().writeTo(folder.resolve("repository/project/pack"));
        Request request = Cli.in(folder.resolve("repository/project")).request();
        task().check(request);
        assertThat(folder.resolve("out/check.sarif")).content().contains("\"repository/project/" + FUNCTIONS);

        Files.createDirectory(folder.resolve("repository/.git"));
        task().check(request);
        assertThat(folder.resolve("out/check.sarif")).content().contains("\"project/" + FUNCTIONS);
    }

    @Test
    void aLongChainNeedsNoDeepStackOfTheTools() throws Exception {
        TestPack pack = DemoPack.create()
                .with(Registry.DENSITY_FUNCTION, "demo:realm", "{'type': 'add', 'left': 0, 'right': 'demo:f0'}");
        for (int i = 0; i < 280; i++) {
            pack = pack.with(
                    Registry.DENSITY_FUNCTION,
                    "demo:f" + i,
                    i == 279 ? DemoPack.HILLS : "{'type': 'add', 'left': 0.0001, 'right': 'demo:f" + (i + 1) + "'}");
        }
        pack.writeTo(folder.resolve("pack"));
        Request request = Cli.in(folder).request().seeds(List.of(1L)).chunks(1);
        FutureTask<List<CheckResult>> work = new FutureTask<>(() -> {
            task().snapshot(request);
            return List.of(task().check(request), task().diff(request, Against.baseline()));
        });
        new Thread(null, work, "build", 192 << 10).start();
        assertThat(work.get()).allMatch(result -> result.status() == CheckResult.Status.PASSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/main/resources/data/demo/worldgen/noise/more.json | {}                     | true
            src/main/resources/data/demo/structure/hut.nbt        | new                    | true
            src/main/resources/worldlint.baseline                 | new                    | true
            src/main/templates/fabric.mod.json                    | {"id": "other"}        | true
            gradle.properties                                     | id=other               | true
            base/data/demo/worldgen/noise/more.json               | {}                     | true
            game/data/minecraft/worldgen/noise/more.json          | {}                     | true
            worldlint.toml                                        | fail-on = "warning"    | true
            worldlint-accepted.json                               | new                    | true
            src/main/resources/assets/demo/icon.png               | new                    | false
            build/classes/Demo.class                              | new                    | false
            """)
    void theFingerprintFollowsWhatIsRead(String file, String text, boolean matters) {
        DemoPack.create().writeTo(folder.resolve("src/main/resources"));
        DemoPack.create().writeTo(folder.resolve("base"));
        Cli cli = Cli.in(folder)
                .write("game/version.json", "{\"id\": \"26.3\"}")
                .write("game/data/minecraft/worldgen/noise/some.json", "{}")
                .write("src/main/templates/fabric.mod.json", "{\"id\": \"${id}\"}")
                .write("gradle.properties", "id=demo")
                .write("worldlint.toml", "");
        Request request = cli.request()
                .packs(List.of(Path.of("src/main/resources")))
                .dependencies(List.of(Path.of("base")))
                .gameData(Path.of("game"));
        String before = BuildTask.fingerprint(request);
        cli.write(file, text);
        assertThat(!BuildTask.fingerprint(request).equals(before)).isEqualTo(matters);
    }

    @Test
    void generatedResourcesNeedNoMetadata() throws IOException {
        DemoPack.create().writeTo(folder.resolve("build/generated/worldgen"));
        Files.delete(folder.resolve("build/generated/worldgen/pack.mcmeta"));
        Request request = Cli.in(folder).request().probe(false).packs(List.of(Path.of("build/generated/worldgen")));
        assertThat(task().check(request).findings()).isEmpty();
    }

    @Test
    void aModWhoseDataIsAllGeneratedHasItsDescriptor() {
        DemoPack.create().writeTo(folder.resolve("src/main/generated"));
        Cli cli = Cli.in(folder).write("src/main/resources/fabric.mod.json", "{\"id\": \"demo\"}");
        task().check(cli.request().probe(false));
        assertThat(log).anyMatch(entry -> entry.contains("Loader: fabric"));
    }

    @Test
    void aProjectLeavesThePacksOfItsModulesToThem() {
        assertThat(BuildPacks.of(folder, List.of(), List.of())).isEmpty();
        List.of("own", "module/pack", "module/assets")
                .forEach(name -> DemoPack.create().writeTo(folder.resolve(name)));
        Path module = folder.resolve("module");

        assertThat(BuildPacks.of(folder, List.of(), List.of(module)))
                .containsExactly(folder.resolve("own/pack.mcmeta"));
        assertThat(BuildPacks.of(module, List.of(), List.of())).containsExactly(module);
        assertThat(BuildPacks.of(module, List.of(module.resolve("none"), module.resolve("pack")), List.of()))
                .containsExactly(module.resolve("pack"));
    }

    private BuildTask task() {
        return new BuildTask(tool, new BuildReports(folder.resolve("out"), "check"));
    }
}
