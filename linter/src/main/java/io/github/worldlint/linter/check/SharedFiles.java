package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.ReleaseChoice;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Authors serve several releases with one set of files. So a key, a folder or a biome that one release passes over is no
 * finding if another of the pack's releases reads it.
 */
final class SharedFiles {
    /** What one release says of the files that it reads. */
    private record Reading(LoadedStack stack, Map<String, List<Finding>> unread) {}

    private final Target target;
    private final ReleaseChoice choice;
    private final Map<Release, LoadedStack> stacks;
    private final Map<Release, Reading> readings = new EnumMap<>(Release.class);

    /** @param stacks those of the checked releases that load the packs */
    SharedFiles(Target target, ReleaseChoice choice, Map<Release, LoadedStack> stacks) {
        this.target = target;
        this.choice = choice;
        this.stacks = stacks;
    }

    Outcome withoutPassedOver(Release release, Outcome outcome) {
        LoadedStack stack = stacks.get(release);
        List<Release> others = Stream.concat(stacks.keySet().stream(), choice.leftOut().stream())
                .filter(other -> other != release)
                .toList();
        if (stack == null || others.isEmpty()) {
            return outcome;
        }
        Set<Location> passedOver = stack.passedOver();
        List<Finding> kept = new ArrayList<>();
        for (Finding finding : outcome.findings()) {
            boolean isError = finding.severity() == Severity.ERROR;
            boolean isPassedOver = isError
                    ? LoadErrors.isLostKey(stack, finding)
                    : passedOver.contains(finding.at()) || finding.is(LoadRules.OUTDATED_FORMAT);
            if (!isPassedOver || others.stream().noneMatch(other -> reads(other, finding.at()))) {
                kept.add(finding);
            } else if (isError) {
                kept.add(finding.withSeverity(Severity.WARNING));
            }
        }
        return new Outcome(kept, outcome.dimensions(), outcome.skipped(), outcome.notChecked());
    }

    private boolean reads(Release release, Location place) {
        Reading reading = readings.computeIfAbsent(release, this::read);
        SourceFile file = place.file();
        return reading.stack().otherReleases().isEmpty()
                && reading.stack().packs().packs().stream()
                        .anyMatch(pack -> pack.holds(file) && pack.reads(file.pathInPack()))
                && reading.unread().getOrDefault(file.name(), List.of()).stream()
                        .noneMatch(finding -> hides(finding, place));
    }

    private Reading read(Release release) {
        LoadedStack stack = Objects.requireNonNullElseGet(stacks.get(release), () -> target.loadedWithoutData(release));
        return new Reading(
                stack,
                stack.findings().stream()
                        .collect(Collectors.groupingBy(
                                finding -> finding.at().file().name())));
    }

    /** Whether a finding is about the same place, or shows that the release does not look inside a value that holds it. */
    private static boolean hides(Finding finding, Location place) {
        String pointer = finding.at().pointer();
        if (finding.is(LoadRules.UNKNOWN_TYPE) || finding.is(LoadRules.OUTDATED_FORMAT)) {
            pointer = pointer.replaceFirst("/type$", "");
        }
        boolean isSkipped = finding.is(LoadRules.UNKNOWN_FIELD)
                || finding.is(LoadRules.UNKNOWN_TYPE)
                || finding.is(LoadRules.OUTDATED_FORMAT)
                || finding.is(LoadRules.IGNORED_VALUE);
        return pointer.equals(place.pointer())
                || (isSkipped && place.pointer().startsWith(pointer + "/"))
                || (finding.is(LoadRules.JSON_SYNTAX) && finding.severity() == Severity.ERROR);
    }
}
