package io.github.worldlint.engine.library.tectonic;

import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.schema.model.DensityFunction;
import org.jspecify.annotations.Nullable;

/** Tectonic's density functions. The others are lowered to the game's. */
public final class TectonicFunctions implements DensityExtension.Library {
    @Override
    public @Nullable DensityExtension find(DensityFunction.Extension node) {
        return node.type().path().startsWith("config")
                ? DensityExtension.setting((Double) node.arguments().get(0))
                : null;
    }
}
