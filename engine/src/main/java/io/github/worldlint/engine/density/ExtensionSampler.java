package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;

/** A mod library's type, which samples its inputs by point even within a volume. */
final class ExtensionSampler extends Sampler {
    private final DensityExtension.Formula formula;

    ExtensionSampler(DensityFunction source, int axes, DensityExtension.Formula formula, Sampler... inputs) {
        super(source, axes, inputs);
        this.formula = formula;
    }

    @Override
    List<Sampler> inputsByPoint() {
        return List.of(inputs);
    }

    @Override
    float point(Context context, int x, int y, int z) {
        return formula.at((child, atX, atY, atZ) -> inputs[child].at(context, atX, atY, atZ), x, y, z);
    }
}
