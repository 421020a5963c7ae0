package io.github.worldlint.engine.noise;

import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;

/** The height field of the End's islands. */
public final class EndIslands {
    private static final int REACH = 12;

    /** The number of simplex evaluations in one sample. */
    public static final int OCTAVES = (2 * REACH + 1) * (2 * REACH + 1);

    private final SimplexNoise noise;
    private final boolean hasCentre;

    /** @param hasCentre whether the central island is part of it, as before 26.3 */
    public EndIslands(long seed, boolean hasCentre) {
        this.hasCentre = hasCentre;
        RandomSource random = new LegacyRandom(seed);
        random.skip(17292);
        noise = new SimplexNoise(random, true);
    }

    public float sample(int x, int z) {
        int u = x / 8;
        int w = z / 8;
        float centre = 100 - (float) Math.sqrt((float) ((long) u * u + (long) w * w)) * 8;
        float highest = hasCentre ? Math.min(Math.max(centre, -100), 80) : -100;
        for (int i = -REACH; i <= REACH; i++) {
            for (int j = -REACH; j <= REACH; j++) {
                long chunkX = (long) (u / 2) + i;
                long chunkZ = (long) (w / 2) + j;
                float a = u % 2 - 2 * i;
                float b = w % 2 - 2 * j;
                float distance = (float) Math.sqrt(a * a + b * b);
                // No island is gentler than 9, so most cells cannot win and need no noise.
                if (100 - distance * 9 > highest
                        && chunkX * chunkX + chunkZ * chunkZ > 4096
                        && noise.sample((double) chunkX, (double) chunkZ) < -0.9f) {
                    float steepness = (Math.abs((float) chunkX) * 3439 + Math.abs((float) chunkZ) * 147) % 13 + 9;
                    highest = Math.max(highest, Math.min(100 - distance * steepness, 80));
                }
            }
        }
        return (highest - 8) / 128;
    }
}
