package io.github.worldlint.rules.blame;

import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.Lid;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the value that turns a world upside down, by giving each likely one the opposite sign in turn. */
public final class FlippedSign {
    private static final int MAX_TRIES = 64;

    private FlippedSign() {}

    public static Optional<Suspect> find(Blame blame, Lid lid) {
        ProbeContext probe = blame.probe();
        DensityGraph graph = DensityGraph.of(probe.worldgen(), probe.finalDensity());
        Ranges ranges = new Ranges(probe.worldgen());
        List<DensityFunction.Constant> factors = graph.nodes().stream()
                .filter(node -> DominantTerm.is(node, DensityFunction.BinaryType.MUL)
                        || DominantTerm.is(node, DensityFunction.BinaryType.DIV))
                .flatMap(product -> product.children().stream())
                .map(blame::definition)
                .filter(DensityFunction.Constant.class::isInstance)
                .map(DensityFunction.Constant.class::cast)
                .toList();
        // Several flips may turn it back, so those that depart from the usual way of writing a slope come first.
        return Stream.<Stream<? extends DensityFunction>>of(
                        factors.stream().filter(factor -> factor.value() < 0),
                        graph.nodes().stream()
                                .filter(node -> node instanceof DensityFunction.Unary unary
                                        && unary.type() == DensityFunction.UnaryType.NEGATE),
                        graph.nodes().stream()
                                .filter(node -> node instanceof DensityFunction.Gradient
                                        && ranges.axes(node) == Ranges.Y
                                        && probe.valueAt(node, lid.open()) != probe.valueAt(node, lid.solid())),
                        graph.nodes().stream().filter(node -> DominantTerm.is(node, DensityFunction.BinaryType.SUB)),
                        factors.stream().filter(factor -> factor.value() > 0))
                .<DensityFunction>flatMap(Function.identity())
                .filter(node -> blame.isEdited(node.at()))
                .limit(MAX_TRIES)
                .filter(node -> turnsItBack(probe, node, lid))
                .findFirst()
                .map(node -> blame.inDensity(
                        graph.pathTo(node),
                        "With the opposite sign on "
                                + (node instanceof DensityFunction.Constant factor
                                        ? "the factor of " + Words.number(factor.value())
                                        : blame.describe(node))
                                + ", the ground would lie below the air."));
    }

    private static boolean turnsItBack(ProbeContext probe, DensityFunction node, Lid lid) {
        DensityFunction flipped = Rewrite.replacing(
                probe.worldgen(),
                probe.finalDensity(),
                node,
                new DensityFunction.Binary(
                        node.at(), DensityFunction.BinaryType.MUL, new DensityFunction.Constant(node.at(), -1), node));
        return probe.valueAt(flipped, lid.open()) > 0 && probe.valueAt(flipped, lid.solid()) <= 0;
    }
}
