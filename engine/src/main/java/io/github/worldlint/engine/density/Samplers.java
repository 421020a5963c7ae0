package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.DensityFunction.BinaryType;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.Worldgen;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prepares density functions for one seed. Those prepared together share their caches. Safe to share between threads. */
public final class Samplers {
    /** Vanilla's deepest path has under 40 nodes. Sampling recurses, so this keeps it within a small thread stack. */
    private static final int MAX_DEPTH = 600;

    private final Worldgen worldgen;
    private final SeededNoises noises;
    private final Ranges ranges;
    private final NodeInterner spellings = new NodeInterner();
    private final Map<Integer, Sampler> bySpelling = new HashMap<>();
    private final IdentityHashMap<Sampler, @Nullable Sampler[]> slices = new IdentityHashMap<>();
    private int caches;

    public Samplers(Worldgen worldgen, SeededNoises noises) {
        this.worldgen = worldgen;
        this.noises = noises;
        this.ranges = new Ranges(worldgen);
    }

    /** @throws GenerationException where the game throws as it sets up the dimension */
    public synchronized Sampler prepare(DensityFunction function) {
        if (ranges.depth(function) > MAX_DEPTH) {
            throw new WorkLimitException(
                    function.at(),
                    "This density function nests " + ranges.depth(function) + " nodes deep, and the limit is "
                            + MAX_DEPTH + ".");
        }
        return within(Ranges.XYZ, function);
    }

    DensityFunction resolve(DensityFunction function) {
        DensityFunction target = function;
        while (target instanceof DensityFunction.Reference reference) {
            target = worldgen.densityFunction(reference.id());
        }
        return target;
    }

    /** The game pins to 0 each axis that the parent has and the function lacks. */
    private Sampler within(int outerAxes, DensityFunction written) {
        DensityFunction function = resolve(written);
        int spelling = spellings.of(function);
        Sampler sampler = bySpelling.get(spelling);
        if (sampler == null) {
            sampler = build(function, ranges.axes(function));
            bySpelling.put(spelling, sampler);
        }
        int missing = outerAxes & ~ranges.axes(function);
        for (DensityFunction link = function;
                link instanceof DensityFunction.Slice slice;
                link = resolve(slice.input())) {
            missing &= ~Ranges.mask(slice.axis());
        }
        if (missing == 0
                || function instanceof DensityFunction.Constant
                || function instanceof DensityFunction.Gradient) {
            return sampler;
        }
        @Nullable Sampler[] byAxes = slices.computeIfAbsent(sampler, key -> new Sampler[Ranges.XYZ + 1]);
        Sampler slice = byAxes[missing];
        if (slice == null) {
            slice = new SliceSampler(function, sampler, missing, 0);
            byAxes[missing] = slice;
        }
        return slice;
    }

