package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;

/** A {@code find_top_surface}, inside a slice at y = 0. The inputs are the density and the upper bound. */
final class TopSurfaceSampler extends Sampler {
    /** A scan of fewer steps is faster by point, and one of more may end long before its lowest. */
    private static final int FEWEST_AT_ONCE = 8;

    private static final int MOST_AT_ONCE = 256;

    final int lowerBound;
    private final int cellHeight;
    private final boolean scansAtOnce;

    TopSurfaceSampler(DensityFunction.FindTopSurface source, int axes, Sampler... inputs) {
        super(source, axes, inputs);
        this.lowerBound = source.lowerBound();
        this.cellHeight = source.cellHeight();
        this.scansAtOnce = ColumnValues.supports(inputs[0]);
    }

    @Override
    List<Sampler> inputsByPoint() {
        return List.of(inputs[0]);
    }

    @Override
    float point(Context context, int x, int y, int z) {
        return scan(context, x, z, inputs[1].at(context, x, y, z));
    }

    @Override
    float[] volume(Context context, Volume volume) {
        float[] values = inputs[1].input(context, volume);
        for (int iz = 0; iz < volume.sizeZ(); iz++) {
            for (int ix = 0; ix < volume.sizeX(); ix++) {
                int index = volume.index(ix, 0, iz);
                values[index] = scan(context, volume.x(ix), volume.z(iz), values[index]);
            }
        }
        return values;
    }

    private float scan(Context context, int x, int z, float upperBound) {
        int top = (int) Math.floor(upperBound / (float) cellHeight) * cellHeight;
        long steps = ((long) top - lowerBound) / cellHeight + 1;
        if (context.isFast() && scansAtOnce && steps >= FEWEST_AT_ONCE && steps <= MOST_AT_ONCE) {
            float[] densities = new ColumnValues(context, x, top, z, cellHeight, (int) steps).of(inputs[0]);
            for (int i = 0; i < densities.length; i++) {
                if (densities[i] > 0) {
                    return (float) (top - i * cellHeight);
                }
            }
            return (float) lowerBound;
        }
        for (long y = top; top > lowerBound && y >= lowerBound; y -= cellHeight) {
            // Charged here too, so that a profile of an endless scan names this node.
            context.work.charge(source, 2L * Work.STEP);
            if (inputs[0].at(context, x, (int) y, z) > 0) {
                return (float) y;
            }
        }
        return (float) lowerBound;
    }
}
