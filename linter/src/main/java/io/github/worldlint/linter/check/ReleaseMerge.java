package io.github.worldlint.linter.check;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.load.ReleaseChoice;
import io.github.worldlint.schema.release.Releases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes one outcome of those of several releases, in which a fault is one finding however many it holds in. */
final class ReleaseMerge {
    private final ReleaseChoice choice;
    private final Map<Release, Outcome> outcomes;

    private ReleaseMerge(ReleaseChoice choice, Map<Release, Outcome> outcomes) {
        this.choice = choice;
        this.outcomes = outcomes;
    }

    static Outcome of(ReleaseChoice choice, Map<Release, Outcome> outcomes) {
        ReleaseMerge merge = new ReleaseMerge(choice, outcomes);
        return new Outcome(
                merge.findings(),
                merge.dimensions(),
                outcomes.values().stream()
                        .flatMap(outcome -> outcome.skipped().stream())
                        .distinct()
                        .toList(),
                merge.gather(Outcome::notChecked, reason -> reason).stream()
                        .map(reason -> reason.value() + merge.where(reason.runs()))
                        .toList(),
                Optional.of(choice),
                List.of());
    }

    private List<Finding> findings() {
        List<Gathered<Finding, Release>> all =
                gather(Outcome::findings, finding -> List.of(identity(finding), finding.severity()));
        Map<Object, List<Gathered<Finding, Release>>> byFault =
                all.stream().collect(Collectors.groupingBy(shared -> identity(shared.value())));
        List<Finding> findings = new ArrayList<>();
        for (Gathered<Finding, Release> shared : all) {
            Finding finding = shared.value();
            // A fault that some releases refuse and others tolerate is the error alone.
            boolean isOutranked = byFault.getOrDefault(identity(finding), List.of()).stream()
                    .anyMatch(other -> other.value().severity().compareTo(finding.severity()) > 0
                            && Collections.disjoint(other.runs(), shared.runs()));
            if (!isOutranked) {
                findings.add(finding.withProblem(finding.problem() + where(shared.runs()))
                        .withReleases(oldestFirst(shared.runs())));
            }
        }
        return findings;
    }

    /** A probe's blame is a best guess, which may fall on another value of the file in another release. */
    static Object identity(Finding finding) {
        return List.of(
                finding.rule(),
                finding.at().file().name(),
                finding.lookAt().isPresent() ? -1 : finding.at().start(),
                finding.subject());
    }

    /** The figures of a probed dimension differ a little between releases, and only the newest are kept. */
    private List<DimensionSummary> dimensions() {
        List<Gathered<DimensionSummary, Release>> all = gather(
                Outcome::dimensions,
                dimension -> List.of(
                        dimension.id(), dimension.presets(), dimension.terrain().isPresent() ? "" : dimension.text()));
        return all.stream()
                .map(shared -> shared.value().withReleases(oldestFirst(shared.runs())))
                .toList();
    }

    /** Each value as the newest release words it. */
    private <T> List<Gathered<T, Release>> gather(Function<Outcome, List<T>> part, Function<T, Object> identity) {
        List<Release> newestFirst =
                choice.checked().stream().sorted(Comparator.reverseOrder()).toList();
        return Gathered.from(
                newestFirst, release -> part.apply(Objects.requireNonNull(outcomes.get(release))), identity);
    }

    private static List<Release> oldestFirst(List<Release> releases) {
        return releases.stream().sorted().toList();
    }

    private String where(List<Release> releases) {
        return releases.size() == choice.checked().size()
                ? ""
                : " This holds in " + Releases.describe(oldestFirst(releases)) + ".";
    }
}
