package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Generator;
import java.util.List;
import java.util.Optional;

/** {@code ignored-value}: the layers of a flat generator that lie above its dimension's top. */
public final class LayersAboveTop implements Check<StackContext> {

    @Override
    public List<Rule> rules() {
        return List.of(LoadRules.IGNORED_VALUE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (StackDimension dimension : context.dimensions()) {
            if (context.packDocument(dimension.source())
                    .filter(Document::isChecked)
                    .isPresent()) {
                Dimension definition = context.get(dimension.findDefinition()).orElse(null);
                if (definition != null && definition.generator() instanceof Generator.Flat flat) {
                    context.find(DimensionType.class, definition.type())
                            .flatMap(type -> type.span().height().known())
                            .flatMap(room -> check(dimension, flat, room))
                            .ifPresent(reporter::report);
                }
            }
        }
    }

    private static Optional<Finding> check(StackDimension dimension, Generator.Flat flat, int room) {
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
