package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.List;
import java.util.Locale;

/** A density function as written. References stay ids, and an enum constant is the game's word in capitals. */
public sealed interface DensityFunction extends Tree<DensityFunction> {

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
        /** The outer islands and the central one, as before 26.3. */
        END_ISLANDS,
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

    record Reference(Location at, Id id) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reference(this);
        }
    }

    /** A bare number or a {@code constant}. */
    record Constant(Location at, float value) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }
    }

    /** A shift that is left out is the constant 0, placed at this node. */
    record Noise(
            Location at,
            Holder<NoiseParameters> noise,
            double xzScale,
            double yScale,
            DensityFunction shiftX,
            DensityFunction shiftY,
            DensityFunction shiftZ)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.noise(this);
        }
    }

    record Shift(Location at, ShiftType type, Holder<NoiseParameters> noise) implements DensityFunction, Variant {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.shift(this);
        }
    }

    record OldBlendedNoise(
            Location at, double xzScale, double yScale, double xzFactor, double yFactor, double smearScaleMultiplier)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.oldBlendedNoise(this);
        }
    }

    /** The types without fields. */
    record Builtin(Location at, BuiltinType type) implements DensityFunction, Variant {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.builtin(this);
        }
    }

    record Gradient(
            Location at, Axis axis, Tiling tiling, int fromCoordinate, int toCoordinate, float fromValue, float toValue)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.gradient(this);
        }
    }

    /** A gradient along y with an end that depends on the dimension's heights. */
    record AnchoredGradient(
            Location at, Tiling tiling, VerticalAnchor from, VerticalAnchor to, float fromValue, float toValue)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.anchoredGradient(this);
        }
    }

    record DistanceToPoint(Location at, int x, int y, int z, Metric metric) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.distanceToPoint(this);
        }
    }

    record Unary(Location at, UnaryType type, DensityFunction input) implements DensityFunction, Variant {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unary(this);
        }
    }

    record Rounding(Location at, RoundingType type, DensityFunction input, DensityFunction multiple)
            implements DensityFunction, Variant {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.rounding(this);
        }
    }

    record Binary(Location at, BinaryType type, DensityFunction left, DensityFunction right)
            implements DensityFunction, Variant {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.binary(this);
        }
    }

    record Pow(Location at, DensityFunction base, DensityFunction exponent) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.pow(this);
        }
    }

    record Lerp(Location at, DensityFunction alpha, DensityFunction first, DensityFunction second)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.lerp(this);
        }
    }

    record Clamp(Location at, DensityFunction input, float min, float max) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.clamp(this);
        }
    }

    record RangeChoice(
            Location at,
            DensityFunction input,
            float minInclusive,
            float maxExclusive,
            DensityFunction whenInRange,
            DensityFunction whenOutOfRange)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.rangeChoice(this);
        }
    }

    record IntervalSelect(Location at, DensityFunction input, List<Float> thresholds, List<DensityFunction> functions)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.intervalSelect(this);
        }
    }

    /** Its children are the coordinates at every depth. */
    record Spline(Location at, CubicSpline spline) implements DensityFunction {
        /** Spares the list of its parameters, which is long. */
        @Override
        public List<DensityFunction> children() {
            return spline.coordinates();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.spline(this);
        }
    }

    record Cache(Location at, DensityFunction input) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.cache(this);
        }
    }

    /** Before 26.3: while blocks are filled, its input at y = 0 and the lowest x and z of the block's quart. */
    record FlatCache(Location at, DensityFunction input) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.flatCache(this);
        }
    }

    record BlendDensity(Location at, DensityFunction input) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.blendDensity(this);
        }
    }

    record Interpolated(Location at, DensityFunction input, int cellSizeXz, int cellSizeY) implements DensityFunction {
        /** The cell sizes of a function that leaves them to the noise settings. */
        public static final int SHARED = 0;

        /** Without cells of its own it has the settings' while blocks are filled, and is its input elsewhere. */
        public boolean hasOwnCells() {
            return cellSizeXz != SHARED;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.interpolated(this);
        }
    }

    enum UpscaleMode {
        NEAREST_NEIGHBOR,
        INTERPOLATE_LINEAR,
        INTERPOLATE_COSINE,
        INTERPOLATE_CUBIC,
        B_SPLINE_CUBIC
    }

    /** How one axis is upscaled. */
    record Cells(UpscaleMode mode, int size) {}

    record Upscale(Location at, DensityFunction input, Cells x, Cells y, Cells z) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.upscale(this);
        }
    }

    /** An offset that is left out is the constant 0, placed at this node. */
    record DomainWarp(
            Location at,
            DensityFunction input,
            DensityFunction offsetX,
            DensityFunction offsetY,
            DensityFunction offsetZ)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.domainWarp(this);
        }
    }

    record Slice(Location at, Axis axis, int coordinate, DensityFunction input) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.slice(this);
        }
    }

    record FindTopSurface(
            Location at, DensityFunction density, DensityFunction upperBound, int lowerBound, int cellHeight)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.findTopSurface(this);
        }
    }

    /**
     * A mod library's type with arithmetic of its own, which the engine finds by {@code type}.
     *
     * @param arguments doubles, strings, booleans, and lists and maps of those
     */
    record Extension(Location at, Id type, List<?> arguments, List<DensityFunction> children)
            implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.extension(this);
        }
    }

    /** A faulty node or a mod's, with the nodes that could be read inside it. */
    record Unknown(Location at, Obstacle.Cause cause, List<DensityFunction> children) implements DensityFunction {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unknown(this);
        }
    }

    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so that a new type fails to compile until it is handled everywhere. */
    interface Visitor<R> {
        R reference(Reference node);

        R constant(Constant node);

        R noise(Noise node);

        R shift(Shift node);

        R oldBlendedNoise(OldBlendedNoise node);

        R builtin(Builtin node);

        R gradient(Gradient node);

        R anchoredGradient(AnchoredGradient node);

        R distanceToPoint(DistanceToPoint node);

        R unary(Unary node);

        R rounding(Rounding node);

        R binary(Binary node);

        R pow(Pow node);

        R lerp(Lerp node);

        R clamp(Clamp node);

        R rangeChoice(RangeChoice node);

        R intervalSelect(IntervalSelect node);

        R spline(Spline node);

        R cache(Cache node);

        R flatCache(FlatCache node);

        R blendDensity(BlendDensity node);

        R interpolated(Interpolated node);

        R upscale(Upscale node);

        R domainWarp(DomainWarp node);

        R slice(Slice node);

        R findTopSurface(FindTopSurface node);

        R extension(Extension node);

        R unknown(Unknown node);
    }

    @Override
    default Parts<DensityFunction> parts() {
        return accept(DensityParts.INSTANCE);
    }

    /**
     * What its value is computed from: a reference's target, faulty or not, or else its {@link #children}.
     *
     * @throws UnusableException if the target has no model at all
     */
    default List<DensityFunction> inputs(Worldgen worldgen) {
        if (this instanceof Reference reference) {
            Lookup<DensityFunction> target = worldgen.find(DensityFunction.class, reference.id());
            return List.of(target.found().orElseGet(target::orElseThrow));
        }
        return children();
    }

    /** The {@code type} in the model's spelling, without the game's namespace, or the id of a reference. */
    default String typeName() {
        if (this instanceof Reference node) {
            return node.id().toString();
        } else if (this instanceof AnchoredGradient) {
            return "gradient";
        } else if (this instanceof Extension node) {
            return node.type().toString();
        }
        String name = this instanceof Variant node
                ? node.type().name()
                : getClass().getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "_");
        return name.toLowerCase(Locale.ROOT);
    }

    /** A record that stands for several of the game's types. */
    interface Variant {
        Enum<?> type();
    }
}
