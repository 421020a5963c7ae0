package io.github.worldlint.linter.check;

import io.github.worldlint.linter.settings.AcceptedFindings;
import io.github.worldlint.linter.settings.AcceptedFindings.Entry;
import io.github.worldlint.linter.settings.FindingKey;
import io.github.worldlint.linter.settings.UserFiles;
import io.github.worldlint.linter.workspace.OwnFiles;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.rules.compare.TerrainChanged;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.RealPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Matches findings against the files of accepted findings, each entry once for a stack, and renews those files. */
final class Acceptance {
    private final Workspace workspace;
    private final Map<Path, List<Entry>> files = new HashMap<>();
    private final Set<Path> movedFrom = new LinkedHashSet<>();

    Acceptance(Workspace workspace) {
        this.workspace = workspace;
    }

    List<Finding> unaccepted(StackResult stack) {
        List<Entry> entries = entriesFor(stack.target());
        if (entries.isEmpty()) {
            return stack.findings();
        }
        Map<FindingKey, List<Entry>> unmatched =
                entries.stream().collect(Collectors.groupingBy(Entry::key, Collectors.toCollection(ArrayList::new)));
        List<Finding> fresh = new ArrayList<>();
        for (Finding finding : stack.findings()) {
            List<Entry> left = unmatched.getOrDefault(keyOf(stack.target(), finding), List.of());
            Optional<Entry> covering = left.stream()
                    .filter(entry -> isAcceptable(finding) && entry.severity().compareTo(finding.severity()) >= 0)
                    .findFirst();
            covering.ifPresentOrElse(left::remove, () -> fresh.add(finding));
        }
        return fresh;
    }

    /** Replaces what the files say of these stacks. What this run did not look at is kept. */
    static List<Path> record(Workspace workspace, List<StackResult> stacks) {
        Acceptance acceptance = new Acceptance(workspace);
        Map<Path, Path> places = new LinkedHashMap<>();
        for (StackResult stack : stacks) {
            Target target = stack.target();
            places.put(
                    target.acceptedFile(), OwnFiles.vetted(target, target.acceptedFile(), "accepted findings", false));
            acceptance.entriesFor(target);
        }
        List<Path> written = List.copyOf(places.keySet());
        for (StackResult stack : stacks) {
            Coverage coverage = new Coverage(stack, folderOf(stack.target().acceptedFile()));
            acceptance.entriesIn(stack.target().acceptedFile()).removeIf(entry -> coverage.showsFixed(entry.key()));
        }
        for (StackResult stack : stacks) {
            Target target = stack.target();
            merge(
                    acceptance.entriesIn(target.acceptedFile()),
                    stack.findings().stream()
                            .filter(Acceptance::isAcceptable)
                            .map(finding -> new Entry(keyOf(target, finding), finding.severity()))
                            .toList());
        }
        places.forEach((file, place) -> new AcceptedFindings(acceptance.entriesIn(file)).write(place));
        // Settings that --config names may be one of several sets, and the others still need the file.
        if (workspace.choices().config.isEmpty()) {
            acceptance.movedFrom.stream()
                    .filter(file -> !places.containsKey(file))
                    .forEach(acceptance::writeRest);
        }
        return written;
    }

    /** The entries of a stack's file, with those about the stack from where that file used to lie. */
    private List<Entry> entriesFor(Target target) {
        List<Entry> entries = entriesIn(target.acceptedFile());
        for (Path former : OwnFiles.formerAccepted(target)) {
            if (UserFiles.isPresent(workspace.source(former))
                    && OwnFiles.isInProject(target, former)
                    && !RealPaths.of(former).equals(RealPaths.of(target.acceptedFile()))) {
                Predicate<Entry> isOurs = entry -> Coverage.isAbout(entry.key(), target, folderOf(former));
                merge(
                        entries,
                        entriesIn(former).stream()
                                .filter(isOurs)
                                .map(entry -> moved(entry, target, folderOf(former)))
                                .toList());
                if (entriesIn(former).removeIf(isOurs)) {
                    movedFrom.add(former);
                }
            }
        }
        return entries;
    }

    /** The same entry, with its path from the folder of the stack's present file. */
    private static Entry moved(Entry entry, Target target, Path from) {
        FindingKey key = entry.key();
        String file = key.file() + "/";
        Path pack = target.paths().stream()
                .filter(path -> file.startsWith(Coverage.prefixOf(path, from)))
                .max(Comparator.comparingInt(
                        path -> Coverage.prefixOf(path, from).length()))
                .orElseThrow();
        String path = Coverage.prefixOf(pack, folderOf(target.acceptedFile()))
                + file.substring(Coverage.prefixOf(pack, from).length());
        return new Entry(
                new FindingKey(path.replaceFirst("/$", ""), key.pointer(), key.rule(), key.subject(), key.value()),
                entry.severity());
    }

    /** Each newer entry takes the place of one older entry of its key. */
    private static void merge(List<Entry> entries, List<Entry> newer) {
        Map<FindingKey, Integer> counts = new HashMap<>();
        newer.forEach(entry -> counts.merge(entry.key(), 1, Integer::sum));
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            if (counts.merge(entry.key(), -1, Integer::sum) < 0) {
                kept.add(entry);
            }
        }
        entries.clear();
        entries.addAll(kept);
        entries.addAll(newer);
    }

    private void writeRest(Path former) {
        if (!entriesIn(former).isEmpty()) {
            new AcceptedFindings(entriesIn(former)).write(former);
            return;
        }
        try {
            Files.delete(former);
        } catch (IOException e) {
            throw new WorldlintException(
                    "The entries of " + workspace.nameOf(former) + " have moved, but it cannot be deleted: "
                            + AtomicFiles.reason(e) + ".",
                    e);
        }
    }

    private List<Entry> entriesIn(Path file) {
        return files.computeIfAbsent(
                file,
                first -> new ArrayList<>(AcceptedFindings.read(workspace.source(file), workspace.nameOf(file))
                        .entries()));
    }

    /** Accepting one change of terrain would hide every later one. A new baseline accepts it instead. */
    private static boolean isAcceptable(Finding finding) {
        return !finding.is(TerrainChanged.RULE);
    }

    private static FindingKey keyOf(Target target, Finding finding) {
        return FindingKey.of(finding, target.pathFrom(folderOf(target.acceptedFile()), finding));
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }
}
