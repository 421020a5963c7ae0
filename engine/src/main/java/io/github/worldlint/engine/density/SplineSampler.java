package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Arrays;

/** A {@code spline}. Its inputs are its distinct coordinates, each sampled when it is first needed. */
final class SplineSampler extends Sampler {
    final Curve curve;
    final long cost;

    SplineSampler(DensityFunction source, int axes, Curve curve, Sampler... coordinates) {
        super(source, axes, coordinates);
        this.curve = curve;
        this.cost = curve.cost() * Work.STEP;
    }

    @Override
    float point(Context context, int x, int y, int z) {
        context.work.charge(source, cost);
        float[] known = new float[inputs.length];
        Arrays.fill(known, Float.NaN);
        return curve.at(
                (coordinate, position) -> {
                    if (Float.isNaN(known[coordinate])) {
                        known[coordinate] = inputs[coordinate].at(context, x, y, z);
                    }
                    return known[coordinate];
                },
                0);
    }

    @Override
    float[] volume(Context context, Volume volume) {
        context.work.charge(source, cost * volume.count());
        float[][] known = new float[inputs.length][];
        Curve.Coordinates coordinates = (coordinate, position) -> {
            if (known[coordinate] == null) {
                known[coordinate] = inputs[coordinate].input(context, volume);
            }
            return known[coordinate][position];
        };
        float[] values = new float[volume.count()];
        for (int i = 0; i < values.length; i++) {
            values[i] = curve.at(coordinates, i);
        }
        return values;
    }
}
