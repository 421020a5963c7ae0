package io.github.worldlint.engine.noise;

import io.github.worldlint.engine.random.RandomSource;

/** Simplex noise, behind the End's islands and the biomes' temperatures. */
public final class SimplexNoise {
    private static final double SKEW_2D = 0.3660254037844386;
    private static final double UNSKEW_2D = 0.21132486540518713;
    private static final double SKEW_3D = 1.0 / 3;
    private static final double UNSKEW_3D = 1.0 / 6;

    private final Lattice lattice;

    public SimplexNoise(RandomSource random, boolean zeroOffsets) {
        lattice = new Lattice(random, zeroOffsets ? 0 : 256);
    }

    public float sample(double first, double second) {
        double x = first + lattice.offsetX;
        double y = second + lattice.offsetY;
        double skew = (x + y) * SKEW_2D;
        int i = (int) Math.floor(x + skew);
        int j = (int) Math.floor(y + skew);
        double unskew = (i + j) * UNSKEW_2D;
        double a = x - (i - unskew);
        double b = y - (j - unskew);
        int di = a > b ? 1 : 0;
        int dj = 1 - di;
        double sum = corner(i + lattice.hash(j), 0.5, a, b, 0)
                + corner(i + di + lattice.hash(j + dj), 0.5, a - di + UNSKEW_2D, b - dj + UNSKEW_2D, 0)
                + corner(i + 1 + lattice.hash(j + 1), 0.5, a - 1 + 2 * UNSKEW_2D, b - 1 + 2 * UNSKEW_2D, 0);
        return (float) (70 * sum);
    }

    public float sample(double first, double second, double third) {
        double x = first + lattice.offsetX;
        double y = second + lattice.offsetY;
        double z = third + lattice.offsetZ;
        double skew = (x + y + z) * SKEW_3D;
        int i = (int) Math.floor(x + skew);
        int j = (int) Math.floor(y + skew);
        int k = (int) Math.floor(z + skew);
        double unskew = (i + j + k) * UNSKEW_3D;
        double a = x - (i - unskew);
        double b = y - (j - unskew);
        double c = z - (k - unskew);
        double sum = corner(i + lattice.hash(j + lattice.hash(k)), 0.6, a, b, c);
        int path = path(a, b, c);
        for (int step = 1; step <= 3; step++) {
            int bits = path >> (3 * (3 - step));
            int di = (bits >> 2) & 1;
            int dj = (bits >> 1) & 1;
            int dk = bits & 1;
            double e = step * UNSKEW_3D;
            sum += corner(
                    i + di + lattice.hash(j + dj + lattice.hash(k + dk)), 0.6, a - di + e, b - dj + e, c - dk + e);
        }
        return (float) (32 * sum);
    }

    /** The three further corners of the simplex, each as the bits x, y, z. */
    private static int path(double a, double b, double c) {
        if (a >= b) {
            if (b >= c) {
                return 0b100_110_111;
            }
            return a >= c ? 0b100_101_111 : 0b001_101_111;
        }
        if (b < c) {
            return 0b001_011_111;
        }
        return a < c ? 0b010_011_111 : 0b010_110_111;
    }

    private double corner(int index, double radius, double a, double b, double c) {
        double t = radius - a * a - b * b - c * c;
        if (t < 0) {
            return 0;
        }
        int g = lattice.hash(index) % 12;
        return t * t * (t * t) * (Lattice.GRADIENT_X[g] * a + Lattice.GRADIENT_Y[g] * b + Lattice.GRADIENT_Z[g] * c);
    }
}
