package io.github.worldlint.engine.biome;

import io.github.worldlint.schema.support.Digests;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Gives a block the biome of one of the eight quarts around it, by a seeded jitter. */
public final class BiomeZoom {
    private final long seed;

    public BiomeZoom(long worldSeed) {
        byte[] bytes = ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(worldSeed)
                .array();
        seed = ByteBuffer.wrap(Digests.sha256().digest(bytes))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong();
    }

    public int biomeAt(QuartBiomes quarts, int x, int y, int z) {
        int qx = (x - 2) >> 2;
        int qy = (y - 2) >> 2;
        int qz = (z - 2) >> 2;
        int best = 0;
        double bestScore = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < 8; corner++) {
            double score =
                    score(jitter(qx + (corner >> 2), qy + (corner >> 1 & 1), qz + (corner & 1)), corner, x, y, z);
            if (score < bestScore) {
                best = corner;
                bestScore = score;
            }
        }
        return quarts.at(qx + (best >> 2), qy + (best >> 1 & 1), qz + (best & 1));
    }

    /** A quart's three jitters, ten bits each. */
    int jitter(int qx, int qy, int qz) {
        long first = mix(mix(mix(mix(mix(mix(seed, qx), qy), qz), qx), qy), qz);
        long second = mix(first, seed);
        long third = mix(second, seed);
        return (int) ((first >> 24 & 1023) << 20 | (second >> 24 & 1023) << 10 | (third >> 24 & 1023));
    }

    /** @param corner which of the eight quarts it is, as the bits x, y, z */
    static double score(int jitter, int corner, int x, int y, int z) {
        return squared(z, corner & 1, jitter & 1023)
                + squared(y, corner >> 1 & 1, jitter >> 10 & 1023)
                + squared(x, corner >> 2, jitter >> 20);
    }

    static double squared(int block, int side, int jitter) {
        double offset = (((block - 2) & 3) * 0.25 - side) + (jitter * 0x1p-10 - 0.5) * 0.9;
        return offset * offset;
    }

    private static long mix(long state, long value) {
        return state * (state * 6364136223846793005L + 1442695040888963407L) + value;
    }
}
