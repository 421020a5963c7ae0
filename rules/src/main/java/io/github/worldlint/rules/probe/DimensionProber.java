package io.github.worldlint.rules.probe;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.support.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Generates a sample of a stack's terrain and judges it. The results depend on the stack and the options, but not on the
 * number of threads.
 */
public final class DimensionProber {
    /** The first of these to apply silences all that follow from it. */
    private static final List<Degeneracy> DEGENERACIES =
            List.of(new VoidTerrain(), new SolidTerrain(), new FloodedTerrain());

    private final LoadedStack stack;
    private final Options options;

    /** Hears how many chunks are done. The total grows when a verdict is near. */
    @FunctionalInterface
    public interface Listener {
        Listener NONE = (done, total) -> {};

        void update(int done, int total);
    }

    public DimensionProber(LoadedStack stack, Options options) {
        this.stack = stack;
        this.options = options;
    }

    /**
     * Every probe rule but {@code structure-never-starts}. The result depends only on the options and on the files of
     * {@link StackDimension#keys}, hidden ones included.
     *
     * @param dimension has no {@link StackDimension#obstacle}
     */
    public ProbeResult probe(StackDimension dimension, Listener listener) {
        return Threads.call(() -> {
            ProbeContext probe = new ProbeContext(stack, dimension, options);
            List<Finding> findings = new ArrayList<>();
            Optional<TerrainSummary> terrain = Optional.empty();
            List<String> notChecked = List.of();
            try {
                terrain = Optional.of(judge(probe, listener, findings));
            } catch (GenerationFailure stoppage) {
                Finding finding = stoppage.finding(probe);
                // A world that was found slow may pass the limit only in a later chunk.
                findings.removeIf(earlier -> earlier.rule().equals(finding.rule()));
                findings.add(finding);
                // A warning does not fail the check, and a fault of a dependency is not shown.
                if (finding.severity() != Severity.ERROR || !finding.at().isChecked()) {
                    notChecked = List.of("The terrain of " + dimension + ". " + stoppage.describe());
                }
            }
            findings.removeIf(finding -> !finding.at().isChecked());
            return new ProbeResult(findings, terrain, notChecked);
        });
    }

    /**
     * {@code structure-never-starts}, which looks at all dimensions together, since a structure need start in only one.
     *
     * @param earlier the findings so far, whose consequences stay quiet
     * @param unprobed the dimensions that are not to be generated
     */
    public ProbeResult structures(StackDimensions dimensions, List<Finding> earlier, Set<Id> unprobed) {
        return Threads.call(() -> new StructureNeverStarts(stack, options, dimensions, earlier, unprobed).judge());
    }

    private static TerrainSummary judge(ProbeContext probe, Listener listener, List<Finding> findings) {
        probe.workRatio();
        if (!(probe.definition().generator() instanceof Generator.Noise)) {
            Sample sample = new Sample(probe, listener, 1);
            if (probe.definition().generator() instanceof Generator.Flat flat) {
                FlatLayers.judge(probe, flat, sample).ifPresent(findings::add);
            }
            return sample.summary();
        }
        SlowGeneration.judge(probe).ifPresent(findings::add);
        Sample sample = new Sample(probe, listener, Sample.FIRST_LOOK);
        boolean playable =
                probe.heights().fillHeight() > 0 && probe.guarded(() -> judgeTerrain(probe, sample, findings));
        // A closer look may have met what the first one missed.
        Optional<Finding> nonFinite = probe.guarded(() -> NonFiniteDensity.inSample(probe, sample));
        if (nonFinite.isPresent()) {
            findings.removeIf(finding -> !finding.is(SlowGeneration.RULE));
            findings.add(nonFinite.get());
        } else if (probe.heights().fillHeight() <= 0) {
            VoidTerrain.outsideTheLevel(probe).ifPresent(findings::add);
            return sample.summary();
        }
        if ((playable && nonFinite.isEmpty())
                || (probe.heights().fillHeight() > 0 && !BiomeRules.sharesAnEditWithTheTerrain(probe))) {
            findings.addAll(probe.guarded(() -> BiomeRules.judge(probe)));
        }
        return sample.summary();
    }

    /** Whether the terrain is playable. */
    private static boolean judgeTerrain(ProbeContext probe, Sample sample, List<Finding> findings) {
        if (sample.firstNonFinite().isPresent()) {
            return false;
        }
        Optional<Finding> rare = NonFiniteDensity.elsewhere(probe);
        if (rare.isPresent()) {
            findings.add(rare.get());
            return false;
        }
        for (Degeneracy degeneracy : DEGENERACIES) {
            if (degeneracy.applies(probe, sample)) {
                boolean meant = probe.intends(degeneracy.intent());
                if (!meant && !degeneracy.isFoundElsewhere(probe, sample)) {
                    findings.add(degeneracy.finding(probe, sample));
                    return false;
                } else if (degeneracy.intent() == Intent.OCEAN) {
                    OpenFloor.judge(probe, sample).ifPresent(findings::add);
                }
                if (!meant) {
                    UnsafeSpawn.judge(probe, sample).ifPresent(findings::add);
                }
                return true;
            }
        }
        Stream.of(
                        ClippedTerrain.judge(probe, sample).or(() -> FlatTerrain.judge(probe, sample)),
                        OpenFloor.judge(probe, sample),
                        FloodedCaves.judge(probe, sample),
                        FloatingTerrain.judge(probe, sample),
                        BareSurface.judge(probe, sample),
                        UnsafeSpawn.judge(probe, sample))
                .forEach(finding -> finding.ifPresent(findings::add));
        return true;
    }
}
