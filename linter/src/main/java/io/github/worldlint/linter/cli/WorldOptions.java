package io.github.worldlint.linter.cli;

import io.github.worldlint.engine.World;
import io.github.worldlint.linter.Target;
import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Severity;
import picocli.CommandLine.Option;

/** Names one dimension under one seed. */
final class WorldOptions {
    @Option(names = "--dimension", paramLabel = "ID", order = 1, description = "Default: minecraft:overworld.")
    Id dimension = Id.minecraft("overworld");

    @Option(names = "--seed", paramLabel = "N", order = 2, description = "The world's seed. Default: 0.")
    long seed;

    /** Remarks on errors elsewhere in the packs, which may keep the game from ever making this world. */
    World open(Target target, Subcommand command) {
        World world = target.world(dimension, seed);
        long errors = target.loaded().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .count();
        if (errors > 0) {
            command.remark("warning: The game may refuse these packs or give other terrain: `worldlint check` finds "
                    + Summary.count((int) errors, "error") + " in them.");
        }
        return world;
    }
}
