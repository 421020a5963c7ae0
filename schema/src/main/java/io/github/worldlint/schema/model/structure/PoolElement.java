package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.List;

/** One piece of a template pool. */
public sealed interface PoolElement extends Node {
    enum Projection {
        RIGID,
        TERRAIN_MATCHING
    }

    record Empty(Location at) implements PoolElement {}

    /** A legacy one leaves the world's blocks where its template has air. */
    record Single(Location at, Projection projection, Ref template, Holder<ProcessorList> processors, boolean isLegacy)
            implements PoolElement {}

    record OfFeature(Location at, Projection projection, Holder<PlacedFeature> feature) implements PoolElement {}

    record OfElements(Location at, Projection projection, List<PoolElement> elements) implements PoolElement {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements PoolElement {}
}