    private Sampler build(DensityFunction function, int axes) {
        if (function instanceof DensityFunction.Cache cache) {
            ranges.of(cache.input());
            return new CacheSampler(cache, axes, within(Ranges.XYZ, cache.input()), caches++);
        } else if (function instanceof DensityFunction.Spline spline) {
            return spline(spline, axes);
        }
        List<DensityFunction> children = function.children();
        Sampler[] inputs = new Sampler[children.size()];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = within(axes, children.get(i));
        }
        if (function instanceof DensityFunction.Unary unary) {
            return new ArithmeticSamplers.Unary(unary, axes, inputs[0]);
        } else if (function instanceof DensityFunction.Clamp clamp) {
            return new ArithmeticSamplers.Clamp(clamp, axes, inputs[0]);
        } else if (function instanceof DensityFunction.Rounding rounding) {
            return new ArithmeticSamplers.Rounding(rounding, axes, inputs[0], inputs[1]);
        } else if (function instanceof DensityFunction.Binary binary) {
            return binary(binary, axes, inputs[0], inputs[1]);
        } else if (function instanceof DensityFunction.Pow pow) {
            return !isConstant(pow.base()) && resolve(pow.exponent()) instanceof DensityFunction.Constant exponent
                    ? new ArithmeticSamplers.ConstantPower(pow, axes, inputs[0], exponent.value())
                    : new ArithmeticSamplers.Power(pow, axes, inputs[0], inputs[1]);
        } else if (function instanceof DensityFunction.Lerp) {
            return new SelectionSamplers.Lerp(function, axes, inputs);
        } else if (function instanceof DensityFunction.RangeChoice choice) {
            return new SelectionSamplers.RangeChoice(choice, axes, inputs);
        } else if (function instanceof DensityFunction.IntervalSelect select) {
            return new SelectionSamplers.IntervalSelect(select, axes, inputs);
        } else if (function instanceof DensityFunction.BlendDensity) {
            return inputs[0];
        } else if (function instanceof DensityFunction.Interpolated interpolated) {
            return new InterpolatedSampler(interpolated, axes, inputs[0]);
        } else if (function instanceof DensityFunction.Slice slice) {
            return new SliceSampler(slice, inputs[0], Ranges.mask(slice.axis()), slice.coordinate());
        } else if (function instanceof DensityFunction.FindTopSurface surface) {
            return new SliceSampler(surface, new TopSurfaceSampler(surface, axes, inputs), Ranges.Y, 0);
        } else if (function instanceof DensityFunction.Noise noise) {
            return children.stream().allMatch(this::isAbsentShift)
                    ? new SourceSamplers.Noise(noise, axes, noise(noise.noise()))
                    : new ShiftedNoiseSampler(noise, axes, noise(noise.noise()), inputs);
        }
        return leaf(function, axes);
    }

    private Sampler leaf(DensityFunction function, int axes) {
        if (function instanceof DensityFunction.Constant constant) {
            return new SourceSamplers.Constant(constant, axes, constant.value());
        } else if (function instanceof DensityFunction.Shift shift) {
            return new SourceSamplers.Shift(shift, axes, noise(shift.noise()));
        } else if (function instanceof DensityFunction.OldBlendedNoise blended) {
            return new SourceSamplers.Blended(blended, noises.blended(blended));
        } else if (function instanceof DensityFunction.Gradient gradient) {
            return new SourceSamplers.Gradient(gradient, axes);
        } else if (function instanceof DensityFunction.DistanceToPoint distance) {
            return new SourceSamplers.Distance(distance);
        }
        // Without old chunks and structures, blending and the beardifier are neutral.
        return switch (((DensityFunction.Builtin) function).type()) {
            case END_ISLANDS, END_OUTER_ISLANDS -> new SourceSamplers.OuterIslands(function, noises.endIslands());
            case BLEND_ALPHA -> new SourceSamplers.Constant(function, axes, 1);
            case BLEND_OFFSET, BEARDIFIER -> new SourceSamplers.Constant(function, axes, 0);
        };
    }

    private NoiseStack noise(Holder<NoiseParameters> noise) {
        if (noise instanceof Holder.Named<NoiseParameters> named) {
            return noises.densityNoise(named.id());
        }
        throw new GenerationException(
                noise.at(), "The game cannot seed a noise that is written in place, since it has no id.");
    }

    private boolean isConstant(DensityFunction function) {
        return resolve(function) instanceof DensityFunction.Constant;
    }

    private boolean isAbsentShift(DensityFunction shift) {
        return resolve(shift) instanceof DensityFunction.Constant constant
                && Float.floatToIntBits(constant.value()) == 0;
    }

    private Sampler binary(DensityFunction.Binary binary, int axes, Sampler left, Sampler right) {
        BinaryType type = binary.type();
        boolean leftConstant = isConstant(binary.left());
        boolean constant = leftConstant || isConstant(binary.right());
        float shortcut = Float.NaN;
        if (type == BinaryType.MIN || type == BinaryType.MAX) {
            boolean min = type == BinaryType.MIN;
            Interval l = ranges.of(binary.left());
            Interval r = ranges.of(binary.right());
            if (l.hi() < r.lo() || r.hi() < l.lo()) {
                return (l.hi() < r.lo()) == min ? left : right;
            }
            if (leftConstant) {
                return new ArithmeticSamplers.Binary(binary, axes, type, right, left, Float.NaN);
            }
            shortcut = min ? r.lo() : r.hi();
        } else if (type == BinaryType.DIV
                && !leftConstant
                && resolve(binary.right()) instanceof DensityFunction.Constant divisor) {
            return new ArithmeticSamplers.Binary(
                    binary,
                    axes,
                    BinaryType.MUL,
                    left,
                    new SourceSamplers.Constant(divisor, 0, 1 / divisor.value()),
                    Float.NaN);
        } else if (type == BinaryType.MUL || type == BinaryType.DIV) {
            shortcut = 0;
        }
        return new ArithmeticSamplers.Binary(binary, axes, type, left, right, constant ? Float.NaN : shortcut);
    }

    private Sampler spline(DensityFunction.Spline spline, int axes) {
        Map<Sampler, Integer> coordinates = new LinkedHashMap<>();
        Curve curve = new Curve(spline.spline(), coordinate -> {
            ranges.of(coordinate);
            return coordinates.computeIfAbsent(within(axes, coordinate), key -> coordinates.size());
        });
        return new SplineSampler(spline, axes, curve, coordinates.keySet().toArray(new Sampler[0]));
    }
}
