package io.github.worldlint.engine.noise;

import static io.github.worldlint.engine.noise.Lattice.GRADIENT_X;
import static io.github.worldlint.engine.noise.Lattice.GRADIENT_Y;
import static io.github.worldlint.engine.noise.Lattice.GRADIENT_Z;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.random.RandomSource;

/** One octave of Perlin noise, plain or smeared along y. */
public final class PerlinNoise {
    private static final double WRAP_LIMIT = Math.nextDown(0x1p24);

    /** Every such processor has the instruction. On one that lacks it, {@code Math.fma} is a thousand times slower. */
    private static final boolean FUSES = "aarch64".equals(System.getProperty("os.arch"));

    final Lattice lattice;
    private final boolean smeared;
    private final double smear;

    private PerlinNoise(RandomSource random, boolean smeared, double smear) {
        this.lattice = new Lattice(random, 256);
        this.smeared = smeared;
        this.smear = smear;
    }

    public static PerlinNoise plain(RandomSource random) {
        return new PerlinNoise(random, false, 0);
    }

    public static PerlinNoise smeared(RandomSource random, double smear) {
        return new PerlinNoise(random, true, smear);
    }

    /** The game's estimate of the greatest magnitude. */
    public static float declaredReach(double smear) {
        return (float) (Math.abs(smear) + 2);
    }

    public float declaredReach() {
        return declaredReach(smear);
    }

    /** No sample is greater in magnitude. Plain noise peaks at 1.0364, and smearing, which moves y within its cell, stays below 1.54. */
    float provenReach() {
        return smeared ? 1.56f : 1.04f;
    }

    /** Keeps far coordinates precise. */
    static double wrap(double value) {
        return value >= -WRAP_LIMIT && value < WRAP_LIMIT ? value : value - Math.floor(value * 0x1p-25 + 0.5) * 0x1p25;
    }

    /** As {@code (int) Math.floor} for a wrapped coordinate or NaN, which the quick compiler makes a slow call. */
    static int floor(double value) {
        int cut = (int) value;
        return value < cut ? cut - 1 : cut;
    }

    static float fade(float t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }

    static float lerp(float t, float a, float b) {
        return a + t * (b - a);
    }

    /** A gradient's component is -1, 0 or 1, so the product is exact and fusing it changes no bit. */
    static float plus(float sum, float component, float offset) {
        return FUSES ? Math.fma(component, offset, sum) : sum + component * offset;
    }

    /** The y fraction that the gradients see. */
    float gradientFraction(double y, double fraction) {
        if (!smeared) {
            return (float) fraction;
        }
        double limit = y >= 0 && y < fraction ? y : fraction;
        return (float) (fraction - (int) Math.floor(limit / smear + (double) 1.0e-7f) * smear);
    }

    public float sample(double x, double y, double z) {
        double cellX = wrap(x) + lattice.offsetX;
        double cellY = wrap(y) + lattice.offsetY;
        double cellZ = wrap(z) + lattice.offsetZ;
        int i = floor(cellX);
        int j = floor(cellY);
        int k = floor(cellZ);
        float u = (float) (cellX - i);
        float v = gradientFraction(y, cellY - j);
        float w = (float) (cellZ - k);
        int alongX = lattice.pair(i);
        int near = lattice.pair(alongX + j);
        int far = lattice.pair((alongX >> 8) + j);
        int h00 = lattice.pair(near + k);
        int h10 = lattice.pair(far + k);
        int h01 = lattice.pair((near >> 8) + k);
        int h11 = lattice.pair((far >> 8) + k);
        float su = fade(u);
        float sv = fade((float) (cellY - j));
        float front = lerp(
                sv,
                lerp(su, dot(h00, u, v, w), dot(h10, u - 1, v, w)),
                lerp(su, dot(h01, u, v - 1, w), dot(h11, u - 1, v - 1, w)));
        float back = lerp(
                sv,
                lerp(su, dot(h00 >> 8, u, v, w - 1), dot(h10 >> 8, u - 1, v, w - 1)),
                lerp(su, dot(h01 >> 8, u, v - 1, w - 1), dot(h11 >> 8, u - 1, v - 1, w - 1)));
        return lerp(fade(w), front, back);
    }

    private static float dot(int hash, float a, float b, float c) {
        int gradient = hash & 15;
        return plus(plus(GRADIENT_X[gradient] * a, GRADIENT_Y[gradient], b), GRADIENT_Z[gradient], c);
    }

    public float sample(double a, double b) {
        return sample(wrap(a), 0, wrap(b));
    }

    /** Adds {@code gain} times the noise to each value of a volume. */
    public void addTo(Volume volume, double xzScale, double yScale, float gain, float[] values) {
        int index = 0;
        for (int iz = 0; iz < volume.sizeZ(); iz++) {
            for (int ix = 0; ix < volume.sizeX(); ix++) {
                double x = volume.x(ix) * xzScale;
                double z = volume.z(iz) * xzScale;
                for (int iy = 0; iy < volume.sizeY(); iy++) {
                    values[index++] += gain * sample(x, volume.y(iy) * yScale, z);
                }
            }
        }
    }
}
