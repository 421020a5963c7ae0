package io.github.worldlint.rules.blame;

import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Worldgen;
import java.util.IdentityHashMap;

/** Copies a density function with one node replaced, to see what the terrain would be without it. */
public final class Rewrite {
    private final Worldgen worldgen;
    private final IdentityHashMap<DensityFunction, DensityFunction> copies = new IdentityHashMap<>();

    private Rewrite(Worldgen worldgen) {
        this.worldgen = worldgen;
    }

    /** Each reference is replaced by a copy of its target. Nodes that were shared stay shared. */
    public static DensityFunction replacing(
            Worldgen worldgen, DensityFunction root, DensityFunction node, DensityFunction replacement) {
        Rewrite rewrite = new Rewrite(worldgen);
        rewrite.copies.put(node, replacement);
        return rewrite.copy(root);
    }

    private DensityFunction copy(DensityFunction function) {
        DensityFunction copy = copies.get(function);
        if (copy == null) {
            copy = function instanceof DensityFunction.Reference reference
                    ? copy(worldgen.densityFunction(reference.id()))
                    : function.withChildren(
                            function.children().stream().map(this::copy).toList());
            copies.put(function, copy);
        }
        return copy;
    }
}
