package io.github.worldlint.engine.biome;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.noise.SimplexNoise;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.Biome;
import java.util.Arrays;

/** A biome's temperature at a block, which decides snow and icebergs. Its noises are the same in every world. */
public final class BiomeTemperature {
    private static final SimplexNoise HEIGHT = new SimplexNoise(new LegacyRandom(1234), true);
    private static final SimplexNoise INFO = new SimplexNoise(new LegacyRandom(2345), true);
    private static final SimplexNoise[] FROZEN = new SimplexNoise[3];

    static {
        RandomSource random = new LegacyRandom(3456);
        Arrays.setAll(FROZEN, i -> new SimplexNoise(random, true));
    }

    private BiomeTemperature() {}

    public static float at(Biome biome, Heights heights, int x, int blockY, int z) {
        float temperature = biome.temperatureModifier() == Biome.TemperatureModifier.FROZEN && isThawed(x, z)
                ? 0.2f
                : biome.temperature();
        int y = blockY - heights.changes().snowOffset();
        int line = heights.seaLevel() + 17;
        if (y <= line) {
            return temperature;
        }
        float variation = HEIGHT.sample((float) x / 8f, (float) z / 8f) * 8f;
        return temperature - (variation + y - line) * 0.05f / 40f;
    }

    /** The noise that the placement modifiers with a noisy count read. */
    public static double infoNoise(double x, double z) {
        return INFO.sample(x, z);
    }

    private static boolean isThawed(int x, int z) {
        double u = x * 0.05;
        double w = z * 0.05;
        float patches = 0.14285715f * FROZEN[0].sample(u, w)
                + 0.2857143f * FROZEN[1].sample(u * 0.5, w * 0.5)
                + 0.5714286f * FROZEN[2].sample(u * 0.25, w * 0.25);
        return (double) (patches * 7f) + INFO.sample(x * 0.2, z * 0.2) < 0.3 && INFO.sample(x * 0.09, z * 0.09) < 0.8;
    }
}
