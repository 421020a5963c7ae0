package io.github.worldlint.linter.cache;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.load.ReleaseChoice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What judging a stack, or a part of one, gave before the settings were applied. It is what the cache keeps.
 *
 * @param skipped the dimensions whose probes a reported error stopped
 * @param notChecked what could not be done for any other reason
 * @param releases those that a whole stack was judged for
 * @param mods sentences on the loaders and mods that it was judged under
 */
public record Outcome(
        List<Finding> findings,
        List<DimensionSummary> dimensions,
        List<Id> skipped,
        List<String> notChecked,
        Optional<ReleaseChoice> releases,
        List<String> mods) {
    public static final Outcome NOTHING = of(List.of());

    public Outcome(
            List<Finding> findings, List<DimensionSummary> dimensions, List<Id> skipped, List<String> notChecked) {
        this(findings, dimensions, skipped, notChecked, Optional.empty(), List.of());
    }

    public static Outcome of(List<Finding> findings) {
        return new Outcome(findings, List.of(), List.of(), List.of());
    }

    public static Outcome notChecked(List<String> reasons) {
        return new Outcome(List.of(), List.of(), List.of(), reasons);
    }

    public Outcome and(Outcome other) {
        return new Outcome(
                concat(findings, other.findings),
                concat(dimensions, other.dimensions),
                concat(skipped, other.skipped),
                concat(notChecked, other.notChecked),
                releases.or(other::releases),
                concat(mods, other.mods));
    }

    public Outcome withFindings(List<Finding> changed) {
        return new Outcome(changed, dimensions, skipped, notChecked, releases, mods);
    }

    public Outcome withDimensions(List<DimensionSummary> changed) {
        return new Outcome(findings, changed, skipped, notChecked, releases, mods);
    }

    /** The same, as the whole outcome for one release. */
    public Outcome under(Release release) {
        List<Release> only = List.of(release);
        return new Outcome(
                findings.stream().map(finding -> finding.withReleases(only)).toList(),
                dimensions.stream()
                        .map(dimension -> dimension.withReleases(only))
                        .toList(),
                skipped,
                notChecked,
                Optional.of(new ReleaseChoice(only, List.of())),
                mods);
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
