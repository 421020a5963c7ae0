package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.List;

/** Chooses the state of a ground block, or leaves it alone. */
public sealed interface MaterialRule extends Node {

    record Reference(Location at, Id id) implements MaterialRule {}

    record Block(Location at, BlockState resultState) implements MaterialRule {}

    record Sequence(Location at, List<MaterialRule> sequence) implements MaterialRule {}

    record Condition(Location at, MaterialCondition ifTrue, MaterialRule thenRun) implements MaterialRule {}

    record Bandlands(Location at) implements MaterialRule {}

    record OreVein(
            Location at,
            BlockState oreBlock,
            BlockState rawOreBlock,
            BlockState fillerBlock,
            float rawOreChance,
            DensityFunction density,
            DensityFunction richness,
            DensityFunction fillerGap)
            implements MaterialRule {}
}
