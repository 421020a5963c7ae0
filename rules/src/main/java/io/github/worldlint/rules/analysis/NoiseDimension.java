package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.Heights;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.VerticalAnchor;
import io.github.worldlint.schema.model.Worldgen;
import java.util.Optional;

/** A dimension with a noise generator, and the two documents that give it its heights. */
record NoiseDimension(StackDimension dimension, DimensionType type, NoiseSettings settings) {
    /** @throws UnusableException if the dimension, its type or its settings cannot be read */
    static Optional<NoiseDimension> of(StackDimension dimension, Worldgen worldgen) {
        Dimension definition = dimension.definition();
        return definition.generator() instanceof Generator.Noise noise
                ? Optional.of(new NoiseDimension(
                        dimension,
                        definition.type().resolve(worldgen::dimensionType),
                        noise.settings().resolve(worldgen::noiseSettings)))
                : Optional.empty();
    }

    /** The highest y that can hold a block. */
    int top() {
        return heights().levelEnd() - 1;
    }

    /** The lowest y that the noise fills. */
    int bottom() {
        return heights().fillMin();
    }

    int resolve(VerticalAnchor anchor) {
        return heights().resolve(anchor);
    }

    private Heights heights() {
        return new Heights(type.minY(), type.height(), settings.minY(), settings.height(), settings.seaLevel());
    }
}
