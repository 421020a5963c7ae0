package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.density.DensityTrace;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code non-finite-density}: NaN or infinity reaches the final density. */
public final class NonFiniteDensity {
    public static final Rule RULE = new Rule("non-finite-density", Rule.Stage.PROBE, Severity.ERROR);

    /** Single blocks are far cheaper than chunks, so they find what is too rare for the sample. */
    private static final int SEARCH_POINTS = 3000;

    private static final int SEARCH_RADIUS = 20_000;

    private NonFiniteDensity() {}

    static Optional<Finding> inSample(ProbeContext probe, Sample sample) {
        long count = sample.chunks().stream()
                .filter(chunk -> chunk.nonFinite != null)
                .count();
        return sample.firstNonFinite()
                .map(chunk -> finding(
                        probe,
                        new Spot(
                                chunk.seed,
                                Objects.requireNonNull(chunk.nonFinite).first()),
                        count + " of " + sample));
    }

    /** Searches further, if some node's input may leave its domain. */
    static Optional<Finding> elsewhere(ProbeContext probe) {
        Ranges ranges = new Ranges(probe.worldgen());
        if (DensityGraph.of(probe.worldgen(), probe.finalDensity()).nodes().stream()
                .noneMatch(node -> hasLimitedDomain(node, ranges))) {
            return Optional.empty();
        }
        List<Long> seeds = probe.seeds();
        Heights heights = probe.heights();
        int points = probe.affordable(SEARCH_POINTS);
        for (int i = 0; i < points; i++) {
            long seed = seeds.get(i % seeds.size());
            Scatter scatter = new Scatter(seed, SEARCH_RADIUS);
            int step = i / seeds.size();
            // Distances vanish at the origin. The corners of cells need no interpolation.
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
                    return Optional.of(finding(
                            probe,
                            new Spot(seed, found.get().first()),
                            "a rare chunk, found by a search of " + Words.count(i + 1, "place")));
                }
            }
        }
        return Optional.empty();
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

    private static Finding finding(ProbeContext probe, Spot spot, String extent) {
        DensityTrace trace = traceNear(probe, spot).orElse(null);
        if (trace == null) {
            return finding(
                    probe, probe.blame().inDensity(List.of(probe.finalDensity()), ""), spot, "not finite in " + extent);
        }
        String value = Float.isInfinite(trace.value()) ? "infinite" : "NaN";
        List<DensityFunction> path = new ArrayList<>();
        while (true) {
            path.add(trace.function());
            List<DensityTrace.Input> inputs = trace.inputs();
            Optional<DensityTrace.Input> source = inputs.stream()
                    .filter(input ->
                            input.taken() && !Float.isFinite(input.trace().value()))
                    .findFirst();
            if (source.isEmpty()) {
                List<String> given = inputs.stream()
                        .map(input -> "`" + input.field() + "` is "
                                + Words.number(input.trace().value()))
                        .toList();
                String evidence = "It starts at " + DensityGraph.describe(trace.function()) + ", which gives "
                        + Words.number(trace.value()) + (given.isEmpty() ? "" : " where " + Words.list(given, 3)) + ".";
                return finding(probe, probe.blame().inDensity(path, evidence), spot, value + " in " + extent);
            }
            trace = source.get().trace();
        }
    }

    /** A cell's corner is spoilt by its neighbours in a chunk, but not when it is sampled alone. */
    private static Optional<DensityTrace> traceNear(ProbeContext probe, Spot spot) {
        BlockPos pos = spot.pos();
        return IntStream.range(0, 8)
                .mapToObj(i -> probe.world(spot)
                        .trace(
                                probe.finalDensity(),
                                new BlockPos(pos.x() + (i & 1), pos.y() + (i >> 1 & 1), pos.z() + (i >> 2))))
                .filter(trace -> !Float.isFinite(trace.value()))
                .findFirst();
    }

    private static Finding finding(ProbeContext probe, Suspect suspect, Spot spot, String state) {
        return probe.finding(
                RULE,
                suspect,
                spot,
                "The final density of " + probe.dimension() + " is " + state + ".",
                "Keep the input in range with `abs`, `max` or `clamp`.");
    }
}
