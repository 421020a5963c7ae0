package io.github.worldlint.engine.random;

/** The formulas of {@code java.util.Random}, over any source of bits. */
public abstract sealed class BitRandom extends RandomSource permits LegacyRandom, FeatureRandom {
    abstract int bits(int count);

    @Override
    public final int nextInt() {
        return bits(32);
    }

    @Override
    final int nextBelow(int bound) {
        if ((bound & (bound - 1)) == 0) {
            return (int) (((long) bound * bits(31)) >> 31);
        }
        while (true) {
            int drawn = bits(31);
            int value = drawn % bound;
            if (drawn - value + (bound - 1) >= 0) {
                return value;
            }
        }
    }

    @Override
    public final long nextLong() {
        return ((long) bits(32) << 32) + bits(32);
    }

    @Override
    public final boolean nextBoolean() {
        return bits(1) != 0;
    }

    @Override
    public final float nextFloat() {
        return bits(24) * 0x1p-24f;
    }

    @Override
    public final double nextDouble() {
        return (((long) bits(26) << 27) + bits(27)) * 0x1p-53;
    }
}
