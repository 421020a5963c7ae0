package io.github.worldlint.linter.build;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.output.ReportFile;
import io.github.worldlint.linter.output.ReportWriter;
import io.github.worldlint.linter.output.RepositoryPaths;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.schema.support.AtomicFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The report files of one task.
 *
 * @param name what their names start with
 */
public record BuildReports(Path folder, String name) {
    private static final String SARIF = "sarif";
    private static final String JUNIT = "junit.xml";
    private static final String HTML = "html";
    private static final String MARKDOWN = "md";

    /** Removes an earlier run's, which would pass for this one's if it ends before it writes any. */
    public void clear() {
        files().forEach(ReportFile::remove);
    }

    /** All that a task may write. */
    public List<Path> files() {
        return Stream.of(SARIF, JUNIT, HTML, MARKDOWN).map(this::file).toList();
    }

    Path page() {
        return file(HTML);
    }

    Path markdown() {
        return file(MARKDOWN);
    }

    void write(CheckResult result, RepositoryPaths paths) {
        ReportWriter writer = new ReportWriter(Style.PLAIN, paths, false);
        AtomicFiles.write(file(SARIF), writer.render(Format.SARIF, result));
        AtomicFiles.write(file(JUNIT), writer.render(Format.JUNIT, result));
    }

    private Path file(String extension) {
        return folder.resolve(name + "." + extension);
    }
}
