package io.github.worldlint.engine.random;

/** The 48-bit generator of {@code java.util.Random}. */
public final class LegacyRandom extends RandomSource {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private long state;

    public LegacyRandom(long seed) {
        reseed(seed);
    }

    /** Starts again but keeps a spare Gaussian, as the random that the game seeds per chunk does. */
    public void reseed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
    }

    /** The seeding that carvers and structures use for a chunk. */
    public void reseedForChunk(long seed, int chunkX, int chunkZ) {
        reseed(seed);
        long a = nextLong();
        long b = nextLong();
        reseed((chunkX * a) ^ (chunkZ * b) ^ seed);
    }

    private int bits(int count) {
        state = (state * MULTIPLIER + 11) & MASK;
        return (int) (state >>> (48 - count));
    }

    @Override
    public int nextInt() {
        return bits(32);
    }

    @Override
    int nextBelow(int bound) {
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
    public long nextLong() {
        return ((long) bits(32) << 32) + bits(32);
    }

    @Override
    public boolean nextBoolean() {
        return bits(1) != 0;
    }

    @Override
    public float nextFloat() {
        return bits(24) * 0x1p-24f;
    }

    @Override
    public double nextDouble() {
        return (((long) bits(26) << 27) + bits(27)) * 0x1p-53;
    }

    @Override
    public RandomSource fork() {
        return new LegacyRandom(nextLong());
    }

    @Override
    public PositionalRandom forkPositional() {
        return new PositionalRandom.Legacy(nextLong());
    }
}
