package io.github.worldlint.engine.library.fable;

import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.schema.model.DensityFunction;
import org.jspecify.annotations.Nullable;

/** Fable's density functions. */
public final class FableFunctions implements DensityExtension.Library {
    private static final int BORDER = 30_000_000;

    @Override
    public @Nullable DensityExtension find(DensityFunction.Extension node) {
        return switch (node.type().path()) {
            case "tri" ->
                DensityExtension.bounded(
                        -1, 1, in -> 4 * Math.abs(in.get(0) - Math.floor(in.get(0) + 0.75) + 0.25) - 1);
            case "circular" ->
                DensityExtension.bounded(0, 1, in -> circular(in.get(0))).with(DensityExtension.Trait.MAY_BE_NAN);
            case "blend_steps" -> DensityExtension.of(in -> stepped(in.get(0), in.get(1), in.get(2)));
            case "shifted_density" -> DensityExtension.moving(in -> in.moved(in.get(1), 0, in.get(2)));
            case "div" -> DensityExtension.of(in -> in.get(1) == 0 ? 0 : in.get(0) / in.get(1));
            case "sine" -> DensityExtension.bounded(-1, 1, in -> StrictMath.sin(in.get(0)));
            case "x", "z" -> DensityExtension.coordinate(node.type().path().equals("x") ? Ranges.X : Ranges.Z, BORDER);
            default -> null;
        };
    }

    private static double circular(double value) {
        double fromCentre = Math.max(0, value) - 1;
        return StrictMath.sqrt(1 - fromCentre * fromCentre);
    }

    private static double stepped(double value, double step, double blend) {
        return value + ((double) Math.round(value / step) * step - value) * blend;
    }
}
