package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.feature.RuleTest;
import io.github.worldlint.schema.model.feature.WrittenState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes or drops the blocks of a template as it is placed. */
public sealed interface Processor extends Node {
    enum BuiltinType {
        NOP,
        BLACKSTONE_REPLACE,
        JIGSAW_REPLACEMENT,
        LAVA_SUBMERGED_BLOCK
    }

    /** @param position null if it always holds */
    record Replacement(
            Location at,
            RuleTest input,
            RuleTest location,
            @Nullable PositionTest position,
            WrittenState output,
            DataChange dataChange,
            @Nullable Id lootTable)
            implements Node {}

    /** What a rule does to the data of a block entity. The content of {@code append_static} is not modelled. */
    enum DataChange {
        PASSTHROUGH,
        CLEAR,
        APPEND_STATIC,
        APPEND_LOOT
    }

    /** @param axes those along which the distance counts, such as "xyz" */
    record PositionTest(String axes, float minChance, float maxChance, int minDistance, int maxDistance) {}

    /** The types without fields. */
    record Builtin(Location at, BuiltinType type) implements Processor {}

    record BlockAge(Location at, float mossiness) implements Processor {}

    record BlockIgnore(Location at, List<WrittenState> blocks) implements Processor {}

    /** Without a set, every block may rot. */
    record BlockRot(Location at, float integrity, @Nullable HolderSet<Id> rottableBlocks) implements Processor {}

    record Gravity(Location at, Heightmap heightmap, int offset) implements Processor {}

    record ProtectedBlocks(Location at, HolderSet<Id> blocks) implements Processor {}

    record Capped(Location at, Processor delegate, IntProvider limit) implements Processor {}

    /** The type "rule". */
    record Replacing(Location at, List<Replacement> rules) implements Processor {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements Processor {}
}
