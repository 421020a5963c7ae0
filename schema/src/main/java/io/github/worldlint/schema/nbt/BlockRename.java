package io.github.worldlint.schema.nbt;

import io.github.worldlint.schema.Id;
import java.util.Map;
import java.util.Optional;

/**
 * A block that the game renames as it upgrades a template from 1.16 on.
 *
 * @param dataVersion the first that has the new id
 */
public record BlockRename(Id to, int dataVersion) {
    private static final Map<Id, BlockRename> ALL = Map.of(
            Id.minecraft("grass_path"), new BlockRename(Id.minecraft("dirt_path"), 2680),
            Id.minecraft("grass"), new BlockRename(Id.minecraft("short_grass"), 3692),
            Id.minecraft("chain"), new BlockRename(Id.minecraft("iron_chain"), 4541));

    public static Optional<BlockRename> of(Id block) {
        return Optional.ofNullable(ALL.get(block));
    }

    /** The rename that a template of a data version has yet to go through. */
    public static Optional<BlockRename> due(Id block, int savedIn) {
        return of(block).filter(rename -> savedIn < rename.dataVersion);
    }
}
