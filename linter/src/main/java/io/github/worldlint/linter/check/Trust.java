package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.Approximation;
import java.util.List;
import java.util.stream.Stream;

/** Lowers what the probes of an approximate dimension say, and names the reason. */
final class Trust {
    private Trust() {}

    static Outcome of(StackDimension dimension, Outcome probed) {
        List<Approximation> reasons = dimension.approximations();
        if (reasons.isEmpty()) {
            return probed;
        }
        String why = Approximation.describe(reasons);
        List<Id> types =
                reasons.stream().map(Approximation::type).distinct().sorted().toList();
        // Only an error accounts for a probe that stopped, and none is left.
        Stream<String> stopped = probed.skipped().stream()
                .map(id ->
                        "The terrain of " + dimension + ", whose generation stopped. It is approximate: " + why + ".");
        return new Outcome(
                probed.findings().stream()
                        .map(finding -> finding.withSeverity(
                                        finding.severity() == Severity.ERROR ? Severity.WARNING : finding.severity())
                                .withProblem(finding.problem() + " The terrain is approximate: " + why + "."))
                        .toList(),
                probed.dimensions().stream()
                        .map(summary -> summary.withText(summary.text() + "\nApproximate: " + why + ".")
                                .withApproximate(types))
                        .toList(),
                List.of(),
                Stream.concat(probed.notChecked().stream(), stopped).toList());
    }
}
