package io.github.worldlint.maven;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The report files of one execution of a goal. */
record Reports(Path folder, String name) {
    private static final String SARIF = "sarif";
    private static final String JUNIT = "junit.xml";
    private static final String HTML = "html";
    private static final String MARKDOWN = "md";

    Path page() {
        return file(HTML);
    }

    Path markdown() {
        return file(MARKDOWN);
    }

    /** Removes an earlier run's, which would pass for this one's if it ends before it writes any. */
    void clear() {
        try {
            for (String extension : List.of(SARIF, JUNIT, HTML, MARKDOWN)) {
                Files.deleteIfExists(file(extension));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void write(CheckResult result) {
        AtomicFiles.write(file(SARIF), Format.SARIF.render(result));
        AtomicFiles.write(file(JUNIT), Format.JUNIT.render(result));
    }

    private Path file(String extension) {
        return folder.resolve(name + "." + extension);
    }
}
