package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.settings.Suppression;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A stack's outcome, and what its settings leave of it.
 *
 * @param findings with the settings' severities, and without those that are suppressed or turned off
 * @param used the suppressions that matched a finding
 */
record StackResult(
        Target target, Outcome outcome, int files, List<Finding> findings, int suppressed, List<Suppression> used) {
    static StackResult of(Target target, Function<Target, Outcome> judge) {
        Outcome outcome;
        int files = 0;
        try {
            files = target.packs().stream()
                    .filter(pack -> pack.owner() == SourceFile.Owner.CHECKED)
                    .mapToInt(pack -> pack.jsonPaths().size())
                    .sum();
            outcome = judge.apply(target);
        } catch (WorldlintException e) {
            if (target.workspace().targets().size() == 1) {
                throw e;
            }
            // One unreadable pack of a repository does not hide what is wrong with the others.
            outcome = Outcome.notChecked(List.of(target.name() + ". " + e.getMessage()));
        }
        return withSettings(target, outcome, files);
    }

    static StackResult withSettings(Target target, Outcome outcome, int files) {
        Settings settings = target.settings();
        List<Finding> findings = new ArrayList<>();
        Set<Suppression> used = Collections.newSetFromMap(new IdentityHashMap<>());
        int suppressed = 0;
        for (Finding finding : outcome.findings()) {
            String path = settings.suppressions().isEmpty() ? "" : target.pathFrom(target.home(), finding);
            List<Suppression> matching = settings.suppressions().stream()
                    .filter(suppression -> suppression.covers(finding, path))
                    .toList();
            used.addAll(matching);
            if (matching.isEmpty()) {
                settings.levelled(finding).ifPresent(findings::add);
            } else {
                suppressed++;
            }
        }
        return new StackResult(target, outcome, files, findings, suppressed, List.copyOf(used));
    }

    /** Whether a rule judges generated chunks. */
    private static boolean isMeasured(String rule) {
        return Rules.byId(rule)
                .filter(known -> known.stage().compareTo(Rule.Stage.PROBE) >= 0)
                .isPresent();
    }

    /** Whether a rule looked at all that it ever would, so that its silence means that there is no fault. */
    boolean hasFullyRun(String rule) {
        Settings settings = target.settings();
        return outcome.notChecked().isEmpty()
                && outcome.releases()
                        .filter(choice -> !choice.leftOut().isEmpty())
                        .isEmpty()
                && (!isMeasured(rule)
                        || (settings.probe()
                                && outcome.skipped().isEmpty()
                                && settings.options().preset().isEmpty()));
    }
}
