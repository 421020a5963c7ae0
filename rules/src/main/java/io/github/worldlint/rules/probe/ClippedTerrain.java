package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** {@code clipped-terrain}: peaks cut by the world's top or by a fade below it. */
public final class ClippedTerrain {
    public static final Threshold CLIPPED_SHARE = new Threshold(
            "clipped-share",
            0.04,
            0,
            1,
            "Reports from this share of columns cut by the top or a fade. Amplified terrain stays under 0.01.");
    public static final Rule RULE = new Rule("clipped-terrain", Rule.Stage.PROBE, Severity.WARNING, CLIPPED_SHARE);

    private static final int BAND = FadeFinder.BAND;

    private static final int PEAKS = 12;
    private static final double LEAST_PILE = 0.001;

    private ClippedTerrain() {}

    static Optional<Finding> judge(ProbeContext probe, Sample sample) {
        if (probe.intends(Intent.FLAT) || sample.isRoofed() || !sample.isFloored()) {
            return Optional.empty();
        }
        double threshold = probe.threshold(CLIPPED_SHARE);
        int lid = probe.heights().fillEnd() - 1;
        Share atTop = sample.settle(threshold, () -> from(sample, lid));
        if (atTop.exceeds(threshold)) {
            Heights heights = probe.heights();
            Location limit = heights.fillEnd() < heights.levelEnd()
                            || heights.noiseMin() + heights.noiseHeight() == heights.levelEnd()
                    ? probe.blame().field(probe.settings().at(), "noise", "height")
                    : probe.blame()
                            .field(
                                    probe.definition()
                                            .type()
                                            .resolve(probe.worldgen()::dimensionType)
                                            .at(),
                                    "height");
            Spot peak = peaks(sample, lid).get(0);
            String evidence = "The terrain ends at y " + lid + ".";
            boolean isTypeTooShort = heights.noiseMin() + heights.noiseHeight() > heights.levelEnd();
            Suspect suspect = probe.blame().isOverride(limit)
                            || (isTypeTooShort && probe.blame().isEdited(limit))
                    ? probe.blame().at(limit, evidence)
                    : DominantTerm.find(probe, probe.finalDensity(), peak, 1)
                            .suspect(probe, "lifts the ground to the top")
                            .withNote(evidence, limit);
            return Optional.of(finding(
                    probe,
                    sample,
                    suspect,
                    peak,
                    atTop,
                    "the top of the world",
                    "Lower the peaks or make the world taller."));
        }
        // Looking for the fade is cheaper than more chunks, and most worlds have none near their peaks.
        if (from(sample, table(sample) - BAND).value() < threshold / 4
                || fade(probe, sample).isEmpty()) {
            return Optional.empty();
        }
        Share share = sample.settle(threshold, () -> from(sample, table(sample) - BAND));
        return fade(probe, sample).filter(fade -> share.exceeds(threshold)).map(fade -> {
            int top = table(sample);
            Spot peak = peaks(sample, top - BAND).get(0);
            String evidence = "A fade sets in at y " + fade.start()
                    + ", and without it a quarter of those peaks would stand at least "
                    + Words.count(fade.rise(), "block") + " higher.";
            Location at = probe.blame()
                    .definition(fade.path().get(fade.path().size() - 1))
                    .at();
            Suspect suspect = probe.blame().isEdited(at)
                    ? probe.blame().at(at, evidence)
                    : DominantTerm.find(probe, probe.finalDensity(), peak.atY(fade.start()), 1)
                            .suspect(probe, "lifts the ground into a fade")
                            .withNote(evidence, at);
            return finding(
                    probe,
                    sample,
                    suspect,
                    peak,
                    share,
                    "a flat top near y " + top,
                    "Move the fade up, or lower the peaks.");
        });
    }

    /** The highest surface, leaving out stray spires. */
    private static int table(Sample sample) {
        return sample.heights().percentile(1 - LEAST_PILE);
    }

    private static Optional<Fade> fade(ProbeContext probe, Sample sample) {
        return new FadeFinder(probe, peaks(sample, table(sample) - BAND), sample.heights(), table(sample)).find();
    }

    private static Share from(Sample sample, int y) {
        return sample.share(chunk -> chunk.tops.countFrom(y), chunk -> chunk.tops.count());
    }

    private static List<Spot> peaks(Sample sample, int y) {
        return sample.chunks().stream()
                .filter(chunk -> chunk.tops.countFrom(y) > 0)
                .sorted(Comparator.comparingInt(chunk -> -chunk.tops.countFrom(y)))
                .limit(PEAKS)
                .map(chunk -> chunk.spot(chunk.tops, chunk.tops.highestColumn()))
                .toList();
    }

    private static Finding finding(
            ProbeContext probe, Sample sample, Suspect suspect, Spot peak, Share share, String where, String remedy) {
        return probe.finding(
                RULE,
                suspect,
                peak.atY(peak.pos().y() + 1),
                "The peaks of " + probe.dimension() + " are cut off: " + share + " of the columns in " + sample
                        + " end at " + where + ".",
                remedy + probe.unlessMeant(Intent.FLAT));
    }
}
