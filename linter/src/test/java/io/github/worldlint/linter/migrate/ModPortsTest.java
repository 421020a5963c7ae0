package io.github.worldlint.linter.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.OldPack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.support.AtomicFiles;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ports of a library's types and of loaders' overlays, judged by the terrain that they give. */
class ModPortsTest {
    private static final GameData GAME = Ports.game();
    private static final String IF_OTHER = "'neoforge:conditions': [{'type': 'neoforge:mod_loaded', 'modid': 'other'}]";

    @TempDir
    Path root;

    private Migration port(String pack, String out, boolean asOverlay) {
        Migration port = Ports.port(root.resolve(pack), root.resolve(out), GAME, asOverlay);
        // The made-up game data gives a dimension type attributes that do not load.
        AtomicFiles.write(
                root.resolve(out).resolve((asOverlay ? "overlay_26_3/" : "") + "data/demo/dimension_type/low.json"),
                DemoPack.LOW.replace('\'', '"'));
        return port;
    }

    private String blocks(String pack, String... more) {
        Cli.Run run = Cli.in(root)
                .run(Stream.concat(
                                Stream.of(
                                        "chunk", pack, "--dimension", "demo:realm", "--at", "0,0", "--format", "hash"),
                                Stream.of(more))
                        .toArray(String[]::new));
        assertThat(run.exitCode()).as("%s", run).isZero();
        return run.out();
    }

    @Test
    void theTypesOfLithostitched1GiveTheSameTerrainOnceTheyArePorted() {
        OldPack.create(61, 61)
                .json("fabric.mod.json", "{'id': 'demo'}")
                .json(OldPack.RELIEF, """
                {'type': 'lithostitched:select', 'input': {'type': 'lithostitched:axis', 'axis': 'x'},
                 'selections': [{'range': [0, 7], 'function': {'type': 'lithostitched:floor', 'argument': {'type': 'lithostitched:sqrt', 'argument': 3}}}],
                 'fallback': {'type': 'lithostitched:mix', 'input': 0.25, 'argument1': {'type': 'lithostitched:ceil', 'argument': -1.5}, 'argument2': 1}}""")
                .writeTo(root.resolve("old"));

        port("old", "new", false);

        assertThat(root.resolve("new").resolve(OldPack.RELIEF)).content().doesNotContain("lithostitched");
        assertThat(blocks("new")).isEqualTo(blocks("old"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"overlays", "neoforge:overlays"})
    void aConditionalOverlayGetsATwinUnderTheSameConditions(String section) {
        OldPack.create(61, 61)
                .onNeoForge()
                .metadata(
                        "{'pack': {'description': '', 'pack_format': 61}, '%s': {'entries': [{'directory': 'tall', 'formats': [1, 999], %s}]}}"
                                .formatted(section, IF_OTHER))
                .json("tall/" + OldPack.RELIEF, "{'type': 'add', 'argument1': 1, 'argument2': 0.125}")
                .writeTo(root.resolve("old"));

        port("old", "both", true);

        String tall = blocks("old", "--mod", "other");
        assertThat(blocks("both", "--release", "26.3", "--mod", "other")).isEqualTo(tall);
        assertThat(blocks("both", "--release", "1.21.4", "--mod", "other")).isEqualTo(tall);
        assertThat(blocks("both", "--release", "26.3")).isEqualTo(blocks("old")).isNotEqualTo(tall);

        port("both", "again", true);
        assertThat(root.resolve("again/pack.mcmeta")).hasSameBinaryContentAs(root.resolve("both/pack.mcmeta"));
    }

    @Test
    void anOverlayOfFabricIsPortedInPlaceUnlessOneFileWouldNeedBothForms() {
        String entry = "{'directory': '%s', 'condition': {'condition': 'fabric:all_mods_loaded', 'values': ['%<s']}}";
        OldPack.create(61, 61)
                .json("fabric.mod.json", "{'id': 'demo'}")
                .metadata("{'pack': {'description': '', 'pack_format': 61}, 'fabric:overlays': {'entries': [%s, %s]}}"
                        .formatted(entry.formatted("tall"), entry.formatted("bare")))
                .json("tall/" + OldPack.RELIEF, "{'type': 'abs', 'argument': 1}")
                .json("bare/data/demo/worldgen/configured_feature/a.json", "{'type': 'no_op', 'config': {}}")
                .writeTo(root.resolve("old"));

        Migration port = port("old", "both", true);

        assertThat(root.resolve("both/bare/data/demo/worldgen/feature/a.json"))
                .content()
                .doesNotContain("config");
        assertThat(root.resolve("both/tall_26_3/" + OldPack.RELIEF)).content().contains("input");
        assertThat(port.notes().toString()).contains("`tall_26_3`").doesNotContain("`bare_26_3`");
    }
}
