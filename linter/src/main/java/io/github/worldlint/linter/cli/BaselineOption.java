package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --baseline FILE}. */
final class BaselineOption {
    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            order = 5,
            description = "Default: as the settings say, else worldlint.baseline in the pack.")
    @Nullable
    Path file;

    Request applyTo(Request base) {
        return file == null ? base : base.baseline(file);
    }
}
