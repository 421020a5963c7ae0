package io.github.worldlint.linter.check;

import io.github.worldlint.linter.settings.Suppression;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackMetadata;
import java.util.List;
import java.util.stream.Stream;

/** Reports each suppression that matched nothing, where this run can tell that no other run would need it. */
final class UnusedSuppressions {
    private UnusedSuppressions() {}

    /** @param group stacks that share one settings file */
    static List<Finding> in(List<StackResult> group) {
        Target first = group.get(0).target();
        List<Suppression> unused = first.settings().suppressions().stream()
                .filter(suppression -> suppression.rule().stage() != Rule.Stage.COMPARISON)
                .filter(suppression -> group.stream().allMatch(stack -> isUnusedBy(stack, suppression)))
                .toList();
        List<Pack> others;
        try {
            others = unused.isEmpty()
                    ? List.of()
                    : OtherPacks.of(group.stream().map(StackResult::target).toList());
        } catch (WorldlintException unreadable) {
            // A pack that cannot be read may need any of them.
            return List.of();
        }
        return unused.stream()
                .filter(suppression -> others.stream().noneMatch(pack -> coversFileOf(suppression, pack, first)))
                .map(suppression -> SharedRules.UNUSED_SUPPRESSION
                        .at(
                                suppression.place().get(),
                                "This suppression of " + suppression.rule() + " matches no finding.",
                                "Delete it, or correct its file or pointer.")
                        .withSubject(suppression.rule() + " " + suppression.file()))
                .flatMap(finding -> first.settings().levelled(finding).stream())
                .toList();
    }

    private static boolean isUnusedBy(StackResult stack, Suppression suppression) {
        // A file that does not load hides whatever else is wrong with it.
        boolean mayBeMasked = stack.findings().stream()
                .anyMatch(finding -> finding.severity() == Severity.ERROR
                        && (finding.is(LoadRules.JSON_SYNTAX) || finding.is(LoadRules.GAME_VERSION)));
        return !mayBeMasked
                && !stack.used().contains(suppression)
                && stack.hasFullyRun(suppression.rule().id());
    }

    private static boolean coversFileOf(Suppression suppression, Pack pack, Target target) {
        String name = Pack.displayName(target.workspace().directory().resolve(pack.name()), target.home());
        return Stream.concat(Stream.of(PackMetadata.FILE), pack.jsonPaths().stream())
                .anyMatch(path -> suppression.coversFile(path, name + "/" + path));
    }
}
