package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.BlockCause;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.support.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code floating-terrain}: scattered fragments in the air over a grounded world. */
public final class FloatingTerrain extends TerrainCheck {
    public static final Threshold FLOATING_FRAGMENTS = new Threshold(
            "floating-fragments",
            0.3,
            0,
            256,
            "Reports from this many fragments in the air per chunk. Amplified terrain has 0.06, and a sky of "
                    + "crumbs over 1.");
    public static final Rule RULE = new Rule("floating-terrain", Rule.Stage.PROBE, Severity.WARNING, FLOATING_FRAGMENTS)
            .silencedBy(Unplayable.rules());

    private static final int EXPLAINED = 9;

    /** @param isDug whether a carver or a rule took away the ground below it */
    private record Cause(Spot fragment, Suspect suspect, boolean isDug) {}

    public FloatingTerrain() {
        super(RULE, Intent.FLOATING);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Sample sample = probe.sample();
        // A rule that covers only the surface and the floor leaves a shell, which is too large to count as a fragment.
        if (UndecidedGround.report(probe, reporter, "is hollow")
                || probe.kind() != TerrainKind.ORDINARY
                || !sample.isFloored()) {
            return;
        }
        double threshold = probe.threshold(FLOATING_FRAGMENTS);
        Share rate = sample.settle(threshold, () -> sample.share(ChunkFigures::fragments, chunk -> 1));
        if (!rate.exceeds(threshold) || rate.hits() < 4) {
            return;
        }
        // One fragment may have a cause of its own, such as a ravine, so the commonest cause of several is blamed.
        Map<Location, List<Cause>> causes = sample.chunks().stream()
                .sorted(Comparator.comparingInt(chunk -> -chunk.fragments()))
                .flatMap(chunk -> Stream.ofNullable(chunk.fragment()))
                .limit(probe.affordable(EXPLAINED))
                .map(fragment -> cause(probe, fragment))
                .collect(Collectors.groupingBy(cause -> cause.suspect().at(), LinkedHashMap::new, Collectors.toList()));
        Cause commonest = Collections.max(causes.values(), Comparator.comparingInt(List::size))
                .get(0);
        reporter.report(
                commonest.suspect(),
                commonest.fragment().above(),
                "Fragments float over " + probe.dimension() + ": "
                        + Words.number(Math.round(rate.value() * 100) / 100.0) + " per chunk, in " + rate.hits()
                        + " of " + sample + ".",
                commonest.isDug()
                        ? BlockCause.remedy(
                                probe.blame(),
                                commonest.suspect(),
                                "Keep it away from the surface, or let it cut less.")
                        : "Weaken the 3D noise, lower its `y_scale`, or steepen the height gradient.");
    }

    private static Cause cause(ProbedDimension probe, Spot fragment) {
        return BlockCause.ofLostGround(probe.blame(), gapBelow(probe, fragment))
                .map(suspect -> new Cause(fragment, suspect, true))
                .orElseGet(() -> new Cause(
                        fragment,
                        DominantTerm.inTheAir(probe.blame(), fragment).suspect("makes ground in mid-air"),
                        false));
    }

    private static Spot gapBelow(ProbedDimension probe, Spot fragment) {
        BlockPos pos = fragment.pos();
        Chunk chunk = probe.world(fragment).generate(pos.x() >> 4, pos.z() >> 4);
        int y = pos.y();
        while (chunk.palette().isSolid(chunk.get(pos.x(), y, pos.z()))) {
            y--;
        }
        return fragment.atY(y);
    }
}
