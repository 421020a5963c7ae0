package io.github.worldlint.engine.random;

/** The 48-bit generator of {@code java.util.Random}. */
public final class LegacyRandom extends BitRandom {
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

    @Override
    int bits(int count) {
        state = (state * MULTIPLIER + 11) & MASK;
        return (int) (state >>> (48 - count));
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
