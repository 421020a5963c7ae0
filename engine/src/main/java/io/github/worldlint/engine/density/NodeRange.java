package io.github.worldlint.engine.density;

import static io.github.worldlint.engine.density.Ranges.X;
import static io.github.worldlint.engine.density.Ranges.XYZ;
import static io.github.worldlint.engine.density.Ranges.Y;
import static io.github.worldlint.engine.density.Ranges.Z;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.noise.BlendedNoise;
import io.github.worldlint.schema.model.CubicSpline;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Infers the range and axes of one node from those of its inputs, which {@link Ranges} already has. */
final class NodeRange implements DensityFunction.Visitor<NodeRange.Estimate> {
    /** The node has its inputs' axes and the added ones, less the dropped ones. */
    record Estimate(Interval range, int addedAxes, int droppedAxes) {
        Estimate(Interval range) {
            this(range, 0, 0);
        }
    }

    private final Ranges ranges;
    private final Worldgen worldgen;
    private @Nullable GenerationException failure;
    private boolean isKnown = true;

    NodeRange(Ranges ranges, Worldgen worldgen) {
        this.ranges = ranges;
        this.worldgen = worldgen;
    }

    /** What the game would throw first as it computes this range. */
    @Nullable
    GenerationException failure() {
        return failure;
    }

    boolean isKnown() {
        return isKnown;
    }

    private Interval of(DensityFunction input) {
        Ranges.Facts facts = ranges.facts(input);
        failure = failure != null ? failure : facts.failure();
        return facts.range();
    }

    @Override
    public Estimate reference(DensityFunction.Reference node) {
        return new Estimate(of(node.inputs(worldgen).get(0)));
    }

    @Override
    public Estimate constant(DensityFunction.Constant node) {
        return new Estimate(Interval.exactly(node.value()));
    }

    @Override
    public Estimate noise(DensityFunction.Noise node) {
        return new Estimate(
                ranges.of(node.noise()), (node.xzScale() == 0 ? 0 : X | Z) | (node.yScale() == 0 ? 0 : Y), 0);
    }

    @Override
    public Estimate shift(DensityFunction.Shift node) {
        return new Estimate(
                ranges.of(node.noise()).mul(Interval.exactly(4)),
                node.type() == DensityFunction.ShiftType.SHIFT ? XYZ : X | Z,
                0);
    }

    @Override
    public Estimate oldBlendedNoise(DensityFunction.OldBlendedNoise node) {
        float reach = BlendedNoise.declaredReach(node);
        return new Estimate(new Interval(-reach, reach), XYZ, 0);
    }

    @Override
    public Estimate builtin(DensityFunction.Builtin node) {
        return switch (node.type()) {
            case END_ISLANDS, END_OUTER_ISLANDS -> new Estimate(new Interval(-0.84375f, 0.5625f), X | Z, 0);
            case BLEND_ALPHA -> new Estimate(new Interval(0, 1), X | Z, 0);
            case BLEND_OFFSET -> new Estimate(Interval.ALL, X | Z, 0);
            case BEARDIFIER -> new Estimate(Interval.ALL, XYZ, 0);
        };
    }

    @Override
    public Estimate gradient(DensityFunction.Gradient node) {
        return new Estimate(Interval.span(node.fromValue(), node.toValue()), Ranges.mask(node.axis()), 0);
    }

    @Override
    public Estimate distanceToPoint(DensityFunction.DistanceToPoint node) {
        return new Estimate(new Interval(0, Float.POSITIVE_INFINITY), XYZ, 0);
    }

    @Override
    public Estimate unary(DensityFunction.Unary node) {
        Interval input = of(node.input());
        Interval.Mapping formula = value -> Formulas.unary(node.type(), value);
        return new Estimate(
                switch (node.type()) {
                    case ABS, SQUARE -> input.mapEven(formula);
                    case CUBE, HALF_NEGATIVE, QUARTER_NEGATIVE, SQUEEZE -> input.map(formula);
                    case SQRT -> PowerRange.of(input, Interval.exactly(0.5f));
                    case RECIPROCAL -> input.reciprocal();
                    case NEGATE -> Interval.exactly(0).sub(input);
                    case LOG -> input.log();
                    case SIGN -> input.sign();
                });
    }

    @Override
    public Estimate rounding(DensityFunction.Rounding node) {
        Interval multiple = of(node.multiple());
        return new Estimate(of(node.input())
                .div(multiple)
                .map(value -> Formulas.round(node.type(), value))
                .mul(multiple));
    }

    @Override
    public Estimate binary(DensityFunction.Binary node) {
        Interval left = of(node.left());
        Interval right = of(node.right());
        return new Estimate(
                switch (node.type()) {
                    case ADD -> left.add(right);
                    case SUB -> left.sub(right);
                    case MUL -> left.mul(right);
                    case DIV -> left.div(right);
                    case MIN -> left.min(right);
                    case MAX -> left.max(right);
                });
    }

    @Override
    public Estimate pow(DensityFunction.Pow node) {
        return new Estimate(PowerRange.of(of(node.base()), of(node.exponent())));
    }

    @Override
    public Estimate lerp(DensityFunction.Lerp node) {
        return new Estimate(of(node.alpha()).lerp(of(node.first()), of(node.second())));
    }

    @Override
    public Estimate clamp(DensityFunction.Clamp node) {
        return new Estimate(of(node.input()).clamp(node.min(), node.max()));
    }

    @Override
    public Estimate rangeChoice(DensityFunction.RangeChoice node) {
        return new Estimate(of(node.whenInRange()).hull(of(node.whenOutOfRange())));
    }

