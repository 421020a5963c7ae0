package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.WrittenNodes;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Queries;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One document, as the static checks look at it. */
public final class DocumentContext {
    private static final Queries.Query<Queries.Derived<List<DensityFunction>>> INSIDE = new Queries.Query<>(1);

    private final StackContext stack;
    private final Document document;
    private final WrittenNodes nodes;
    private @Nullable List<DensityFunction> densityFunctions;

    DocumentContext(StackContext stack, Document document) {
        this.stack = stack;
        this.document = document;
        nodes = WrittenNodes.of(document, stack.stack().packs());
    }

    StackContext stack() {
        return stack;
    }

    Document document() {
        return document;
    }

    Key key() {
        return document.key();
    }

    WrittenNodes nodes() {
        return nodes;
    }

    /** The density functions that are written in it and lie inside no other. */
    List<DensityFunction> densityFunctions() {
        if (densityFunctions == null) {
            // A whole file is the same object as references lead to, so that its ranges are worked out once.
            densityFunctions = key().registry() == Registry.DENSITY_FUNCTION
                    ? stack.find(DensityFunction.class, key().id())
                            .map(List::of)
                            .orElse(List.of())
                    : nodes.outermost(DensityFunction.class);
        }
        return densityFunctions;
    }

    /** Visits the {@link #densityFunctions} and all that is written inside them, outer before inner. */
    void forEachDensityFunction(Consumer<DensityFunction> visitor) {
        List<DensityFunction> roots = densityFunctions();
        if (!roots.isEmpty()) {
            stack.stack()
                    .packs()
                    .derived(INSIDE, key(), roots, () -> {
                        List<DensityFunction> all = new ArrayList<>();
                        roots.forEach(function -> visit(function, all::add));
                        return all;
                    })
                    .forEach(visitor);
        }
    }

    private static void visit(DensityFunction function, Consumer<DensityFunction> visitor) {
        visitor.accept(function);
        function.children().forEach(child -> visit(child, visitor));
    }

    /** Passes findings on only if something runs this document. A crash needs that. */
    Reporter ifRun(Reporter reporter) {
        return finding -> {
            if (stack.isRun(key())) {
                reporter.report(finding);
            }
        };
    }

    /** Whether a dimension uses one of its places, for its terrain, its features or its structures. */
    boolean isUsedBy(NoiseDimension world, Location place) {
        return world.dimension().isMadeFrom(key(), place)
                || stack.get(world.dimension().leadsTo(key())).orElse(false);
    }
}
