package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A fix writes the form of one release on one loader. It is certain only if all that read the file would make the same edits. */
final class SharedFixes {
    /**
     * One release on one loader.
     *
     * @param overlaysOff what the names of the files start with that it would read beside some other mod
     */
    private record Reader(LoadedStack stack, List<String> overlaysOff, Set<Object> safeEdits) {
        boolean reads(SourceFile file) {
            return overlaysOff.stream().anyMatch(file.name()::startsWith)
                    || stack.packs().packs().stream()
                            .anyMatch(pack -> pack.holds(file)
                                    && (!file.pathInPack().contains("/") || pack.reads(file.pathInPack())));
        }
    }

    private final Target target;
    private final List<Reader> checked = new ArrayList<>();
    private final Map<Release, Optional<Reader>> leftOut = new EnumMap<>(Release.class);
    private final Set<Object> safeAnywhere = new HashSet<>();

    SharedFixes(Target target) {
        this.target = target;
    }

    /** A release that refuses the pack as a whole is not added, since no edit can make that worse. */
    synchronized void add(Target under, List<Finding> findings) {
        Set<Object> safe = safeEdits(findings);
        safeAnywhere.addAll(safe);
        checked.add(reader(under, under.loaded(), safe));
    }

    /** Marks as safe just the fixes of a stack's outcome that are certain. */
    synchronized Outcome settle(Outcome outcome) {
        if (safeAnywhere.isEmpty()) {
            return outcome;
        }
        return outcome.withFindings(outcome.findings().stream()
                .map(finding -> finding.withFixes(finding.fixes().stream()
                        .map(fix -> new Fix(fix.title(), isCertain(finding, fix), fix.edits()))
                        .toList()))
                .toList());
    }

    private boolean isCertain(Finding finding, Fix fix) {
        Object edits = editsOf(fix);
        // Standard JSON means the same to every release.
        return safeAnywhere.contains(edits)
                && (finding.is(LoadRules.JSON_SYNTAX)
                        || readers()
                                .allMatch(reader -> reader.safeEdits().contains(edits)
                                        || !reader.reads(finding.at().file())));
    }

    /** A release that is left out is loaded only when a fix suits all before it. */
    private Stream<Reader> readers() {
        return Stream.concat(
                checked.stream(),
                target.releases().leftOut().stream()
                        .flatMap(release -> leftOut.computeIfAbsent(release, this::load).stream()));
    }

    private Optional<Reader> load(Release release) {
        return Optional.of(target.loadedWithoutData(release))
                .filter(stack -> stack.otherReleases().isEmpty())
                .map(stack -> reader(target.under(release), stack, safeEdits(stack.findings())));
    }

    private static Reader reader(Target under, LoadedStack stack, Set<Object> safe) {
        return new Reader(
                stack,
                under.mods().forOverlaysOff(under.setup(), under.release()).values().stream()
                        .flatMap(List::stream)
                        .toList(),
                safe);
    }

    private static Set<Object> safeEdits(List<Finding> findings) {
        return findings.stream()
                .flatMap(finding -> finding.certainFix().stream())
                .map(SharedFixes::editsOf)
                .collect(Collectors.toSet());
    }

    private static Object editsOf(Fix fix) {
        return fix.edits().stream()
                .map(edit -> List.of(
                        edit.at().file().name(), edit.at().start(), edit.at().end(), edit.text()))
                .toList();
    }
}
