package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cache as a check uses it: it saves work, and never changes what is reported. */
class CachedCheckTest {
    private static final String ANNEX = "pack/data/demo/worldgen/density_function/annex.json";

    @TempDir
    Path root;

    private Cli cli;

    @BeforeEach
    void writeTwoDimensions() {
        DemoPack.withDimension(DemoPack.withStrayKey(), "demo:annex").writeTo(root.resolve("pack"));
        cli = Cli.in(root).write("worldlint.toml", "[probe]\nchunks = 16\nseeds = [1]");
    }

    @Test
    void anEditReprobesOnlyTheDimensionsThatItTouches() {
        assertThat(probed(cli.request())).containsExactlyInAnyOrder("demo:annex", "demo:realm");
        assertThat(probed(cli.request().threads(3))).isEmpty();
        cli.write(ANNEX, "0.5");
        assertThat(probed(cli.request())).containsExactly("demo:annex");
        cli.write("pack/data/demo/worldgen/noise/spare.json", "{\"base_octave\": -3}");
        assertThat(probed(cli.request())).isEmpty();
        assertThat(probed(cli.request().seeds(List.of(2L)))).hasSize(2);
        assertThat(probed(cli.request().cache(false))).hasSize(2);
    }

    @Test
    void noCacheLeavesNoTrace() {
        cli.run("check", "--no-probe", "--no-cache");
        assertThat(cli.cacheFolder()).doesNotExist();
    }

    @Test
    void anEditThatKeepsSizeAndTimeIsSeen() throws IOException {
        assertThat(cli.write(ANNEX, "-0").run("check").exitCode()).isZero();
        FileTime time = Files.getLastModifiedTime(root.resolve(ANNEX));
        cli.write(ANNEX, "-9");
        Files.setLastModifiedTime(root.resolve(ANNEX), time);
        assertThat(cli.run("check").out()).contains("error[void-terrain]");
    }

    @Test
    void afterEachKindOfChangeTheReportIsThatOfAFreshRun() {
        String probe = "[probe]\nseeds = [1]\nchunks = ";
        List<Map.Entry<String, String>> edits = List.of(
                Map.entry(ANNEX, "-9"),
                Map.entry(ANNEX, "\n\n-9"),
                Map.entry("worldlint.toml", probe + "16\n[dimensions.\"demo:annex\"]\nintent = [\"void\"]"),
                Map.entry("worldlint.toml", probe + "4\n[rules]\nvoid-terrain = \"info\""),
                Map.entry("worldlint.toml", probe + "4\n[dimensions.\"demo:annex\"]\nprobe = false"),
                Map.entry(ANNEX, "{\"type\": \"abs\", \"input\": \"demo:other\"}"),
                Map.entry("worldlint.toml", probe + "4\n[mods]\nids = [\"demo:other\"]"),
                Map.entry("pack/data/demo/worldgen/density_function/other.json", "9"),
                Map.entry("pack/data/demo/worldgen/biomes/stray.json", "{}"),
                Map.entry("pack/pack.mcmeta", "{\"pack\": {\"description\": \"\", \"pack_format\": 121}}"));
        Cli.Run before = cli.run("check");
        for (Map.Entry<String, String> edit : edits) {
            Cli.Run after = cli.write(edit.getKey(), edit.getValue()).run("check");
            assertThat(after).as("%s", edit).isNotEqualTo(before).isEqualTo(cli.run("check", "--no-cache"));
            assertThat(cli.run("check")).isEqualTo(after);
            before = after;
        }
    }

    @Test
    void checkoutsThatShareACacheKeepTheirOwnPaths() {
        cli.write(ANNEX, "-9").run("check");
        Cli inside = Cli.in(root.resolve("pack"))
                .with("WORLDLINT_CACHE_DIR", cli.cacheFolder().toString());
        assertThat(inside.run("check").out()).contains("void-terrain").doesNotContain("pack/");
    }

    @Test
    void aPassIsNotReusedOnceTheGameDataIsGone() {
        cli.write(ANNEX, "{\"type\": \"abs\", \"input\": \"minecraft:zero\"}").withGameData();
        assertThat(cli.run("check").exitCode()).isZero();
        assertThat(cli.with("WORLDLINT_GAME_DATA", "").run("check").exitCode()).isEqualTo(2);
    }

    private static Set<String> probed(Request request) {
        Set<String> tasks = ConcurrentHashMap.newKeySet();
        Worldlint.check(request.progress((task, done, total) -> tasks.add(task.replace("Probing ", ""))));
        return tasks;
    }
}
