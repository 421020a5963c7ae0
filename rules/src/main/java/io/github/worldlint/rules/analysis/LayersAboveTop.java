package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Worldgen;
import java.util.Optional;

/** {@code ignored-value}: the layers of a flat generator that lie above its dimension's top. */
final class LayersAboveTop {
    private LayersAboveTop() {}

    static void check(Analysis analysis) {
        for (StackDimension dimension : analysis.dimensions()) {
            if (analysis.packDocument(dimension.source())
                    .filter(Document::isChecked)
                    .isPresent()) {
                analysis.attempt(LoadRules.IGNORED_VALUE, () -> check(analysis.worldgen(), dimension))
                        .ifPresent(analysis::report);
            }
        }
    }

    private static Optional<Finding> check(Worldgen worldgen, StackDimension dimension) {
        if (!(dimension.definition().generator() instanceof Generator.Flat flat)) {
            return Optional.empty();
        }
        int room =
                dimension.definition().type().resolve(worldgen::dimensionType).height();
        int total = 0;
        for (Generator.Layer layer : flat.layers()) {
            total += layer.height();
            if (total > room && layer.height() > 0 && !layer.block().block().equals(Id.minecraft("air"))) {
                return Optional.of(LoadRules.IGNORED_VALUE.at(
                        layer.at(),
                        "With this one the layers are " + total + " blocks high, but " + dimension + " has room for "
                                + room + ", so the game leaves out the rest.",
                        "Make the layers thinner, or raise the \"height\" of the dimension type."));
            }
        }
        return Optional.empty();
    }
}
