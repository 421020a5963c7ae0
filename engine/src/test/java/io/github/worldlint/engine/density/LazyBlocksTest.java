package io.github.worldlint.engine.density;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.RandomWorlds;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Generator;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Blocks hide most errors in the last bit, so the lazy evaluator is also compared by its floats. */
class LazyBlocksTest {
    @Test
    void randomFunctionsGiveThePlainBitsAndSigns() {
        for (int seed = 1000; seed < 1150; seed++) {
            LoadedStack loaded = RandomWorlds.stack(seed);
            Generator.Noise generator = (Generator.Noise)
                    loaded.worldgen().dimension(Id.of("test:world")).generator();
            Sampler sampler = new Samplers(
                            loaded.worldgen(),
                            new SeededNoises(loaded.worldgen(), seed, false, false),
                            null,
                            new Heights(-64, 384, -64, 384, 63))
                    .asUsed(generator
                            .settings()
                            .resolve(loaded.worldgen()::noiseSettings)
                            .router()
                            .finalDensity());
            Volume volume = Volume.ofBlocks(16, 80, 16, 16 * (seed - 1070), -48, -16 * seed);
            float[] expected = sampler.over(Context.caching(Work.bounded()), volume);
            LazyBlocks lazy = LazyBlocks.over(List.of(sampler), volume, Context.caching(Work.bounded()))[0];
            float[] actual = new float[expected.length];
            int wrongSigns = 0;
            for (int i = 0; i < actual.length; i++) {
                int x = volume.x(i / 80 % 16);
                int z = volume.z(i / 80 / 16);
                wrongSigns += (lazy.positive(x, volume.y(i % 80), z) & 1) == (expected[i] > 0 ? 1 : 0) ? 0 : 1;
                actual[i] = lazy.at(x, volume.y(i % 80), z);
            }
            assertThat(wrongSigns).as("wrong signs of function %d", seed).isZero();
            assertThat(Arrays.mismatch(actual, expected))
                    .as("first wrong value of function %d", seed)
                    .isEqualTo(-1);
        }
    }
}
