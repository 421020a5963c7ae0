package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.analysis.EmptyRange;
import io.github.worldlint.rules.analysis.FeatureReach;
import io.github.worldlint.rules.analysis.PlacementOrder;
import io.github.worldlint.rules.measure.FeatureSurvey;
import io.github.worldlint.rules.measure.GenerationFailure;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Places the features that the packs answer for, and reports those that never place, crash, reach too far or are slow. */
public final class FeatureProbe implements StackCheck {
    /** The chunks for each feature in turn, as long as it has placed nothing. */
    private static final int[] FIRST_LOOKS = {2, 8};

    /** The last look shares these chunks among the features that are left, and gives each from 32 to 96. */
    private static final int LAST_LOOK = 640;

    /** A feature of many biomes gets this many chunks in each at the last look, within the limit. */
    private static final int PER_BIOME = 3;

    private static final int MOST_CHUNKS = 256;

    @Override
    public List<Rule> rules() {
        return List.of(FeatureNeverPlaces.RULE, SlowGeneration.RULE, FeatureReach.RULE, SharedRules.GENERATION_CRASH);
    }

    @Override
    public String topic() {
        return "the placing of features";
    }

    /** @throws UnusableException if it needs game data that is not at hand */
    @Override
    public void run(ProbedStack probed, Reporter reporter) {
        if (!JudgedFeature.mayExist(probed.stack())) {
            return;
        }
        Map<List<?>, Finding> findings = new LinkedHashMap<>();
        Set<String> excused = new HashSet<>();
        for (StackDimension dimension : probed.dimensions()) {
            List<JudgedFeature> features = JudgedFeature.in(probed.stack(), dimension);
            List<Rule> reported = FeatureNeverPlaces.OF_THE_GROUND.stream()
                    .filter(rule -> probed.hasFound(rule, dimension))
                    .toList();
            List<Finding> found = features.isEmpty() || !canProbe(probed, dimension)
                    ? List.of()
                    : probed.search(
                                    dimension,
                                    ProbedStack.Sought.FEATURES,
                                    reported.toString(),
                                    probe -> search(probe, reported))
                            .findings();
            for (JudgedFeature feature : features) {
                List<Finding> own = found.stream()
                        .filter(finding ->
                                finding.subject().equals(feature.name()) && !isToldAlready(probed, feature, finding))
                        .toList();
                own.forEach(finding -> findings.putIfAbsent(List.of(finding.rule(), feature.name()), finding));
                // One dimension in which it places, or may, is enough.
                if (own.stream().noneMatch(finding -> finding.is(FeatureNeverPlaces.RULE))) {
                    excused.add(feature.name());
                }
            }
        }
        Set<List<?>> places = new HashSet<>();
        findings.values().stream()
                .filter(finding -> !finding.is(FeatureNeverPlaces.RULE) || !excused.contains(finding.subject()))
                .filter(finding -> places.add(List.of(finding.rule(), finding.at())))
                .forEach(reporter::report);
    }

    private static boolean canProbe(ProbedStack probed, StackDimension dimension) {
        return probed.canProbe(dimension)
                && FeatureNeverPlaces.RULE.silencedBy().stream().noneMatch(rule -> probed.hasFound(rule, dimension));
    }

    /** A static finding in its files explains why it places nothing, or tells the same fault. */
    private static boolean isToldAlready(ProbedStack probed, JudgedFeature feature, Finding found) {
        List<Rule> causes = found.is(FeatureNeverPlaces.RULE)
                ? List.of(
                        PlacementOrder.RULE,
                        EmptyRange.RULE,
                        FeatureReach.RULE,
                        LoadRules.UNBOUND_REFERENCE,
                        LoadRules.OUTDATED_FORMAT)
                : List.of(LoadRules.REFERENCE_CYCLE);
        return probed.earlier().stream()
                .anyMatch(earlier -> earlier.severity() != Severity.INFO
                        && (earlier.rule().equals(found.rule())
                                || causes.stream().anyMatch(earlier::is))
                        && feature.holds(probed.stack(), earlier.at()));
    }

    private static ProbedStack.Searched search(ProbedDimension probe, List<Rule> reported) {
        List<JudgedFeature> features = JudgedFeature.in(probe.stack(), probe.dimension());
        try {
            if (probe.hasStopped() || !hasOrder(probe)) {
                return new ProbedStack.Searched(List.of(), List.of());
            }
            FeatureSurvey survey = new FeatureSurvey(
                    probe,
                    features.stream().collect(Collectors.toMap(JudgedFeature::name, JudgedFeature::biomes)),
                    FeatureSurvey.Effort.PERSISTENT);
            List<JudgedFeature> pending = features;
            for (int size : FIRST_LOOKS) {
                pending = look(probe, survey, pending, reported, feature -> size);
            }
            long places = pending.stream().map(JudgedFeature::biomes).distinct().count();
            int share = (int) Math.min(96, Math.max(32, LAST_LOOK / Math.max(1, places)));
            pending = look(
                    probe,
                    survey,
                    pending,
                    reported,
                    feature -> Math.min(
                            Math.max(share, PER_BIOME * feature.biomes().size()), MOST_CHUNKS));
            List<Finding> findings = new ArrayList<>(new FeatureFaults(probe, survey, features).findings());
            pending.forEach(feature -> new FeatureNeverPlaces(probe, feature, survey.of(feature.name()), reported)
                    .finding()
                    .ifPresent(findings::add));
            return new ProbedStack.Searched(findings, List.of());
        } catch (GenerationFailure failure) {
            return new ProbedStack.Searched(
                    List.of(), List.of("The features of " + probe.dimension() + ". " + failure.describe()));
        }
    }

    /** {@code feature-order-cycle} reports a dimension whose features have none. */
    private static boolean hasOrder(ProbedDimension probe) {
        try {
            return !probe.firstWorld().decorator().features().isEmpty();
        } catch (GenerationException cycle) {
            return false;
        }
    }

    /** Samples some features further, and gives those that may still never place. */
    private static List<JudgedFeature> look(
            ProbedDimension probe,
            FeatureSurvey survey,
            List<JudgedFeature> features,
            List<Rule> reported,
            ToIntFunction<JudgedFeature> size) {
        Map<String, Integer> sizes = new LinkedHashMap<>();
        features.forEach(feature -> sizes.put(feature.name(), probe.affordable(size.applyAsInt(feature))));
        survey.extend(sizes);
        return features.stream()
                .filter(feature -> new FeatureNeverPlaces(probe, feature, survey.of(feature.name()), reported).isOpen())
                .toList();
    }
}
