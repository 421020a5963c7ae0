package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.schema.model.CubicSpline;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;
import java.util.function.ToIntFunction;

/** A spline whose coordinates are numbered. */
final class Curve {
    /** Gives a coordinate's value at one of the positions of a request. */
    interface Coordinates {
        float get(int coordinate, int position);
    }

    private final int coordinate;
    private final float fixed;
    private final float[] locations;
    private final float[] derivatives;
    private final Curve[] values;

    Curve(CubicSpline spline, ToIntFunction<DensityFunction> numbering) {
        if (spline instanceof CubicSpline.Unknown) {
            throw GenerationException.unknown(spline);
        }
        List<CubicSpline.Point> points = spline instanceof CubicSpline.Multipoint curve ? curve.points() : List.of();
        coordinate = spline instanceof CubicSpline.Multipoint curve ? numbering.applyAsInt(curve.coordinate()) : -1;
        fixed = spline instanceof CubicSpline.Fixed number ? number.value() : Float.NaN;
        locations = new float[points.size()];
        derivatives = new float[points.size()];
        values = new Curve[points.size()];
        for (int i = 0; i < values.length; i++) {
            locations[i] = points.get(i).location();
            derivatives[i] = points.get(i).derivative();
            values[i] = new Curve(points.get(i).value(), numbering);
        }
    }

    float at(Coordinates coordinates, int position) {
        return coordinate < 0 ? fixed : interpolate(coordinates, position);
    }

    private float interpolate(Coordinates coordinates, int position) {
        float x = coordinates.get(coordinate, position);
        int k = segment(x);
        if (k < 0 || k == values.length - 1) {
            int end = Math.max(k, 0);
            return Formulas.extend(values[end].at(coordinates, position), derivatives[end], locations[end], x);
        }
        float p = values[k].at(coordinates, position);
        float q = values[k + 1].at(coordinates, position);
        float width = locations[k + 1] - locations[k];
        float t = (x - locations[k]) / width;
        float startBend = derivatives[k] * width - (q - p);
        float endBend = -derivatives[k + 1] * width + (q - p);
        return Formulas.lerp(t, p, q) + t * (1 - t) * Formulas.lerp(t, startBend, endBend);
    }

    /** The game's own bisection, whose exact steps matter when the locations are not sorted. */
    private int segment(float x) {
        int start = 0;
        int count = locations.length;
        while (count > 0) {
            int half = count / 2;
            if (x < locations[start + half]) {
                count = half;
            } else {
                start += half + 1;
                count -= half + 1;
            }
        }
        return start - 1;
    }

    /** How many curves one evaluation visits at most. */
    long cost() {
        long worst = 0;
        for (Curve value : values) {
            worst = Math.max(worst, value.cost());
        }
        return coordinate < 0 ? 0 : Math.min(1 + Math.min(values.length, 2) * worst, Integer.MAX_VALUE);
    }
}
