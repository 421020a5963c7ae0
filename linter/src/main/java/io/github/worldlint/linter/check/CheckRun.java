package io.github.worldlint.linter.check;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.ReleaseChoice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Judges each stack of a workspace, applies its settings and accepted findings, and gives the one result. */
public final class CheckRun {
    private static final Comparator<Finding> ORDER = Comparator.comparing(
                    (Finding finding) -> finding.at().file().name())
            .thenComparingInt(finding -> finding.at().start())
            .thenComparing(Finding::rule)
            .thenComparing(Finding::subject)
            .thenComparing(Finding::problem);

    private final Workspace workspace;
    private final boolean runsEveryRule;
    private final List<StackResult> stacks = new ArrayList<>();

    private CheckRun(Workspace workspace, Function<Target, Outcome> judge, boolean runsEveryRule) {
        this.runsEveryRule = runsEveryRule;
        this.workspace = workspace;
        List<Target> targets = runsEveryRule ? workspace.checked() : workspace.targets();
        for (Target target : targets) {
            stacks.add(StackResult.of(target, judge));
            if (targets.size() > 1) {
                target.forget();
            }
        }
    }

    /**
     * Does the work of {@code check}.
     *
     * @param gate adds the comparison with a baseline to a stack's outcome
     */
    public static CheckRun of(Workspace workspace, BiFunction<Outcome, Target, Outcome> gate) {
        return new CheckRun(
                workspace,
                target -> sharesModsBaseline(target)
                        ? StackAnalysis.of(target)
                        : gate.apply(StackAnalysis.of(target), target),
                true);
    }

    /** A baseline that is named for a mod is not one of the packs that it carries. */
    private static boolean sharesModsBaseline(Target target) {
        List<Target> named = target.workspace().targets();
        return !named.contains(target)
                && named.stream().anyMatch(mod -> mod.baselineFile().equals(target.baselineFile()));
    }

    /** Does the work of {@code diff}, where most rules do not run and so their suppressions match nothing. */
    public static CheckRun ofComparison(Workspace workspace, Function<Target, Outcome> judge) {
        return new CheckRun(workspace, judge, false);
    }

    /** Records the findings as accepted, and gives the files that were written. */
    public List<Path> accept() {
        return Acceptance.record(workspace, stacks);
    }

    /** The reported findings that have a certain fix, by the folder or archive of their pack. */
    Map<Path, List<Finding>> fixable() {
        Acceptance acceptance = new Acceptance(workspace);
        Map<Path, List<Finding>> byPack = new LinkedHashMap<>();
        for (StackResult stack : stacks) {
            List<Finding> fresh = acceptance.unaccepted(stack);
            FixScope scope = new FixScope(stack, fresh);
            fresh.stream()
                    .sorted(ORDER)
                    .forEach(finding -> scope.packOf(finding)
                            .ifPresent(pack -> byPack.computeIfAbsent(pack, first -> new ArrayList<>())
                                    .add(finding)));
        }
        return byPack;
    }

    public CheckResult result() {
        // Settings that disagree are met by the strictest, so that no stack's findings get through.
        Severity failOn = stacks.stream()
                .map(stack -> stack.target().settings().failOn())
                .min(Comparator.naturalOrder())
                .orElseThrow();
        Acceptance acceptance = new Acceptance(workspace);
        List<Finding> findings = new ArrayList<>();
        Set<String> notChecked = new LinkedHashSet<>();
        int accepted = 0;
        for (StackResult stack : stacks) {
            List<Finding> fresh = acceptance.unaccepted(stack);
            accepted += stack.findings().size() - fresh.size();
            findings.addAll(SharedFaults.merge(
                    fresh.stream().map(new FixScope(stack, fresh)::narrowed).toList()));
            notChecked.addAll(stack.outcome().notChecked());
            notChecked.addAll(unaccountedFor(stack, fresh, failOn));
        }
        findings.addAll(unusedSettings());
        findings.sort(ORDER);
        CheckResult.Totals totals = new CheckResult.Totals(
                stacks.stream()
                        .flatMap(stack -> stack.target().paths().stream())
                        .map(workspace::nameOf)
                        .toList(),
                stacks.stream().mapToInt(StackResult::files).sum(),
                stacks.stream().mapToInt(stack -> stack.suppressed().size()).sum(),
                accepted,
                releases(ReleaseChoice::checked),
                releases(ReleaseChoice::leftOut),
                stacks.stream()
                        .flatMap(stack -> stack.outcome().mods().stream())
                        .distinct()
                        .toList());
        List<DimensionSummary> dimensions = stacks.stream()
                .flatMap(stack -> stack.outcome().dimensions().stream())
                .toList();
        return new CheckResult(findings, dimensions, List.copyOf(notChecked), totals, failOn);
    }

    private List<Release> releases(Function<ReleaseChoice, List<Release>> part) {
        return stacks.stream()
                .flatMap(stack -> stack.outcome().releases().map(part).orElse(List.of()).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** An error that stops part of the work stands in for that part only as long as it fails the check. */
    private static List<String> unaccountedFor(StackResult stack, List<Finding> reported, Severity failOn) {
        List<Finding> failing = reported.stream()
                .filter(finding -> finding.severity().compareTo(failOn) >= 0)
                .toList();
        Set<List<Object>> shown = failing.stream().map(CheckRun::identity).collect(Collectors.toSet());
        List<Finding> hidden = stack.outcome().findings().stream()
                .filter(finding -> !shown.contains(identity(finding)))
                .toList();
        List<String> unread = UnreadParts.behind(stack.target(), hidden);
        if (!unread.isEmpty()) {
            return unread;
        }
        Set<Location> errors = stack.outcome().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .map(Finding::at)
                .collect(Collectors.toSet());
        if (stack.outcome().skipped().isEmpty()
                || failing.stream().anyMatch(finding -> errors.contains(finding.at()))) {
            return List.of();
        }
        return stack.outcome().skipped().stream()
                .map(dimension -> "The terrain of " + dimension + " in "
                        + stack.target().name() + ". The error that"
                        + " stops its probes is suppressed, accepted or downgraded. Fix that error, or set `probe = false` under [dimensions.\""
                        + dimension + "\"] in " + Settings.FILE_NAME + ".")
                .toList();
    }

    private static List<Object> identity(Finding finding) {
        return List.of(finding.rule(), finding.at());
    }

    private List<Finding> unusedSettings() {
        Map<Optional<Path>, List<StackResult>> groups = stacks.stream()
                .collect(Collectors.groupingBy(
                        stack -> stack.target().settings().file(), LinkedHashMap::new, Collectors.toList()));
        List<Finding> findings = new ArrayList<>();
        for (List<StackResult> group : groups.values()) {
            findings.addAll(
                    UnknownDimensions.in(group.stream().map(StackResult::target).toList()));
            if (runsEveryRule) {
                findings.addAll(UnusedSuppressions.in(group));
                if (!group.get(0).target().settings().mods().standIns().all().isEmpty()) {
                    findings.addAll(UnusedStandIns.in(
                            group.stream().map(StackResult::target).toList()));
                }
            }
        }
        return findings;
    }
}
