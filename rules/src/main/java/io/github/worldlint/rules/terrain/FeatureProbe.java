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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Places the features that the packs answer for, and reports those that never place, crash, reach too far or are slow. */
public final class FeatureProbe implements StackCheck {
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
            Map<String, List<Finding>> bySubject = found.stream().collect(Collectors.groupingBy(Finding::subject));
            for (JudgedFeature feature : features) {
                List<Finding> own = bySubject.getOrDefault(feature.name(), List.of()).stream()
                        .filter(finding -> !isToldAlready(probed, feature, finding))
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
            FeatureLooks looks = new FeatureLooks(probe, survey, features, reported);
            List<String> unjudged = looks.take();
            ProbedStack.Searched faults = new FeatureFaults(probe, survey, features).search();
            return new ProbedStack.Searched(
                    Stream.concat(faults.findings().stream(), looks.findings().stream())
                            .toList(),
                    Stream.concat(
                                    faults.notChecked().stream(),
                                    SurveyLimit.notChecked(probe, "Whether these features ever place", unjudged)
                                            .stream())
                            .toList());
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
}
