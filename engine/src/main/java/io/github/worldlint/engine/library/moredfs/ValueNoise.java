package io.github.worldlint.engine.library.moredfs;

import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.engine.density.Ranges;
import java.util.List;

/** The type {@code value_noise} with a uniform sampler: a random value at each corner of a grid. */
record ValueNoise(String interpolation, double min, double max, int sizeX, int sizeY, int sizeZ, int salt) {
    /** @param arguments the version, the components in order, and the extra octaves' count, lacunarity and persistence */
    static DensityExtension of(List<?> arguments, boolean swapsFactors) {
        double[] n = arguments.stream().skip(2).mapToDouble(Double.class::cast).toArray();
        ValueNoise noise =
                new ValueNoise((String) arguments.get(1), n[0], n[1], (int) n[2], (int) n[3], (int) n[4], (int) n[5]);
        int octaves = (int) n[6];
        double lacunarity = n[swapsFactors ? 8 : 7];
        double persistence = n[swapsFactors ? 7 : 8];
        return DensityExtension.of(in -> {
                    in.charge(8L * octaves);
                    double sum = noise.at(in.seed(), in.x(), in.y(), in.z());
                    double scale = 1;
                    double weight = 1;
                    for (int octave = 0; octave < octaves; octave++) {
                        scale *= lacunarity;
                        weight *= persistence;
                        sum += weight
                                * noise.at(
                                        in.seed(),
                                        (int) Math.floor(in.x() * scale),
                                        (int) Math.floor(in.y() * scale),
                                        (int) Math.floor(in.z() * scale));
                    }
                    return sum;
                })
                .reading((noise.sizeX == 0 ? 0 : Ranges.X)
                        | (noise.sizeY == 0 ? 0 : Ranges.Y)
                        | (noise.sizeZ == 0 ? 0 : Ranges.Z));
    }

    private double at(long seed, int x, int y, int z) {
        int i = cell(x, sizeX);
        int j = cell(y, sizeY);
        int k = cell(z, sizeZ);
        if (interpolation.equals("none")) {
            return corner(seed, i, j, k);
        }
        double alongX = share(x, sizeX);
        double alongY = share(y, sizeY);
        return blend(share(z, sizeZ), face(seed, i, j, k, alongX, alongY), face(seed, i, j, k + 1, alongX, alongY));
    }

    private double face(long seed, int i, int j, int k, double alongX, double alongY) {
        return blend(
                alongY,
                blend(alongX, corner(seed, i, j, k), corner(seed, i + 1, j, k)),
                blend(alongX, corner(seed, i, j + 1, k), corner(seed, i + 1, j + 1, k)));
    }

    private double corner(long seed, int i, int j, int k) {
        long hash = (seed ^ (pair(i, j) * 5490034563487805519L) ^ (pair(k, salt) * 8951897656766556691L))
                * 6019079666967813221L;
        return min + (max - min) * ((double) ((hash ^ (hash << 19)) >>> 11) * 0x1p-53);
    }

    private double share(int coordinate, int size) {
        double t = size == 0 ? 0 : Math.floorMod(coordinate, size) / (double) size;
        return interpolation.equals("smoothstep") ? t * t * (3 - 2 * t) : t;
    }

    private static int cell(int coordinate, int size) {
        return size == 0 ? 0 : Math.floorDiv(coordinate, size);
    }

    private static long pair(int high, int low) {
        return ((long) high << Integer.SIZE) | Integer.toUnsignedLong(low);
    }

    private static double blend(double t, double a, double b) {
        return a * (1 - t) + b * t;
    }
}
