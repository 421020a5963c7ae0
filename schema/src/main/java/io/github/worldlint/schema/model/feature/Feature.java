package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Weighted;
import java.util.List;

/** Places blocks at a position. The types that run other features have their fields; most others are {@link Other}. */
public sealed interface Feature extends Node {
    enum GroupType {
        SIMPLE_RANDOM_SELECTOR,
        SEQUENCE,
        OVERLAY
    }

    record Chance(Holder<PlacedFeature> feature, float chance) {}

    /** The nearest nodes inside a feature, each list in written order. */
    record Contents(
            List<Holder<PlacedFeature>> features,
            List<StateProvider> providers,
            List<WrittenState> states,
            List<BlockPredicate> predicates,
            List<RuleTest> tests) {}

    record RandomSelector(Location at, List<Chance> features, Holder<PlacedFeature> fallback) implements Feature {}

    record RandomBooleanSelector(Location at, Holder<PlacedFeature> whenTrue, Holder<PlacedFeature> whenFalse)
            implements Feature {}

    record WeightedRandomSelector(Location at, List<Weighted<Holder<PlacedFeature>>> features) implements Feature {}

    /** The types whose only field is a set. A patch of an old release is an overlay. */
    record Group(Location at, GroupType type, HolderSet<PlacedFeature> features) implements Feature {}

    /** The blocks of a {@code speleothem} or a {@code speleothem_cluster}. */
    record Speleothem(Location at, boolean isCluster, WrittenState baseBlock, WrittenState pointedBlock)
            implements Feature {}

    /** A type whose own fields are not modelled. */
    record Other(Location at, Id type, Contents contents) implements Feature {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements Feature {}
}
