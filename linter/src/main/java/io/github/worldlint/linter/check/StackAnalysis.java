package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.analysis.StaticRules;
import io.github.worldlint.rules.registry.StaticChecks;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The stages of checking one stack: loading, the static rules and the probes. */
final class StackAnalysis {
    private StackAnalysis() {}

    static Outcome of(Target target) {
        return target.workspace().cache().get(target::addInputs, () -> run(target));
    }

    private static Outcome run(Target target) {
        LoadedStack loaded = target.loaded();
        StackDimensions dimensions = target.dimensions();
        StaticRules.Result rules = StaticChecks.run(loaded, dimensions);
        List<Finding> findings = new ArrayList<>(loaded.findings());
        findings.addAll(rules.findings());
        List<String> lacking = new ArrayList<>(loaded.notChecked());
        lacking.addAll(rules.notChecked());
        Outcome outcome = Outcome.of(findings);
        if (target.settings().probe()) {
            outcome = Outcome.of(dimensions.raiseModContent(
                            findings, target.settings().unprobed()))
                    .and(ProbeStep.of(target, dimensions, findings, lacking::add));
        }
        return lacking.isEmpty() ? outcome : outcome.and(Outcome.notChecked(List.of(forLackOfData(target, lacking))));
    }

    static String forLackOfData(Target target, List<String> phrases) {
        return "The parts of " + target.name() + " that rest on vanilla's files:\n"
                + phrases.stream()
                        .distinct()
                        .map(phrase -> "- " + phrase + "\n")
                        .collect(Collectors.joining())
                + target.gameData().problem().orElse("");
    }
}
