package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.ArrayList;
import java.util.List;

/** The curve of a {@code spline} function. */
public sealed interface CubicSpline extends Node {

    record Point(Location at, float location, CubicSpline value, float derivative) implements Node {}

    record Fixed(Location at, float value) implements CubicSpline {}

    record Multipoint(Location at, DensityFunction coordinate, List<Point> points) implements CubicSpline {}

    /** Every coordinate at any depth, outermost first, with repeats. */
    default List<DensityFunction> coordinates() {
        List<DensityFunction> all = new ArrayList<>();
        if (this instanceof Multipoint curve) {
            all.add(curve.coordinate());
            curve.points().forEach(point -> all.addAll(point.value().coordinates()));
        }
        return all;
    }
}
