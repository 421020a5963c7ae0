package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Weighted;
import java.util.List;
import java.util.stream.Stream;

/** Places blocks at a position. The types here run other features or have no fields; the families hold the rest. */
public sealed interface Feature extends Node
        permits Feature.RandomSelector,
                Feature.RandomBooleanSelector,
                Feature.WeightedRandomSelector,
                Feature.Group,
                Feature.Builtin,
                Feature.Extension,
                Feature.Unknown,
                TreeFeature,
                PlantFeature,
                GroundFeature,
                CaveFeature,
                NetherFeature,
                BuiltFeature,
                RetiredFeature {
    enum GroupType {
        SIMPLE_RANDOM_SELECTOR,
        SEQUENCE,
        OVERLAY
    }

    enum BuiltinType {
        NO_OP,
        BLUE_ICE,
        BONUS_CHEST,
        CHORUS_PLANT,
        END_ISLAND,
        END_PLATFORM,
        FREEZE_TOP_LAYER,
        MONSTER_ROOM,
        VINES,
        VOID_START_PLATFORM
    }

    record Chance(Holder<PlacedFeature> feature, float chance) {}

    record RandomSelector(Location at, List<Chance> features, Holder<PlacedFeature> fallback) implements Feature {
        @Override
        public List<HolderSet<PlacedFeature>> nested() {
            return sets(Stream.concat(features.stream().map(Chance::feature), Stream.of(fallback)));
        }
    }

    record RandomBooleanSelector(Location at, Holder<PlacedFeature> whenTrue, Holder<PlacedFeature> whenFalse)
            implements Feature {
        @Override
        public List<HolderSet<PlacedFeature>> nested() {
            return sets(Stream.of(whenTrue, whenFalse));
        }
    }

    record WeightedRandomSelector(Location at, List<Weighted<Holder<PlacedFeature>>> features) implements Feature {
        @Override
        public List<HolderSet<PlacedFeature>> nested() {
            return sets(features.stream().filter(entry -> entry.weight() > 0).map(Weighted::data));
        }
    }

    /** The types whose only field is a set. A patch of an old release is an overlay. */
    record Group(Location at, GroupType type, HolderSet<PlacedFeature> features) implements Feature {
        @Override
        public List<HolderSet<PlacedFeature>> nested() {
            return List.of(features);
        }
    }

    /** The types without fields. */
    record Builtin(Location at, BuiltinType type) implements Feature {}

    /** A library's type with code of its own. It has the fields of one of the game's, and fails where that one would. */
    record Extension(Location at, Id type, Feature like) implements Feature {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements Feature {}

    /** The placed features that it may run. */
    default List<HolderSet<PlacedFeature>> nested() {
        return List.of();
    }

    /** Whether it places nothing itself, and runs its {@link #nested} features at its own position. */
    default boolean isSelector() {
        return this instanceof RandomSelector
                || this instanceof RandomBooleanSelector
                || this instanceof WeightedRandomSelector
                || this instanceof Group;
    }

    default boolean is(BuiltinType type) {
        return this instanceof Builtin builtin && builtin.type() == type;
    }

    /** Each holder as a set of one. */
    static List<HolderSet<PlacedFeature>> sets(Stream<Holder<PlacedFeature>> holders) {
        return holders.<HolderSet<PlacedFeature>>map(holder -> new HolderSet.Listed<>(holder.at(), List.of(holder)))
                .toList();
    }
}
