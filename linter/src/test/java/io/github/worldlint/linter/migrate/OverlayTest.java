package io.github.worldlint.linter.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OverlayTest {
    private static final GameData GAME = Ports.game();
    private static final String FUNCTION = "data/demo/worldgen/density_function/a.json";
    private static final String OLD = "{'type': 'abs', 'argument': 1}";

    @TempDir
    Path folder;

    private static TestPack pack(String formats, String sections) {
        return TestPack.create()
                .metadata("{'pack': {'description': '', " + formats + "}" + sections + "}")
                .json(FUNCTION, OLD);
    }

    private Migration port(TestPack pack) {
        return Ports.port(pack.writeTo(folder.resolve("old")), folder.resolve("both"), GAME, true);
    }

    private PackStack under(String name, GameData game) {
        return PackStack.of(List.of(Pack.open(folder.resolve(name), SourceFile.Owner.CHECKED, folder)), game);
    }

    private Map<Key, String> seen(String name, GameData game) {
        PackStack stack = under(name, game);
        return stack.keys().stream()
                .collect(Collectors.toMap(
                        key -> key,
                        key -> stack.packFile(key).orElseThrow().source().text()));
    }

    private String metadata() {
        return Terse.of(
                Objects.requireNonNull(Ports.files(folder.resolve("both")).get("pack.mcmeta")));
    }

    private List<Finding> findings(Release release) {
        return StackLoader.load(under("both", release == Release.newest() ? GAME : GameData.none(release)))
                .findings();
    }

    @ParameterizedTest
    @MethodSource("io.github.worldlint.linter.migrate.ExamplesTest#examples")
    void eachReleaseSeesItsOwnFormAndASecondPortChangesNothing(Example example) {
        port(example.pack(example.format(), false));
        Ports.port(folder.resolve("old"), folder.resolve("plain"), GAME, false);
        Ports.port(folder.resolve("both"), folder.resolve("again"), GAME, true);

        GameData old = GameData.none(Release.ofFormat(Math.min(example.format(), Release.V26_2.format()))
                .orElseThrow());
        assertThat(seen("both", old)).isEqualTo(seen("old", old));
        assertThat(seen("both", GAME)).containsAllEntriesOf(seen("plain", GAME));
        assertThat(Ports.files(folder.resolve("again"))).isEqualTo(Ports.files(folder.resolve("both")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'pack_format': 48 | | pack_format: 48, supported_formats: [48, 121], min_format: 48, max_format: 121
            'pack_format': 8 | | pack_format: 48, supported_formats: [8, 121], min_format: 8, max_format: 121
            'min_format': [94, 1], 'max_format': [94, 1] | | min_format: [94, 1], max_format: 121
            'pack_format': 61, 'supported_formats': [48, 61] | 'formats': [57, 999] | formats: [57, 999], min_format: 57, max_format: 999}, {directory: overlay_26_3, min_format: 121, max_format: 121, formats: [121, 121]}
            'pack_format': 48 | 'formats': 48 | {directory: mid, formats: 48}
            'pack_format': 48 | 'formats': {'min_inclusive': 71, 'max_inclusive': 999} | formats: [71, 107], min_format: 71, max_format: 107
            'min_format': 88, 'max_format': 94 | 'formats': [94, 94] | {directory: mid, min_format: 94, max_format: 94}
            """)
    void everyClaimedReleaseReadsTheMetadata(String formats, @Nullable String entry, String expected) {
        port(
                entry == null
                        ? pack(formats, "")
                        : pack(formats, ", 'overlays': {'entries': [{'directory': 'mid', " + entry + "}]}")
                                .json("mid/" + FUNCTION, OLD.replace("1", "2")));

        assertThat(metadata()).contains(expected);
        for (Release release : Pack.open(folder.resolve("both"), SourceFile.Owner.CHECKED, folder)
                .metadata()
                .formats()
                .orElseThrow()
                .releases()) {
            assertThat(findings(release)).as(release.toString()).isEmpty();
        }
    }

    @Test
    void coversTheFilesThatAPlainPortDropsOrMoves() {
        port(pack("'pack_format': 48", "")
                .json(
                        "data/demo/worldgen/placed_feature/a.json",
                        "{'feature': {'type': 'no_op', 'config': {}}, 'placement': [{'type': 'carving_mask', 'step': 'air'}]}")
                .json("data/minecraft/tags/block/concrete_powder.json", "{'values': ['stone']}")
                .json("data/minecraft/worldgen/density_function/overworld/final_density.json", OLD));

        assertThat(findings(Release.newest())).isEmpty();
        Key moved = Key.of(Registry.DENSITY_FUNCTION, Id.minecraft("overworld/final_density"));
        assertThat(seen("both", GAME))
                .containsEntry(
                        moved,
                        PackStack.of(List.of(), GAME)
                                .file(moved)
                                .orElseThrow()
                                .source()
                                .text());
    }

    @Test
    void saysWhichReleasesItNowClaimsWithoutAPort() {
        assertThat(port(pack("'min_format': 88, 'max_format': 94", "")).notes())
                .singleElement()
                .satisfies(note -> {
                    assertThat(note.problem()).contains("26.1", "26.2").doesNotContain("1.21");
                    assertThat(note.remedy()).contains("releases = [\"1.21.10\", \"1.21.11\", \"26.3\"]");
                });
    }

    @Test
    void filtersBothFolders() {
        port(pack("'min_format': 107, 'max_format': 107", ", 'filter': {'block': [{'path': 'configured_carver/x'}]}"));

        assertThat(metadata()).contains("[{path: configured_carver/x}, {path: worldgen/carver/x}]");
    }

    @Test
    void aLaterPortAddsNewFilesToTheSameOverlayAndKeepsEditsThere() throws IOException {
        port(pack("'pack_format': 48", ""));
        String added = FUNCTION.replace("a.json", "b.json");
        Files.writeString(folder.resolve("both/overlay_26_3/" + FUNCTION), "7");
        Files.copy(folder.resolve("both/" + FUNCTION), folder.resolve("both/" + added));

        Migration again = Ports.port(folder.resolve("both"), folder.resolve("again"), GAME, true);

        assertThat(again.changes()).extracting(PortedFile::path).containsExactly("overlay_26_3/" + added);
        assertThat(Ports.files(folder.resolve("again"))).containsEntry("overlay_26_3/" + FUNCTION, "7");
    }

    @Test
    void theCommandChecksTheResultForTheNewestRelease() {
        pack("'pack_format': 48", "").writeTo(folder.resolve("old"));
        pack("", "").writeTo(folder.resolve("broken"));

        Cli.Run run = Cli.in(folder).run("migrate", "old", "--overlay", "--out", "both");
        Cli.Run refused = Cli.in(folder).run("migrate", "broken", "--overlay", "--out", "none");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out()).contains("1 changed, 1 added", "files for 26.3");
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("pack.mcmeta");
    }
}
