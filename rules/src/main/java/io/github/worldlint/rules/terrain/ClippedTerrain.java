package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.Fade;
import io.github.worldlint.rules.blame.FadeFinder;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.HeightTerm;
import io.github.worldlint.rules.measure.Histogram;
import io.github.worldlint.rules.measure.PeakSearch;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.DensityFunction;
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
    public static final Threshold CLIPPED_PEAK_SHARE = new Threshold(
            "clipped-peak-share",
            0.15,
            0,
            1,
            "Reports from this share of the peaks cut by the top, or by a fade with 96 unused blocks above it. Vanilla's fades leave at most 64.");

    public static final Rule RULE = new Rule(
                    "clipped-terrain", Rule.Stage.PROBE, Severity.WARNING, CLIPPED_SHARE, CLIPPED_PEAK_SHARE)
            .silencedBy(Unplayable.rules());

    private static final int BAND = FadeFinder.BAND;

    private static final int PEAKS = 12;
    private static final double LEAST_PILE = 0.001;

    /** A column within this many blocks of the highest ground is a peak. */
    private static final int PEAK_HEIGHT = 56;
    /** Vanilla leaves 64 blocks above its fade. */
    private static final int UNUSED_HEIGHT = 96;
    /** Rare peaks that lose less than this are only rounded off. */
    private static final int LEAST_RISE = 24;

    private static final int LEAST_CUT_PEAKS = 6;

    public ClippedTerrain() {
        super(RULE, Intent.FLAT);
    }

    /** Pillars and a lid are found first, and are the same fault. */
    @Override
    public boolean isSilencedBy(Rule found, ProbedDimension probe) {
        return super.isSilencedBy(found, probe) || found.equals(RULE);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        if (hasPeaks(probe) && !judgeSample(probe, reporter) && mayHideCutPeaks(probe)) {
            judgeRarePeaks(probe, reporter);
        }
    }

    static boolean hasPeaks(ProbedDimension probe) {
        return probe.kind() == TerrainKind.ORDINARY
                && !probe.sample().isRoofed()
                && probe.sample().isFloored();
    }

    /** Whether enough of all columns are cut. */
    private static boolean judgeSample(ProbedDimension probe, ProbeReporter reporter) {
        Sample sample = probe.sample();
        double threshold = probe.threshold(CLIPPED_SHARE);
        int lid = probe.heights().fillEnd() - 1;
        Share atTop = sample.settle(threshold, () -> from(sample, lid));
        if (atTop.exceeds(threshold)) {
            reportTop(probe, peaks(sample, lid).get(0), atTop + " of the columns in " + sample, reporter);
            return true;
        }
        // Looking for the fade is cheaper than more chunks, and most worlds have none near their peaks.
        if (from(sample, table(sample) - BAND).value() < threshold / 4
                || fade(probe, sample).isEmpty()) {
            return false;
        }
        Share share = sample.settle(threshold, () -> from(sample, table(sample) - BAND));
        Optional<Fade> fade = fade(probe, sample).filter(found -> share.exceeds(threshold));
        fade.ifPresent(found -> reportFade(
                probe,
                found,
                table(sample),
                peaks(sample, table(sample) - BAND).get(0),
                share + " of the columns in " + sample,
                reporter));
        return fade.isPresent();
    }

    /** A fade just under the top may cut rare peaks, as it does in amplified terrain. That spares most worlds the search. */
    private static boolean mayHideCutPeaks(ProbedDimension probe) {
        int median = probe.sample().heights().percentile(0.5);
        int high = probe.heights().fillEnd() - UNUSED_HEIGHT;
        List<HeightTerm> fades = HeightTerm.allOf(probe).stream()
                .filter(term -> term.start() > median)
                .toList();
        return fades.isEmpty() || fades.stream().anyMatch(fade -> fade.end() <= high);
    }

    /** Measures the cut against the peaks, since a few great mountains cover little of the world. */
    private static void judgeRarePeaks(ProbedDimension probe, ProbeReporter reporter) {
        int top = probe.peaks().highest();
        int unused = probe.heights().fillEnd() - 1 - top;
        Histogram surface = probe.sample().heights();
        if ((unused > 0 && unused < UNUSED_HEIGHT) || top - PEAK_HEIGHT <= surface.percentile(0.5)) {
            return;
        }
        boolean isSuspect = unused == 0
                || HeightTerm.allOf(probe).stream()
                        .anyMatch(term -> top - PEAK_HEIGHT < term.start() && term.start() <= top + BAND);
        PeakSearch.Peaks peaks = probe.peaks()
                .reaching(top - PEAK_HEIGHT, 4 * PEAKS, isSuspect ? PeakSearch.CLOSE_LOOK : PeakSearch.FIRST_LOOK);
        List<Spot> cut = peaks.from(unused == 0 ? top : top - 2 * BAND);
        if (cut.size() < LEAST_CUT_PEAKS
                || cut.size()
                        < probe.threshold(CLIPPED_PEAK_SHARE) * peaks.tops().size()) {
            return;
        }
        String extent = cut.size() + " of the " + peaks.tops().size() + " that reach y " + (top - PEAK_HEIGHT)
                + ", among " + places(probe, peaks) + ",";
        if (unused > 0) {
            new FadeFinder(probe, cut, surface, top)
                    .find()
                    .filter(fade -> fade.hidesMountains() && fade.rise() >= LEAST_RISE)
                    .ifPresent(fade -> reportFade(probe, fade, top, cut.get(0), extent, reporter));
        } else if (4
                        * cut.stream()
                                .filter(peak -> probe.valueAt(probe.finalDensity(), peak.atY(top + LEAST_RISE)) > 0)
                                .count()
                >= cut.size()) {
            reportTop(probe, cut.get(0), extent, reporter);
        }
    }

    static String places(ProbedDimension probe, PeakSearch.Peaks peaks) {
        return Words.count(peaks.places(), "column") + " on "
                + Words.count(probe.seeds().size(), "seed");
    }

    /** A function of the height if the pack wrote it. Otherwise what lifts the ground to it. */
    static Suspect blameTerm(ProbedDimension probe, DensityFunction term, Spot ground, String effect, String evidence) {
        Blame blame = probe.blame();
        Location at = blame.definition(term).at();
        return blame.isEdited(at)
                ? blame.at(at, evidence)
                : DominantTerm.find(blame, probe.finalDensity(), ground, 1)
                        .suspect(effect)
                        .withNote(evidence, at);
    }

    private static void reportTop(ProbedDimension probe, Spot peak, String extent, ProbeReporter reporter) {
        Blame blame = probe.blame();
        Heights heights = probe.heights();
        int noiseEnd = heights.noiseMin() + heights.noiseHeight();
        Location limit = heights.fillEnd() < heights.levelEnd() || noiseEnd == heights.levelEnd()
                ? blame.field(probe.settings().at(), "noise", "height")
                : blame.field(probe.dimensionType().at(), "height");

        String evidence = "The terrain ends at y " + (heights.fillEnd() - 1) + ".";
        boolean isTypeTooShort = noiseEnd > heights.levelEnd();
        Suspect suspect = blame.isOverride(limit) || (isTypeTooShort && blame.isEdited(limit))
                ? blame.at(limit, evidence)
                : DominantTerm.find(blame, probe.finalDensity(), peak, 1)
                        .suspect("lifts the ground to the top")
                        .withNote(evidence, limit);
        reporter.report(
                suspect,
                peak.above(),
                problem(probe, extent, "the top of the world"),
                "Lower the peaks or make the world taller.");
    }

    private static void reportFade(
            ProbedDimension probe, Fade fade, int top, Spot peak, String extent, ProbeReporter reporter) {
        String evidence = "A fade sets in at y " + fade.start()
                + ", and without it a quarter of those peaks would stand at least " + Words.count(fade.rise(), "block")
                + " higher.";
        reporter.report(
                blameTerm(
                        probe,
                        fade.path().get(fade.path().size() - 1),
                        peak.atY(fade.start()),
                        "lifts the ground into a fade",
                        evidence),
                peak.above(),
                problem(probe, extent, "a flat top near y " + top),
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

    private static String problem(ProbedDimension probe, String extent, String where) {
        return "The peaks of " + probe.dimension() + " are cut off: " + extent + " end at " + where + ".";
    }
}
