package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.Scatter;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;

/** {@code non-finite-density} where it is too rare for the sample. It tries single blocks, which cost far less than chunks. */
public final class RareNonFiniteDensity extends TerrainCheck {
    private static final int SEARCH_POINTS = 3000;
    private static final int SEARCH_RADIUS = 20_000;

    public RareNonFiniteDensity() {
        super(NonFiniteDensity.RULE);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Ranges ranges = new Ranges(probe.worldgen());
        if (!probe.sample().nonFinite().isEmpty()
                || DensityGraph.of(probe.worldgen(), probe.finalDensity()).nodes().stream()
                        .noneMatch(node -> hasLimitedDomain(node, ranges))) {
            return;
        }
        List<Long> seeds = probe.seeds();
        Heights heights = probe.heights();
        int points = probe.affordable(SEARCH_POINTS);
        for (int i = 0; i < points; i++) {
            long seed = seeds.get(i % seeds.size());
            Scatter scatter = new Scatter(seed, SEARCH_RADIUS);
            int step = i / seeds.size();
            // The origin comes first, since distances are 0 there. The rest are cell corners, which need no
            // interpolation.
            Spot spot = new Spot(
                    seed,
                    step == 0 ? 0 : scatter.x(step) & ~15,
                    heights.fillMin() + ((i * 104 % heights.fillHeight()) & ~7),
                    step == 0 ? 0 : scatter.z(step) & ~15);
            if (step == 0 || !Float.isFinite(probe.valueAt(probe.finalDensity(), spot))) {
                Optional<Chunk.NonFinite> found = probe.world(seed)
                        .generate(spot.pos().x() >> 4, spot.pos().z() >> 4, Stage.FILL, Stage.FILL)
                        .get(0)
                        .nonFinite();
                if (found.isPresent()) {
                    String extent = "a rare chunk, found by a search of " + Words.count(i + 1, "place");
                    NonFiniteDensity.report(probe, new Spot(seed, found.get().first()), extent, reporter);
                    return;
                }
            }
        }
    }

    private static boolean hasLimitedDomain(DensityFunction node, Ranges ranges) {
        if (node instanceof DensityFunction.Unary unary) {
            return unary.type() == DensityFunction.UnaryType.SQRT
                    || unary.type() == DensityFunction.UnaryType.LOG
                    || unary.type() == DensityFunction.UnaryType.RECIPROCAL;
        }
        return node instanceof DensityFunction.Pow
                || (node instanceof DensityFunction.Binary binary
                        && binary.type() == DensityFunction.BinaryType.DIV
                        && ranges.axes(binary.right()) != 0);
    }
}
