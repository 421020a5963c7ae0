package io.github.worldlint.engine.random;

/** The generator xoroshiro128++. */
public final class XoroshiroRandom extends RandomSource {
    private static final long GOLD = 0x9E3779B97F4A7C15L;
    private static final long SILVER = 0x6A09E667F3BCC909L;

    private long lo;
    private long hi;

    public XoroshiroRandom(long seed) {
        this(mix(seed ^ SILVER), mix((seed ^ SILVER) + GOLD));
    }

    public XoroshiroRandom(long lo, long hi) {
        boolean stuck = (lo | hi) == 0;
        this.lo = stuck ? GOLD : lo;
        this.hi = stuck ? SILVER : hi;
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    @Override
    public long nextLong() {
        long result = Long.rotateLeft(lo + hi, 17) + lo;
        long both = lo ^ hi;
        lo = Long.rotateLeft(lo, 49) ^ both ^ (both << 21);
        hi = Long.rotateLeft(both, 28);
        return result;
    }

    @Override
    public int nextInt() {
        return (int) nextLong();
    }

    @Override
    int nextBelow(int bound) {
        while (true) {
            long scaled = Integer.toUnsignedLong(nextInt()) * bound;
            long low = scaled & 0xFFFFFFFFL;
            if (low >= bound || low >= (1L << 32) % bound) {
                return (int) (scaled >> 32);
            }
        }
    }

    @Override
    public boolean nextBoolean() {
        return (nextLong() & 1) != 0;
    }

    @Override
    public float nextFloat() {
        return (nextLong() >>> 40) * 0x1p-24f;
    }

    @Override
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    @Override
    public RandomSource fork() {
        return new XoroshiroRandom(nextLong(), nextLong());
    }

    @Override
    public PositionalRandom forkPositional() {
        return new PositionalRandom.Xoroshiro(nextLong(), nextLong());
    }
}
