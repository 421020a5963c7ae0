package io.github.worldlint.linter.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigrateCommandTest {
    private static final String FUNCTION = "data/demo/worldgen/density_function/hills.json";
    private static final String OLD = "{'type': 'abs', 'argument': 1}";
    private static final String NEW = "{\"type\": \"abs\", \"input\": 1}";

    @TempDir
    Path folder;

    private static TestPack oldPack() {
        return TestPack.create()
                .metadata("{'pack': {'description': 'Old', 'pack_format': 48}}")
                .json(FUNCTION, OLD);
    }

    private Cli.Run migrate(TestPack pack, String... more) {
        pack.writeTo(folder.resolve("old"));
        return run(
                Stream.concat(Stream.of("old", "--out", "new"), Stream.of(more)).toArray(String[]::new));
    }

    private Cli.Run run(String... args) {
        return Cli.in(folder)
                .run(Stream.concat(Stream.of("migrate"), Stream.of(args)).toArray(String[]::new));
    }

    private Map<String, String> result() {
        return Ports.files(folder.resolve("new"));
    }

    @Test
    void portsCopiesTheRestAndChecksTheResult() {
        TestPack pack = oldPack()
                .text("data/demo/functions/go.mcfunction", "say hi\r\n")
                .bytes("pack.png", new byte[] {(byte) 0x89, 0, (byte) 0xff});
        Map<String, String> before = Ports.files(pack.writeTo(folder.resolve("old")));

        Cli.Run run = run("old", "--out", "new");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out())
                .contains(
                        "--> old/data/demo/functions\n",
                        "Ported old (written for 1.21 to 1.21.1) to 26.3 in new.",
                        "Checked 1 file");
        assertThat(result())
                .isEqualTo(Map.of(
                        "pack.mcmeta",
                        "{\"pack\": {\"description\": \"Old\", \"min_format\": 121, \"max_format\": 121}}",
                        FUNCTION,
                        NEW,
                        "data/demo/function/go.mcfunction",
                        "say hi\r\n",
                        "pack.png",
                        "\u0089\0\u00ff"));
        assertThat(Ports.files(folder.resolve("old"))).isEqualTo(before);
    }

    @Test
    void exitsAsItsCheckDoesAndReportsInJson() {
        Cli.Run run = migrate(
                oldPack()
                        .json(FUNCTION, "{'type': 'abs', 'argument': 'demo:absent'}")
                        .text("data/demo/worldgen/configured_feature/a.json", "{ broken"),
                "--format",
                "json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.rules()).contains("error unbound-reference", "error json-syntax");
        JsonNode migration = run.json().get("migration");
        assertThat(migration.get("from").asText()).isEqualTo("1.21");
        assertThat(migration.at("/notes/0/file").asText())
                .isEqualTo("old/data/demo/worldgen/configured_feature/a.json");
        assertThat(result()).containsEntry("data/demo/worldgen/feature/a.json", "{ broken");
    }

    @Test
    void readsTheSourceAsItsReleaseDidAndWritesStrictJson() {
        String done = FUNCTION.replace("hills", "done");
        TestPack pack = oldPack()
                .text(FUNCTION, "{\n  // steep\n  type: 'abs',\n  argument: 1\n}")
                .text(done, "/* flat */1");

        Cli.Run run = migrate(pack);

        assertThat(run.exitCode()).as(run.out()).isZero();
        assertThat(run.out()).contains("comments were removed");
        assertThat(result())
                .containsEntry(FUNCTION, "{\n  \"type\": \"abs\",\n  \"input\": 1\n}")
                .containsEntry(done, "1");
        assertThat(run("old", "--out", "strict", "--from", "1.21.6").out())
                .contains("could not read this file before either");
    }

    @Test
    void aDryRunListsTheChangesAndWritesNothing() {
        Cli.Run run = migrate(oldPack(), "--dry-run");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("edit " + FUNCTION + "\n    Rename `argument` to `input`.", "Would port old");
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void keepsTheAuthorsFormatting() {
        String old = "\uFEFF{\r\n\t\"_note\": \"caf\\u00e9 é\",\r\n\t\"type\": \"add\",\r\n\t\"argument1\": 1.50e0,\r\n"
                + "\t\"argument2\": {\r\n\t\t\"type\": \"clamp\",  \"min\": -0, \"max\": 1E1,\r\n"
                + "\t\t\"input\": {\"type\": \"y_clamped_gradient\", \"from_y\": 0, \"to_y\": 1}\r\n\t}\r\n}";
        String untouched = "{ \"type\" :\"abs\",\n\n \"input\": 1.0 }  ";

        migrate(oldPack().text(FUNCTION, old).text(FUNCTION.replace("hills", "done"), untouched));

        assertThat(folder.resolve("new").resolve(FUNCTION))
                .hasBinaryContent(
                        ("\uFEFF{\r\n\t\"_note\": \"caf\\u00e9 é\",\r\n\t\"type\": \"add\",\r\n\t\"left\": 1.50e0,\r\n"
                                        + "\t\"right\": {\r\n\t\t\"type\": \"clamp\",\r\n\t\t\"min\": -0,\r\n\t\t\"max\": 1E1,\r\n"
                                        + "\t\t\"input\": {\"type\": \"gradient\", \"axis\": \"y\", \"from_coordinate\": 0, \"to_coordinate\": 1}\r\n\t}\r\n}")
                                .getBytes(StandardCharsets.UTF_8));
        assertThat(result()).containsEntry(FUNCTION.replace("hills", "done"), untouched);
    }

    @Test
    void movesUntouchedTextWithItsParent() {
        migrate(oldPack().json("data/demo/worldgen/configured_feature/a.json", """
                {
                    'type': 'end_gateway',
                    'config': {
                        'exact': true,
                        'exit': [1,
                            2, 3]
                    }
                }
                """));

        assertThat(result()).containsEntry("data/demo/worldgen/feature/a.json", """
                {
                    "type": "end_gateway",
                    "exact": true,
                    "exit": [1,
                        2, 3]
                }
                """);
    }

    @Test
    void flattensTheOverlaysOfTheSourceRelease() {
        TestPack pack = oldPack()
                .metadata(
                        "{'pack': {'description': '', 'min_format': 88, 'max_format': 94.1}, 'overlays': {'entries': ["
                                + "{'directory': 'early', 'min_format': 88, 'max_format': 88},"
                                + "{'directory': 'late', 'min_format': 94, 'max_format': 99}]}}")
                .json("early/" + FUNCTION, OLD.replace("1", "2"))
                .json("late/" + FUNCTION, OLD.replace("1", "3"));

        assertThat(migrate(pack).out()).contains("for other releases, so it was left out.\n  --> old/early");
        assertThat(result()).containsOnlyKeys("pack.mcmeta", FUNCTION).containsEntry(FUNCTION, NEW.replace("1", "3"));
        assertThat(result().get("pack.mcmeta")).doesNotContain("overlays");

        run("old", "--out", "stated", "--from", "1.21.10");
        assertThat(Ports.files(folder.resolve("stated"))).containsEntry(FUNCTION, NEW.replace("1", "2"));
    }

    @Test
    void aLeftoverBesideItsSuccessorDoesNotDateThePack() {
        TestPack pack = oldPack()
                .metadata("{'pack': {'description': '', 'min_format': 94, 'max_format': 94}}")
                .with(
                        Registry.NOISE_SETTINGS,
                        "demo:a",
                        "{'noise_router': {'initial_density_without_jaggedness': 0, 'preliminary_surface_level': 0}}");

        assertThat(migrate(pack, "--dry-run").out()).contains("written for 1.21.11");
    }

    @Test
    void keepsTheOverlayOfAPackWhoseRangeIsUnreadable() {
        migrate(oldPack()
                .metadata("{'pack': {'description': '', 'pack_format': 48, 'supported_formats': [26, 41, 48]},"
                        + " 'overlays': {'entries': [{'directory': 'late', 'formats': [41, 48]}]}}")
                .json("late/" + FUNCTION, OLD.replace("1", "3")));

        assertThat(result()).containsEntry(FUNCTION, NEW.replace("1", "3"));
    }

    @Test
    void portsAModLoadersOverlaysInPlace() {
        migrate(oldPack()
                .metadata(
                        "{'pack': {'description': '', 'pack_format': 48}, 'neoforge:overlays': {'entries': [{'directory': 'tall', 'formats': [1, 99]}]},"
                                + " 'features': {'enabled': ['update_1_21']}, 'filter': {'block': [{'path': 'worldgen/configured_feature/oak'}]}}")
                .json("tall/" + FUNCTION, OLD.replace("1", "2")));

        assertThat(result()).containsEntry(FUNCTION, NEW).containsEntry("tall/" + FUNCTION, NEW.replace("1", "2"));
        assertThat(Terse.of(Objects.requireNonNull(result().get("pack.mcmeta"))))
                .contains(
                        "{directory: tall, min_format: 121, max_format: 121}",
                        "enabled: []",
                        "path: worldgen/feature/oak");
    }

    @Test
    void aPackThatServesSeveralReleasesIncludingThisOneIsCopied() {
        TestPack pack = oldPack()
                .metadata("{'pack': {'description': '', 'min_format': 94, 'max_format': 121}, 'overlays': {'entries': ["
                        + "{'directory': 'now', 'min_format': 121, 'max_format': 121}]}}")
                .text("now/" + FUNCTION, NEW);

        assertThat(migrate(pack).out()).contains("already written for 26.3");
        assertThat(result()).isEqualTo(Ports.files(folder.resolve("old")));
    }

    @Test
    void aFileInTheNewFolderWinsOverItsTwin() {
        Cli.Run run = migrate(oldPack()
                .json("data/demo/worldgen/configured_feature/a.json", "{'type': 'vines', 'config': {}}")
                .json("data/demo/worldgen/feature/a.json", "{'type': 'no_op'}"));

        assertThat(result()).containsEntry("data/demo/worldgen/feature/a.json", "{\"type\": \"no_op\"}");
        assertThat(run.out())
                .contains("so this one was left out.\n  --> old/data/demo/worldgen/configured_feature/a.json");
    }

    @Test
    void readsAZipThatWrapsThePack() {
        TestPack.create()
                .without("pack.mcmeta")
                .json("my pack/pack.mcmeta", "{'pack': {'description': '', 'pack_format': 61}}")
                .json("my pack/" + FUNCTION, OLD)
                .zipTo(folder.resolve("old.zip"));

        assertThat(run("old.zip", "--out", "new").exitCode()).isZero();
        assertThat(result()).containsOnlyKeys("pack.mcmeta", FUNCTION).containsEntry(FUNCTION, NEW);
    }

    @Test
    void aZipCannotWriteOutsideTheResult() {
        oldPack().text("../escaped.txt", "x").zipTo(folder.resolve("old.zip"));

        Cli.Run run = run("old.zip", "--out", "new");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("../escaped.txt");
        assertThat(folder.toFile().list()).containsOnly("old.zip");
    }

    @Test
    void writesOnlyToANewOrEmptyFolderOutsideThePack() throws IOException {
        oldPack().writeTo(folder.resolve("old"));
        Cli.in(folder).write("taken/mine.txt", "precious");
        Files.createDirectory(folder.resolve("empty"));

        assertThat(run("old", "--out", "taken").err()).contains("not an empty folder");
        assertThat(run("old", "--out", "taken/mine.txt").exitCode()).isEqualTo(2);
        assertThat(run("old", "--out", "old/ported").err()).contains("inside the pack");
        assertThat(run("old").err()).contains("--out");
        assertThat(run("old", "--out", "new", "--from", "1.18").err()).contains("1.21 to 26.3");
        assertThat(run("old", "--out", "empty").exitCode()).isZero();
        assertThat(folder.resolve("empty").toFile().list()).containsOnly("pack.mcmeta", "data");
        assertThat(Ports.files(folder.resolve("taken"))).isEqualTo(Map.of("mine.txt", "precious"));
    }

    @Test
    void writesNothingWithoutTheGameDataThatItNeeds() {
        Cli.Run run = migrate(
                oldPack().json("data/demo/worldgen/configured_feature/a.json", "{'type': 'kelp', 'config': {}}"));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("--game-data");
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void followsLongAndDoublingChainsOfFunctions() {
        TestPack pack = oldPack()
                .json(
                        "data/demo/worldgen/noise_settings/a.json",
                        "{'noise': {'size_horizontal': 2}, 'noise_router': {'final_density': {'type': 'flat_cache', 'argument': 'demo:f0'}}}");
        int length = 3000;
        for (int i = 0; i < length; i++) {
            pack.with(
                    Registry.DENSITY_FUNCTION,
                    "demo:f" + i,
                    "{'type': 'add', 'argument1': 'demo:f%1$d', 'argument2': 'demo:f%1$d'}".formatted(i + 1));
        }
        pack.with(Registry.DENSITY_FUNCTION, "demo:f" + length, "{'type': 'interpolated', 'argument': 1}")
                .zipTo(folder.resolve("old.zip"));

        Cli.Run run = run("old.zip", "--dry-run");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out()).containsOnlyOnce("Sample it as the noise settings that reach it did.");
    }
}
