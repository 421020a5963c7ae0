package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a dimension makes its chunks. */
public sealed interface Generator extends Node {

    record Layer(Location at, BlockState block, int height) implements Node {}

    record Noise(Location at, Holder<NoiseSettings> settings, BiomeSource biomeSource) implements Generator {}

    /** Without overrides, every structure set applies. */
    record Flat(
            Location at,
            List<Layer> layers,
            Ref biome,
            boolean features,
            boolean lakes,
            @Nullable HolderSet<StructureSet> structureOverrides)
            implements Generator {}

    record Debug(Location at) implements Generator {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements Generator {}
}
