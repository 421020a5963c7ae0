package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.blame.Vocabulary;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.WorkCount;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;

/** {@code slow-generation}: work per chunk far above vanilla's. */
public final class SlowGeneration extends TerrainCheck {
    public static final Threshold SLOW_GENERATION_RATIO = new Threshold(
            "slow-generation-ratio",
            5,
            1,
            1000,
            "Reports from this multiple of the vanilla overworld's work per chunk. Vanilla's terrain in a world "
                    + "of 1,024 blocks takes under 3.");
    public static final Threshold EMPTY_SKY_RATIO = new Threshold(
            "empty-sky-ratio",
            1.75,
            1,
            1000,
            "Reports from this multiple of vanilla's work if over half the noise's height is sky that no ground can reach. Vanilla's terrain takes 2 with a noise 1,024 blocks high.");

    public static final Threshold SLOW_FEATURES_RATIO = new Threshold(
            "slow-features-ratio",
            10,
            1,
            1000,
            "Reports from this multiple of the work that the features of the busiest chunk of the vanilla overworld take.");

    public static final Rule RULE = new Rule(
            "slow-generation",
            Rule.Stage.PROBE,
            Severity.WARNING,
            SLOW_GENERATION_RATIO,
            EMPTY_SKY_RATIO,
            SLOW_FEATURES_RATIO);

    /** A cell of fewer blocks saves little; vanilla's hold 128. */
    private static final int SMALL_CELL = 32;

    private static final int NOTED = 3;

    public SlowGeneration() {
        super(RULE);
    }

    @Override
    boolean appliesTo(ProbedDimension probe) {
        return probe.hasNoise();
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        double ratio = probe.workRatio();
        if (ratio < probe.threshold(SLOW_GENERATION_RATIO)) {
            return;
        }
        Work work = WorkCount.profile(probe);
        List<Work.Cost> costs = work.costs().stream()
                .filter(cost -> !probe.blame().isMadeFromFlag(cost.node()))
                .toList();
        if (costs.isEmpty()) {
            return;
        }
        Vocabulary names = probe.blame().vocabulary();
        DensityGraph graph = DensityGraph.of(probe.worldgen(), probe.finalDensity());
        DensityFunction mover = graph.nodes().stream()
                .filter(node -> DensityExtension.has(node, DensityExtension.Trait.MOVES))
                .max(Comparator.comparingDouble(node ->
                        share(probe, work, costs, List.of(node.children().get(0)))))
                .orElse(null);
        double moved = mover == null
                ? 0
                : share(probe, work, costs, List.of(mover.children().get(0)));
        if (mover != null
                && ratio * (1 - share(probe, work, costs, flatCaches(probe, mover)))
                        < probe.threshold(SLOW_GENERATION_RATIO)) {
            return;
        }
        Suspect suspect = mover != null && moved > 0.5
                ? probe.blame()
                        .inDensity(
                                graph.pathTo(mover),
                                "The `" + mover.typeName()
                                        + "` computes its input anew at each moved block, which takes "
                                        + Words.percent(moved) + " of the work.")
                : suspect(probe, graph, work, costs);
        for (Work.Cost cost : costs.subList(0, Math.min(NOTED, costs.size()))) {
            suspect = suspect.withNote(
                    Words.percent((double) cost.units() / work.units()) + " of the work is done here.",
                    cost.node().at());
        }
        reporter.report(
                suspect,
                WorkCount.spot(probe, 0),
                cost(probe) + ", with " + Words.grouped(work.octaves()) + " noise octaves.",
                "Put 3D noise under `" + names.interpolation() + "` " + names.usualCells()
                        + ", use fewer octaves, and wrap what is used more than once in `" + names.cache() + "`.");
    }

    /** The start of a sentence. */
    static String cost(ProbedDimension probe) {
        return "A chunk of " + probe.dimension() + " takes " + Words.number(Math.round(probe.workRatio() * 10) / 10.0)
                + " times the work of one in the vanilla overworld";
    }

    /** Along x, y and z; none for a node without cells of its own. */
    private static List<Integer> cellSizes(DensityFunction node) {
        if (node instanceof DensityFunction.Upscale cells) {
            return List.of(cells.x().size(), cells.y().size(), cells.z().size());
        }
        return node instanceof DensityFunction.Interpolated cells && cells.hasOwnCells()
                ? List.of(cells.cellSizeXz(), cells.cellSizeY(), cells.cellSizeXz())
                : List.of();
    }

    /** The part of the work that is done in any of some functions. */
    private static double share(
            ProbedDimension probe, Work work, List<Work.Cost> costs, List<DensityFunction> functions) {
        List<DensityGraph> graphs = functions.stream()
                .map(function -> DensityGraph.of(probe.worldgen(), function))
                .toList();
        return (double) costs.stream()
                        .filter(cost -> graphs.stream().anyMatch(inside -> inside.contains(cost.node())))
                        .mapToLong(Work.Cost::units)
                        .sum()
                / work.units();
    }

    /** In the game a {@code flat_cache} also answers the moved samples that stay in the chunk, so its work may not be done. */
    private static List<DensityFunction> flatCaches(ProbedDimension probe, DensityFunction mover) {
        return DensityGraph.of(probe.worldgen(), mover.children().get(0)).nodes().stream()
                .filter(DensityFunction.FlatCache.class::isInstance)
                .toList();
    }

    private static Suspect suspect(ProbedDimension probe, DensityGraph graph, Work work, List<Work.Cost> costs) {
        for (DensityFunction node : graph.nodes()) {
            List<Integer> cell = cellSizes(node);
            if (!cell.isEmpty() && (long) cell.get(0) * cell.get(2) * Math.min(SMALL_CELL, cell.get(1)) < SMALL_CELL) {
                double share = share(probe, work, costs, List.of(node));
                if (share > 0.5) {
                    return probe.blame()
                            .inDensity(
                                    graph.pathTo(node),
                                    "The cells of the `" + node.typeName() + "` are only " + cell.get(0) + " by "
                                            + cell.get(1) + ", and its input takes " + Words.percent(share)
                                            + " of the work.");
                }
            }
        }
        Node costliest = costs.get(0).node();
        String share = Words.percent((double) costs.get(0).units() / work.units());
        if (!(costliest instanceof DensityFunction function)) {
            return probe.blame().at(costliest.at(), "The costliest part takes " + share + " of the work.");
        }
        List<DensityFunction> path = graph.pathTo(function);
        boolean isPerBlock = graph.contains(function)
                && new Ranges(probe.worldgen()).axes(function) == Ranges.XYZ
                && path.stream()
                        .noneMatch(node -> node instanceof DensityFunction.Interpolated
                                || node instanceof DensityFunction.Upscale);
        return probe.blame()
                .inDensity(
                        path,
                        "The costliest node is " + probe.blame().describe(function) + ", with " + share + " of the work"
                                + (isPerBlock
                                        ? "; it lies outside `"
                                                + probe.blame().vocabulary().interpolation()
                                                + "`, so it is sampled at every block."
                                        : "."));
    }
}
