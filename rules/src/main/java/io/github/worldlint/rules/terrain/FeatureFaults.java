package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.OutOfRegionException;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.analysis.FeatureReach;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.FeatureFigures;
import io.github.worldlint.rules.measure.FeatureSurvey;
import io.github.worldlint.rules.measure.Funnel;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What a survey shows of features that do place: crashes, writes beyond their reach, and far too much work. */
record FeatureFaults(ProbedDimension probe, FeatureSurvey survey, List<JudgedFeature> features) {
    /** The most that a chunk of vanilla's overworld takes. */
    private static final int VANILLA_STEPS = 12_600;

    private static final double VANILLA_UNITS = 15_000_000;

    private static final int FEWEST_DROPPED = 8;

    /** A sample of slow chunks grows by this many at a time. */
    private static final int STRIDE = 8;

    private static final String SLOW_REMEDY =
            "Lower its counts, which multiply each other, or put a filter before the last of them.";

    ProbedStack.Searched search() {
        List<Finding> findings = new ArrayList<>();
        for (JudgedFeature feature : features) {
            FeatureFigures figures = survey.of(feature.name());
            figures.failure()
                    .flatMap(failure -> stopped(feature, failure))
                    .or(() -> cutOff(feature, figures))
                    .ifPresent(findings::add);
        }
        long workLeft = SurveyLimit.of(probe, 0, features.size()).least();
        List<String> unjudged = new ArrayList<>();
        Map<String, Double> suspects = suspects();
        Map<Set<Id>, List<FeatureSurvey.ChunkLoad>> closer = new HashMap<>();
        for (JudgedFeature feature : features) {
            Double firstRatio = suspects.get(feature.name());
            if (firstRatio != null && workLeft > 0 && !closer.containsKey(feature.biomes())) {
                FeatureSurvey sample = closerLook(feature, firstRatio);
                workLeft -= sample.work();
                closer.put(feature.biomes(), sample.loads());
            }
            if (firstRatio != null) {
                Optional.ofNullable(closer.get(feature.biomes()))
                        .ifPresentOrElse(
                                loads -> slow(feature, loads).ifPresent(findings::add),
                                () -> unjudged.add(feature.name()));
            }
        }
        return new ProbedStack.Searched(
                findings, SurveyLimit.notChecked(probe, "Whether these features are too slow", unjudged));
    }

    /** The costliest feature of each busy chunk, with the ratio of the first such chunk. */
    private Map<String, Double> suspects() {
        double suspicious = probe.threshold(SlowGeneration.SLOW_FEATURES_RATIO) / 2;
        Map<String, Double> suspects = new HashMap<>();
        for (FeatureSurvey.ChunkLoad load : survey.loads()) {
            if (ratio(List.of(load)) >= suspicious) {
                load.features().stream()
                        .max(Comparator.comparingDouble(FeatureSurvey.Load::units))
                        .ifPresent(costliest -> suspects.putIfAbsent(costliest.feature(), ratio(List.of(load))));
            }
        }
        return suspects;
    }

    private Optional<Finding> stopped(JudgedFeature feature, FeatureFigures.Failure failure) {
        if (!(failure.cause() instanceof GenerationException cause)) {
            return Optional.empty();
        }
        Optional<Location> culprit = cause.at().filter(Location::isChecked);
        if (cause instanceof WorkLimitException) {
            return finding(
                    SlowGeneration.RULE,
                    feature,
                    largestCount(feature).or(() -> culprit),
                    failure.chunk(),
                    "The probe had to stop " + feature.name() + " in " + probe.dimension() + ". " + cause.getMessage(),
                    SLOW_REMEDY);
        } else if (cause instanceof OutOfRegionException) {
            return finding(
                    FeatureReach.RULE,
                    feature,
                    culprit,
                    failure.chunk(),
                    feature.name() + " very likely crashes the game. " + cause.getMessage(),
                    "Keep its offsets and its size within 14 blocks of its chunk.");
        }
        return finding(
                SharedRules.GENERATION_CRASH,
                feature,
                culprit,
                failure.chunk(),
                "The game throws while it places " + feature.name() + ". " + cause.getMessage(),
                "Change this value, since the server stops when it gets here.");
    }

