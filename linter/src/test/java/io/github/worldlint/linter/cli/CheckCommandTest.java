package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
    @TempDir
    Path root;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = Cli.in(root);
    }

    @Test
    void aHealthyPackPassesAfterBeingProbed() {
        DemoPack.create().writeTo(root.resolve("my päck"));
        Cli.Run run = cli.run("check", "my päck", "--fail-on", "warning");
        assertThat(run.out())
                .startsWith("demo:realm: ")
                .contains("chunks")
                .endsWith("Checked 7 files for 26.3: no findings.\n");
        assertThat(run.err()).isEmpty();
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void anErrorGivesOneAndSaysWhatWasNotProbed() {
        DemoPack.withMissingNoise().writeTo(root.resolve("pack"));
        Cli.Run run = cli.run("check");
        assertThat(run.out())
                .contains("error[unbound-reference]", "--> pack/data/demo/worldgen/density_function/realm.json:1:")
                .contains("demo:realm: not probed, because of an error");
        assertThat(run.exitCode()).isOne();
        assertThat(cli.run("check", "--exit-zero").exitCode()).isZero();
    }

    @Test
    void warningsFailOnlyOnRequestAndFlagsOverrideTheSettings() {
        DemoPack.withStrayKey().writeTo(root.resolve("pack"));
        assertThat(cli.run("check", "--no-probe").exitCode()).isZero();
        assertThat(cli.run("check", "--no-probe", "--fail-on", "warning").exitCode())
                .isOne();
        cli.write("worldlint.toml", "fail-on = \"warning\"");
        assertThat(cli.run("check", "--no-probe").exitCode()).isOne();
        assertThat(cli.run("check", "--no-probe", "--fail-on=error").exitCode()).isZero();
    }

    @Test
    void missingGameDataOutranksFindingsAndSaysHowToSupplyIt() {
        DemoPack.withStrayKey()
                .with(Registry.NOISE, "minecraft:ridge", "{'base_octave': -6}")
                .writeTo(root.resolve("pack"));
        Cli.Run run = cli.run("check", "--fail-on", "warning", "--exit-zero");
        assertThat(run.out())
                .contains(
                        "warning[unknown-field]", "Not checked: ", "the terrain of minecraft:overworld", "--game-data");
        assertThat(run.exitCode()).isEqualTo(2);

        Cli.Run json = cli.run("check", "--format", "json");
        assertThat(json.json().get("status").asText()).isEqualTo("incomplete");
        assertThat(json.err()).contains("Not checked: ", "--game-data");
    }

    @Test
    void theSettingsNameTheMirrorAndOfflineKeepsItUnasked() throws IOException {
        AtomicInteger asked = new AtomicInteger();
        HttpServer mirror = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        mirror.createContext("/manifest.json", exchange -> {
            asked.incrementAndGet();
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
        });
        mirror.start();
        try {
            TestPack.create()
                    .with(Registry.NOISE, "minecraft:ridge", "{'base_octave': -6}")
                    .writeTo(root.resolve("pack"));
            String address = "http://127.0.0.1:" + mirror.getAddress().getPort() + "/manifest.json";
            cli.write("worldlint.toml", "[game]\nmanifest = \"" + address + "\"")
                    .with("WORLDLINT_OFFLINE", "0");
            assertThat(cli.run("check", "--show-settings").out()).contains(address);
            assertThat(cli.run("check", "--offline").out()).contains("downloads are turned off");
            assertThat(asked).hasValue(0);
            assertThat(cli.run("check").out()).contains("Not checked", "404");
            assertThat(asked).hasPositiveValue();
        } finally {
            mirror.stop(0);
        }
    }

    @Test
    void aDependencyIsStackedBelowAndNotReported() {
        DemoPack.withStrayKey().zipTo(root.resolve("base.zip"));
        DemoPack.withDimension(TestPack.create(), "demo:annex").writeTo(root.resolve("addon"));
        assertThat(json("addon").rules()).contains("error unbound-reference");
        assertThat(json("addon", "--with", "base.zip").rules()).isEmpty();
        cli.write("addon/worldlint.toml", "dependencies = [\"../base.zip\"]");
        assertThat(json("addon").rules()).isEmpty();
    }

    @Test
    void aDependencysFaultThatStopsTheProbesIsNoPass() {
        DemoPack.create().with(Registry.NOISE, "demo:hills", "{").writeTo(root.resolve("base"));
        DemoPack.withDimension(TestPack.create(), "demo:annex").writeTo(root.resolve("addon"));
        Cli.Run run = cli.run("check", "addon", "--with", "base");
        assertThat(run.out())
                .contains("Not checked: The terrain of demo:annex", "base/data/demo/worldgen/noise/hills.json");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void aRepositorysPacksAreCheckedAloneOverTheirDependencies() {
        DemoPack.withStrayKey().writeTo(root.resolve("packs/base"));
        DemoPack.withDimension(TestPack.create(), "demo:annex").writeTo(root.resolve("packs/addon"));
        cli.write("worldlint.toml", "dependencies = [\"packs/base\"]");
        Cli.Run run = json();
        assertThat(run.rules()).containsExactly("warning unknown-field");
        assertThat(run.json().get("packs")).hasToString("[\"packs/addon\",\"packs/base\"]");
        assertThat(json("packs/addon/pack.mcmeta", "packs/addon/data/demo/dimension/annex.json")
                        .json()
                        .get("packs"))
                .hasToString("[\"packs/addon\"]");
    }

    @Test
    void oneUnreadablePackDoesNotHideTheOthers() {
        DemoPack.withStrayKey().zipTo(root.resolve("a.zip"));
        cli.write("b.zip", "PK, and nothing more");
        Cli.Run run = json();
        assertThat(run.rules()).contains("warning unknown-field");
        assertThat(run.out()).contains("b.zip");
        assertThat(run.exitCode()).isNotZero();
    }

    @Test
    void aDamagedLevelFileIsRemarkedOn() {
        DemoPack.create().writeTo(root.resolve("world/datapacks/pack"));
        cli.write("world/level.dat", "not NBT");
        assertThat(json("world").err()).startsWith("world/level.dat cannot be read");
    }

    @Test
    void aFileInNoPackIsRemarkedOn() {
        DemoPack.create().writeTo(root.resolve("pack"));
        cli.write("other.tar", "");
        assertThat(json("pack", "other.tar").err()).isEqualTo("In no pack, and so left alone: other.tar.\n");
    }

    @Test
    void idsThatAModSuppliesAreNotMissing() {
        DemoPack.withMissingNoise().writeTo(root.resolve("pack"));
        cli.write("pack/worldlint.toml", "[mods]\nids = [\"demo:hil?\"]");
        assertThat(json().rules()).contains("info mod-content").doesNotContain("error unbound-reference");
        Cli.Run probing = cli.run("check", "--format", "json");
        assertThat(probing.json().get("notChecked").toString()).contains("demo:realm", "demo:hils");
        assertThat(probing.exitCode()).isEqualTo(2);
    }

    @Test
    void configReplacesDiscoveryAndCanBePrinted() {
        DemoPack.withStrayKey().writeTo(root.resolve("pack"));
        cli.write("worldlint.toml", "misspelt = 1").write("ci/strict.toml", "[rules]\nunknown-field = \"error\"");
        assertThat(cli.run("check").err()).startsWith("error: worldlint.toml:1: `misspelt` is not a setting.");
        assertThat(json("--config", "ci/strict.toml").rules()).containsExactly("error unknown-field");
        assertThat(cli.run("check", "--config", "ci/strict.toml", "--seed", "-5", "--seed", "7,8", "--show-settings")
                        .out())
                .contains("ci/strict.toml", "seeds = [-5, 7, 8]", "\nunknown-field = \"error\"");
    }

    @Test
    void colourAndProgressAreForTerminals() {
        DemoPack.withStrayKey().writeTo(root.resolve("pack"));
        assertThat(cli.run("check", "--no-probe").out()).doesNotContain("\u001b");
        assertThat(cli.run("check", "--no-probe", "--color", "always").out()).contains("\u001b[");
        Cli.Run live = cli.live().run("check");
        assertThat(live.out()).contains("\u001b[");
        assertThat(live.err()).endsWith(" \r").doesNotContain("\n");
        assertThat(cli.run("check", "--color=never").out()).doesNotContain("\u001b");
        assertThat(cli.with("NO_COLOR", "1").run("check").out()).doesNotContain("\u001b");
        assertThat(cli.run("check", "--color=always").out()).contains("\u001b[");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    check pakc                     | Did you mean pack?
                    check notes.txt                | is not a pack
                    check --no-prove               | Did you mean --no-probe?
                    check --format xml             | text, concise, json
                    check --fail-on info           | error, warning
                    check --chunks 0               | at least 1
                    check --threads many           | whole number
                    check --seed 1e3               | --seed
                    check --preset Demo:X          | is not an id
                    check --preset minecraft:flatt | Did you mean minecraft:flat?
                    check --config none.toml       | There is no file none.toml
                    check --with none              | none does not exist
                    check --game-data none.jar     | none.jar
                    check --accept --watch         | Choose one
                    chekc                          | Did you mean check?
                    """)
    void badUsageGivesTwoAndTheCause(String line, String message) {
        DemoPack.create().writeTo(root.resolve("pack"));
        Cli.Run run = cli.write("notes.txt", "").run(line.split(" "));
        assertThat(run.err()).startsWith("error: ").contains(message).doesNotContain("Exception");
        assertThat(run.out()).isEmpty();
        assertThat(run.exitCode()).isEqualTo(2);
    }

    private Cli.Run json(String... args) {
        return cli.run(Stream.concat(Stream.of("check", "--no-probe", "--format", "json"), Stream.of(args))
                .toArray(String[]::new));
    }
}
