package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.schema.Severity;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How findings become an exit code. */
final class GateOptions {
    @Option(
            names = "--fail-on",
            paramLabel = "SEVERITY",
            order = 20,
            converter = Arguments.FailOn.class,
            description = "error (the default) or warning.")
    @Nullable
    Severity failOn;

    @Option(
            names = "--exit-zero",
            order = 21,
            description = "Exit with 0 despite findings. Work that could not be done still gives 2.")
    boolean exitZero;

    Request applyTo(Request base) {
        return failOn == null ? base : base.failOn(failOn);
    }

    int exitCode(CheckResult result) {
        return exitZero && result.status() == CheckResult.Status.FAILED
                ? 0
                : result.status().exitCode();
    }
}