    private Optional<Finding> cutOff(JudgedFeature feature, FeatureFigures figures) {
        double share = (double) figures.dropped() / (figures.dropped() + figures.written());
        return figures.firstDropped()
                .filter(spot ->
                        feature.isOwn() && figures.dropped() >= FEWEST_DROPPED && share >= FeatureReach.NOTICEABLE)
                .flatMap(spot -> finding(
                        FeatureReach.RULE,
                        feature,
                        figures.dropper().map(Node::at).filter(Location::isChecked),
                        spot,
                        feature.name() + " writes beyond " + FeatureReach.LIMIT + ", and the game drops those blocks: "
                                + Words.percent(share) + " of them in " + Words.count(figures.chunks(), "chunk")
                                + " of " + probe.dimension() + ".",
                        "Make it smaller, or offset it less."));
    }

    /** The mean over some chunks, for the features that pass a test. */
    private static double mean(
            List<FeatureSurvey.ChunkLoad> loads,
            Predicate<String> counts,
            ToDoubleFunction<FeatureSurvey.Load> figure) {
        return loads.stream()
                        .flatMap(load -> load.features().stream())
                        .filter(load -> counts.test(load.feature()))
                        .mapToDouble(figure)
                        .sum()
                / loads.size();
    }

    private static double ratio(List<FeatureSurvey.ChunkLoad> loads) {
        return Math.max(
                mean(loads, any -> true, FeatureSurvey.Load::steps) / VANILLA_STEPS,
                mean(loads, any -> true, FeatureSurvey.Load::units) / VANILLA_UNITS);
    }

    /**
     * One busy chunk may be chance, so the verdict takes a sample of its own. It grows while it is near the threshold, up to a size that is smaller the slower that chunk was.
     */
    private FeatureSurvey closerLook(JudgedFeature feature, double firstRatio) {
        FeatureSurvey closer =
                new FeatureSurvey(probe, Map.of(feature.name(), feature.biomes()), FeatureSurvey.Effort.WHOLE);
        int most = (int) Math.min(32, Math.max(4, 1000 / firstRatio));
        int size = 0;
        do {
            size = Math.min(most, size + STRIDE);
            closer.extend(Map.of(feature.name(), size));
        } while (size < most
                && Share.of(closer.loads(), load -> ratio(List.of(load)), load -> 1)
                        .isNear(probe.threshold(SlowGeneration.SLOW_FEATURES_RATIO)));
        return closer;
    }

    private Optional<Finding> slow(JudgedFeature feature, List<FeatureSurvey.ChunkLoad> loads) {
        if (ratio(loads) < probe.threshold(SlowGeneration.SLOW_FEATURES_RATIO)) {
            return Optional.empty();
        }
        double share = mean(loads, feature.name()::equals, FeatureSurvey.Load::units)
                / mean(loads, any -> true, FeatureSurvey.Load::units);
        return finding(
                SlowGeneration.RULE,
                feature,
                largestCount(feature),
                loads.get(0).chunk(),
                "In " + Words.count(loads.size(), "chunk") + " of " + Words.list(feature.biomes(), 3)
                        + ", features take " + Words.decimal(ratio(loads))
                        + " times the work of the busiest chunk of the vanilla overworld. " + feature.name() + " takes "
                        + Words.percent(share) + " of that, with "
                        + Words.count(
                                Math.round(mean(loads, feature.name()::equals, FeatureSurvey.Load::steps)),
                                "placement step")
                        + " a chunk.",
                SLOW_REMEDY);
    }

    /** The modifier of the packs' that multiplies its positions most. */
    private Optional<Location> largestCount(JudgedFeature feature) {
        return survey.of(feature.name()).funnel().stream()
                .flatMap(FeatureFaults::gates)
                .filter(gate ->
                        gate.results() > 2 * gate.attempts() && gate.node().at().isChecked())
                .max(Comparator.comparingLong(Funnel.Gate::results))
                .map(gate -> gate.node().at());
    }

    private static Stream<Funnel.Gate> gates(Funnel funnel) {
        return Stream.concat(funnel.gates().stream(), funnel.nested().stream().flatMap(FeatureFaults::gates));
    }

    /** @param culprit where to report it; if empty, wherever the packs have a part in the feature */
    private Optional<Finding> finding(
            Rule rule, JudgedFeature feature, Optional<Location> culprit, Spot spot, String problem, String remedy) {
        Spot seen = spot.pos().y() == 0 ? spot.atY(probe.heights().seaLevel()) : spot;
        return culprit.or(() -> feature.files().stream()
                        .flatMap(key -> probe.stack().packs().packFile(key).stream())
                        .map(PackFile::at)
                        .filter(Location::isChecked)
                        .findFirst())
                .or(feature::entry)
                .map(at -> ProbeReporter.finding(rule, probe, new Suspect(at, ""), seen, problem, remedy)
                        .withSubject(feature.name()));
    }
}
