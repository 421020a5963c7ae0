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
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    @Test
    void theCommittedCatalogueIsWhatTheGeneratorWrites() throws IOException {
        String generated = CatalogueGenerator.generate(Shared.gameData());
        try (InputStream in = Catalogue.class.getResourceAsStream("catalogue.txt")) {
            assertThat(new String(in.readAllBytes(), StandardCharsets.UTF_8)).isEqualTo(generated);
        }
    }

    @Test
    void names() {
        assertThat(Catalogue.of(Release.newest()).contains(Key.of(Registry.DENSITY_FUNCTION, Id.of("overworld/depth"))))
                .isTrue();
        assertThat(Catalogue.of(Release.newest()).contains(Key.tag(Registry.BIOME, Id.of("is_forest"))))
                .isTrue();
        assertThat(Catalogue.of(Release.newest()).contains(Key.of(Registry.BIOME, Id.of("is_forest"))))
                .isFalse();
        assertThat(Catalogue.of(Release.newest()).ids(Registry.DIMENSION)).isEmpty();
        assertThat(Catalogue.of(Release.newest()).types("worldgen/density_function_type"))
                .hasSize(44);
        assertThat(Catalogue.of(Release.newest()).presetDimensions(Id.of("normal")))
                .extracting(Id::path)
                .containsExactly("overworld", "the_end", "the_nether");
    }

    @Test
    void blocks() {
        assertThat(Catalogue.of(Release.newest())
                        .defaultState(Id.of("deepslate"))
                        .orElseThrow())
                .hasToString("minecraft:deepslate[axis=y]");
        assertThat(Catalogue.of(Release.newest()).defaultState(Id.of("stone")).orElseThrow())
                .hasToString("minecraft:stone");
        assertThat(Catalogue.of(Release.newest()).defaultState(Id.of("mod:stone")))
                .isEmpty();
        assertThat(Catalogue.of(Release.newest())
                        .properties(Id.of("oak_log"))
                        .get("axis")
                        .values())
                .containsExactly("x", "y", "z");
        assertThat(Catalogue.of(Release.newest())
                        .blockTag(Id.of("uncarvable"))
                        .orElseThrow()
                        .members())
                .containsExactly(Id.of("bedrock"));
    }

    @Test
    void builtInNoisesAndTagsEqualTheGamesFiles() throws IOException {
        assertThat(Catalogue.of(Release.newest()).materialNoises()).hasSize(9);
        for (Id noise : Catalogue.of(Release.newest()).materialNoises()) {
            assertThat(Catalogue.of(Release.newest()).materialNoise(noise).orElseThrow())
                    .isEqualToIgnoringWhitespace(Files.readString(Shared.gameData()
                            .resolve(Key.of(Registry.NOISE, noise).path())));
        }
        Pack vanilla = Pack.open(Shared.gameData(), SourceFile.Owner.CHECKED, Path.of(""));
        Tags tags = Tags.resolve(
                PackStack.of(List.of(vanilla), GameData.at(Release.newest(), Shared.gameData())), key -> false);
        assertThat(tags.findings(key -> true)).isEmpty();
        for (Id tag : Catalogue.of(Release.newest()).blockTags()) {
            assertThat(tags.members(Key.tag(Registry.BLOCK, tag)))
                    .isEqualTo(Catalogue.of(Release.newest())
                            .blockTag(tag)
                            .orElseThrow()
                            .members());
        }
    }
}
