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
    /** Each entry holds its own value and, a byte higher, the next one's, since corners come in neighbouring pairs. */
    private final char[] pairs = new char[256];

    /** @param offsetScale 256, or 0 for the noises that draw their offsets and drop them */
    Lattice(RandomSource random, double offsetScale) {
        offsetX = random.nextDouble() * offsetScale;
        offsetY = random.nextDouble() * offsetScale;
        offsetZ = random.nextDouble() * offsetScale;
        int[] table = new int[256];
        for (int i = 0; i < 256; i++) {
            table[i] = i;
        }
        for (int i = 0; i < 256; i++) {
            int other = i + random.nextInt(256 - i);
            int swapped = table[i];
            table[i] = table[other];
            table[other] = swapped;
        }
        for (int i = 0; i < 256; i++) {
            pairs[i] = (char) (table[i] | table[(i + 1) & 255] << 8);
        }
    }

    int hash(int index) {
        return pair(index) & 255;
    }

    /** The hash of an index in the low byte, and of the next index above it. Only the low byte of an index counts. */
    int pair(int index) {
        // Masking by the length lets the JIT compiler drop the bounds check.
        return pairs[index & (pairs.length - 1)];
    }
}
