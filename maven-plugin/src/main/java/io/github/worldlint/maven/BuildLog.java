package io.github.worldlint.maven;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.maven.plugin.logging.Log;

/** Puts findings and progress into Maven's log. */
final class BuildLog implements Progress {
    private final Log log;
    private final Path directory;
    private final Set<String> started = ConcurrentHashMap.newKeySet();

    /** @param directory where the paths of findings start */
    BuildLog(Log log, Path directory) {
        this.log = log;
        this.directory = directory;
    }

    @Override
    public void update(String task, long done, long total) {
        if (started.add(task)) {
            log.info(Printable.line(task));
        }
    }

    void result(CheckResult result) {
        for (Finding finding : result.findings()) {
            // One entry with its notes, which the modules of a parallel build cannot tear apart.
            StringBuilder text = new StringBuilder(line(place(finding.at()), finding));
            for (Finding.Note note : finding.notes()) {
                text.append("\n    ")
                        .append(note.at() == null ? "" : Printable.line(place(note.at())) + ": ")
                        .append(Printable.lines(note.text(), "    "));
            }
            switch (finding.severity()) {
                case ERROR -> log.error(text);
                case WARNING -> log.warn(text);
                case INFO -> log.info(text);
            }
        }
        lines(Summary.of(result, Style.PLAIN));
    }

    void lines(String text) {
        text.lines().forEach(log::info);
    }

    static String line(String place, Finding finding) {
        // The remedy for changed terrain is a command, and the failure gives Maven's own.
        String message = Remedy.isTerrainChange(finding) ? finding.problem() : finding.message();
        return Printable.line(place) + ": " + Printable.joined(message) + " [" + finding.rule() + "]";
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
