package io.github.worldlint.engine.library.lithostitched;

import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.schema.model.DensityFunction;
import org.jspecify.annotations.Nullable;

/** Lithostitched's density functions. The others are lowered to the game's. */
public final class LithostitchedFunctions implements DensityExtension.Library {
    @Override
    public @Nullable DensityExtension find(DensityFunction.Extension node) {
        return switch (node.type().path()) {
            case "sin" -> DensityExtension.bounded(-1, 1, in -> StrictMath.sin(in.get(0)));
            case "cos" -> DensityExtension.bounded(-1, 1, in -> StrictMath.cos(in.get(0)));
            case "axis" ->
                node.arguments().get(0).equals("y")
                        ? DensityExtension.bounded(Integer.MIN_VALUE, Integer.MAX_VALUE, DensityExtension.Operands::y)
                                .reading(Ranges.Y)
                        : DensityExtension.coordinate(
                                node.arguments().get(0).equals("x") ? Ranges.X : Ranges.Z, Integer.MAX_VALUE);
            case "shift" ->
                DensityExtension.moving(LithostitchedFunctions::shift).with(DensityExtension.Trait.DIFFERS_BY_VOLUME);
            default -> null;
        };
    }

    private static double shift(DensityExtension.Operands in) {
        return in.isInVolume()
                ? in.first((int) (in.x() + in.get(1)), (int) (in.y() + in.get(2)), (int) (in.z() + in.get(3)))
                : in.moved(in.get(1), in.get(2), in.get(3));
    }
}
