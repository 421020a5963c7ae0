package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.ChunkMeter;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import java.util.List;
import java.util.Objects;

/** {@code flooded-caves} for a world that was deepened below the game's lava level, which no pack can move. */
public final class DeepLava extends TerrainCheck {
    /** Beyond vanilla's. Fewer make lava lakes like vanilla's, only deeper. */
    private static final int LEAST_LAYERS = 16;
    /** Per column. Less is a few pockets. */
    private static final double LEAST_BLOCKS = 0.5;

    public DeepLava() {
        super(FloodedCaves.RULE, Intent.OCEAN);
    }

    /** Caves that are flooded at every height are reported as such, and holes in the floor come from the same deepening. */
    @Override
    public boolean isSilencedBy(Rule found, ProbedDimension probe) {
        return super.isSilencedBy(found, probe) || found.equals(FloodedCaves.RULE) || found.equals(OpenFloor.RULE);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Heights heights = probe.heights();
        if (ChunkMeter.deepLavaEnd(heights) - heights.fillMin() < LEAST_LAYERS
                || FloodedCaves.hasLavaSea(probe)
                || probe.kind() != TerrainKind.ORDINARY) {
            return;
        }
        Sample sample = probe.sample();
        Share lava = sample.settle(LEAST_BLOCKS, () -> sample.ofColumns(ChunkFigures::deepLavaBlocks));
        if (!lava.exceeds(LEAST_BLOCKS)) {
            return;
        }
        Blame blame = probe.blame();
        int level = ChunkMeter.lavaLevel(heights);
        Location bottom = blame.field(probe.settings().at(), "noise", "min_y");
        reporter.report(
                blame.among(
                        new Suspect(
                                bottom,
                                "The game fills every hollow below y " + level
                                        + " with lava, however deep the world is."),
                        List.of(blame.field(probe.dimensionType().at(), "min_y"))),
                Objects.requireNonNull(sample.most(ChunkFigures::deepLavaBlocks).deepLava()),
                "The deep caves of " + probe.dimension() + " are full of lava: it fills those of the lowest "
                        + (level - heights.fillMin()) + " layers in " + lava.hits() + " of " + sample + ".",
                "Close the caves below y " + level + " with a fade, or keep the bottom at y "
                        + ChunkMeter.deepLavaEnd(heights) + " and raise the ground.");
    }
}
