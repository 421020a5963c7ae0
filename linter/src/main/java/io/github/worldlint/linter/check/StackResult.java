package io.github.worldlint.linter.check;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.settings.Suppression;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.PackMetadata;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A stack's outcome, and what its settings leave of it.
 *
 * @param findings with the settings' severities, and without those that are suppressed or turned off
 * @param used the suppressions that matched a finding
 */
record StackResult(
        Target target,
        Outcome outcome,
        int files,
        List<Finding> findings,
        List<Finding> suppressed,
        List<Suppression> used) {
    static StackResult of(Target target, Function<Target, Outcome> judge) {
        Outcome outcome;
        int files = 0;
        try {
            outcome = judge.apply(target);
            files = target.packs().stream()
                    .filter(pack -> pack.owner() == SourceFile.Owner.CHECKED)
                    .mapToInt(pack -> pack.jsonPaths().size())
                    .sum();
        } catch (WorldlintException e) {
            if (target.workspace().checked().size() == 1) {
                throw e;
            }
            // One unreadable pack of a repository does not hide what is wrong with the others.
            outcome = Outcome.notChecked(List.of(target.name() + ". " + e.getMessage()));
        }
        return withSettings(
                target,
                outcome.and(Outcome.of(
                        List.copyOf(target.workspace().dropped(target).values()))),
                files);
    }

    static StackResult withSettings(Target target, Outcome outcome, int files) {
        Settings settings = target.settings();
        List<Finding> findings = new ArrayList<>();
        Set<Suppression> used = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Finding> suppressed = new ArrayList<>();
        for (Finding finding : outcome.findings()) {
            String path = settings.suppressions().isEmpty() ? "" : target.pathFrom(target.home(), finding);
            List<Suppression> matching = settings.suppressions().stream()
                    .filter(suppression -> suppression.covers(finding, path))
                    .toList();
            used.addAll(matching);
            if (matching.isEmpty()) {
                settings.levelled(withDeletion(target, finding)).ifPresent(findings::add);
            } else {
                suppressed.add(finding);
            }
        }
        return new StackResult(target, outcome, files, findings, suppressed, List.copyOf(used));
    }

    /** A folder without a pack.mcmeta may be a mod's, but not one whose pack.mcmeta is being deleted. */
    private static Finding withDeletion(Target target, Finding finding) {
        Workspace workspace = target.workspace();
        boolean isDeleted = finding.is(LoadRules.PACK_METADATA)
                && target.paths().stream()
                        .map(pack -> pack.resolve(PackMetadata.FILE))
                        .anyMatch(file -> workspace
                                        .nameOf(file)
                                        .equals(finding.at().file().name())
                                && workspace.isDeleted(file));
        return isDeleted
                ? finding.withSeverity(Severity.ERROR)
                        .withProblem("This change deletes pack.mcmeta, so the game will leave the pack out.")
                : finding;
    }

    /** Whether a rule judges generated chunks. */
    static boolean isMeasured(String rule) {
        return Rules.byId(rule)
                .filter(known -> known.stage().compareTo(Rule.Stage.PROBE) >= 0)
                .isPresent();
    }

    /** Whether a rule looked at all that it ever would, so that its silence means that there is no fault. */
    boolean hasFullyRun(String rule) {
        return hasFullyRun(rule, dimension -> true);
    }

    /** As {@link #hasFullyRun(String)}, in some of the dimensions. */
    boolean hasFullyRun(String rule, Predicate<DimensionSummary> where) {
        Options flags = target.workspace().choices().options.apply(Options.defaults());
        return outcome.notChecked().isEmpty()
                && outcome.releases().filter(choice -> !choice.isWhole()).isEmpty()
                && (!isMeasured(rule)
                        || (target.probes()
                                && target.options().preset().isEmpty()
                                // Another sample need not meet a fault that the usual one does.
                                && flags.seeds().isEmpty()
                                && flags.chunks().isEmpty()
                                && outcome.dimensions().stream()
                                        .filter(where)
                                        .allMatch(
                                                dimension -> dimension.terrain().isPresent())));
    }
}
