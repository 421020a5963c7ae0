package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.HeightSpan;
import io.github.worldlint.schema.model.NoiseSettings;
import java.util.Optional;

/**
 * A dimension with a noise generator, any of whose documents may be faulty.
 *
 * @param type empty if the dimension type cannot be read
 */
record NoiseGenerator(
        StackDimension dimension, Dimension definition, NoiseSettings settings, Optional<DimensionType> type) {
    static Optional<NoiseGenerator> of(StackContext context, StackDimension dimension) {
        Dimension definition = context.get(dimension.findDefinition()).orElse(null);
        if (definition == null || !(definition.generator() instanceof Generator.Noise noise)) {
            return Optional.empty();
        }
        Optional<DimensionType> type = context.find(DimensionType.class, definition.type());
        return context.find(NoiseSettings.class, noise.settings())
                .map(settings -> new NoiseGenerator(dimension, definition, settings, type));
    }

    /** Empty if it is at fault. */
    Optional<Integer> seaLevel() {
        return settings.sea().known();
    }

    /** The heights that the dimension type allows. Empty if they are at fault. */
    Optional<Span> level() {
        return type.map(DimensionType::span).flatMap(Span::of);
    }

    /** The heights that the noise asks for. Empty if they are at fault. */
    Optional<Span> noise() {
        return Span.of(settings.noise());
    }

    /** Heights that are known, and within the game's limits. */
    record Span(HeightSpan written, int minY, int height) {
        private static final int SECTION = 16;
        private static final int REACH = 2032;

        static Optional<Span> of(HeightSpan written) {
            return written.minY()
                    .known()
                    .flatMap(minY -> written.height().known().map(height -> new Span(written, minY, height)))
                    .filter(Span::isLegal);
        }

        int top() {
            return minY + height - 1;
        }

        boolean overlaps(Span other) {
            return minY <= other.top() && other.minY <= top();
        }

        private boolean isLegal() {
            return minY % SECTION == 0
                    && height % SECTION == 0
                    && height > 0
                    && minY >= -REACH
                    && (long) minY + height <= REACH;
        }
    }
}
