package io.github.worldlint.engine.noise;

import io.github.worldlint.engine.random.RandomSource;

/** The offsets and the shuffled table behind one layer of noise. */
final class Lattice {
    static final float[] GRADIENT_X = {1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0, 1, 0, -1, 0};
    static final float[] GRADIENT_Y = {1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1, 1, -1, 1, -1};
    static final float[] GRADIENT_Z = {0, 0, 0, 0, 1, 1, -1, -1, 1, 1, -1, -1, 0, 1, 0, -1};

    final double offsetX;
    final double offsetY;
    final double offsetZ;
    final byte[] table = new byte[256];

    /** @param offsetScale 256, or 0 for the noises that draw their offsets and drop them */
    Lattice(RandomSource random, double offsetScale) {
        offsetX = random.nextDouble() * offsetScale;
        offsetY = random.nextDouble() * offsetScale;
        offsetZ = random.nextDouble() * offsetScale;
        for (int i = 0; i < 256; i++) {
            table[i] = (byte) i;
        }
        for (int i = 0; i < 256; i++) {
            int other = i + random.nextInt(256 - i);
            byte swapped = table[i];
            table[i] = table[other];
            table[other] = swapped;
        }
    }

    int hash(int index) {
        return table[index & 255] & 255;
    }
}
