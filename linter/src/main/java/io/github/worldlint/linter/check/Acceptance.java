package io.github.worldlint.linter.check;

import io.github.worldlint.linter.settings.AcceptedFindings;
import io.github.worldlint.linter.settings.AcceptedFindings.Entry;
import io.github.worldlint.linter.settings.FindingKey;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.rules.compare.TerrainChanged;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.pack.Pack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Matches findings against the files of accepted findings, each entry at most once, and renews those files. */
final class Acceptance {
    private final Workspace workspace;
    private final Map<Path, Map<FindingKey, List<Severity>>> unmatched = new HashMap<>();

    Acceptance(Workspace workspace) {
        this.workspace = workspace;
    }

    List<Finding> unaccepted(StackResult stack) {
        Map<FindingKey, List<Severity>> entries =
                unmatched.computeIfAbsent(stack.target().acceptedFile(), this::index);
        if (entries.isEmpty()) {
            return stack.findings();
        }
        List<Finding> fresh = new ArrayList<>();
        for (Finding finding : stack.findings()) {
            List<Severity> left = entries.getOrDefault(keyOf(stack.target(), finding), List.of());
            Optional<Severity> covering = left.stream()
                    .filter(severity -> isAcceptable(finding) && severity.compareTo(finding.severity()) >= 0)
                    .findFirst();
            covering.ifPresentOrElse(left::remove, () -> fresh.add(finding));
        }
        return fresh;
    }

    /** Replaces what the files say of these stacks. What this run did not look at is kept. */
    static List<Path> record(Workspace workspace, List<StackResult> stacks) {
        Map<Path, List<Entry>> files = new LinkedHashMap<>();
        for (StackResult stack : stacks) {
            files.computeIfAbsent(stack.target().acceptedFile(), file -> new ArrayList<>(read(workspace, file)))
                    .removeIf(entry -> isAbout(entry, stack.target())
                            && stack.hasFullyRun(entry.key().rule()));
        }
        for (StackResult stack : stacks) {
            List<Entry> entries =
                    Objects.requireNonNull(files.get(stack.target().acceptedFile()));
            List<Entry> current = stack.findings().stream()
                    .filter(Acceptance::isAcceptable)
                    .map(finding -> new Entry(keyOf(stack.target(), finding), finding.severity()))
                    .toList();
            entries.removeAll(new HashSet<>(current));
            entries.addAll(current);
        }
        files.forEach((file, entries) -> new AcceptedFindings(entries).write(file));
        return List.copyOf(files.keySet());
    }

    /** Accepting one change of terrain would hide every later one. A new baseline accepts it instead. */
    private static boolean isAcceptable(Finding finding) {
        return !finding.is(TerrainChanged.RULE);
    }

    private static boolean isAbout(Entry entry, Target target) {
        String file = entry.key().file() + "/";
        return target.paths().stream()
                .map(pack -> Pack.displayName(pack, folderOf(target)))
                .anyMatch(pack -> pack.equals(".") ? !file.startsWith("../") : file.startsWith(pack + "/"));
    }

    private static FindingKey keyOf(Target target, Finding finding) {
        return FindingKey.of(finding, target.pathFrom(folderOf(target), finding));
    }

    private static Path folderOf(Target target) {
        return Objects.requireNonNull(target.acceptedFile().getParent());
    }

    private Map<FindingKey, List<Severity>> index(Path file) {
        return read(workspace, file).stream()
                .collect(Collectors.groupingBy(
                        Entry::key, Collectors.mapping(Entry::severity, Collectors.toCollection(ArrayList::new))));
    }

    private static List<Entry> read(Workspace workspace, Path file) {
        return AcceptedFindings.read(file, workspace.nameOf(file)).entries();
    }
}
