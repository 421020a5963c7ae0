package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;

/** {@code void-terrain}: no ground. */
public final class VoidTerrain extends Degeneracy {
    public static final Threshold VOID_GROUND_SHARE = new Threshold(
            "void-ground-share",
            0.005,
            0,
            1,
            "Reports below this share of columns with ground. Vanilla's End has 0.4, and sparse islands a few "
                    + "hundredths.");
    public static final Rule RULE = new Rule("void-terrain", Rule.Stage.PROBE, Severity.ERROR, VOID_GROUND_SHARE);

    /** As a share of the height. A thicker one with nothing below is a world upside down. */
    private static final double THIN_ROOF = 0.2;

    @Override
    Intent intent() {
        return Intent.VOID;
    }

    @Override
    void settle(ProbeContext probe, Sample sample) {
        sample.settle(probe.threshold(VOID_GROUND_SHARE), () -> ground(probe, sample, sample.chunks()));
    }

    @Override
    boolean isLacking(ProbeContext probe, Sample sample, List<ChunkFigures> chunks) {
        return ground(probe, sample, chunks).value() < probe.threshold(VOID_GROUND_SHARE);
    }

    @Override
    boolean isShownBy(ProbeContext probe, Sample sample, ChunkFigures chunk) {
        return ground(probe, sample, chunk) > 0;
    }

    @Override
    Finding finding(ProbeContext probe, Sample sample) {
        Heights heights = probe.heights();
        Spot spot = sample.most(chunk -> -chunk.grounded).middle(heights.fillMin() + heights.fillHeight() / 3);
        Suspect suspect = BlockCause.inColumn(probe, spot, heights.fillMin())
                .orElseGet(() -> DominantTerm.alongColumn(probe, spot, heights.fillMin() + 8, heights.fillEnd() - 1, -1)
                        .suspect(probe, "keeps the final density at 0 or below"));
        return probe.finding(
                RULE,
                suspect,
                spot,
                probe.dimension() + " is empty: " + ground(probe, sample, sample.chunks()) + " of the columns in "
                        + sample + " have ground.",
                "Ground needs a final density above 0 and a solid block from the material rule."
                        + probe.unlessMeant(intent()));
    }

    /** For noise settings whose heights miss those of the dimension type, so that nothing is filled. */
    static Optional<Finding> outsideTheLevel(ProbeContext probe) {
        if (probe.intends(Intent.VOID)) {
            return Optional.empty();
        }
        Heights heights = probe.heights();
        Suspect suspect = probe.blame()
                .at(
                        probe.blame().field(probe.settings().at(), "noise"),
                        "The noise covers " + Words.count(heights.noiseHeight(), "block") + " from y "
                                + heights.noiseMin() + ", and none of them is between y " + heights.levelMin() + " and "
                                + (heights.levelEnd() - 1) + ".");
        return Optional.of(probe.finding(
                RULE,
                suspect,
                new Spot(probe.seeds().get(0), 0, heights.levelMin(), 0),
                probe.dimension() + " is empty in every chunk.",
                "Give the noise the dimension type's `min_y` and `height`." + probe.unlessMeant(Intent.VOID)));
    }

    private static Share ground(ProbeContext probe, Sample sample, List<ChunkFigures> chunks) {
        return Share.of(chunks, chunk -> ground(probe, sample, chunk), chunk -> 256);
    }

    /** A thin roof is no ground, unless there is a floor under it. */
    private static int ground(ProbeContext probe, Sample sample, ChunkFigures chunk) {
        boolean isThinRoof = sample.isRoofed()
                && chunk.solidBlocks < THIN_ROOF * 256 * probe.heights().fillHeight();
        return isThinRoof ? chunk.floors.count() : chunk.grounded;
    }
}
