package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.FlippedSign;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.Lid;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.schema.model.DimensionType;
import java.util.Optional;

/** {@code clipped-terrain} for a world with sky light whose sky is closed by rock. */
public final class SkyLid extends TerrainCheck {
    /** A roof with bedrock in this share of the columns is meant. */
    private static final double BEDROCK_SHARE = 0.5;

    public SkyLid() {
        super(ClippedTerrain.RULE);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Sample sample = probe.sample();
        DimensionType type = probe.dimensionType();
        if (probe.kind() == TerrainKind.ORDINARY
                && type.hasSkylight()
                && !type.hasCeiling()
                && sample.ofColumns(ChunkFigures::bedrockLids).value() < BEDROCK_SHARE) {
            Lid.find(probe, sample)
                    .ifPresent(lid -> suspect(probe, lid)
                            .ifPresent(suspect -> reporter.report(
                                    suspect,
                                    lid.solid().atY(lid.underside() - 1),
                                    probe.dimension() + " has sky light, but a lid of rock from y " + lid.underside()
                                            + " closes its sky in " + sample + ".",
                                    (lid.isUpsideDown()
                                                    ? "Make the final density fall with the height."
                                                    : "Make the final density end below 0 at the top.")
                                            + " If a roof is meant, set `has_ceiling` in the dimension type.")));
        }
    }

    /** Empty for a roof with a shape of its own. */
    private static Optional<Suspect> suspect(ProbedDimension probe, Lid lid) {
        Optional<Suspect> flipped = lid.isUpsideDown() ? FlippedSign.find(probe.blame(), lid) : Optional.empty();
        if (flipped.isPresent() || !lid.isAtTop()) {
            return flipped;
        }
        DominantTerm term = DominantTerm.find(
                probe.blame(),
                probe.finalDensity(),
                lid.solid().atY(probe.heights().fillEnd() - 1),
                1);
        return lid.isFlat() || term.isFaded() ? Optional.of(term.suspect("fills the sky")) : Optional.empty();
    }
}
