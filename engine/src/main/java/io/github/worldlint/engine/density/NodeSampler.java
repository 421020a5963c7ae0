package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.DensityFunction.BinaryType;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.NoiseParameters;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds the sampler of one node, and through {@link Samplers} those of its inputs. */
final class NodeSampler implements DensityFunction.Visitor<Sampler> {
    private final Samplers samplers;
    private final int axes;
    private final Use use;

    NodeSampler(Samplers samplers, int axes, Use use) {
        this.samplers = samplers;
        this.axes = axes;
        this.use = use;
    }

    private Sampler input(DensityFunction node, DensityFunction child) {
        return samplers.within(axes, child, use.below(node));
    }

    private Sampler[] inputs(DensityFunction node) {
        List<DensityFunction> children = node.children();
        Sampler[] inputs = new Sampler[children.size()];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = input(node, children.get(i));
        }
        return inputs;
    }

    @Override
    public Sampler reference(DensityFunction.Reference node) {
        return samplers.within(axes, node, use);
    }

    @Override
    public Sampler constant(DensityFunction.Constant node) {
        return new SourceSamplers.Constant(node, axes, node.value());
    }

    @Override
    public Sampler noise(DensityFunction.Noise node) {
        Sampler[] shifts = inputs(node);
        return node.children().stream().allMatch(this::isAbsentShift)
                ? new SourceSamplers.Noise(node, axes, seeded(node.noise()))
                : new ShiftedNoiseSampler(node, axes, seeded(node.noise()), shifts);
    }

    @Override
    public Sampler shift(DensityFunction.Shift node) {
        return new SourceSamplers.Shift(node, axes, seeded(node.noise()));
    }

    @Override
    public Sampler oldBlendedNoise(DensityFunction.OldBlendedNoise node) {
        return new SourceSamplers.Blended(node, samplers.noises.blended(node));
    }

    @Override
    public Sampler builtin(DensityFunction.Builtin node) {
        return switch (node.type()) {
            case END_ISLANDS -> new SourceSamplers.Islands(node, samplers.noises.endIslands(true));
            case END_OUTER_ISLANDS -> new SourceSamplers.Islands(node, samplers.noises.endIslands(false));
            // Without old chunks, blending is neutral.
            case BLEND_ALPHA -> new SourceSamplers.Constant(node, axes, 1);
            case BLEND_OFFSET -> new SourceSamplers.Constant(node, axes, 0);
            case BEARDIFIER -> new SourceSamplers.Beard(node);
        };
    }

    @Override
    public Sampler gradient(DensityFunction.Gradient node) {
        return new SourceSamplers.Gradient(node, axes);
    }

    @Override
    public Sampler distanceToPoint(DensityFunction.DistanceToPoint node) {
        return new SourceSamplers.Distance(node);
    }

    @Override
    public Sampler unary(DensityFunction.Unary node) {
        return new ArithmeticSamplers.Unary(node, axes, input(node, node.input()));
    }

    @Override
    public Sampler rounding(DensityFunction.Rounding node) {
        return new ArithmeticSamplers.Rounding(node, axes, input(node, node.input()), input(node, node.multiple()));
    }

    @Override
    public Sampler binary(DensityFunction.Binary node) {
        Sampler left = input(node, node.left());
        Sampler right = input(node, node.right());
        BinaryType type = node.type();
        boolean leftConstant = isConstant(node.left());
        boolean constant = leftConstant || isConstant(node.right());
        float shortcut = Float.NaN;
        if (type == BinaryType.MIN || type == BinaryType.MAX) {
            boolean min = type == BinaryType.MIN;
            Interval l = samplers.demandRange(node.left());
            Interval r = samplers.demandRange(node.right());
            if (l.hi() < r.lo() || r.hi() < l.lo()) {
                return (l.hi() < r.lo()) == min ? left : right;
            }
            if (leftConstant) {
                return new ArithmeticSamplers.Binary(node, axes, type, right, left, Float.NaN);
            }
            shortcut = min ? r.lo() : r.hi();
        } else if (type == BinaryType.DIV
                && !leftConstant
                && samplers.resolve(node.right()) instanceof DensityFunction.Constant divisor) {
            return new ArithmeticSamplers.Binary(
                    node,
                    axes,
                    BinaryType.MUL,
                    left,
                    new SourceSamplers.Constant(divisor, 0, 1 / divisor.value()),
                    Float.NaN);
        } else if (type == BinaryType.MUL || type == BinaryType.DIV) {
            shortcut = 0;
        }
        return new ArithmeticSamplers.Binary(node, axes, type, left, right, constant ? Float.NaN : shortcut);
    }

    @Override
    public Sampler pow(DensityFunction.Pow node) {
        Sampler[] inputs = inputs(node);
        return !isConstant(node.base())
                        && samplers.resolve(node.exponent()) instanceof DensityFunction.Constant exponent
                ? new ArithmeticSamplers.ConstantPower(node, axes, inputs[0], exponent.value())
                : new ArithmeticSamplers.Power(node, axes, inputs[0], inputs[1]);
    }

    @Override
    public Sampler lerp(DensityFunction.Lerp node) {
        return new SelectionSamplers.Lerp(node, axes, inputs(node));
    }

    @Override
    public Sampler clamp(DensityFunction.Clamp node) {
        return new ArithmeticSamplers.Clamp(node, axes, input(node, node.input()));
    }

    @Override
    public Sampler rangeChoice(DensityFunction.RangeChoice node) {
        return new SelectionSamplers.RangeChoice(node, axes, inputs(node));
    }

    @Override
    public Sampler intervalSelect(DensityFunction.IntervalSelect node) {
        return new SelectionSamplers.IntervalSelect(node, axes, inputs(node));
    }

    @Override
    public Sampler spline(DensityFunction.Spline node) {
        Map<Sampler, Integer> coordinates = new LinkedHashMap<>();
        Curve curve = new Curve(node.spline(), coordinate -> {
            samplers.demandRange(coordinate);
            return coordinates.computeIfAbsent(input(node, coordinate), key -> coordinates.size());
        });
        return new SplineSampler(node, axes, curve, coordinates.keySet().toArray(new Sampler[0]));
    }

    @Override
    public Sampler cache(DensityFunction.Cache node) {
        samplers.demandRange(node.input());
        return new CacheSampler(node, axes, samplers.within(Ranges.XYZ, node.input(), use), samplers.nextCache());
    }

    @Override
    public Sampler flatCache(DensityFunction.FlatCache node) {
        if (use == Use.FILL) {
            return new QuartSampler(node, axes, samplers.within(axes, node, Use.LOOKUP));
        }
        Sampler input = input(node, node.input());
        Sampler flat = input.axes == axes ? input : new SliceSampler(node, input, Ranges.Y, 0, samplers.nextSlice());
        return flat instanceof CacheSampler ? flat : new CacheSampler(node, axes, flat, samplers.nextCache());
    }

    @Override
    public Sampler blendDensity(DensityFunction.BlendDensity node) {
        return input(node, node.input());
    }

    @Override
    public Sampler interpolated(DensityFunction.Interpolated node) {
        DensityFunction.Interpolated cells = samplers.withCells(node, use);
        Sampler input = input(node, node.input());
        return cells == null
                ? input
                : new InterpolatedSampler(node, axes, input, cells.cellSizeXz(), cells.cellSizeY());
    }

    @Override
    public Sampler slice(DensityFunction.Slice node) {
        return new SliceSampler(
                node, input(node, node.input()), Ranges.mask(node.axis()), node.coordinate(), samplers.nextSlice());
    }

    @Override
    public Sampler findTopSurface(DensityFunction.FindTopSurface node) {
        return new SliceSampler(
                node, new TopSurfaceSampler(node, axes, inputs(node)), Ranges.Y, 0, samplers.nextSlice());
    }

    @Override
    public Sampler extension(DensityFunction.Extension node) {
        DensityExtension extension = DensityExtension.find(node);
        if (extension == null) {
            throw GenerationException.unknown(node);
        }
        if (extension.traits().contains(DensityExtension.Trait.SETTING)) {
            return new SourceSamplers.Constant(
                    node, axes, extension.range().apply(List.of()).lo());
        } else if (!extension.traits().contains(DensityExtension.Trait.MOVES)) {
            return new ExtensionSampler(node, axes, extension, samplers.noises.seed(), null, inputs(node));
        }
        return new ExtensionSampler(
                node,
                axes,
                extension,
                samplers.noises.seed(),
                samplers.within(axes, node.children().get(0), Use.LOOKUP),
                node.children().stream()
                        .skip(1)
                        .map(child -> input(node, child))
                        .toArray(Sampler[]::new));
    }

    @Override
    public Sampler unknown(DensityFunction.Unknown node) {
        throw GenerationException.unknown(node);
    }

    private NoiseStack seeded(Holder<NoiseParameters> noise) {
        if (noise instanceof Holder.Named<NoiseParameters> named) {
            return samplers.noises.densityNoise(named.id());
        }
        throw new GenerationException(
                noise.at(), "The game cannot seed a noise that is written in place, since it has no id.");
    }

    private boolean isConstant(DensityFunction function) {
        return samplers.resolve(function) instanceof DensityFunction.Constant;
    }

    private boolean isAbsentShift(DensityFunction shift) {
        return samplers.resolve(shift) instanceof DensityFunction.Constant constant
                && Float.floatToIntBits(constant.value()) == 0;
    }

    /** What the game makes of two anchors at one height is not known. Here that is a step. */
    @Override
    public Sampler anchoredGradient(DensityFunction.AnchoredGradient node) {
        int from = samplers.heights.resolve(node.from());
        int to = samplers.heights.resolve(node.to());
        return gradient(new DensityFunction.Gradient(
                node.at(),
                DensityFunction.Axis.Y,
                node.tiling(),
                from,
                from == to ? to + 1 : to,
                node.fromValue(),
                node.toValue()));
    }

    @Override
    public Sampler upscale(DensityFunction.Upscale node) {
        return new UpscaleSampler(node, axes, input(node, node.input()));
    }

    @Override
    public Sampler domainWarp(DensityFunction.DomainWarp node) {
        boolean isShift =
                Stream.of(node.offsetX(), node.offsetY(), node.offsetZ()).allMatch(this::isConstant);
        return new WarpSampler(node, axes, isShift, samplers.hasAxisY(node.input()), inputs(node));
    }
}
