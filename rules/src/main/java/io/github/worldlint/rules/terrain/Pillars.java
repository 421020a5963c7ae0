package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.FadeFinder;
import io.github.worldlint.rules.blame.Rewrite;
import io.github.worldlint.rules.measure.HeightTerm;
import io.github.worldlint.rules.measure.Histogram;
import io.github.worldlint.rules.measure.PeakSearch;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code clipped-terrain} for a slope that levels off below the top, so that whatever ground reaches its end never stops. */
public final class Pillars extends TerrainCheck {
    private static final int LEAST_HEIGHT = 40;
    private static final int WANTED = 24;
    private static final int LEAST_PILLARS = 4;
    /** Over this many more blocks, any slope ends any mountain. */
    private static final int FAR = 4096;

    public Pillars() {
        super(ClippedTerrain.RULE, Intent.FLAT);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        if (!ClippedTerrain.hasPeaks(probe)) {
            return;
        }
        Histogram surface = probe.sample().heights();
        Map<Integer, PeakSearch.Peaks> searched = new HashMap<>();
        for (HeightTerm slope : HeightTerm.allOf(probe)) {
            int end = slope.end();
            if (slope.isCap()
                    || slope.start() > surface.percentile(0.5)
                    || end <= surface.percentile(0.1)
                    || end + LEAST_HEIGHT >= probe.heights().fillEnd()) {
                continue;
            }
            PeakSearch.Peaks peaks = searched.computeIfAbsent(
                    end, y -> probe.peaks().reaching(y + FadeFinder.BAND, WANTED, PeakSearch.FIRST_LOOK));
            int top = peaks.tops().isEmpty() ? end : peaks.tops().get(0).pos().y();
            // Mountains thin out toward their top, and pillars do not.
            List<Spot> pillars = peaks.from(top - (top - end) / 4);
            if (top - end >= LEAST_HEIGHT
                    && pillars.size() >= LEAST_PILLARS
                    && 3 * pillars.size() >= 2 * peaks.tops().size()
                    && wouldEnd(probe, slope, pillars)) {
                reporter.report(
                        ClippedTerrain.blameTerm(
                                probe,
                                slope.node(),
                                pillars.get(0).atY(end),
                                "lifts the ground past the end of the slope",
                                "The slope that thins the rock ends at y " + end + " and is level above."),
                        pillars.get(0).above(),
                        "The peaks of " + probe.dimension() + " rise as pillars: " + pillars.size() + " of the "
                                + peaks.tops().size() + " that pass y " + end + ", among "
                                + ClippedTerrain.places(probe, peaks) + ", go on to near y " + top + ".",
                        "Extend the slope to the top of the world, or lower the peaks.");
                return;
            }
        }
    }

    /** Whether the pillars would end if the slope went on. */
    private static boolean wouldEnd(ProbedDimension probe, HeightTerm slope, List<Spot> pillars) {
        int end = slope.end();
        float beyond = slope.valueAt(end) + FAR * (slope.valueAt(end) - slope.valueAt(end - 1));
        DensityFunction extended = Rewrite.replacing(
                probe.worldgen(),
                probe.finalDensity(),
                slope.node(),
                new DensityFunction.Constant(slope.node().at(), beyond));
        long ended = pillars.stream()
                .map(pillar -> pillar.atY((end + pillar.pos().y()) / 2))
                .filter(middle -> probe.valueAt(extended, middle) <= 0)
                .count();
        return 4 * ended >= 3L * pillars.size();
    }
}
