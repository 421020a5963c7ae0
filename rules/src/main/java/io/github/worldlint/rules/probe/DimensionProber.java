package io.github.worldlint.rules.probe;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.measure.GenerationFailure;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.terrain.ProbedDimension;
import io.github.worldlint.rules.terrain.ProbedStack;
import io.github.worldlint.rules.terrain.SharedDimensions;
import io.github.worldlint.rules.terrain.StackCheck;
import io.github.worldlint.rules.terrain.StoppedGeneration;
import io.github.worldlint.rules.terrain.TerrainCheck;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.support.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the terrain checks. The results depend on the stack and the options, but not on the number of threads. */
public final class DimensionProber {
    private record Found(TerrainCheck check, Finding finding) {}

    private final LoadedStack stack;
    private final Options options;
    private final List<TerrainCheck> dimensionChecks;
    private final SharedDimensions shared = new SharedDimensions();

    public DimensionProber(LoadedStack stack, Options options, List<TerrainCheck> dimensionChecks) {
        this.stack = stack;
        this.options = options;
        this.dimensionChecks = dimensionChecks;
    }

    /**
     * The checks of one dimension. The result depends only on the options and on the files of
     * {@link StackDimension#keys}, hidden ones included.
     *
     * @param dimension has no {@link StackDimension#obstacle}
     */
    public ProbeResult probe(StackDimension dimension, Sample.Listener listener) {
        return Threads.call(() -> {
            ProbedDimension probe = new ProbedDimension(stack, dimension, options, listener);
            List<Found> found = new ArrayList<>();
            try {
                TerrainSummary terrain = probe.guarded(() -> judge(probe, found));
                return result(found.stream().map(Found::finding), Optional.of(terrain), List.of());
            } catch (GenerationFailure failure) {
                return stopped(probe, failure, found);
            }
        });
    }

    /**
     * One of the checks that look at all dimensions together.
     *
     * @param earlier the findings so far, whose consequences stay quiet
     * @param unprobed the dimensions that are not to be generated
     */
    public ProbeResult probe(
            StackCheck check,
            StackDimensions dimensions,
            List<Finding> earlier,
            Set<Id> unprobed,
            ProbedStack.Store store) {
        return Threads.call(() -> {
            ProbedStack probed = new ProbedStack(stack, options, dimensions, earlier, unprobed, store, shared);
            List<Finding> findings = new ArrayList<>();
            check.run(probed, findings::add);
            return result(findings.stream(), Optional.empty(), probed.notChecked());
        });
    }

    /** A silenced check is not run, and a finding is dropped if a later one silences it or tells the same fault again. */
    private TerrainSummary judge(ProbedDimension probe, List<Found> found) {
        // Counting the work first stops a dimension that passes the limit before any chunk is sampled.
        probe.workRatio();
        for (TerrainCheck check : dimensionChecks) {
            if (found.stream().noneMatch(cause -> silences(cause.check(), check, probe))) {
                check.run(probe, finding -> {
                    found.removeIf(earlier ->
                            isSameFault(earlier.finding(), finding) || silences(check, earlier.check(), probe));
                    found.add(new Found(check, finding));
                });
            }
        }
        return summary(probe.seeds(), probe.sample());
    }

    private static boolean silences(TerrainCheck cause, TerrainCheck other, ProbedDimension probe) {
        return cause.rules().stream().anyMatch(rule -> other.isSilencedBy(rule, probe));
    }

    private static boolean isSameFault(Finding a, Finding b) {
        return a.rule().equals(b.rule()) && a.subject().equals(b.subject());
    }

    private static ProbeResult stopped(ProbedDimension probe, GenerationFailure failure, List<Found> found) {
        Finding stop = StoppedGeneration.finding(probe, failure);
        // A world that was found slow may pass the limit only in a later chunk.
        Stream<Finding> earlier = found.stream().map(Found::finding).filter(finding -> !isSameFault(finding, stop));
        // A warning does not fail the check, and a fault of a dependency is not shown.
        boolean failsTheCheck = stop.severity() == Severity.ERROR && stop.at().isChecked();
        return result(
                Stream.concat(earlier, Stream.of(stop)),
                Optional.empty(),
                failsTheCheck ? List.of() : List.of("The terrain of " + probe.dimension() + ". " + failure.describe()));
    }

    private static ProbeResult result(
            Stream<Finding> findings, Optional<TerrainSummary> terrain, List<String> notChecked) {
        return new ProbeResult(
                findings.filter(finding -> finding.at().isChecked()).toList(), terrain, notChecked);
    }

    private static TerrainSummary summary(List<Long> seeds, Sample sample) {
        Map<Id, Long> biomes = sample.chunks().stream()
                .flatMap(chunk -> sample.surface(chunk).biomes().values().stream())
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
        return new TerrainSummary(
                seeds,
                sample.chunks().size(),
                sample.isRoofed(),
                sample.ofColumns(chunk -> sample.surface(chunk).dry()).value(),
                sample.heights().toMap(),
                portions(biomes),
                portions(sample.blocks()));
    }

    private static List<TerrainSummary.Portion> portions(Map<Id, Long> counts) {
        double total = counts.values().stream().mapToLong(Long::longValue).sum();
        return counts.entrySet().stream()
                .sorted(Map.Entry.<Id, Long>comparingByValue().reversed())
                .map(entry -> new TerrainSummary.Portion(entry.getKey(), entry.getValue() / total))
                .toList();
    }
}
