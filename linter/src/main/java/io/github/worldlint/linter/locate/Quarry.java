package io.github.worldlint.linter.locate;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.Listing;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A biome, a feature or a block that is sought in one world. */
public sealed interface Quarry permits BiomeQuarry, PlacedQuarry {
    enum Kind {
        BIOME(Registry.BIOME),
        FEATURE(Registry.PLACED_FEATURE),
        BLOCK(Registry.BLOCK);

        public final Registry registry;

        Kind(Registry registry) {
            this.registry = registry;
        }

        @Override
        public String toString() {
            return Words.name(this);
        }

        /** The first dimension that can have it, preferring those that the packs change. Any may have a block. */
        public Optional<Id> dimension(Target target, Id id) {
            return switch (this) {
                case BIOME ->
                    Stream.concat(target.dimensions().changed().stream(), target.dimensions().all().stream())
                            .filter(dimension -> dimension.biomes().contains(id))
                            .map(StackDimension::id)
                            .findFirst();
                case FEATURE ->
                    Stream.concat(target.dimensions().changed().stream(), target.dimensions().all().stream())
                            .filter(dimension -> Listing.of(target.loaded().worldgen(), dimension.biomes(), read -> {})
                                    .containsKey(id.toString()))
                            .map(StackDimension::id)
                            .findFirst();
                case BLOCK -> Optional.empty();
            };
        }
    }

    /** @throws WorldlintException if there is no such thing, or the dimension cannot have it */
    static Quarry of(Target target, World world, Kind kind, Id id, Job job) {
        PackStack packs = target.loaded().packs();
        Key key = Key.of(kind.registry, id);
        if (!packs.contains(key)) {
            throw new WorldlintException("There is no " + kind.registry.noun() + " " + id + "."
                    + packs.nearest(key)
                            .map(nearest -> " Did you mean " + nearest.id() + "?")
                            .orElse(""));
        }
        return kind == Kind.BIOME ? new BiomeQuarry(world, id, job) : new PlacedQuarry(target, world, kind, id, job);
    }

    Discovery nearest(BlockPos from);

    /** Hands on where it is in an area: a biome once for each chunk, and each placement or block. */
    void list(ChunkArea area, Consumer<BlockPos> sink);

    /** Why parts of the world could not be generated, as whole sentences. With any, "none" is not certain. */
    default List<String> gaps() {
        return List.of();
    }
}
