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
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a survey shows of features that do place: crashes, writes beyond their reach, and far too much work. */
record FeatureFaults(ProbedDimension probe, FeatureSurvey survey, List<JudgedFeature> features) {
    /** The most that a chunk of vanilla's overworld takes. */
    private static final int VANILLA_STEPS = 12_600;

    private static final double VANILLA_UNITS = 30_000_000;

    private static final int FEWEST_DROPPED = 8;
    private static final String SLOW_REMEDY =
            "Lower its counts, which multiply each other, or put a filter before the last of them.";

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        for (JudgedFeature feature : features) {
            FeatureFigures figures = survey.of(feature.name());
            figures.failure()
                    .flatMap(failure -> stopped(feature, failure))
                    .or(() -> cutOff(feature, figures))
                    .ifPresent(findings::add);
        }
        Set<String> slow = new HashSet<>();
        survey.loads().stream()
                .sorted(Comparator.comparingDouble(FeatureFaults::ratio).reversed())
                .flatMap(load -> slow(load).stream())
                .filter(finding -> slow.add(finding.subject()))
                .forEach(findings::add);
        return findings;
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
                    feature.name() + " takes so much work in one chunk of " + probe.dimension()
                            + " that the probe stops it. " + cause.getMessage(),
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

    private static double steps(FeatureSurvey.ChunkLoad load) {
        return load.features().stream().mapToDouble(FeatureSurvey.Load::steps).sum();
    }

    private static double units(FeatureSurvey.ChunkLoad load) {
        return load.features().stream().mapToDouble(FeatureSurvey.Load::units).sum();
    }

    private static double ratio(FeatureSurvey.ChunkLoad load) {
        return Math.max(steps(load) / VANILLA_STEPS, units(load) / VANILLA_UNITS);
    }

    private Optional<Finding> slow(FeatureSurvey.ChunkLoad load) {
        if (ratio(load) < probe.threshold(SlowGeneration.SLOW_FEATURES_RATIO)) {
            return Optional.empty();
        }
        FeatureSurvey.Load costliest =
                Collections.max(load.features(), Comparator.comparingDouble(FeatureSurvey.Load::units));
        return features.stream()
                .filter(feature -> feature.name().equals(costliest.feature()))
                .findFirst()
                .flatMap(feature -> finding(
                        SlowGeneration.RULE,
                        feature,
                        largestCount(feature),
                        load.chunk(),
                        "The features of a chunk of " + probe.dimension() + " take " + Words.decimal(ratio(load))
                                + " times the work of the busiest in the vanilla overworld. " + feature.name()
                                + " takes " + Words.percent(costliest.units() / units(load)) + " of that, in "
                                + Words.count(Math.round(costliest.steps()), "placement step") + ".",
                        SLOW_REMEDY));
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
