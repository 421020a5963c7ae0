package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.noise.BlendedNoise;
import io.github.worldlint.engine.noise.Octaves;
import io.github.worldlint.schema.model.CubicSpline;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The range and axes that the game infers for each density function, which need no seed. Each node is visited once,
 * without recursion, however long the chains of references are. Safe to share between threads.
 */
public final class Ranges {
    public static final int X = 1;
    public static final int Y = 2;
    public static final int Z = 4;
    public static final int XYZ = X | Y | Z;

    /** A range that the game throws on is harmless until something asks for it, so the failure is kept. */
    private record Facts(Interval range, @Nullable GenerationException failure, int axes, int depth) {}

    private final Worldgen worldgen;
    private final ToDoubleFunction<Octaves> noiseReach;
    private final IdentityHashMap<DensityFunction, Facts> known = new IdentityHashMap<>();

    public Ranges(Worldgen worldgen) {
        this(worldgen, Octaves::declaredReach);
    }

    /** With another greatest magnitude for each noise than the game's estimate, such as a proven one. */
    public Ranges(Worldgen worldgen, ToDoubleFunction<Octaves> noiseReach) {
        this.worldgen = worldgen;
        this.noiseReach = noiseReach;
    }

    /** @throws GenerationException if a bound is NaN, on which the game throws, or the references form a cycle */
    public Interval of(DensityFunction function) {
        Facts facts = facts(function);
        if (facts.failure() != null) {
            throw facts.failure();
        }
        return facts.range();
    }

    /** The axes that the value depends on, as a mask of {@link #X}, {@link #Y} and {@link #Z}. */
    public int axes(DensityFunction function) {
        return facts(function).axes();
    }

    /** The number of nodes on the longest path down from this one, references included. */
    int depth(DensityFunction function) {
        return facts(function).depth();
    }

