package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A density function as written. References stay ids, and an enum constant is the game's word in capitals. */
public sealed interface DensityFunction extends Node {

    enum Axis {
        X,
        Y,
        Z
    }

    enum Tiling {
        CLAMP_TO_EDGE,
        REPEAT,
        MIRRORED_REPEAT
    }

    enum Metric {
        EUCLIDEAN,
        EUCLIDEAN_SQUARED,
        MANHATTAN,
        CHEBYSHEV
    }

    enum ShiftType {
        SHIFT,
        SHIFT_A,
        SHIFT_B
    }

    enum BuiltinType {
        END_OUTER_ISLANDS,
        BLEND_ALPHA,
        BLEND_OFFSET,
        BEARDIFIER
    }

    enum UnaryType {
        ABS,
        SQUARE,
        CUBE,
        SQRT,
        HALF_NEGATIVE,
        QUARTER_NEGATIVE,
        RECIPROCAL,
        NEGATE,
        SQUEEZE,
        LOG,
        SIGN
    }

    enum RoundingType {
        FLOOR,
        ROUND,
        CEIL,
        TRUNCATE
    }

    enum BinaryType {
        ADD,
        SUB,
        MUL,
        DIV,
        MIN,
        MAX
    }

    record Reference(Location at, Id id) implements DensityFunction {}

    /** A bare number or a {@code constant}. */
    record Constant(Location at, float value) implements DensityFunction {}

    /** A shift that is left out is the constant 0, placed at this node. */
    record Noise(
            Location at,
            Holder<NoiseParameters> noise,
            double xzScale,
            double yScale,
            DensityFunction shiftX,
            DensityFunction shiftY,
            DensityFunction shiftZ)
            implements DensityFunction {}

    record Shift(Location at, ShiftType type, Holder<NoiseParameters> noise) implements DensityFunction {}

    record OldBlendedNoise(
            Location at, double xzScale, double yScale, double xzFactor, double yFactor, double smearScaleMultiplier)
            implements DensityFunction {}

    /** The types without fields. */
    record Builtin(Location at, BuiltinType type) implements DensityFunction {}

    record Gradient(
            Location at, Axis axis, Tiling tiling, int fromCoordinate, int toCoordinate, float fromValue, float toValue)
            implements DensityFunction {}

    record DistanceToPoint(Location at, int x, int y, int z, Metric metric) implements DensityFunction {}

    record Unary(Location at, UnaryType type, DensityFunction input) implements DensityFunction {}

    record Rounding(Location at, RoundingType type, DensityFunction input, DensityFunction multiple)
            implements DensityFunction {}

    record Binary(Location at, BinaryType type, DensityFunction left, DensityFunction right)
            implements DensityFunction {}

    record Pow(Location at, DensityFunction base, DensityFunction exponent) implements DensityFunction {}

    record Lerp(Location at, DensityFunction alpha, DensityFunction first, DensityFunction second)
            implements DensityFunction {}

    record Clamp(Location at, DensityFunction input, float min, float max) implements DensityFunction {}

    record RangeChoice(
            Location at,
            DensityFunction input,
            float minInclusive,
            float maxExclusive,
            DensityFunction whenInRange,
            DensityFunction whenOutOfRange)
            implements DensityFunction {}

    record IntervalSelect(Location at, DensityFunction input, List<Float> thresholds, List<DensityFunction> functions)
            implements DensityFunction {}

    record Spline(Location at, CubicSpline spline) implements DensityFunction {}

    record Cache(Location at, DensityFunction input) implements DensityFunction {}

    record BlendDensity(Location at, DensityFunction input) implements DensityFunction {}

    record Interpolated(Location at, DensityFunction input, int cellSizeXz, int cellSizeY) implements DensityFunction {}

    record Slice(Location at, Axis axis, int coordinate, DensityFunction input) implements DensityFunction {}

    record FindTopSurface(
            Location at, DensityFunction density, DensityFunction upperBound, int lowerBound, int cellHeight)
            implements DensityFunction {}

    /** The functions written inside this one, in field order. A reference has none; a spline has its coordinates. */
    default List<DensityFunction> children() {
        if (this instanceof Noise node) {
            return List.of(node.shiftX(), node.shiftY(), node.shiftZ());
        }
        if (this instanceof Unary node) {
            return List.of(node.input());
        }
        if (this instanceof Rounding node) {
            return List.of(node.input(), node.multiple());
        }
        if (this instanceof Binary node) {
            return List.of(node.left(), node.right());
        }
        if (this instanceof Pow node) {
            return List.of(node.base(), node.exponent());
        }
        if (this instanceof Lerp node) {
            return List.of(node.alpha(), node.first(), node.second());
        }
        if (this instanceof Clamp node) {
            return List.of(node.input());
        }
        if (this instanceof RangeChoice node) {
            return List.of(node.input(), node.whenInRange(), node.whenOutOfRange());
        }
        if (this instanceof IntervalSelect node) {
            return Stream.concat(Stream.of(node.input()), node.functions().stream())
                    .toList();
        }
        if (this instanceof Spline node) {
            return node.spline().coordinates();
        }
        if (this instanceof Cache node) {
            return List.of(node.input());
        }
        if (this instanceof BlendDensity node) {
            return List.of(node.input());
        }
        if (this instanceof Interpolated node) {
            return List.of(node.input());
        }
        if (this instanceof Slice node) {
            return List.of(node.input());
        }
        if (this instanceof FindTopSurface node) {
            return List.of(node.density(), node.upperBound());
        }
        return List.of();
    }

    /** What its value is computed from: a reference's target, or else its {@link #children}. */
    default List<DensityFunction> inputs(Worldgen worldgen) {
        return this instanceof Reference reference ? List.of(worldgen.densityFunction(reference.id())) : children();
    }

    /** The {@code type} without its namespace, or the id of a reference. */
    default String typeName() {
        if (this instanceof Reference node) {
            return node.id().toString();
        }
        return family().toLowerCase(Locale.ROOT);
    }

    private String family() {
        if (this instanceof Shift node) {
            return node.type().name();
        }
        if (this instanceof Builtin node) {
            return node.type().name();
        }
        if (this instanceof Unary node) {
            return node.type().name();
        }
        if (this instanceof Rounding node) {
            return node.type().name();
        }
        if (this instanceof Binary node) {
            return node.type().name();
        }
        return getClass().getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "_");
    }
}
