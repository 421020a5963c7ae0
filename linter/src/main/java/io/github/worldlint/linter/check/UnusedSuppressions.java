package io.github.worldlint.linter.check;

import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.settings.Suppression;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reports each suppression that matched nothing, where this run can tell that no other run would need it. */
final class UnusedSuppressions {
    private UnusedSuppressions() {}

    static List<Finding> find(Workspace workspace, List<StackResult> stacks) {
        Map<Path, List<StackResult>> bySettings = new LinkedHashMap<>();
        for (StackResult stack : stacks) {
            Settings settings = stack.target().settings();
            if (!settings.suppressions().isEmpty()) {
                bySettings
                        .computeIfAbsent(settings.file().orElseThrow(), file -> new ArrayList<>())
                        .add(stack);
            }
        }
        return bySettings.values().stream()
                .flatMap(group -> unused(workspace, group).stream())
                .toList();
    }

    private static List<Finding> unused(Workspace workspace, List<StackResult> group) {
        Target first = group.get(0).target();
        List<Suppression> unused = first.settings().suppressions().stream()
                .filter(suppression -> suppression.rule().stage() != Rule.Stage.COMPARISON)
                .filter(suppression -> group.stream().allMatch(stack -> isUnusedBy(stack, suppression)))
                .toList();
        List<Map.Entry<String, String>> elsewhere = unused.isEmpty() ? List.of() : otherFiles(workspace, group);
        return unused.stream()
                .filter(suppression ->
                        elsewhere.stream().noneMatch(file -> suppression.coversFile(file.getKey(), file.getValue())))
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
                && stack.hasFullyRun(suppression.rule().id())
                && !stack.used().contains(suppression);
    }

    /** The files of the packs that share these settings but were not checked: by path in the pack, and from the settings. */
    private static List<Map.Entry<String, String>> otherFiles(Workspace workspace, List<StackResult> group) {
        Target first = group.get(0).target();
        List<Map.Entry<String, String>> files = new ArrayList<>();
        try {
            for (Path pack : PackFinder.packsAt(first.home(), workspace.directory())) {
                if (group.stream().noneMatch(stack -> stack.target().paths().contains(pack))
                        && Settings.findUpward(pack).equals(first.settings().file())) {
                    String name = Pack.displayName(pack, first.home());
                    Stream.concat(
                                    Stream.of("pack.mcmeta"),
                                    Pack.open(pack, SourceFile.Owner.CHECKED, first.home()).jsonPaths().stream())
                            .forEach(path -> files.add(Map.entry(path, name + "/" + path)));
                }
            }
        } catch (WorldlintException e) {
            // Settings that were named by --config may have no pack beside them.
            return files;
        }
        return files;
    }
}
