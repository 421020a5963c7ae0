package io.github.worldlint.engine.noise;

import static io.github.worldlint.engine.noise.Lattice.GRADIENT_X;
import static io.github.worldlint.engine.noise.Lattice.GRADIENT_Y;
import static io.github.worldlint.engine.noise.Lattice.GRADIENT_Z;
import static io.github.worldlint.engine.noise.PerlinNoise.fade;
import static io.github.worldlint.engine.noise.PerlinNoise.lerp;
import static io.github.worldlint.engine.noise.PerlinNoise.plus;
import static io.github.worldlint.engine.noise.PerlinNoise.wrap;

import io.github.worldlint.engine.core.Volume;
import java.util.Arrays;

/**
 * Samples stacks over chosen positions of a volume, with the bits of the plain volume sample. What depends on one
 * coordinate alone is computed once per layer, and a lattice cell's gradients once per column.
 *
 * <p>The positions are <em>lanes</em>: one long per column, whose bit i stands for the volume's i-th y.
 */
public final class ColumnNoise {
    /** One axis of the volume in one layer's lattice. */
    private static final class Axis {
        final int[] cell = new int[Long.SIZE];
        final float[] fraction = new float[Long.SIZE];
        final float[] faded = new float[Long.SIZE];

        double place(int index, double coordinate, double offset) {
            double position = wrap(coordinate) + offset;
            cell[index] = PerlinNoise.floor(position);
            double exact = position - cell[index];
            fraction[index] = (float) exact;
            faded[index] = fade((float) exact);
            return exact;
        }
    }

    private final Axis alongX = new Axis();
    private final Axis alongY = new Axis();
    private final Axis alongZ = new Axis();

    /** Sets the lanes' values to the stack's; others become 0. The volume has at most 64 positions on each axis. */
    public void sample(NoiseStack stack, Volume volume, long[] lanes, double xzScale, double yScale, float[] values) {
        Arrays.fill(values, 0, volume.count(), 0);
        long any = 0;
        for (long column : lanes) {
            any |= column;
        }
        for (int i = 0; i < stack.layers.length && any != 0; i++) {
            NoiseStack.Layer layer = stack.layers[i];
            place(layer.noise(), volume, any, xzScale * layer.frequency(), yScale * layer.frequency());
            for (int iz = 0, column = 0; iz < volume.sizeZ(); iz++) {
                for (int ix = 0; ix < volume.sizeX(); ix++, column++) {
                    if (lanes[column] != 0) {
                        add(
                                layer.noise().lattice,
                                ix,
                                iz,
                                lanes[column],
                                layer.amplitude(),
                                values,
                                column * volume.sizeY());
                    }
                }
            }
        }
    }

    /** Each of the two stacks is sampled only where the selector gives it a share. */
    public void sample(BlendedNoise noise, Volume volume, long[] lanes, float[] values) {
        sample(noise.selector, volume, lanes, noise.selectorXzScale, noise.selectorYScale, values);
        long[] lowLanes = new long[lanes.length];
        long[] highLanes = new long[lanes.length];
        for (int column = 0; column < lanes.length; column++) {
            for (long rest = lanes[column]; rest != 0; rest &= rest - 1) {
                float t = values[column * volume.sizeY() + Long.numberOfTrailingZeros(rest)] + 0.5f;
                lowLanes[column] |= t >= 1 ? 0 : rest & -rest;
                highLanes[column] |= t <= 0 ? 0 : rest & -rest;
            }
        }
        float[] low = new float[volume.count()];
        float[] high = new float[volume.count()];
        sample(noise.low, volume, lowLanes, noise.xzScale, noise.yScale, low);
        sample(noise.high, volume, highLanes, noise.xzScale, noise.yScale, high);
        for (int i = 0; i < low.length; i++) {
            values[i] = BlendedNoise.blend(values[i] + 0.5f, low[i], high[i]);
        }
    }

    private void place(PerlinNoise noise, Volume volume, long rows, double xzScale, double yScale) {
        for (int i = 0; i < volume.sizeX(); i++) {
            alongX.place(i, volume.x(i) * xzScale, noise.lattice.offsetX);
        }
        for (int i = 0; i < volume.sizeZ(); i++) {
            alongZ.place(i, volume.z(i) * xzScale, noise.lattice.offsetZ);
        }
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            double y = volume.y(i) * yScale;
            alongY.fraction[i] = noise.gradientFraction(y, alongY.place(i, y, noise.lattice.offsetY));
        }
    }

    /**
     * Every gradient has a zero component, so summing its x and z terms first rounds as the plain order does. Only the
     * sign of a zero can differ, and a stack's sum starts from +0, which absorbs it.
     */
    private void add(Lattice lattice, int ix, int iz, long lanes, float amplitude, float[] values, int start) {
        int sides = lattice.pair(alongX.cell[ix]);
        int k = alongZ.cell[iz];
        float u = alongX.fraction[ix];
        float w = alongZ.fraction[iz];
        float su = alongX.faded[ix];
        float sw = alongZ.faded[iz];
        int[] cells = alongY.cell;
        float[] fractions = alongY.fraction;
        float[] fades = alongY.faded;
        // The lanes are walked by shifts, since the quick compiler has no instruction for counting zeros.
        int lane = 0;
        for (long rest = lanes; rest != 0; ) {
            for (; (rest & 1) == 0; rest >>>= 1) {
                lane++;
            }
            int j = cells[lane];
            int near = lattice.pair(sides + j);
            int far = lattice.pair((sides >> 8) + j);
            int h00 = lattice.pair(near + k);
            int h10 = lattice.pair(far + k);
            int h01 = lattice.pair((near >> 8) + k);
            int h11 = lattice.pair((far >> 8) + k);
            float c000 = level(h00, u, w);
            float c100 = level(h10, u - 1, w);
            float c010 = level(h01, u, w);
            float c110 = level(h11, u - 1, w);
            float c001 = level(h00 >> 8, u, w - 1);
            float c101 = level(h10 >> 8, u - 1, w - 1);
            float c011 = level(h01 >> 8, u, w - 1);
            float c111 = level(h11 >> 8, u - 1, w - 1);
            float y000 = GRADIENT_Y[h00 & 15];
            float y100 = GRADIENT_Y[h10 & 15];
            float y010 = GRADIENT_Y[h01 & 15];
            float y110 = GRADIENT_Y[h11 & 15];
            float y001 = GRADIENT_Y[(h00 >> 8) & 15];
            float y101 = GRADIENT_Y[(h10 >> 8) & 15];
            float y011 = GRADIENT_Y[(h01 >> 8) & 15];
            float y111 = GRADIENT_Y[(h11 >> 8) & 15];
            do {
                float v = fractions[lane];
                float up = v - 1;
                float sv = fades[lane];
                float front = lerp(
                        sv,
                        lerp(su, plus(c000, y000, v), plus(c100, y100, v)),
                        lerp(su, plus(c010, y010, up), plus(c110, y110, up)));
                float back = lerp(
                        sv,
                        lerp(su, plus(c001, y001, v), plus(c101, y101, v)),
                        lerp(su, plus(c011, y011, up), plus(c111, y111, up)));
                values[start + lane] += amplitude * lerp(sw, front, back);
                rest >>>= 1;
                lane++;
            } while ((rest & 1) != 0 && cells[lane] == j);
        }
    }

    private static float level(int hash, float u, float w) {
        return plus(GRADIENT_X[hash & 15] * u, GRADIENT_Z[hash & 15], w);
    }
}
