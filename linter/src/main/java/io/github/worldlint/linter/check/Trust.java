package io.github.worldlint.linter.check;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.model.StandInUse;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what the probes of a dimension rest on, and lowers the findings that a stand-in or a guess may have caused. */
final class Trust {
    private Trust() {}

    static Outcome of(StackDimension dimension, Outcome probed) {
        List<Approximation> reasons = dimension.approximations();
        List<DimensionSummary> summaries = probed.dimensions().stream()
                .map(summary -> summary.withText(Stream.concat(Stream.of(summary.text()), dimension.basis().stream())
                                .collect(Collectors.joining("\n")))
                        .withApproximate(reasons.stream()
                                .map(Approximation::type)
                                .distinct()
                                .sorted()
                                .toList()))
                .toList();
        if (reasons.isEmpty()) {
            return probed.withDimensions(summaries);
        }
        // Only an error accounts for a probe that stopped, and none is left.
        Stream<String> stopped = probed.skipped().stream()
                .map(id -> "The terrain of " + dimension + ", whose generation stopped. " + why(reasons));
        return new Outcome(
                probed.findings().stream()
                        .map(finding -> lowered(finding, why(reasons)))
                        .toList(),
                summaries,
                List.of(),
                Stream.concat(probed.notChecked().stream(), stopped).toList());
    }

    /** @param finding has the name of a structure or a feature as its subject */
    static Finding ofSearch(LoadedStack stack, StackDimension dimension, Finding finding) {
        List<Approximation> reasons = dimension.approximations();
        Finding judged = reasons.isEmpty() ? finding : lowered(finding, why(reasons));
        List<StandInUse> uses = stack.standIns().stream()
                .filter(use -> use.kind() != StandInKind.BLOCK && !use.kind().shapesTerrain())
                .toList();
        if (uses.isEmpty()) {
            return judged;
        }
        Set<Key> files = stack.reach(
                        Id.parse(finding.subject()).map(id -> Key.of(Registry.PLACED_FEATURE, id)).stream()
                                .toList(),
                        Reach.Scope.FEATURES)
                .keys();
        List<String> types = uses.stream()
                .filter(use -> files.contains(use.document())
                        || use.at().file().name().equals(finding.at().file().name()))
                .map(use -> "`" + use.id() + "`")
                .distinct()
                .toList();
        return types.isEmpty()
                ? judged
                : lowered(judged, "This rests on the stand-in for " + Words.list(types, 8) + ".");
    }

    private static String why(List<Approximation> reasons) {
        return "The terrain is approximate: " + Approximation.describe(reasons) + ".";
    }

    private static Finding lowered(Finding finding, String why) {
        return finding.withSeverity(finding.severity() == Severity.ERROR ? Severity.WARNING : finding.severity())
                .withProblem(finding.problem() + " " + why);
    }
}
