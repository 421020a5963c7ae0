package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.density.DensityTrace;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code non-finite-density}: NaN or infinity reaches the final density. */
public final class NonFiniteDensity extends TerrainCheck {
    public static final Rule RULE = new Rule("non-finite-density", Rule.Stage.PROBE, Severity.ERROR);

    public NonFiniteDensity() {
        super(RULE);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        List<Spot> spots = probe.sample().nonFinite();
        if (!spots.isEmpty()) {
            report(probe, spots.get(0), spots.size() + " of " + probe.sample(), reporter);
        }
    }

    static void report(ProbedDimension probe, Spot spot, String extent, ProbeReporter reporter) {
        DensityTrace trace = traceNear(probe, spot).orElse(null);
        if (trace == null) {
            report(
                    probe,
                    probe.blame().inDensity(List.of(probe.finalDensity()), ""),
                    spot,
                    "not finite in " + extent,
                    reporter);
            return;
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
                String evidence = "It starts at " + probe.blame().describe(trace.function()) + ", which gives "
                        + Words.number(trace.value()) + (given.isEmpty() ? "" : " where " + Words.list(given, 3)) + ".";
                report(probe, probe.blame().inDensity(path, evidence), spot, value + " in " + extent, reporter);
                return;
            }
            trace = source.get().trace();
        }
    }

    /** Interpolation spreads a NaN to a cell's finite corners, so the blocks next to a corner are tried too. */
    private static Optional<DensityTrace> traceNear(ProbedDimension probe, Spot spot) {
        BlockPos pos = spot.pos();
        return IntStream.range(0, 8)
                .mapToObj(i -> probe.world(spot)
                        .trace(
                                probe.finalDensity(),
                                new BlockPos(pos.x() + (i & 1), pos.y() + (i >> 1 & 1), pos.z() + (i >> 2))))
                .filter(trace -> !Float.isFinite(trace.value()))
                .findFirst();
    }

    private static void report(
            ProbedDimension probe, Suspect suspect, Spot spot, String state, ProbeReporter reporter) {
        reporter.report(
                suspect,
                spot,
                "The final density of " + probe.dimension() + " is " + state + ".",
                "Keep the input in range with `abs`, `max` or `clamp`.");
    }
}
