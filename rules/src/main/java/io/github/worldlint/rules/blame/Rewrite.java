package io.github.worldlint.rules.blame;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Worldgen;
import java.util.IdentityHashMap;

/** Copies a density function with one node replaced, to see what the terrain would be without it. */
final class Rewrite {
    private final Worldgen worldgen;
    private final IdentityHashMap<DensityFunction, DensityFunction> copies = new IdentityHashMap<>();

    private Rewrite(Worldgen worldgen) {
        this.worldgen = worldgen;
    }

    /** References give way to copies of their targets, which stay shared. */
    static DensityFunction replacing(
            Worldgen worldgen, DensityFunction root, DensityFunction node, DensityFunction replacement) {
        Rewrite rewrite = new Rewrite(worldgen);
        rewrite.copies.put(node, replacement);
        return rewrite.copy(root);
    }

    private DensityFunction copy(DensityFunction function) {
        DensityFunction copy = copies.get(function);
        if (copy == null) {
            copy = rebuild(function);
            copies.put(function, copy);
        }
        return copy;
    }

    private DensityFunction rebuild(DensityFunction function) {
        Location at = function.at();
        if (function instanceof DensityFunction.Reference node) {
            return copy(worldgen.densityFunction(node.id()));
        } else if (function instanceof DensityFunction.Unary node) {
            return new DensityFunction.Unary(at, node.type(), copy(node.input()));
        } else if (function instanceof DensityFunction.Binary node) {
            return new DensityFunction.Binary(at, node.type(), copy(node.left()), copy(node.right()));
        } else if (function instanceof DensityFunction.Rounding node) {
            return new DensityFunction.Rounding(at, node.type(), copy(node.input()), copy(node.multiple()));
        } else if (function instanceof DensityFunction.Pow node) {
            return new DensityFunction.Pow(at, copy(node.base()), copy(node.exponent()));
        } else if (function instanceof DensityFunction.Lerp node) {
            return new DensityFunction.Lerp(at, copy(node.alpha()), copy(node.first()), copy(node.second()));
        } else if (function instanceof DensityFunction.Clamp node) {
            return new DensityFunction.Clamp(at, copy(node.input()), node.min(), node.max());
        } else if (function instanceof DensityFunction.RangeChoice node) {
            return new DensityFunction.RangeChoice(
                    at,
                    copy(node.input()),
                    node.minInclusive(),
                    node.maxExclusive(),
                    copy(node.whenInRange()),
                    copy(node.whenOutOfRange()));
        } else if (function instanceof DensityFunction.IntervalSelect node) {
            return new DensityFunction.IntervalSelect(
                    at,
                    copy(node.input()),
                    node.thresholds(),
                    node.functions().stream().map(this::copy).toList());
        } else if (function instanceof DensityFunction.Cache node) {
            return new DensityFunction.Cache(at, copy(node.input()));
        } else if (function instanceof DensityFunction.BlendDensity node) {
            return new DensityFunction.BlendDensity(at, copy(node.input()));
        } else if (function instanceof DensityFunction.Interpolated node) {
            return new DensityFunction.Interpolated(at, copy(node.input()), node.cellSizeXz(), node.cellSizeY());
        }
        // The rest read their inputs as coordinates or at other blocks, and are kept whole.
        return function;
    }
}
