package io.github.worldlint.schema.release;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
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
        assertThat(Catalogue.contains(Key.of(Registry.DENSITY_FUNCTION, Id.of("overworld/depth"))))
                .isTrue();
        assertThat(Catalogue.contains(Key.tag(Registry.BIOME, Id.of("is_forest"))))
                .isTrue();
        assertThat(Catalogue.contains(Key.of(Registry.BIOME, Id.of("is_forest"))))
                .isFalse();
        assertThat(Catalogue.ids(Registry.DIMENSION)).isEmpty();
        assertThat(Catalogue.types("worldgen/density_function_type")).hasSize(44);
        assertThat(Catalogue.presetDimensions(Id.of("normal")))
                .extracting(Id::path)
                .containsExactly("overworld", "the_end", "the_nether");
    }

    @Test
    void blocks() {
        assertThat(Catalogue.defaultState(Id.of("deepslate")).orElseThrow()).hasToString("minecraft:deepslate[axis=y]");
        assertThat(Catalogue.defaultState(Id.of("stone")).orElseThrow()).hasToString("minecraft:stone");
        assertThat(Catalogue.defaultState(Id.of("mod:stone"))).isEmpty();
        assertThat(Catalogue.properties(Id.of("oak_log")).get("axis").values()).containsExactly("x", "y", "z");
        assertThat(Catalogue.blockTag(Id.of("uncarvable")).orElseThrow().members())
                .containsExactly(Id.of("bedrock"));
    }

    @Test
    void builtInNoisesAndTagsEqualTheGamesFiles() throws IOException {
        assertThat(Catalogue.materialNoises()).hasSize(9);
        for (Id noise : Catalogue.materialNoises()) {
            assertThat(Catalogue.materialNoise(noise).orElseThrow())
                    .isEqualToIgnoringWhitespace(Files.readString(Shared.gameData()
                            .resolve(Key.of(Registry.NOISE, noise).path())));
        }
        Pack vanilla = Pack.open(Shared.gameData(), SourceFile.Owner.CHECKED, Path.of(""));
        Tags tags = Tags.resolve(PackStack.of(List.of(vanilla), GameData.at(Shared.gameData())), key -> false);
        assertThat(tags.findings(key -> true)).isEmpty();
        for (Id tag : Catalogue.blockTags()) {
            assertThat(tags.members(Key.tag(Registry.BLOCK, tag)))
                    .isEqualTo(Catalogue.blockTag(tag).orElseThrow().members());
        }
    }
}
