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

    /** Whether its locations rise, and are far from overflowing. */
    private final boolean isSorted;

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
        boolean rises = true;
        for (int i = 0; i < values.length; i++) {
            locations[i] = points.get(i).location();
            derivatives[i] = points.get(i).derivative();
            values[i] = new Curve(points.get(i).value(), numbering);
            rises &= Math.abs(locations[i]) < 1e30 && (i == 0 || locations[i] > locations[i - 1]);
        }
        isSorted = rises;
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

    /** Proven bounds over the current box, as the least and the greatest value. They are NaN if nothing is known. */
    double[] bounds(Lazy[] coordinates) {
        if (coordinate < 0) {
            return new double[] {fixed, fixed};
        }
        Lazy input = coordinates[coordinate].bound();
        if (!(Math.max(-input.lo, input.hi) < 1e30) || !isSorted) {
            return new double[] {Double.NaN, Double.NaN};
        }
        double[] all = {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
        int k = segment(input.lo);
        double[] p = values[Math.max(k, 0)].bounds(coordinates);
        for (int last = segment(input.hi); k <= last; k++) {
            if (k < 0 || k == values.length - 1) {
                int end = Math.max(k, 0);
                double first = derivatives[end]
                        * ((k < 0 ? input.lo : Math.max(input.lo, locations[end])) - (double) locations[end]);
                double second = derivatives[end]
                        * ((k < 0 ? Math.min(input.hi, locations[end]) : input.hi) - (double) locations[end]);
                widen(
                        all,
                        p[0] + Math.min(first, second),
                        p[1] + Math.max(first, second),
                        size(p) + Math.abs(first) + Math.abs(second));
            } else {
                double[] q = values[k + 1].bounds(coordinates);
                widenBySegment(all, k, p, q, input);
                p = q;
            }
        }
        return all;
    }

    /** A segment is a smooth step from one value to the next, plus a bend for each of the two derivatives. */
    private void widenBySegment(double[] all, int k, double[] p, double[] q, Lazy input) {
        double width = (double) locations[k + 1] - locations[k];
        double t0 = Math.max(0, (input.lo - (double) locations[k]) / width);
        double t1 = Math.min(1, (input.hi - (double) locations[k]) / width);
        double step0 = t0 * t0 * (3 - 2 * t0);
        double step1 = t1 * t1 * (3 - 2 * t1);
        double start = derivatives[k] * width;
        double end = -derivatives[k + 1] * width;
        double startLeast = start * t0 * (1 - t1) * (1 - t1);
        double startMost = start * Math.min(4.0 / 27, t1 * (1 - t0) * (1 - t0));
        double endLeast = end * t0 * t0 * (1 - t1);
        double endMost = end * Math.min(4.0 / 27, t1 * t1 * (1 - t0));
        widen(
                all,
                p[0]
                        + Math.min(step0 * (q[0] - p[0]), step1 * (q[0] - p[0]))
                        + Math.min(startLeast, startMost)
                        + Math.min(endLeast, endMost),
                p[1]
                        + Math.max(step0 * (q[1] - p[1]), step1 * (q[1] - p[1]))
                        + Math.max(startLeast, startMost)
                        + Math.max(endLeast, endMost),
                size(p) + size(q) + Math.abs(start) + Math.abs(end));
    }

    private static double size(double[] bounds) {
        return Math.max(Math.abs(bounds[0]), Math.abs(bounds[1]));
    }

    /** @param size of the terms, by which floats round, and beyond which they may overflow */
    private static void widen(double[] all, double least, double most, double size) {
        double margin = size < 1e30 ? size * 1e-5 + 1e-30 : Double.NaN;
        all[0] = Math.min(all[0], least - margin);
        all[1] = Math.max(all[1], most + margin);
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
