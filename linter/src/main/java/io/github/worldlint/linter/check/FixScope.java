package io.github.worldlint.linter.check;

import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Where a stack's fixes may be made: in the folders of its checked packs, and clear of the findings that its author has put aside. */
final class FixScope {
    private final Target target;
    private final Map<String, List<Location>> putAside = new HashMap<>();

    /** @param fresh the stack's findings that are not accepted */
    FixScope(StackResult stack, List<Finding> fresh) {
        target = stack.target();
        Set<Finding> reported = Collections.newSetFromMap(new IdentityHashMap<>());
        reported.addAll(fresh);
        Stream.concat(
                        stack.suppressed().stream(),
                        stack.findings().stream().filter(finding -> !reported.contains(finding)))
                .map(Finding::at)
                // One about a file as a whole says nothing of the values in it.
                .filter(place -> !place.pointer().isEmpty())
                .forEach(place -> putAside.computeIfAbsent(place.file().name(), first -> new ArrayList<>())
                        .add(place));
    }

    /** The checked pack that holds a finding, if its certain fix edits only that file and no place that is put aside. */
    Optional<Path> packOf(Finding finding) {
        SourceFile file = finding.at().file();
        return finding.certainFix()
                .filter(fix -> file.owner() == SourceFile.Owner.CHECKED
                        && fix.edits().stream()
                                .allMatch(edit -> edit.at().file().name().equals(file.name()) && isClear(edit.at())))
                .flatMap(fix -> target.paths().stream()
                        .filter(pack -> target.pathFrom(pack, finding).equals(file.pathInPack()))
                        .findFirst());
    }

    /** The finding, with no fix marked safe that cannot be made. */
    Finding narrowed(Finding finding) {
        return finding.certainFix().isEmpty()
                        || packOf(finding).filter(Files::isDirectory).isPresent()
                ? finding
                : finding.withFixes(finding.fixes().stream()
                        .map(fix -> new Fix(fix.title(), false, fix.edits()))
                        .toList());
    }

    /** A renamed key moves the pointers of all below it, by which suppressions and accepted findings know their places. */
    private boolean isClear(Location edit) {
        return putAside.getOrDefault(edit.file().name(), List.of()).stream()
                .noneMatch(place -> (place.start() < edit.end() && edit.start() < place.end())
                        || (edit.start() < edit.end() && (place.pointer() + "/").startsWith(edit.pointer() + "/")));
    }
}
