package io.github.worldlint.linter.build;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.output.Brief;
import io.github.worldlint.linter.output.Fold;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.rules.compare.TerrainChanged;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.support.Words;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Puts findings and progress into a build's log. */
final class BuildLog implements Progress {
    private static final int FAULTS_LISTED = 5;

    private final BuildTool tool;
    private final Path directory;
    private final Set<String> started = ConcurrentHashMap.newKeySet();

    /** @param directory where the paths of findings start */
    BuildLog(BuildTool tool, Path directory) {
        this.tool = tool;
        this.directory = directory;
    }

    @Override
    public void update(String task, long done, long total) {
        if (started.add(task)) {
            tool.log(Severity.INFO, Printable.line(task));
        }
    }

    void result(CheckResult result) {
        // Each is one entry with its notes, which the modules of a parallel build cannot tear apart.
        Fold.of(result.findings()).forEach(fold -> tool.log(fold.first().severity(), entry(fold)));
        lines(Summary.of(result, Style.PLAIN));
    }

    /** @param text printable already */
    void lines(String text) {
        text.lines().forEach(line -> tool.log(Severity.INFO, line));
    }

    /** The message of a build that findings fail. Often it is all that gets read, so it says what is wrong and what to do. */
    static String faults(CheckResult result, Path page) {
        List<Finding> failing = result.findings().stream().filter(result::fails).toList();
        StringBuilder text = new StringBuilder("worldlint found " + Words.count(failing.size(), "fault") + ":\n");
        int rest = failing.size();
        for (Fold fold : Fold.of(failing).stream().limit(FAULTS_LISTED).toList()) {
            text.append("  " + line(fold.first().at().toString(), fold.shown())
                    + (fold.more().isEmpty() ? "" : " (and " + fold.more() + ")") + "\n");
            rest -= fold.findings().size();
        }
        if (rest > 0) {
            text.append("  and " + Words.count(rest, "other") + ", listed above.\n");
        }
        if (!failing.stream().allMatch(finding -> finding.is(TerrainChanged.RULE))) {
            text.append("Fix each fault, or name one that is meant in a [[suppress]] table of worldlint.toml.\n");
        }
        return text + report(page);
    }

    static String report(Path page) {
        return Printable.line("The report is " + page);
    }

    private String entry(Fold fold) {
        Finding finding = fold.shown();
        List<String> lines = new ArrayList<>(List.of(line(place(finding.at()), finding)));
        for (Finding.Note note : finding.notes()) {
            lines.add((note.at() == null ? "" : Brief.path(place(note.at())) + ": ")
                    + Printable.lines(new BuildWording(tool).of(note.text()), "    "));
        }
        if (!fold.more().isEmpty()) {
            lines.add(fold.more() + ":");
            for (Finding other : fold.listed()) {
                String difference = fold.difference(other);
                lines.add("  " + Brief.path(place(other.at())) + (difference.isEmpty() ? "" : ": " + difference));
            }
            if (fold.unlisted() > 0) {
                lines.add("  and " + Words.count(fold.unlisted(), "other") + ", which the report lists");
            }
        }
        return String.join("\n    ", lines);
    }

    private static String line(String place, Finding finding) {
        return Brief.path(place) + ": " + Printable.joined(finding.message()) + " [" + finding.rule() + "]";
    }

    /** IDEs link a place only if its path is absolute. */
    private String place(Location at) {
        if (at.file().owner() == SourceFile.Owner.VANILLA) {
            return at.toString();
        }
        try {
            String file = directory.resolve(at.file().name()).normalize().toString();
            return file.replace(File.separatorChar, '/') + ":" + at.line() + ":" + at.column();
        } catch (InvalidPathException nameInsideZip) {
            return at.toString();
        }
    }
}
