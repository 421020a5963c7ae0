package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;

/** The errors for which the game would not run a stack. No terrain stands for such a stack. */
public final class LoadErrors {
    private LoadErrors() {}

    /** Those of loading. An old key whose effect is lost is an error of the check, but the game still runs the pack. */
    public static List<Finding> of(LoadedStack stack) {
        return among(stack.findings()).stream()
                .filter(error -> !isLostKey(stack, error))
                .toList();
    }

    /** An old key in a file that loads. */
    static boolean isLostKey(LoadedStack stack, Finding finding) {
        return finding.is(LoadRules.OUTDATED_FORMAT)
                && stack.documents().stream()
                        .filter(document -> document.file().equals(finding.at().file()))
                        .filter(document -> document.faults().isEmpty())
                        .filter(document ->
                                document.flaw().stream().noneMatch(flaw -> flaw.cause() == Obstacle.Cause.FAULTY))
                        .anyMatch(document -> document.references().stream()
                                .noneMatch(reference -> reference.at().equals(finding.at())));
    }

    private static List<Finding> among(List<Finding> findings) {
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
