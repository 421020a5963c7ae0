package io.github.worldlint.engine.library.larion;

import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.schema.model.DensityFunction;
import org.jspecify.annotations.Nullable;

/** Larion's density functions. */
public final class LarionFunctions implements DensityExtension.Library {
    private static final int WORLD_BORDER = 30_000_000;

    @Override
    public @Nullable DensityExtension find(DensityFunction.Extension node) {
        return switch (node.type().path()) {
            case "x" -> DensityExtension.coordinate(Ranges.X, WORLD_BORDER);
            case "z" -> DensityExtension.coordinate(Ranges.Z, WORLD_BORDER);
            case "sine" -> DensityExtension.bounded(-1, 1, in -> StrictMath.sin(in.get(0)));
            case "sqrt" -> DensityExtension.rising(value -> value <= 0 ? 0 : StrictMath.sqrt(value));
            case "div" -> DensityExtension.of(in -> in.get(1) == 0 ? 0 : in.get(0) / in.get(1));
            case "flat_domain_warp" -> DensityExtension.moving(in -> in.moved(in.get(1), 0, in.get(2)));
            default -> null;
        };
    }
}
