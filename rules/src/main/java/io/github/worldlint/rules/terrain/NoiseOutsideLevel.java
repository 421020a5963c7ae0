package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.support.Words;

/** {@code void-terrain} for noise settings whose heights miss those of the dimension type, so that nothing is filled. */
public final class NoiseOutsideLevel extends TerrainCheck {
    public NoiseOutsideLevel() {
        super(VoidTerrain.RULE, Intent.VOID);
    }

    @Override
    boolean appliesTo(ProbedDimension probe) {
        return probe.hasNoise();
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Heights heights = probe.heights();
        if (heights.fillHeight() > 0) {
            return;
        }
        String evidence = "The noise covers " + Words.count(heights.noiseHeight(), "block") + " from y "
                + heights.noiseMin() + ", and none of them is between y " + heights.levelMin() + " and "
                + (heights.levelEnd() - 1) + ".";
        reporter.report(
                probe.blame().at(probe.blame().field(probe.settings().at(), "noise"), evidence),
                new Spot(probe.seeds().get(0), 0, heights.levelMin(), 0),
                probe.dimension() + " is empty in every chunk.",
                "Give the noise the dimension type's `min_y` and `height`.");
    }
}
