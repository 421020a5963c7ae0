package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One piece of a template pool. */
public sealed interface PoolElement extends Node {
    enum Projection {
        RIGID,
        TERRAIN_MATCHING
    }

    /** Whether it keeps its shape. The other kind follows the surface. */
    default boolean isRigid() {
        Projection projection = this instanceof Single single
                ? single.projection()
                : this instanceof OfFeature feature
                        ? feature.projection()
                        : this instanceof OfElements list ? list.projection() : Projection.TERRAIN_MATCHING;
        return projection == Projection.RIGID;
    }

    /** The template whose jigsaws it has: its own, or that of a list's first element. */
    default Optional<Id> firstTemplate() {
        if (this instanceof OfElements list) {
            return list.elements().stream().findFirst().flatMap(PoolElement::firstTemplate);
        }
        return this instanceof Single single ? Optional.of(single.template().id()) : Optional.empty();
    }

    record Empty(Location at) implements PoolElement {}

    /**
     * @param isLegacy whether it leaves the world's blocks where its template has air
     * @param waterlogs null if the structure decides
     */
    record Single(
            Location at,
            Projection projection,
            Ref template,
            Holder<ProcessorList> processors,
            boolean isLegacy,
            @Nullable Boolean waterlogs)
            implements PoolElement {}

    /** @param jigsawName what a jigsaw must target to join it; null from 26.3, where any may */
    record OfFeature(
            Location at,
            Projection projection,
            Holder<PlacedFeature> feature,
            @Nullable Id jigsawName) implements PoolElement {}

    record OfElements(Location at, Projection projection, List<PoolElement> elements) implements PoolElement {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements PoolElement {}
}
