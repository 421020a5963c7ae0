package io.github.worldlint.linter.cli;

import io.github.worldlint.schema.Id;
import picocli.CommandLine.Option;

/** Names one dimension under one seed. */
final class WorldOptions {
    @Option(names = "--dimension", paramLabel = "ID", order = 1, description = "Default: minecraft:overworld.")
    Id dimension = Id.minecraft("overworld");

    @Option(names = "--seed", paramLabel = "N", order = 2, description = "The world's seed. Default: 0.")
    long seed;
}
