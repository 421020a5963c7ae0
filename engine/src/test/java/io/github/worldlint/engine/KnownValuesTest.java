package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.BiomePresets;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.engine.noise.PerlinNoise;
import io.github.worldlint.engine.noise.SimplexNoise;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.random.XoroshiroRandom;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Digests;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values that the game is known to give, layer by layer, so that a drift points to its cause. */
class KnownValuesTest {
    private static final Location NOWHERE = Location.of(new SourceFile("test", "test", SourceFile.Owner.CHECKED, ""));

    @Test
    void randoms() {
        assertThat(new XoroshiroRandom(0).nextLong()).isEqualTo(3038984756725240190L);
        assertThat(new XoroshiroRandom(0).nextInt(1000000)).isEqualTo(962636);
        assertThat(new XoroshiroRandom(0).nextGaussian()).isEqualTo(-0.48540690699780015);
        assertThat(new XoroshiroRandom(0).forkPositional().at(-37, -51, 119).nextLong())
                .isEqualTo(554020227826450948L);
        assertThat(new XoroshiroRandom(0).forkPositional().named("octave_-7").nextLong())
                .isEqualTo(-877038903075230149L);
        assertThat(new LegacyRandom(0).forkPositional().at(-37, -51, 119).nextLong())
                .isEqualTo(3209098323675378970L);
    }

    @Test
    void theLegacyRandomIsJavasOwn() {
        Random expected = new Random(9);
        RandomSource actual = new LegacyRandom(9);
        for (int bound = 1; bound < 2000; bound++) {
            assertThat(List.of(
                            actual.nextInt(bound),
                            actual.nextLong(),
                            actual.nextFloat(),
                            actual.nextDouble(),
                            actual.nextBoolean()))
                    .isEqualTo(List.of(
                            expected.nextInt(bound),
                            expected.nextLong(),
                            expected.nextFloat(),
                            expected.nextDouble(),
                            expected.nextBoolean()));
        }
    }

    @Test
    void noises() {
        assertThat(PerlinNoise.plain(new XoroshiroRandom(1234)).sample(0.25, 0.25, 0.75))
                .isEqualTo(0.098322004f);
        assertThat(new SimplexNoise(new XoroshiroRandom(1234), false).sample(0.25, 0.25, 0.75))
                .isEqualTo(-0.8717308f);
        assertThat(new SimplexNoise(new XoroshiroRandom(1234), false).sample(0.25, 0.75))
                .isEqualTo(0.6271464f);
        assertThat(NoiseStack.normal(
                                new XoroshiroRandom(1234),
                                new NoiseParameters(
                                        NOWHERE, -5, 1, NoiseParameters.Normalize.FALSE, List.of(1.0, 1.0, 1.0)))
                        .sample(0.25, 0.25, 0.75))
                .isEqualTo(0.530627f);
    }

    @ParameterizedTest
    @CsvSource({
        "V26_3, OVERWORLD, 4746a38a0c0d7013",
        "V26_3, NETHER, 14aee60104f506aa",
        "V26_4, OVERWORLD, 8447412f4887c091"
    })
    void biomePresets(Release release, ClimatePreset preset, String digest) {
        StringBuilder text = new StringBuilder();
        BiomePresets.emit(
                preset,
                Catalogue.of(release).biomeTables(),
                (biome, bounds) -> text.append(IntStream.of(bounds)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" ", biome + " ", "\n"))));
        assertThat(HexFormat.of()
                        .formatHex(Digests.sha256().digest(text.toString().getBytes(StandardCharsets.UTF_8))))
                .startsWith(digest);
    }
}
