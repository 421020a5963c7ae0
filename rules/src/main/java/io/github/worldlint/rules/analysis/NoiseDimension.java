package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.model.VerticalAnchor;
import java.util.Optional;

/** A dimension with a noise generator, in which vertical anchors have a height. */
record NoiseDimension(NoiseGenerator generator, Heights heights) {
    /** Empty if a height is at fault, or if the noise lies wholly outside the level, which is reported as such. */
    static Optional<NoiseDimension> of(NoiseGenerator generator) {
        return generator
                .level()
                .flatMap(level -> generator
                        .noise()
                        .filter(level::overlaps)
                        .flatMap(noise -> generator
                                .seaLevel()
                                .map(sea ->
                                        new Heights(level.minY(), level.height(), noise.minY(), noise.height(), sea))))
                .map(heights -> new NoiseDimension(generator, heights));
    }

    StackDimension dimension() {
        return generator.dimension();
    }

    /** The lowest y that can hold a block. */
    int minY() {
        return heights.levelMin();
    }

    /** The highest y that can hold a block. */
    int top() {
        return heights.levelEnd() - 1;
    }

    int resolve(VerticalAnchor anchor) {
        return heights.resolve(anchor);
    }
}
