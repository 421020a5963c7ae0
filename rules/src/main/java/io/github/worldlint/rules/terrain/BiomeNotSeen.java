package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.blame.ClimateBlame;
import io.github.worldlint.rules.measure.BiomeSurvey;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** {@code biome-not-seen}: listed biomes that the climate never reaches, in one finding for each axis that they miss. */
public final class BiomeNotSeen extends BiomeCheck {
    public static final Rule RULE = new Rule("biome-not-seen", Rule.Stage.PROBE, Severity.WARNING)
            .silencedBy(Unplayable.rules(BiomeDominates.RULE));

    private static final int NAMED = 12;

    public BiomeNotSeen() {
        super(RULE);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        BiomeSurvey survey = survey(probe);
        survey.unseen().stream()
                .collect(Collectors.groupingBy(survey::missedAxis, TreeMap::new, Collectors.toList()))
                .forEach((axis, unseen) -> report(probe, unseen, axis, reporter));
    }

    private static void report(ProbedDimension probe, List<Id> unseen, int axis, ProbeReporter reporter) {
        BiomeSurvey survey = survey(probe);
        Id first = unseen.get(0);
        Spot spot = survey.search().nearest(first, 1).stream()
                .findFirst()
                .orElse(survey.climate().points().get(0))
                .spot();
        boolean isOne = unseen.size() == 1;
        String problem = Words.list(unseen, NAMED) + (isOne ? " never occurs in " : " never occur in ")
                + probe.dimension() + ": not at " + survey.climate() + ", nor in a search toward "
                + (isOne ? "its" : "their") + " climate.";
        String remedy = axis == BiomeSurvey.NO_AXIS
                ? "Give it parameters of its own that the climate reaches, or a lower `offset`."
                : "Move the parameter into that range, or widen the router's `" + ClimateBlame.FUNCTIONS.get(axis)
                        + "`.";
        reporter.report(
                reporter.finding(ClimateBlame.ofMissing(probe.blame(), survey, first, axis), spot, problem, remedy)
                        .withSubject(probe.dimension() + ": " + Words.list(unseen, unseen.size())));
    }
}
