package io.github.worldlint.schema.lower;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.validate.Shapes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VanillaLoweringTest {
    private static final Set<String> KEPT_FEATURES = Set.of(
            "basalt_columns",
            "basalt_pillar",
            "glowstone_blob",
            "desert_well",
            "kelp",
            "seagrass",
            "sea_pickle",
            "nether_forest_vegetation",
            "twisting_vines",
            "weeping_vines",
            "coral_mushroom",
            "coral_tree",
            "coral_claw",
            "large_dripstone");

    @ParameterizedTest
    @EnumSource(
            value = Release.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"V26_3", "V26_4"})
    void everyFileFitsTheNewestShapesAndKeepsItsPlaces(Release release) throws IOException {
        int count = 0;
        for (Registry registry : Registry.values()) {
            Path folder = Shared.path("game/" + release)
                    .resolve("data/minecraft/" + Folders.of(release).folder(registry));
            if (registry.kind() == Registry.Kind.DOCUMENT && Files.isDirectory(folder)) {
                try (Stream<Path> files = Files.walk(folder)) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        check(release, registry, JsonReader.parse(file.toString(), Files.readString(file)));
                        count++;
                    }
                }
            }
        }
        assertThat(count).isGreaterThan(800);
    }

    private static void check(Release release, Registry registry, Json written) {
        Json lowered = Lowering.document(release, Key.of(registry, Id.minecraft("any")), written);
        // Vanilla writes no key that its release ignores.
        assertThat(UnreadKeys.remove(Shapes.of(release).document(registry), written))
                .as(written.at().file().name())
                .isSameAs(written);
        assertThat(Lowered.places(lowered))
                .allMatch(at -> at.file() == written.at().file() && at.end() > at.start());
        if (registry != Registry.DIMENSION_TYPE && registry != Registry.TIMELINE) {
            Json plain = withoutOwnSpellings(
                    registry == Registry.NOISE_SETTINGS
                            ? Draft.of(lowered)
                                    .put("spawn_target", Nodes.list())
                                    .json()
                            : lowered);
            assertThat(Shapes.of(Release.newest()).document(registry).accepts(plain))
                    .as(written.at().file().name())
                    .isTrue();
        }
    }

    private static Json withoutOwnSpellings(Json lowered) {
        Json node = Nodes.mapChildren(lowered, VanillaLoweringTest::withoutOwnSpellings);
        String type = Nodes.type(node);
        return switch (type) {
            case "interpolated" ->
                Draft.of(node)
                        .supply(Draft.object().put("cell_size_xz", 4).put("cell_size_y", 8))
                        .json();
            case "flat_cache" -> Draft.of(node).retype("cache").json();
            case "end_islands" -> Nodes.whole(0);
            case "carving_mask" -> Draft.typed("in_square").json();
            default -> KEPT_FEATURES.contains(type) ? Draft.typed("no_op").json() : node;
        };
    }
}
