package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.BlockCause;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.FlippedSign;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.Histogram;
import io.github.worldlint.rules.measure.Lid;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import java.util.List;
import java.util.Optional;

/** {@code flooded-terrain}: no dry land. */
public final class FloodedTerrain extends Degeneracy {
    public static final Threshold FLOODED_DRY_SHARE = new Threshold(
            "flooded-dry-share",
            0.01,
            0,
            1,
            "Reports below this share of dry columns. Stray peaks make a few thousandths, and an ocean with "
                    + "islands 0.05 or more.");
    public static final Rule RULE = new Rule("flooded-terrain", Rule.Stage.PROBE, Severity.ERROR, FLOODED_DRY_SHARE)
            .silencedBy(NonFiniteDensity.RULE, VoidTerrain.RULE, SolidTerrain.RULE);

    private static final int USUAL_SEA_LEVEL = 63;

    public FloodedTerrain() {
        super(RULE, TerrainKind.OCEAN, Intent.OCEAN);
    }

    @Override
    void settle(ProbedDimension probe, Sample sample) {
        sample.settle(probe.threshold(FLOODED_DRY_SHARE), () -> dry(sample, sample.chunks()));
    }

    @Override
    boolean isLacking(ProbedDimension probe, Sample sample, List<ChunkFigures> chunks) {
        return dry(sample, chunks).value() < probe.threshold(FLOODED_DRY_SHARE)
                && chunks.stream().anyMatch(chunk -> sample.surface(chunk).wet() > 0);
    }

    @Override
    boolean isFoundIn(ProbedDimension probe, Sample sample, ChunkFigures chunk) {
        return sample.surface(chunk).dry() > 0;
    }

    @Override
    void report(ProbedDimension probe, Sample sample, ProbeReporter reporter) {
        ChunkFigures wettest = sample.most(chunk -> sample.surface(chunk).wet());
        Heights heights = probe.heights();
        Spot spot = wettest.spot(
                sample.surface(wettest).wetColumn(),
                Math.max(heights.fillMin(), Math.min(heights.seaLevel(), heights.fillEnd() - 1)));
        String problem = probe.dimension() + " is flooded: " + dry(sample, sample.chunks()) + " of the "
                + (sample.isRoofed() ? "floors" : "columns") + " in " + sample + " are dry.";
        Optional<Suspect> flipped =
                Lid.find(probe, sample).filter(Lid::isUpsideDown).flatMap(lid -> FlippedSign.find(probe.blame(), lid));
        if (flipped.isPresent()) {
            reporter.report(
                    flipped.get(),
                    spot,
                    problem + " It is upside down, with the rock above the sea.",
                    "Make the final density fall with the height.");
            return;
        }
        Histogram surface = sample.heights();
        String levels = "The sea level is " + heights.seaLevel() + ", and nine tenths of the ground lie at y "
                + surface.percentile(0.9) + " or below.";
        Location seaLevel = probe.blame().field(probe.settings().at(), "sea_level");
        Optional<Suspect> removal =
                sample.isRoofed() ? Optional.empty() : BlockCause.inColumn(probe.blame(), spot, heights.seaLevel() - 1);
        Suspect suspect = removal.orElseGet(() -> {
            if (heights.seaLevel() <= surface.percentile(0.5)) {
                return probe.blame()
                        .at(
                                probe.blame()
                                        .field(
                                                probe.settings().at(),
                                                probe.blame().vocabulary().aquifers()),
                                "The fluid lies above the sea level of " + heights.seaLevel() + ".");
            }
            boolean isRaised = probe.blame().isOverride(seaLevel)
                    || (probe.blame().isEdited(seaLevel) && heights.seaLevel() > USUAL_SEA_LEVEL + 1);
            return isRaised
                    ? probe.blame().at(seaLevel, levels)
                    : DominantTerm.alongColumn(
                                    probe.blame(),
                                    spot,
                                    Math.min(spot.pos().y(), surface.highest() + 1),
                                    spot.pos().y(),
                                    -1)
                            .suspect("keeps the ground under the sea level of " + heights.seaLevel())
                            .withNote(levels, seaLevel);
        });
        reporter.report(
                suspect,
                spot,
                problem,
                (removal.isPresent()
                        ? "Leave the top of the ground solid."
                        : "Lower `sea_level` or raise the ground."));
    }

    private static Share dry(Sample sample, List<ChunkFigures> chunks) {
        return Share.of(
                chunks,
                chunk -> sample.surface(chunk).dry(),
                chunk -> sample.surface(chunk).dry() + sample.surface(chunk).wet());
    }
}
