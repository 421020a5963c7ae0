package io.github.worldlint.schema.release;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.testing.PreviewGame;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CatalogueTest {
    private static final Catalogue NEWEST = Catalogue.of(Release.V26_3);

    @Test
    void theCommittedCatalogueIsWhatTheGeneratorWrites() throws IOException {
        String generated = CatalogueGenerator.generate(
                Shared.path("game"), PreviewGame.path(), Shared.path("captures/features/block-facts.json"));
        try (InputStream in = Catalogue.class.getResourceAsStream("catalogue.txt")) {
            assertThat(new String(in.readAllBytes(), StandardCharsets.UTF_8)).isEqualTo(generated);
        }
    }

    @Test
    void names() {
        assertThat(NEWEST.contains(Key.of(Registry.DENSITY_FUNCTION, Id.of("overworld/depth"))))
                .isTrue();
        assertThat(NEWEST.contains(Key.tag(Registry.BIOME, Id.of("is_forest")))).isTrue();
        assertThat(NEWEST.contains(Key.of(Registry.BIOME, Id.of("is_forest")))).isFalse();
        assertThat(NEWEST.ids(Registry.DIMENSION)).isEmpty();
        assertThat(NEWEST.types("worldgen/density_function_type")).hasSize(44);
        assertThat(NEWEST.presetDimensions(Id.of("normal")))
                .extracting(Id::path)
                .containsExactly("overworld", "the_end", "the_nether");
    }

    @Test
    void blocks() {
        assertThat(NEWEST.defaultState(Id.of("deepslate")).orElseThrow()).hasToString("minecraft:deepslate[axis=y]");
        assertThat(NEWEST.defaultState(Id.of("stone")).orElseThrow()).hasToString("minecraft:stone");
        assertThat(NEWEST.defaultState(Id.of("mod:stone"))).isEmpty();
        assertThat(NEWEST.properties(Id.of("oak_log")).get("axis").values()).containsExactly("x", "y", "z");
        assertThat(NEWEST.blockTag(Id.of("uncarvable")).orElseThrow().members()).containsExactly(Id.of("bedrock"));
    }

    @Test
    void eachReleaseHasItsOwnNames() {
        assertThat(Catalogue.releasesWith(Key.of(Registry.BLOCK, Id.of("chain"))))
                .startsWith(Release.V1_21_1)
                .endsWith(Release.V1_21_8);
        assertThat(Catalogue.releasesWith(Key.of(Registry.BLOCK, Id.of("leaf_litter"))))
                .startsWith(Release.V1_21_5)
                .endsWith(Release.latest());
        assertThat(Catalogue.releasesWith(Key.of(Registry.CARVER, Id.of("cave"))))
                .isEqualTo(Release.all());
        assertThat(Catalogue.releasesWith(Key.of(Registry.CARVER, Id.of("mod:cave"))))
                .isEmpty();
        assertThat(Release.all())
                .filteredOn(release ->
                        Catalogue.of(release).types("worldgen/feature_type").contains(Id.of("random_patch")))
                .startsWith(Release.V1_21_1)
                .endsWith(Release.V1_21_11);
        assertThat(Catalogue.of(Release.V26_2).ids(Registry.MATERIAL_RULE)).isEmpty();
        assertThat(Catalogue.of(Release.V26_2).types("worldgen/material_rule_type"))
                .contains(Id.of("sequence"));
        assertThat(Catalogue.of(Release.V26_2).listsTags(Registry.ITEM)).isFalse();
        assertThat(NEWEST.listsTags(Registry.ITEM)).isTrue();
    }

    @Test
    void aBlockHasThePropertiesOfItsRelease() {
        Id heart = Id.of("creaking_heart");

        assertThat(Catalogue.of(Release.V1_21_1).defaultState(heart)).isEmpty();
        assertThat(Catalogue.of(Release.V1_21_4).properties(heart)).containsOnlyKeys("active", "axis", "natural");
        assertThat(NEWEST.properties(heart)).containsOnlyKeys("axis", "creaking_heart_state", "natural");
    }

    @ParameterizedTest
    @EnumSource
    void theFoldersThatAreCheckedAreAmongThoseThatTheGameReads(Release release) {
        Catalogue catalogue = Catalogue.of(release);
        Set<String> read = catalogue.dataFolders();
        catalogue.tagFolders().forEach(folder -> read.add("tags/" + folder));

        Folders.of(release)
                .registries()
                .forEach((folder, registry) -> assertThat(read.contains(folder))
                        .as(folder)
                        .isEqualTo(!folder.matches("(tags/)?(neoforge|lithostitched)/.*")));
        assertThat(read.contains("trial_spawner")).isEqualTo(release != Release.V1_21_1);
        assertThat(read.contains("worldgen/feature")).isEqualTo(!release.isBefore(Release.V26_3));
    }

    @Test
    void listsInTheCodeOfOldReleasesStandInForTheTerrainTags() {
        Catalogue old = Catalogue.of(Release.V1_21_1);
        Id tag = Id.of("blocks_motion_in_heightmap");

        assertThat(old.contains(Key.tag(Registry.BLOCK, tag))).isFalse();
        assertThat(old.blockTag(tag).orElseThrow().nestedTags()).isEmpty();
        assertThat(old.blockTag(tag).orElseThrow().members())
                .contains(Id.of("stone"), Id.of("chain"), Id.of("oak_leaves"))
                .isSubsetOf(old.ids(Registry.BLOCK));
        assertThat(old.terrainTags())
                .extracting(Id::path)
                .containsExactly("nether_carver_replaceables", "overworld_carver_replaceables");
        assertThat(NEWEST.blockTag(Id.of("nether_carver_replaceables"))).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void builtInNoisesAndTagsEqualTheGamesFiles(Release release) throws IOException {
        Path game = Shared.path("game/" + release);
        Catalogue catalogue = Catalogue.of(release);
        assertThat(catalogue.materialNoises()).hasSize(9);
        for (Id noise : catalogue.materialNoises()) {
            assertThat(catalogue.materialNoise(noise).orElseThrow())
                    .isEqualToIgnoringWhitespace(Files.readString(
                            game.resolve(Key.of(Registry.NOISE, noise).path())));
        }
        Pack vanilla = Pack.open(game, SourceFile.Owner.CHECKED, Path.of(""));
        Tags tags = Tags.resolve(PackStack.of(List.of(vanilla), GameData.at(release, game)), key -> false);
        assertThat(tags.findings(key -> true)).isEmpty();
        for (Id tag : catalogue.terrainTags()) {
            assertThat(tags.members(Key.tag(Registry.BLOCK, tag)))
                    .isEqualTo(catalogue.blockTag(tag).orElseThrow().members());
        }
    }
}
