package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which chunks a command samples. */
final class SamplingOptions {
    @Option(
            names = "--seed",
            paramLabel = "N",
            split = ",",
            hideParamSyntax = true,
            order = 40,
            converter = Arguments.Seed.class,
            description = "A seed to sample, in place of the usual ones. Repeatable.")
    List<Long> seeds = new ArrayList<>();

    @Option(
            names = "--chunks",
            paramLabel = "N",
            order = 41,
            converter = Arguments.Positive.class,
            description = "How many chunks to sample per dimension and seed.")
    @Nullable
    Integer chunks;

    Request applyTo(Request base) {
        Request request = seeds.isEmpty() ? base : base.seeds(seeds);
        return chunks == null ? request : request.chunks(chunks);
    }
}
