package io.github.worldlint.linter.cli;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Names one dimension under one seed. */
final class WorldOptions {
    private static final Id OVERWORLD = Id.minecraft("overworld");

    @Option(
            names = "--dimension",
            paramLabel = "ID",
            order = 1,
            description =
                    "Default: the overworld, unless the packs define or change only others; then the first of those.")
    @Nullable
    Id named;

    /** The one that was last opened. */
    Id dimension = OVERWORLD;

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 2,
            converter = Arguments.Seed.class,
            description = "The world's seed. Default: 0.")
    long seed;

    /** Remarks on errors elsewhere in the packs, which may keep the game from ever making this world.
     *
     * @param pasted the dimension of a pasted position, which {@code --dimension} overrides
     */
    World open(Target target, Optional<Id> pasted, Subcommand command) {
        if (target.release() != Release.newest() && target.settings().releases().size() != 1) {
            command.remark("Using Minecraft " + target.release() + ".");
        }
        Releases.caveats(List.of(target.release()), true).forEach(command::remark);
        dimension = named == null ? pasted.orElseGet(() -> likeliest(target)) : named;
        if (named == null && !dimension.equals(OVERWORLD)) {
            command.remark("Using the dimension " + dimension + ".");
        }
        World world = target.world(dimension, seed);
        target.dimensions().find(dimension).basis().forEach(command::remark);
        long errors = target.loaded().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .count();
        if (errors > 0) {
            command.remark("warning: The game may refuse these packs or give other terrain: `worldlint check` finds "
                    + Words.count(errors, "error") + " in them.");
        }
        return world;
    }

    private static Id likeliest(Target target) {
        List<Id> changed =
                target.dimensions().changed().stream().map(StackDimension::id).toList();
        return changed.isEmpty() || changed.contains(OVERWORLD) ? OVERWORLD : changed.get(0);
    }

    void requireInLevel(World world, int y) {
        Heights heights = world.heights();
        if (y < heights.levelMin() || y >= heights.levelEnd()) {
            throw new WorldlintException("y=" + y + " lies outside " + dimension + ", which spans y="
                    + heights.levelMin() + " to " + (heights.levelEnd() - 1) + ".");
        }
    }
}
