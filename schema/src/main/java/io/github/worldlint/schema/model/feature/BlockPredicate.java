package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.VerticalAnchor;
import java.util.List;

/** A test of the blocks at or near a position. */
public sealed interface BlockPredicate extends Node {
    record True(Location at) implements BlockPredicate {}

    record Not(Location at, BlockPredicate predicate) implements BlockPredicate {}

    record AllOf(Location at, List<BlockPredicate> predicates) implements BlockPredicate {}

    record AnyOf(Location at, List<BlockPredicate> predicates) implements BlockPredicate {}

    record Solid(Location at, Coordinates offset) implements BlockPredicate {}

    record Replaceable(Location at, Coordinates offset) implements BlockPredicate {}

    record InsideWorldBounds(Location at, Coordinates offset) implements BlockPredicate {}

    record Unobstructed(Location at, Coordinates offset) implements BlockPredicate {}

    /** Also {@code matching_block_tag}. */
    record MatchingBlocks(Location at, Coordinates offset, HolderSet<Id> blocks) implements BlockPredicate {}

    record MatchingFluids(Location at, Coordinates offset, HolderSet<Id> fluids, List<FluidProperty> state)
            implements BlockPredicate {}

    /** The range in which a property of a fluid must lie, with false as 0 and true as 1. */
    record FluidProperty(String name, int min, int max) {}

    record BelowHeightmap(Location at, Heightmap heightmap) implements BlockPredicate {}

    record MatchingBiomes(Location at, HolderSet<Biome> biomes) implements BlockPredicate {}

    record HasSturdyFace(Location at, Coordinates offset, Direction direction) implements BlockPredicate {}

    record WouldSurvive(Location at, Coordinates offset, WrittenState state) implements BlockPredicate {}

    record HeightRange(Location at, VerticalAnchor min, VerticalAnchor max) implements BlockPredicate {}

    record VolumeMatch(Location at, Coordinates min, Coordinates max, BlockPredicate match) implements BlockPredicate {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements BlockPredicate {}

    /** The predicates that it joins or negates. */
    default List<BlockPredicate> operands() {
        if (this instanceof AllOf all) {
            return all.predicates();
        } else if (this instanceof AnyOf any) {
            return any.predicates();
        }
        return this instanceof Not not ? List.of(not.predicate()) : List.of();
    }

    /** Where it looks, from the position. */
    default Coordinates offset() {
        return Coordinates.ZERO;
    }
}
