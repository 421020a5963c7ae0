package io.github.worldlint.schema.model;

import io.github.worldlint.schema.model.Tree.Parts;
import java.util.List;
import java.util.stream.Stream;

/** Takes each type of density function apart. Two nodes that are written alike get equal parameters. */
final class DensityParts implements DensityFunction.Visitor<Parts<DensityFunction>> {
    static final DensityParts INSTANCE = new DensityParts();

    private DensityParts() {}

    @Override
    public Parts<DensityFunction> reference(DensityFunction.Reference node) {
        return Parts.leaf(node, node.id());
    }

    @Override
    public Parts<DensityFunction> constant(DensityFunction.Constant node) {
        return Parts.leaf(node, node.value());
    }

    @Override
    public Parts<DensityFunction> noise(DensityFunction.Noise node) {
        return new Parts<>(
                List.of(name(node.noise()), node.xzScale(), node.yScale()),
                List.of(node.shiftX(), node.shiftY(), node.shiftZ()),
                in -> new DensityFunction.Noise(
                        node.at(), node.noise(), node.xzScale(), node.yScale(), in.get(0), in.get(1), in.get(2)));
    }

    @Override
    public Parts<DensityFunction> shift(DensityFunction.Shift node) {
        return Parts.leaf(node, node.type(), name(node.noise()));
    }

    @Override
    public Parts<DensityFunction> oldBlendedNoise(DensityFunction.OldBlendedNoise node) {
        return Parts.leaf(
                node, node.xzScale(), node.yScale(), node.xzFactor(), node.yFactor(), node.smearScaleMultiplier());
    }

    @Override
    public Parts<DensityFunction> builtin(DensityFunction.Builtin node) {
        return Parts.leaf(node, node.type());
    }

    @Override
    public Parts<DensityFunction> gradient(DensityFunction.Gradient node) {
        return Parts.leaf(
                node,
                node.axis(),
                node.tiling(),
                node.fromCoordinate(),
                node.toCoordinate(),
                node.fromValue(),
                node.toValue());
    }

    @Override
    public Parts<DensityFunction> distanceToPoint(DensityFunction.DistanceToPoint node) {
        return Parts.leaf(node, node.x(), node.y(), node.z(), node.metric());
    }

    @Override
    public Parts<DensityFunction> unary(DensityFunction.Unary node) {
        return Parts.around(node.input(), in -> new DensityFunction.Unary(node.at(), node.type(), in), node.type());
    }

    @Override
    public Parts<DensityFunction> rounding(DensityFunction.Rounding node) {
        return new Parts<>(
                List.of(node.type()),
                List.of(node.input(), node.multiple()),
                in -> new DensityFunction.Rounding(node.at(), node.type(), in.get(0), in.get(1)));
    }

    @Override
    public Parts<DensityFunction> binary(DensityFunction.Binary node) {
        return new Parts<>(
                List.of(node.type()),
                List.of(node.left(), node.right()),
                in -> new DensityFunction.Binary(node.at(), node.type(), in.get(0), in.get(1)));
    }

    @Override
    public Parts<DensityFunction> pow(DensityFunction.Pow node) {
        return new Parts<>(
                List.of(),
                List.of(node.base(), node.exponent()),
                in -> new DensityFunction.Pow(node.at(), in.get(0), in.get(1)));
    }

    @Override
    public Parts<DensityFunction> lerp(DensityFunction.Lerp node) {
        return new Parts<>(
                List.of(),
                List.of(node.alpha(), node.first(), node.second()),
                in -> new DensityFunction.Lerp(node.at(), in.get(0), in.get(1), in.get(2)));
    }

    @Override
    public Parts<DensityFunction> clamp(DensityFunction.Clamp node) {
        return Parts.around(
                node.input(),
                in -> new DensityFunction.Clamp(node.at(), in, node.min(), node.max()),
                node.min(),
                node.max());
    }

    @Override
    public Parts<DensityFunction> rangeChoice(DensityFunction.RangeChoice node) {
        return new Parts<>(
                List.of(node.minInclusive(), node.maxExclusive()),
                List.of(node.input(), node.whenInRange(), node.whenOutOfRange()),
                in -> new DensityFunction.RangeChoice(
                        node.at(), in.get(0), node.minInclusive(), node.maxExclusive(), in.get(1), in.get(2)));
    }

