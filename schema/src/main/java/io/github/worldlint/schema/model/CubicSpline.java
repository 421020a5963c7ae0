package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** The curve of a {@code spline} function. */
public sealed interface CubicSpline extends Node {

    record Point(Location at, float location, CubicSpline value, float derivative) implements Node {}

    /** Every coordinate at any depth, outermost first, with repeats. */
    List<DensityFunction> coordinates();

    /** All but its coordinates and places, nested as the curves are. */
    List<?> parameters();

    /** The same curve with the next function in place of each of its {@link #coordinates}. */
    CubicSpline withCoordinates(Iterator<DensityFunction> coordinates);

    record Fixed(Location at, float value) implements CubicSpline {
        @Override
        public List<DensityFunction> coordinates() {
            return List.of();
        }

        @Override
        public List<?> parameters() {
            return List.of(value);
        }

        @Override
        public CubicSpline withCoordinates(Iterator<DensityFunction> coordinates) {
            return this;
        }
    }

    record Multipoint(Location at, DensityFunction coordinate, List<Point> points) implements CubicSpline {
        @Override
        public List<DensityFunction> coordinates() {
            List<DensityFunction> all = new ArrayList<>(List.of(coordinate));
            for (Point point : points) {
                all.addAll(point.value().coordinates());
            }
            return all;
        }

        @Override
        public List<?> parameters() {
            List<Object> all = new ArrayList<>();
            for (Point point : points) {
                Collections.addAll(
                        all, point.location(), point.derivative(), point.value().parameters());
            }
            return all;
        }

        @Override
        public CubicSpline withCoordinates(Iterator<DensityFunction> coordinates) {
            DensityFunction first = coordinates.next();
            List<Point> copies = new ArrayList<>();
            for (Point point : points) {
                copies.add(new Point(
                        point.at(), point.location(), point.value().withCoordinates(coordinates), point.derivative()));
            }
            return new Multipoint(at, first, List.copyOf(copies));
        }
    }

    /** A faulty curve, with the functions that could be read inside it. */
    record Unknown(Location at, Obstacle.Cause cause, List<DensityFunction> coordinates) implements CubicSpline {
        @Override
        public List<?> parameters() {
            return List.of(cause, coordinates.size());
        }

        @Override
        public CubicSpline withCoordinates(Iterator<DensityFunction> others) {
            return new Unknown(
                    at, cause, coordinates.stream().map(old -> others.next()).toList());
        }
    }
}
