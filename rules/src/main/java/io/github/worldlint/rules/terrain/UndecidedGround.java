package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.rules.blame.BlockCause;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;

/** Ground that becomes air since the material rule gives it no block, where the game has no default block. */
final class UndecidedGround {
    /** One column of so many chunks is looked at. */
    private static final int CHUNKS = 9;

    /** Less than this share of the ground may be meant as caves. */
    private static final double LEAST_SHARE = 0.1;

    private UndecidedGround() {}

    /**
     * Reports it if there is much of it, and tells whether it did.
     *
     * @param verdict what that makes of the dimension, such as "is hollow"
     */
    static boolean report(ProbedDimension probe, ProbeReporter reporter, String verdict) {
        if (probe.plainGround().isPresent()) {
            return false;
        }
        int ground = 0;
        List<Spot> lost = new ArrayList<>();
        for (ChunkFigures figures :
                probe.sample().chunks().stream().limit(probe.affordable(CHUNKS)).toList()) {
            Spot column = figures.middle(0);
            BlockPos pos = column.pos();
            List<Chunk> stages = probe.world(column).generate(pos.x() >> 4, pos.z() >> 4, Stage.FILL, Stage.MATERIALS);
            Palette palette = stages.get(0).palette();
            for (int y = probe.heights().fillMin(); y < probe.heights().fillEnd(); y++) {
                if (palette.isSolid(stages.get(0).get(pos.x(), y, pos.z()))) {
                    ground++;
                    if (palette.isAir(stages.get(1).get(pos.x(), y, pos.z()))) {
                        lost.add(column.atY(y));
                    }
                }
            }
        }
        Spot spot = lost.size() > LEAST_SHARE * ground ? lost.get(lost.size() / 2) : null;
        if (spot == null
                || !BlockCause.isUndecided(probe.world(spot), probe.world(spot).explain(spot.pos()))) {
            return false;
        }
        Suspect suspect = BlockCause.undecided(probe.blame());
        reporter.report(
                suspect,
                spot,
                probe.dimension() + " " + verdict + ": about " + Words.percent((double) lost.size() / ground)
                        + " of what its density makes solid is air.",
                BlockCause.remedy(probe.blame(), suspect, ""));
        return true;
    }
}
