package io.github.worldlint.engine.random;

/** The random of decoration: the legacy formulas over xoroshiro's top bits, whatever the settings' random source is. */
public final class FeatureRandom extends BitRandom {
    private XoroshiroRandom source;

    public FeatureRandom(long seed) {
        source = new XoroshiroRandom(seed);
    }

    /** The seed from which those of a chunk's features count. */
    public static long decorationSeed(long worldSeed, int chunkX, int chunkZ) {
        FeatureRandom random = new FeatureRandom(worldSeed);
        long a = random.nextLong() | 1;
        long b = random.nextLong() | 1;
        return ((chunkX << 4) * a + (chunkZ << 4) * b) ^ worldSeed;
    }

    /** Starts again, but keeps a spare Gaussian. */
    public void reseed(long seed) {
        source = new XoroshiroRandom(seed);
    }

    @Override
    int bits(int count) {
        return (int) (source.nextLong() >>> (Long.SIZE - count));
    }

    @Override
    public RandomSource fork() {
        return source.fork();
    }

    @Override
    public PositionalRandom forkPositional() {
        return source.forkPositional();
    }
}
