package io.github.worldlint.engine.library.test;

import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.schema.model.DensityFunction;

/** A made-up library with one type: its child, moved up by so many blocks. The main sources know nothing of it. */
public final class TestFunctions implements DensityExtension.Library {
    @Override
    public DensityExtension find(DensityFunction.Extension node) {
        return node.type().path().equals("raised")
                ? DensityExtension.moving(
                        in -> in.moved(0, -(Double) node.arguments().get(0), 0))
                : null;
    }
}
