package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Resources;
import io.github.worldlint.schema.validate.RandomDocuments;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every type of feature, without the game's data. The recordings hold them to the game's exact blocks. */
class FeatureTypesTest {
    private static final int SEEDS = 6;

    private static List<String> lines() {
        return Resources.text(FeatureTypesTest.class, "/feature-types.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    static Stream<Arguments> examples() {
        List<String> lines = lines();
        return IntStream.range(0, lines.size() / 2).mapToObj(i -> Arguments.of(lines.get(2 * i + 1), lines.get(2 * i)));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void aFeatureWritesItsBlocks(String feature, String heading) {
        String[] parts = heading.split("\\|", -1);
        Set<String> blocks = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            blocks.addAll(prepared(parts[1])
                    .place(
                            Release.named(parts[0].strip()).orElseThrow(),
                            "{'feature': " + feature + ", 'placement': []}",
                            seed)
                    .blocks());
        }
        if (parts[2].isBlank()) {
            assertThat(blocks).isEmpty();
        } else {
            assertThat(blocks).contains(parts[2].strip().split(" "));
        }
    }

    private static Garden prepared(String layers) {
        Garden garden = new Garden();
        for (String layer : layers.isBlank() ? new String[0] : layers.strip().split(" ")) {
            String[] words = layer.split("\\.\\.|[=@,]");
            int from = Integer.parseInt(words[0]);
            int to = Integer.parseInt(words[1]);
            if (words.length == 3) {
                garden.fill(from, to, words[2]);
            }
            for (int y = from; words.length > 3 && y <= to; y++) {
                garden.level.set(
                        Garden.MIDDLE.offset(Integer.parseInt(words[3]), y, Integer.parseInt(words[4])), words[2]);
            }
        }
        garden.written.clear();
        return garden;
    }

    @Test
    void theExamplesCoverEveryTypeOfTheNewestRelease() {
        String all = String.join("", lines());
        for (String registry : List.of("feature", "trunk_placer", "foliage_placer", "root_placer")) {
            assertThat(Catalogue.of(Release.newest()).types("worldgen/" + registry + "_type"))
                    .isNotEmpty()
                    .allSatisfy(type -> assertThat(all).contains("\"type\": \"" + type.path() + "\""));
        }
    }

    /** {@code -Dworldlint.features=20000} tries more. */
    @ParameterizedTest
    @EnumSource(names = {"V1_21_1", "V26_3"})
    void noFeatureThatLoadsEndsInAnUnexpectedException(Release release) {
        Random random = new Random(release.format());
        int placed = 0;
        Garden garden = new Garden();
        for (int i = 0; i < Integer.getInteger("worldlint.features", 200); i++) {
            String json = RandomDocuments.placedFeature(random, release, i % 3);
            garden = i % 8 == 0
                    ? prepared(List.of("", "0..5=air 6..9=stone", "0..9=water", "-1..-1=grass_block")
                            .get(i / 8 % 4))
                    : garden;
            garden.level.restartWork();
            for (Holder<PlacedFeature> feature :
                    Garden.parse(release, json).stream().toList()) {
                try {
                    garden.decoration.placeAt(feature, Garden.MIDDLE, i);
                    placed++;
                } catch (GenerationException | UnusableException expected) {
                    assertThat(expected.getMessage()).isNotBlank();
                } catch (RuntimeException e) {
                    throw new AssertionError(json, e);
                }
            }
        }
        assertThat(placed).isGreaterThan(60);
    }
}
