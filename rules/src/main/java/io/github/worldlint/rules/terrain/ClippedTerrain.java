package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.Fade;
import io.github.worldlint.rules.blame.FadeFinder;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** {@code clipped-terrain}: peaks cut by the world's top or by a fade below it. */
public final class ClippedTerrain extends TerrainCheck {
    public static final Threshold CLIPPED_SHARE = new Threshold(
            "clipped-share",
            0.04,
            0,
            1,
            "Reports from this share of columns cut by the top or a fade. Amplified terrain stays under 0.01.");
    public static final Rule RULE = new Rule("clipped-terrain", Rule.Stage.PROBE, Severity.WARNING, CLIPPED_SHARE)
            .silencedBy(Unplayable.rules());

    private static final int BAND = FadeFinder.BAND;

    private static final int PEAKS = 12;
    private static final double LEAST_PILE = 0.001;

    public ClippedTerrain() {
        super(RULE, Intent.FLAT);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Sample sample = probe.sample();
        if (probe.kind() != TerrainKind.ORDINARY || sample.isRoofed() || !sample.isFloored()) {
            return;
        }
        double threshold = probe.threshold(CLIPPED_SHARE);
        Share atTop =
                sample.settle(threshold, () -> from(sample, probe.heights().fillEnd() - 1));
        if (atTop.exceeds(threshold)) {
            reportTop(probe, atTop, reporter);
            return;
        }
        // Looking for the fade is cheaper than more chunks, and most worlds have none near their peaks.
        if (from(sample, table(sample) - BAND).value() < threshold / 4
                || fade(probe, sample).isEmpty()) {
            return;
        }
        Share share = sample.settle(threshold, () -> from(sample, table(sample) - BAND));
        fade(probe, sample)
                .filter(fade -> share.exceeds(threshold))
                .ifPresent(fade -> reportFade(probe, fade, share, reporter));
    }

    private static void reportTop(ProbedDimension probe, Share share, ProbeReporter reporter) {
        Blame blame = probe.blame();
        Heights heights = probe.heights();
        int noiseEnd = heights.noiseMin() + heights.noiseHeight();
        Location limit = heights.fillEnd() < heights.levelEnd() || noiseEnd == heights.levelEnd()
                ? blame.field(probe.settings().at(), "noise", "height")
                : blame.field(probe.dimensionType().at(), "height");
        int lid = heights.fillEnd() - 1;
        Spot peak = peaks(probe.sample(), lid).get(0);
        String evidence = "The terrain ends at y " + lid + ".";
        boolean isTypeTooShort = noiseEnd > heights.levelEnd();
        Suspect suspect = blame.isOverride(limit) || (isTypeTooShort && blame.isEdited(limit))
                ? blame.at(limit, evidence)
                : DominantTerm.find(blame, probe.finalDensity(), peak, 1)
                        .suspect("lifts the ground to the top")
                        .withNote(evidence, limit);
        reporter.report(
                suspect,
                peak.above(),
                problem(probe, share, "the top of the world"),
                "Lower the peaks or make the world taller.");
    }

    private static void reportFade(ProbedDimension probe, Fade fade, Share share, ProbeReporter reporter) {
        Blame blame = probe.blame();
        int top = table(probe.sample());
        Spot peak = peaks(probe.sample(), top - BAND).get(0);
        String evidence = "A fade sets in at y " + fade.start()
                + ", and without it a quarter of those peaks would stand at least "
                + Words.count(fade.rise(), "block") + " higher.";
        Location at = blame.definition(fade.path().get(fade.path().size() - 1)).at();
        Suspect suspect = blame.isEdited(at)
                ? blame.at(at, evidence)
                : DominantTerm.find(blame, probe.finalDensity(), peak.atY(fade.start()), 1)
                        .suspect("lifts the ground into a fade")
                        .withNote(evidence, at);
        reporter.report(
                suspect,
                peak.above(),
                problem(probe, share, "a flat top near y " + top),
                "Move the fade up, or lower the peaks.");
    }

    /** The highest surface, leaving out stray spires. */
    private static int table(Sample sample) {
        return sample.heights().percentile(1 - LEAST_PILE);
    }

    private static Optional<Fade> fade(ProbedDimension probe, Sample sample) {
        return new FadeFinder(probe, peaks(sample, table(sample) - BAND), sample.heights(), table(sample)).find();
    }

    private static Share from(Sample sample, int y) {
        return sample.share(
                chunk -> chunk.tops().countFrom(y), chunk -> chunk.tops().count());
    }

    private static List<Spot> peaks(Sample sample, int y) {
        return sample.chunks().stream()
                .filter(chunk -> chunk.tops().countFrom(y) > 0)
                .sorted(Comparator.comparingInt(chunk -> -chunk.tops().countFrom(y)))
                .limit(PEAKS)
                .map(chunk -> chunk.spot(chunk.tops(), chunk.tops().highestColumn()))
                .toList();
    }

    private static String problem(ProbedDimension probe, Share share, String where) {
        return "The peaks of " + probe.dimension() + " are cut off: " + share + " of the columns in " + probe.sample()
                + " end at " + where + ".";
    }
}