    @Override
    public Estimate intervalSelect(DensityFunction.IntervalSelect node) {
        return new Estimate(node.functions().stream().map(this::of).reduce(Interval.NAI, Interval::hull));
    }

    @Override
    public Estimate spline(DensityFunction.Spline node) {
        isKnown = isKnown(node.spline());
        return new Estimate(isKnown ? curve(node.spline()) : Interval.NAI, isKnown ? 0 : XYZ, 0);
    }

    @Override
    public Estimate cache(DensityFunction.Cache node) {
        return new Estimate(of(node.input()));
    }

    @Override
    public Estimate flatCache(DensityFunction.FlatCache node) {
        return new Estimate(of(node.input()), 0, Y);
    }

    @Override
    public Estimate blendDensity(DensityFunction.BlendDensity node) {
        return new Estimate(of(node.input()));
    }

    @Override
    public Estimate interpolated(DensityFunction.Interpolated node) {
        return new Estimate(of(node.input()));
    }

    @Override
    public Estimate slice(DensityFunction.Slice node) {
        return new Estimate(of(node.input()), 0, Ranges.mask(node.axis()));
    }

    @Override
    public Estimate findTopSurface(DensityFunction.FindTopSurface node) {
        float lowest = (float) node.lowerBound();
        return new Estimate(
                checked(node, lowest, Math.max(lowest, of(node.upperBound()).hi())), 0, Y);
    }

    @Override
    public Estimate extension(DensityFunction.Extension node) {
        DensityExtension extension = DensityExtension.find(node);
        if (extension == null) {
            return unknown();
        }
        return new Estimate(
                extension.range().apply(node.children().stream().map(this::of).toList()), extension.ownAxes(), 0);
    }

    @Override
    public Estimate unknown(DensityFunction.Unknown node) {
        return unknown();
    }

    private Estimate unknown() {
        isKnown = false;
        return new Estimate(Interval.NAI, XYZ, 0);
    }

    private static boolean isKnown(CubicSpline spline) {
        return spline instanceof CubicSpline.Multipoint curve
                ? curve.points().stream().allMatch(point -> isKnown(point.value()))
                : spline instanceof CubicSpline.Fixed;
    }

    private Interval curve(CubicSpline spline) {
        if (!(spline instanceof CubicSpline.Multipoint curve)) {
            return Interval.exactly(((CubicSpline.Fixed) spline).value());
        }
        Interval coordinate = of(curve.coordinate());
        if (coordinate.isNaI()) {
            return Interval.NAI;
        }
        List<CubicSpline.Point> points = curve.points();
        List<Interval> values =
                points.stream().map(point -> curve(point.value())).toList();
        List<Interval> candidates = new ArrayList<>(values);
        int last = points.size() - 1;
        if (coordinate.lo() < points.get(0).location()) {
            candidates.add(extended(points.get(0), values.get(0), coordinate.lo()));
        }
        if (coordinate.hi() > points.get(last).location()) {
            candidates.add(extended(points.get(last), values.get(last), coordinate.hi()));
        }
        for (int i = 0; i < last; i++) {
            if (points.get(i).derivative() != 0 || points.get(i + 1).derivative() != 0) {
                candidates.add(overshoot(points.get(i), values.get(i), points.get(i + 1), values.get(i + 1)));
            }
        }
        float lo = Float.POSITIVE_INFINITY;
        float hi = Float.NEGATIVE_INFINITY;
        for (Interval candidate : candidates) {
            lo = Math.min(lo, candidate.lo());
            hi = Math.max(hi, candidate.hi());
        }
        return checked(curve, lo, hi);
    }

    private static Interval extended(CubicSpline.Point end, Interval value, float coordinate) {
        float a = Formulas.extend(value.lo(), end.derivative(), end.location(), coordinate);
        float b = Formulas.extend(value.hi(), end.derivative(), end.location(), coordinate);
        return new Interval(Math.min(a, b), Math.max(a, b));
    }

    private static Interval overshoot(CubicSpline.Point from, Interval a, CubicSpline.Point to, Interval b) {
        float width = to.location() - from.location();
        float p = from.derivative() * width;
        float q = to.derivative() * width;
        return new Interval(
                Math.min(a.lo(), b.lo()) + 0.25f * Math.min(p - b.hi() + a.lo(), -q + b.lo() - a.hi()),
                Math.max(a.hi(), b.hi()) + 0.25f * Math.max(p - b.lo() + a.hi(), -q + b.hi() - a.lo()));
    }

    private Interval checked(Node node, float lo, float hi) {
        if (failure == null && (Float.isNaN(lo) || Float.isNaN(hi))) {
            failure = new GenerationException(
                    node.at(),
                    "The game cannot compute this function's range: a bound comes out as NaN (" + lo + " to " + hi
                            + ").");
        }
        return Interval.of(lo, hi);
    }

    @Override
    public Estimate anchoredGradient(DensityFunction.AnchoredGradient node) {
        return new Estimate(Interval.span(node.fromValue(), node.toValue()), Y, 0);
    }

    @Override
    public Estimate upscale(DensityFunction.Upscale node) {
        Interval range = of(node.input());
        for (DensityFunction.Cells cells : List.of(node.z(), node.x(), node.y())) {
            range = new UpscaledAxis(cells).range(range);
        }
        return new Estimate(range);
    }

    @Override
    public Estimate domainWarp(DensityFunction.DomainWarp node) {
        return new Estimate(of(node.input()));
    }
}
