package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.BlockCause;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import java.util.List;

/** {@code void-terrain}: no ground. */
public final class VoidTerrain extends Degeneracy {
    public static final Threshold VOID_GROUND_SHARE = new Threshold(
            "void-ground-share",
            0.005,
            0,
            1,
            "Reports below this share of columns with ground. Vanilla's End has 0.4, and sparse islands a few "
                    + "hundredths.");
    public static final Rule RULE = new Rule("void-terrain", Rule.Stage.PROBE, Severity.ERROR, VOID_GROUND_SHARE)
            .silencedBy(NonFiniteDensity.RULE);

    /** As a share of the height. A thicker one with nothing below is a world upside down. */
    private static final double THIN_ROOF = 0.2;

    public VoidTerrain() {
        super(RULE, TerrainKind.VOID, Intent.VOID);
    }

    @Override
    void settle(ProbedDimension probe, Sample sample) {
        sample.settle(probe.threshold(VOID_GROUND_SHARE), () -> ground(probe, sample, sample.chunks()));
    }

    @Override
    boolean isLacking(ProbedDimension probe, Sample sample, List<ChunkFigures> chunks) {
        return ground(probe, sample, chunks).value() < probe.threshold(VOID_GROUND_SHARE);
    }

    @Override
    boolean isFoundIn(ProbedDimension probe, Sample sample, ChunkFigures chunk) {
        return ground(probe, sample, chunk) > 0;
    }

    @Override
    void report(ProbedDimension probe, Sample sample, ProbeReporter reporter) {
        Heights heights = probe.heights();
        Spot spot = sample.most(chunk -> -chunk.grounded()).middle(heights.fillMin() + heights.fillHeight() / 3);
        Suspect suspect = BlockCause.inColumn(probe.blame(), spot, heights.fillMin())
                .orElseGet(() -> DominantTerm.alongColumn(
                                probe.blame(), spot, heights.fillMin() + 8, heights.fillEnd() - 1, -1)
                        .suspect("keeps the final density at 0 or below"));
        reporter.report(
                suspect,
                spot,
                probe.dimension() + " is empty: " + ground(probe, sample, sample.chunks()) + " of the columns in "
                        + sample + " have ground.",
                BlockCause.remedy(
                        probe.blame(),
                        suspect,
                        "Ground needs a final density above 0 and a solid block from the "
                                + probe.blame().vocabulary().rule() + "."));
    }

    private static Share ground(ProbedDimension probe, Sample sample, List<ChunkFigures> chunks) {
        return Share.of(chunks, chunk -> ground(probe, sample, chunk), chunk -> 256);
    }

    /** A thin roof is no ground, unless there is a floor under it. */
    private static int ground(ProbedDimension probe, Sample sample, ChunkFigures chunk) {
        boolean isThinRoof = sample.isRoofed()
                && chunk.solidBlocks() < THIN_ROOF * 256 * probe.heights().fillHeight();
        return isThinRoof ? chunk.floors().count() : chunk.grounded();
    }
}
