package io.github.worldlint.linter.picture;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColorsTest {
    @ParameterizedTest
    @CsvSource({
        "polished_andesite, andesite",
        "deepslate_iron_ore, iron_ore",
        "mod:blocks/red_sand, red_sand",
        "mod:willow_leaves, oak_leaves",
        "red_wool, red_concrete"
    })
    void aBlockLooksLikeItsKind(String block, String kind) {
        assertThat(BlockColors.of(Id.of(block))).isEqualTo(BlockColors.of(Id.of(kind)));
    }

    @ParameterizedTest
    @CsvSource({
        "red_sand, sand",
        "fire_coral_block, fire",
        "oxidized_cut_copper, cut_copper",
        "red_poplar_leaves, oak_leaves",
        "dead_tube_coral, tube_coral",
        "sandstone, stone",
        "blue_ice, ice",
        "red_terracotta, red_wool",
        "mod:xyzzy, mod:plugh"
    })
    void unlikeBlocksLookUnlike(String block, String other) {
        assertThat(BlockColors.of(Id.of(block))).isNotEqualTo(BlockColors.of(Id.of(other)));
    }

    @Test
    void aKeyHasTheColoursThatWereDrawn() {
        Legend legend = new Legend();
        List.of(0x004000, 0x008000, 0x008000, 0x008000, 0x00c000, 0x00c000)
                .forEach(color -> legend.add("grass", color));
        List.of(0x0000ff, 0x0000ff).forEach(color -> legend.add("water", color));

        assertThat(legend.entries())
                .containsExactly(
                        new LegendEntry("grass", List.of(0x004000, 0x008000, 0x00c000), 0.75),
                        new LegendEntry("water", 0x0000ff, 0.25));
    }

    @Test
    void biomesCanBeToldApartAndKeepTheirColoursInAnyOrder() {
        List<Id> biomes = new ArrayList<>(Catalogue.of(Release.newest()).ids(Registry.BIOME));
        IntStream.range(0, 12).forEach(i -> biomes.add(Id.of("demo:forest_" + i)));
        BiomeColors colors = new BiomeColors(biomes);
        Collections.shuffle(biomes, new Random(1));
        BiomeColors shuffled = new BiomeColors(biomes);
        for (Id biome : biomes) {
            assertThat(shuffled.of(biome)).isEqualTo(colors.of(biome));
            assertThat(biomes)
                    .filteredOn(other -> Rgb.distance(colors.of(other), colors.of(biome)) < 14)
                    .containsExactly(biome);
        }
    }

    @Test
    void theFontHasEveryCharacterOfAnId() {
        List<String> looks = "abcdefghijklmnopqrstuvwxyz0123456789_./:-,%<=+?"
                .chars()
                .mapToObj(c -> {
                    Canvas canvas = new Canvas(20, 20, 0);
                    canvas.write(0, 0, Character.toString(c), 0xffffff);
                    return Images.dataUri(canvas.image());
                })
                .toList();
        assertThat(looks).doesNotHaveDuplicates();
    }

    @Test
    void ticksAreRoundAndWithinTheirRange() {
        assertThat(Ticks.between(-0.31, 0.35, 7, 0).stream().map(Ticks::label))
                .containsExactly("-0.3", "-0.2", "-0.1", "0", "0.1", "0.2", "0.3");
        assertThat(Ticks.between(5, 7, 20, 1)).containsExactly(5.0, 6.0, 7.0);
        assertThat(Ticks.between(3, 3, 5, 0)).containsExactly(3.0);
        assertThat(Ticks.between(-Float.MAX_VALUE, Float.MAX_VALUE, 5, 0).stream()
                        .map(Ticks::label))
                .containsExactly("-2E+38", "0", "2E+38");
    }

    @Test
    void everyBlockOfTheGameHasAColourOfTheTable() {
        // A block that the table lacks gets a colour from its whole id, namespace and all.
        assertThat(Catalogue.of(Release.newest()).ids(Registry.BLOCK))
                .filteredOn(block -> BlockColors.of(block) != BlockColors.of(new Id("mod", block.path())))
                .isEmpty();
    }
}
