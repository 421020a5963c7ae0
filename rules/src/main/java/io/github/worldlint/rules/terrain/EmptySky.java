package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.HeightTerm;
import io.github.worldlint.rules.measure.WorkCount;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.support.Words;
import java.util.List;

/** {@code slow-generation} for noise that reaches far above any ground. The game samples the empty sky like the rest. */
public final class EmptySky extends TerrainCheck {
    /** Of the height, above the last slope or fade. */
    private static final double LEAST_EMPTY_SHARE = 0.5;

    public EmptySky() {
        super(SlowGeneration.RULE);
    }

    /** Where the terrain is faulty, the height may be meant for ground that is missing. */
    @Override
    public boolean isSilencedBy(Rule found, ProbedDimension probe) {
        return List.of(Unplayable.rules(ClippedTerrain.RULE)).contains(found);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        double ratio = probe.workRatio();
        if (ratio < probe.threshold(SlowGeneration.EMPTY_SKY_RATIO)
                || probe.kind() != TerrainKind.ORDINARY
                || probe.sample().isRoofed()) {
            return;
        }
        Heights heights = probe.heights();
        int median = probe.sample().heights().percentile(0.5);
        int middle = heights.fillMin() + heights.fillHeight() / 2;
        // A slope or a cap that runs on through the upper half sets no limit.
        int limit = HeightTerm.allOf(probe).stream()
                .filter(term -> term.start() > median || term.end() < middle)
                .mapToInt(HeightTerm::end)
                .max()
                .orElse(heights.fillEnd());
        double empty = (double) (heights.fillEnd() - limit) / heights.fillHeight();
        // If the rest is slow too, the finding about its costliest nodes stands.
        if (empty < LEAST_EMPTY_SHARE
                || ratio * (1 - empty) >= probe.threshold(SlowGeneration.SLOW_GENERATION_RATIO)
                || probe.peaks().highest() > limit) {
            return;
        }
        int enough = 16 * Math.floorDiv(limit - heights.noiseMin() + 15, 16);
        Blame blame = probe.blame();
        reporter.report(
                blame.among(
                        new Suspect(
                                blame.field(probe.settings().at(), "noise", "height"),
                                "The noise reaches y " + heights.fillEnd()
                                        + ", but the density's slopes and fades end by y " + limit + ", and "
                                        + probe.sample() + " and a search for peaks found no ground above y "
                                        + probe.peaks().highest() + "."),
                        List.of(blame.field(probe.dimensionType().at(), "height"))),
                WorkCount.spot(probe, 0),
                SlowGeneration.cost(probe) + ", and " + Words.percent(empty) + " of its height is empty sky.",
                "Set the noise's `height` to " + enough + ". The dimension type's `height` alone gives room to build.");
    }
}
