package io.github.worldlint.linter;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;

/**
 * What a check found, and what it could not look at.
 *
 * @param findings in a stable order, with the settings applied and without those that are suppressed or accepted
 * @param dimensions those that were probed, or would have been but for a fault
 * @param notChecked each part of the check that could not be done, with its cause and remedy
 * @param failOn the least severity that fails the check
 * @param fixing empty unless fixes were asked for
 */
public record CheckResult(
        List<Finding> findings,
        List<DimensionSummary> dimensions,
        List<String> notChecked,
        Totals totals,
        Severity failOn,
        Optional<FixResult> fixing) {
    /** The verdicts, in the order of their exit codes. */
    public enum Status {
        /** Everything asked for was checked, and no finding fails the check. */
        PASSED,
        /** A finding fails the check. */
        FAILED,
        /** Some of the check could not be done, whatever the rest found. */
        INCOMPLETE;

        public int exitCode() {
            return ordinal();
        }

        @Override
        public String toString() {
            return Words.name(this);
        }
    }

    /**
     * @param packs the names of the checked packs
     * @param files how many of their worldgen files were checked
     * @param suppressed how many findings the settings suppress
     * @param accepted how many findings were accepted earlier
     * @param releases those that a stack was checked for, oldest first
     * @param leftOut those that a stack is for too, but that the request or its game data leaves out
     * @param mods a sentence on the loaders and mods of each stack that has any
     */
    public record Totals(
            List<String> packs,
            int files,
            int suppressed,
            int accepted,
            List<Release> releases,
            List<Release> leftOut,
            List<String> mods) {
        public Totals {
            packs = List.copyOf(packs);
            releases = List.copyOf(releases);
            leftOut = List.copyOf(leftOut);
            mods = List.copyOf(mods);
        }
    }

    public CheckResult {
        findings = List.copyOf(findings);
        dimensions = List.copyOf(dimensions);
        notChecked = List.copyOf(notChecked);
    }

    public CheckResult(
            List<Finding> findings,
            List<DimensionSummary> dimensions,
            List<String> notChecked,
            Totals totals,
            Severity failOn) {
        this(findings, dimensions, notChecked, totals, failOn, Optional.empty());
    }

    public CheckResult after(FixResult fixes) {
        return new CheckResult(findings, dimensions, notChecked, totals, failOn, Optional.of(fixes));
    }

    /** How many findings {@code --fix} would end. */
    public int fixable() {
        return (int) findings.stream()
                .filter(finding -> finding.certainFix().isPresent())
                .count();
    }

    public Status status() {
        if (!notChecked.isEmpty()) {
            return Status.INCOMPLETE;
        }
        return findings.stream().anyMatch(this::fails) ? Status.FAILED : Status.PASSED;
    }

    /** What limits the trust in a verdict for a release that is known only from a pre-release, a sentence each. */
    public List<String> caveats() {
        return Releases.caveats(
                totals.releases(),
                dimensions.stream()
                        .anyMatch(dimension -> dimension.chunks() > 0
                                && dimension.releases().stream().anyMatch(Release::isPreview)));
    }

    /** Whether a finding is severe enough to fail this check. */
    public boolean fails(Finding finding) {
        return finding.severity().compareTo(failOn) >= 0;
    }

    public int count(Severity severity) {
        return (int) findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }
}