    @Override
    public Parts<DensityFunction> intervalSelect(DensityFunction.IntervalSelect node) {
        return new Parts<>(
                // The game compares thresholds as numbers, so -0 is 0 here.
                node.thresholds().stream().map(threshold -> threshold + 0f).toList(),
                Stream.concat(Stream.of(node.input()), node.functions().stream())
                        .toList(),
                in -> new DensityFunction.IntervalSelect(
                        node.at(), in.get(0), node.thresholds(), in.subList(1, in.size())));
    }

    @Override
    public Parts<DensityFunction> spline(DensityFunction.Spline node) {
        return new Parts<>(
                node.spline().parameters(),
                node.spline().coordinates(),
                in -> new DensityFunction.Spline(node.at(), node.spline().withCoordinates(in.iterator())));
    }

    @Override
    public Parts<DensityFunction> cache(DensityFunction.Cache node) {
        return Parts.around(node.input(), in -> new DensityFunction.Cache(node.at(), in));
    }

    @Override
    public Parts<DensityFunction> flatCache(DensityFunction.FlatCache node) {
        return Parts.around(node.input(), in -> new DensityFunction.FlatCache(node.at(), in));
    }

    @Override
    public Parts<DensityFunction> blendDensity(DensityFunction.BlendDensity node) {
        return Parts.around(node.input(), in -> new DensityFunction.BlendDensity(node.at(), in));
    }

    @Override
    public Parts<DensityFunction> interpolated(DensityFunction.Interpolated node) {
        return Parts.around(
                node.input(),
                in -> new DensityFunction.Interpolated(node.at(), in, node.cellSizeXz(), node.cellSizeY()),
                node.cellSizeXz(),
                node.cellSizeY());
    }

    @Override
    public Parts<DensityFunction> slice(DensityFunction.Slice node) {
        return Parts.around(
                node.input(),
                in -> new DensityFunction.Slice(node.at(), node.axis(), node.coordinate(), in),
                node.axis(),
                node.coordinate());
    }

    @Override
    public Parts<DensityFunction> findTopSurface(DensityFunction.FindTopSurface node) {
        return new Parts<>(
                List.of(node.lowerBound(), node.cellHeight()),
                List.of(node.density(), node.upperBound()),
                in -> new DensityFunction.FindTopSurface(
                        node.at(), in.get(0), in.get(1), node.lowerBound(), node.cellHeight()));
    }

    @Override
    public Parts<DensityFunction> extension(DensityFunction.Extension node) {
        return new Parts<>(
                List.of(node.type(), node.arguments()),
                node.children(),
                in -> new DensityFunction.Extension(node.at(), node.type(), node.arguments(), in));
    }

    @Override
    public Parts<DensityFunction> unknown(DensityFunction.Unknown node) {
        return new Parts<>(
                List.of(node.cause()), node.children(), in -> new DensityFunction.Unknown(node.at(), node.cause(), in));
    }

    private static Object name(Holder<NoiseParameters> noise) {
        return noise instanceof Holder.Named<NoiseParameters> named ? named.id() : noise;
    }

    @Override
    public Parts<DensityFunction> anchoredGradient(DensityFunction.AnchoredGradient node) {
        return Parts.leaf(
                node,
                node.tiling(),
                node.from().base(),
                node.from().offset(),
                node.to().base(),
                node.to().offset(),
                node.fromValue(),
                node.toValue());
    }

    @Override
    public Parts<DensityFunction> upscale(DensityFunction.Upscale node) {
        return Parts.around(
                node.input(),
                in -> new DensityFunction.Upscale(node.at(), in, node.x(), node.y(), node.z()),
                node.x(),
                node.y(),
                node.z());
    }

    @Override
    public Parts<DensityFunction> domainWarp(DensityFunction.DomainWarp node) {
        return new Parts<>(
                List.of(),
                List.of(node.input(), node.offsetX(), node.offsetY(), node.offsetZ()),
                in -> new DensityFunction.DomainWarp(node.at(), in.get(0), in.get(1), in.get(2), in.get(3)));
    }
}
