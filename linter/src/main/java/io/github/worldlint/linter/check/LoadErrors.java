package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;

/** The errors for which the game would not run a stack. No terrain stands for such a stack. */
public final class LoadErrors {
    private LoadErrors() {}

    public static List<Finding> among(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .filter(finding -> Rules.byId(finding.rule())
                        .filter(rule -> rule.stage() == Rule.Stage.LOAD || rule.equals(SharedRules.GENERATION_CRASH))
                        .isPresent())
                .toList();
    }

    /** Without those that the author has suppressed, lowered or accepted. An error that stands for a whole pack always counts. */
    public static List<Finding> standing(Target target, List<Finding> findings) {
        List<Finding> errors = among(findings);
        if (errors.isEmpty() || errors.stream().anyMatch(UnreadParts::isWholePack)) {
            return errors;
        }
        return among(
                new Acceptance(target.workspace()).unaccepted(StackResult.withSettings(target, Outcome.of(errors), 0)));
    }

    /** The first in full, and the number of the rest. */
    public static String describe(List<Finding> errors) {
        Finding first = errors.get(0);
        return first.at() + ": " + first.message()
                + (errors.size() > 1 ? "\nIt has " + Words.count(errors.size() - 1, "more error") + "." : "");
    }

    /** Why it cannot be told whether a stack loads, if it cannot. */
    public static Optional<String> missingGameData(Target target) {
        List<String> lacking = target.loaded().notChecked();
        return lacking.isEmpty() ? Optional.empty() : Optional.of(StackAnalysis.forLackOfData(target, lacking));
    }
}
