package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.ClimateBlame;
import io.github.worldlint.rules.measure.BiomeSurvey;
import io.github.worldlint.rules.measure.Climate;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.stream.IntStream;

/** {@code biome-dominates}: one biome crowds out the rest. */
public final class BiomeDominates extends BiomeCheck {
    public static final Threshold BIOME_DOMINATES_SHARE = new Threshold(
            "biome-dominates-share",
            0.95,
            0,
            1,
            "Reports from this share of the climate in one biome. Vanilla's commonest has under 0.5, and the sea "
                    + "of an ocean world about 0.85.");

    public static final Rule RULE = new Rule(
                    "biome-dominates", Rule.Stage.PROBE, Severity.WARNING, BIOME_DOMINATES_SHARE)
            .silencedBy(Unplayable.rules());

    private static final int NAMED = 4;

    /** In some band of the height, a biome under this share leaves room for the others, as over cave biomes. */
    private static final double CROWDED_BAND = 0.8;

    public BiomeDominates() {
        super(RULE);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        BiomeSurvey survey = survey(probe);
        double threshold = probe.threshold(BIOME_DOMINATES_SHARE);
        if (survey.share(survey.commonest()) > threshold - 0.05) {
            survey.climate().extendTo(Climate.CLOSE_LOOK);
        }
        List<Id> unseen = survey.unseen();
        Id biome = survey.commonest();
        boolean isConstant = !unseen.isEmpty() && survey.climate().isConstant();
        if (!isConstant && !crowdsOut(survey, biome, threshold)) {
            return;
        }
        Spot spot = survey.search().find(biome, 0).findFirst().orElseThrow();
        String others = unseen.isEmpty()
                ? ""
                : " " + Words.list(unseen, NAMED) + (unseen.size() == 1 ? " was" : " were") + " never found.";
        String problem = biome + " crowds out the other biomes of " + probe.dimension() + ": it has "
                + Words.percent(survey.share(biome)) + " of " + survey.climate() + "." + others;
        Blame blame = probe.blame();
        if (isConstant) {
            reporter.report(
                    ClimateBlame.ofConstantClimate(blame),
                    spot,
                    problem,
                    "Drive the climate functions on which the biomes differ with noise.");
            return;
        }
        List<Id> rivals =
                survey.biomes().stream().filter(other -> !other.equals(biome)).toList();
        Id rival = unseen.isEmpty() ? rivals.get(0) : unseen.get(0);
        List<ClimateBox> boxes = survey.search().boxes(rival).list();
        if (rivals.stream().allMatch(other -> survey.leastOffset(other) > survey.leastOffset(biome))
                && blame.isEdited(boxes.get(0).at())) {
            reporter.report(
                    ClimateBlame.ofOffset(blame, rival, boxes.get(0)), spot, problem, "Bring the offsets near 0.");
        } else {
            reporter.report(
                    ClimateBlame.ofMissing(blame, survey, rival, survey.farthestAxis(rival, biome)),
                    spot,
                    problem,
                    "Move the other biomes' parameters into the climate's usual range, or widen the climate.");
        }
    }

    /** One missing biome of two is left to {@code biome-not-seen}. */
    private static boolean crowdsOut(BiomeSurvey survey, Id biome, double threshold) {
        return survey.share(biome) >= threshold
                && !(survey.unseen().size() == 1 && survey.biomes().size() == 2)
                && IntStream.range(0, Climate.BANDS)
                        .allMatch(band -> survey.shareInBand(biome, band) >= threshold * CROWDED_BAND)
                && (!survey.unseen().isEmpty() || !survey.isRegional(biome));
    }
}
