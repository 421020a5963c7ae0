package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.FixResult;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The end of a report for people: the dimensions, what was not checked, and the totals. */
public final class Summary {
    static final List<Severity> WORST_FIRST = List.of(Severity.ERROR, Severity.WARNING, Severity.INFO);

    private static final int LISTED_FIXES = 20;
    private static final String NOT_CHECKED = "Not checked: ";

    private Summary() {}

    /** Whole lines. */
    public static String of(CheckResult result, Style style) {
        StringBuilder text = new StringBuilder();
        for (DimensionSummary dimension : result.dimensions()) {
            String label = Brief.path(label(dimension, result.dimensions()));
            text.append(style.bold(label) + ": "
                    + style.prose(Brief.message(dimension.text()), Printable.width(label) + 2, "  ") + "\n");
        }
        result.totals().mods().forEach(line -> text.append(style.prose(Brief.message(line), 0, "  ") + "\n"));
        result.caveats().forEach(caveat -> text.append(style.prose("Note: " + caveat, 0, "  ") + "\n"));
        fixing(result).forEach(line -> text.append(style.prose(line, 0, "    ") + "\n"));
        if (result.fixing().isEmpty() && result.fixable() > 0) {
            text.append("`worldlint check --fix` can fix " + Words.count(result.fixable(), "finding") + ".\n");
        }
        return text + notChecked(result, style) + totals(result, style) + "\n";
    }

    /** What {@code --fix} did, a line each. */
    public static List<String> fixing(CheckResult result) {
        FixResult fixes = result.fixing().orElse(null);
        if (fixes == null) {
            return List.of();
        }
        Map<String, List<String>> byFile = fixes.fixed().stream()
                .collect(Collectors.groupingBy(
                        finding -> finding.at().file().name(),
                        TreeMap::new,
                        Collectors.mapping(
                                finding -> finding.certainFix().orElseThrow().title(), Collectors.toList())));
        List<String> lines = new ArrayList<>();
        lines.add(
                byFile.isEmpty()
                        ? "Fixed nothing."
                        : "Fixed " + Words.count(fixes.fixed().size(), "finding") + " in "
                                + Words.count(byFile.size(), "file") + ":");
        byFile.entrySet().stream().limit(LISTED_FIXES).forEach(file -> {
            List<String> titles = file.getValue().stream().distinct().toList();
            lines.add("  " + Brief.path(file.getKey()) + ": "
                    + Printable.line(titles.stream().limit(3).collect(Collectors.joining("; ")))
                    + (titles.size() > 3 ? "; ..." : ""));
        });
        if (byFile.size() > LISTED_FIXES) {
            lines.add("  and " + Words.count(byFile.size() - LISTED_FIXES, "other file") + "");
        }
        fixes.notFixed().forEach(reason -> lines.add("Not fixed: " + Printable.line(reason)));
        return lines;
    }

    /** A line with the number of findings for each severity and rule, errors first. */
    static String byRule(CheckResult result, Style style) {
        StringBuilder text = new StringBuilder();
        for (Severity severity : WORST_FIRST) {
            result.findings().stream()
                    .filter(finding -> finding.severity() == severity)
                    .collect(Collectors.groupingBy(Finding::rule, LinkedHashMap::new, Collectors.counting()))
                    .forEach((rule, count) ->
                            text.append(style.of(severity, String.format(Locale.ROOT, "%,5d %-7s", count, severity))
                                    + " " + rule + "\n"));
        }
        return text.toString();
    }

    /** Whole lines. */
    public static String notChecked(CheckResult result, Style style) {
        StringBuilder text = new StringBuilder();
        for (String reason : result.notChecked()) {
            text.append(style.of(Severity.ERROR, NOT_CHECKED)
                    + style.prose(Brief.message(reason), NOT_CHECKED.length(), "  ") + "\n");
        }
        return text.toString();
    }

    /** A dimension's id, with as much of its pack, presets and releases as tells it from its namesakes. */
    public static String label(DimensionSummary dimension, List<DimensionSummary> all) {
        String label = dimension.id().toString();
        if (!dimension.presets().isEmpty() && !dimension.presets().contains(Id.minecraft("normal"))) {
            label += dimension.presets().stream().map(Id::toString).collect(Collectors.joining(", ", " (preset ", ")"));
        }
        boolean variesByRelease = all.stream()
                .anyMatch(other -> other.pack().equals(dimension.pack())
                        && !other.releases().isEmpty()
                        && !other.releases().equals(dimension.releases()));
        if (variesByRelease && !dimension.releases().isEmpty()) {
            label += " (" + Releases.describe(dimension.releases()) + ")";
        }
        boolean hasOtherPacks = all.stream().anyMatch(other -> !other.pack().equals(dimension.pack()));
        return hasOtherPacks ? label + " in " + Printable.line(dimension.pack()) : label;
    }

    /** Such as "Checked 12 files for 26.3: 1 error, 2 warnings." */
    public static String totals(CheckResult result, Style style) {
        List<String> found = new ArrayList<>();
        for (Severity severity : WORST_FIRST) {
            int count = result.count(severity);
            if (count > 0) {
                found.add(style.of(severity, findings(count, severity)));
            }
        }
        boolean isWhole = result.status() != CheckResult.Status.INCOMPLETE;
        if (found.isEmpty()) {
            found.add(isWhole ? style.good("no findings") : "no findings so far");
        }
        CheckResult.Totals totals = result.totals();
        List<String> hidden = new ArrayList<>();
        if (totals.suppressed() > 0) {
            hidden.add(totals.suppressed() + " suppressed");
        }
        if (totals.accepted() > 0) {
            hidden.add(totals.accepted() + " accepted");
        }
        return (isWhole ? "Checked " : "Partly checked ") + Words.count(totals.files(), "file")
                + (totals.packs().size() > 1
                        ? " in " + Words.count(totals.packs().size(), "pack")
                        : "")
                + (totals.releases().isEmpty() ? "" : " for " + Releases.describe(totals.releases())) + ": "
                + String.join(", ", found) + (hidden.isEmpty() ? "" : " (" + String.join(", ", hidden) + ")") + "."
                + (totals.leftOut().isEmpty() ? "" : " Left out: " + Releases.describe(totals.leftOut()) + ".");
    }

    /** The totals and the caveats as one paragraph. */
    public static String verdict(CheckResult result) {
        return totals(result, Style.PLAIN)
                + result.caveats().stream().map(caveat -> " " + caveat).collect(Collectors.joining());
    }

    /** Such as "2 errors" or "3 info". */
    public static String findings(int count, Severity severity) {
        return severity == Severity.INFO ? Words.grouped(count) + " info" : Words.count(count, severity.toString());
    }

    /** A finding's message and notes, for formats that give each finding one block of text. */
    static String withNotes(Finding finding) {
        StringBuilder text = new StringBuilder(Printable.lines(finding.message(), ""));
        for (Finding.Note note : finding.notes()) {
            text.append('\n').append(Printable.lines(note.text(), ""));
            if (note.at() != null) {
                text.append(" (" + Printable.line(note.at().toString()) + ")");
            }
        }
        return text.toString();
    }
}
