package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Weighted;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses a block state for a feature. */
public sealed interface StateProvider extends Node {
    record Case(BlockPredicate ifTrue, StateProvider then) {}

    /** The fields that the three noise providers share. */
    record NoiseField(long seed, NoiseParameters noise, float scale) {}

    record Reference(Location at, Id id) implements StateProvider {}

    /** Also a bare state. */
    record Simple(Location at, WrittenState state) implements StateProvider {}

    record WeightedStates(Location at, List<Weighted<WrittenState>> entries) implements StateProvider {}

    /** Without a direction it takes a random one. */
    record Rotated(
            Location at, StateProvider source, @Nullable Direction direction) implements StateProvider {}

    record RandomizedInt(Location at, StateProvider source, String property, IntProvider values)
            implements StateProvider {}

    record RuleBased(
            Location at, List<Case> rules, @Nullable StateProvider fallback) implements StateProvider {}

    record RandomBlock(Location at, HolderSet<Id> blocks) implements StateProvider {}

    record CopyProperties(Location at, StateProvider source) implements StateProvider {}

    record Noise(Location at, NoiseField field, List<WrittenState> states) implements StateProvider {}

    record DualNoise(
            Location at,
            NoiseField field,
            NoiseField slowField,
            int minVariety,
            int maxVariety,
            List<WrittenState> states)
            implements StateProvider {}

    record NoiseThreshold(
            Location at,
            NoiseField field,
            float threshold,
            float highChance,
            WrittenState defaultState,
            List<WrittenState> lowStates,
            List<WrittenState> highStates)
            implements StateProvider {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements StateProvider {}

    /** The states that it may give by itself. */
    default List<WrittenState> ownStates() {
        if (this instanceof Simple simple) {
            return List.of(simple.state());
        } else if (this instanceof WeightedStates weighted) {
            return weighted.entries().stream()
                    .filter(entry -> entry.weight() > 0)
                    .map(Weighted::data)
                    .toList();
        } else if (this instanceof Noise noise) {
            return noise.states();
        } else if (this instanceof DualNoise noise) {
            return noise.states();
        } else if (this instanceof NoiseThreshold noise) {
            return Stream.of(List.of(noise.defaultState()), noise.lowStates(), noise.highStates())
                    .flatMap(List::stream)
                    .toList();
        }
        return List.of();
    }

    /** The providers written inside it, whose states it passes on. */
    default List<StateProvider> sources() {
        if (this instanceof Rotated rotated) {
            return List.of(rotated.source());
        } else if (this instanceof RandomizedInt randomized) {
            return List.of(randomized.source());
        } else if (this instanceof CopyProperties copy) {
            return List.of(copy.source());
        } else if (this instanceof RuleBased based) {
            return Stream.concat(based.rules().stream().map(Case::then), Stream.ofNullable(based.fallback()))
                    .toList();
        }
        return List.of();
    }
}