    private synchronized Facts facts(DensityFunction root) {
        Facts facts = known.get(root);
        if (facts != null) {
            return facts;
        }
        Set<DensityFunction> open = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<DensityFunction> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            DensityFunction function = pending.element();
            if (known.containsKey(function)) {
                pending.pop();
            } else if (open.add(function)) {
                for (DensityFunction input : function.inputs(worldgen)) {
                    if (open.contains(input)) {
                        throw new GenerationException(function.at(), "This density function refers to itself.");
                    }
                    pending.push(input);
                }
            } else {
                known.put(function, infer(function));
                open.remove(function);
            }
        }
        return Objects.requireNonNull(known.get(root));
    }

    private Facts infer(DensityFunction function) {
        int axes = ownAxes(function);
        int depth = 0;
        for (DensityFunction input : function.inputs(worldgen)) {
            axes |= axes(input);
            depth = Math.max(depth, depth(input));
        }
        if (function instanceof DensityFunction.Slice slice) {
            axes &= ~mask(slice.axis());
        } else if (function instanceof DensityFunction.FindTopSurface) {
            axes &= ~Y;
        }
        try {
            return new Facts(range(function), null, axes, depth + 1);
        } catch (GenerationException failure) {
            return new Facts(Interval.NAI, failure, axes, depth + 1);
        }
    }

    static int mask(DensityFunction.Axis axis) {
        return 1 << axis.ordinal();
    }

    private static int ownAxes(DensityFunction function) {
        if (function instanceof DensityFunction.Noise noise) {
            return (noise.xzScale() == 0 ? 0 : X | Z) | (noise.yScale() == 0 ? 0 : Y);
        } else if (function instanceof DensityFunction.Shift shift) {
            return shift.type() == DensityFunction.ShiftType.SHIFT ? XYZ : X | Z;
        } else if (function instanceof DensityFunction.Builtin builtin) {
            return builtin.type() == DensityFunction.BuiltinType.BEARDIFIER ? XYZ : X | Z;
        } else if (function instanceof DensityFunction.Gradient gradient) {
            return mask(gradient.axis());
        }
        return function instanceof DensityFunction.OldBlendedNoise
                        || function instanceof DensityFunction.DistanceToPoint
                ? XYZ
                : 0;
    }

    private Interval range(DensityFunction function) {
        if (function instanceof DensityFunction.Constant constant) {
            return Interval.exactly(constant.value());
        } else if (function instanceof DensityFunction.Noise noise) {
            return declared(noise.noise());
        } else if (function instanceof DensityFunction.Shift shift) {
            return declared(shift.noise()).mul(Interval.exactly(4));
        } else if (function instanceof DensityFunction.OldBlendedNoise noise) {
            float reach = BlendedNoise.declaredReach(noise);
            return new Interval(-reach, reach);
        } else if (function instanceof DensityFunction.Builtin builtin) {
            return switch (builtin.type()) {
                case END_ISLANDS, END_OUTER_ISLANDS -> new Interval(-0.84375f, 0.5625f);
                case BLEND_ALPHA -> new Interval(0, 1);
                case BLEND_OFFSET, BEARDIFIER -> Interval.ALL;
            };
        } else if (function instanceof DensityFunction.Gradient gradient) {
            return Interval.span(gradient.fromValue(), gradient.toValue());
        } else if (function instanceof DensityFunction.DistanceToPoint) {
            return new Interval(0, Float.POSITIVE_INFINITY);
        } else if (function instanceof DensityFunction.Unary unary) {
            return unary(unary.type(), of(unary.input()));
        } else if (function instanceof DensityFunction.Rounding rounding) {
            Interval multiple = of(rounding.multiple());
            return of(rounding.input())
                    .div(multiple)
                    .map(value -> Formulas.round(rounding.type(), value))
                    .mul(multiple);
        } else if (function instanceof DensityFunction.Binary binary) {
            return binary(binary.type(), of(binary.left()), of(binary.right()));
        } else if (function instanceof DensityFunction.Pow pow) {
            return PowerRange.of(of(pow.base()), of(pow.exponent()));
        } else if (function instanceof DensityFunction.Lerp lerp) {
            return of(lerp.alpha()).lerp(of(lerp.first()), of(lerp.second()));
        } else if (function instanceof DensityFunction.Clamp clamp) {
            return of(clamp.input()).clamp(clamp.min(), clamp.max());
        } else if (function instanceof DensityFunction.RangeChoice choice) {
            return of(choice.whenInRange()).hull(of(choice.whenOutOfRange()));
        } else if (function instanceof DensityFunction.IntervalSelect select) {
            return select.functions().stream().map(this::of).reduce(Interval.NAI, Interval::hull);
        } else if (function instanceof DensityFunction.Spline spline) {
            return spline(spline.spline());
        } else if (function instanceof DensityFunction.FindTopSurface surface) {
            float lowest = (float) surface.lowerBound();
            return checked(
                    surface, lowest, Math.max(lowest, of(surface.upperBound()).hi()));
        }
        return of(function.inputs(worldgen).get(0));
    }

    private Interval declared(Holder<NoiseParameters> noise) {
        float reach = (float) noiseReach.applyAsDouble(Octaves.of(noise.resolve(worldgen::noise)));
        return new Interval(-reach, reach);
    }

    private static Interval unary(DensityFunction.UnaryType type, Interval input) {
        Interval.Mapping formula = value -> Formulas.unary(type, value);
        return switch (type) {
            case ABS, SQUARE -> input.mapEven(formula);
            case CUBE, HALF_NEGATIVE, QUARTER_NEGATIVE, SQUEEZE -> input.map(formula);
            case SQRT -> PowerRange.of(input, Interval.exactly(0.5f));
            case RECIPROCAL -> input.reciprocal();
            case NEGATE -> Interval.exactly(0).sub(input);
            case LOG -> input.log();
            case SIGN -> input.sign();
        };
    }

    private static Interval binary(DensityFunction.BinaryType type, Interval left, Interval right) {
        return switch (type) {
            case ADD -> left.add(right);
            case SUB -> left.sub(right);
            case MUL -> left.mul(right);
            case DIV -> left.div(right);
            case MIN -> left.min(right);
            case MAX -> left.max(right);
        };
    }

    private Interval spline(CubicSpline spline) {
        if (!(spline instanceof CubicSpline.Multipoint curve)) {
            return Interval.exactly(((CubicSpline.Fixed) spline).value());
        }
        Interval coordinate = of(curve.coordinate());
        if (coordinate.isNaI()) {
            return Interval.NAI;
        }
        List<CubicSpline.Point> points = curve.points();
        List<Interval> values =
                points.stream().map(point -> spline(point.value())).toList();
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

    private static Interval checked(Node node, float lo, float hi) {
        if (Float.isNaN(lo) || Float.isNaN(hi)) {
            throw new GenerationException(
                    node.at(),
                    "The game cannot compute this function's range: a bound comes out as NaN (" + lo + " to " + hi
                            + ").");
        }
        return new Interval(lo, hi);
    }
}
