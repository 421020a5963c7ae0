package io.github.worldlint.engine.region;

import io.github.worldlint.engine.biome.BiomeZoom;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.carver.CarvingMask;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.material.Setup;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Worldgen;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all regions of one dimension under one seed share. Safe to share between threads. */
public final class RegionSetup {
    /** Finds again what the carvers cut, which only one old modifier asks. */
    @FunctionalInterface
    public interface Carving {
        /** Null for a generator without carvers. */
        @Nullable
        CarvingMask at(int chunkX, int chunkZ);
    }

    final Carving carving;
    final Worldgen worldgen;
    final long seed;
    final Heights heights;
    final boolean hasSkylight;
    final List<Id> biomes;
    final BiomeZoom zoom;
    final PositionalRandom regionRandom;
    final BlockStates blocks;
    final Palette palette;

    /** The number of each state of the terrain's palette. */
    final char[] terrainStates;

    private final Map<Object, Object> resolved = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<Key, Set<Id>> tags = new ConcurrentHashMap<>();

    /** @param biomes those of the biome source, by their indices */
    public RegionSetup(Setup terrain, long seed, boolean hasSkylight, List<Id> biomes, Carving carving) {
        this.carving = carving;
        this.worldgen = terrain.worldgen();
        this.seed = seed;
        this.heights = terrain.heights();
        this.hasSkylight = hasSkylight;
        this.biomes = biomes;
        zoom = new BiomeZoom(seed);
        regionRandom = terrain.noises().root().factory(Id.minecraft("worldgen_region_random"));
        blocks = BlockStates.of(worldgen);
        palette = Palette.ofEveryState(worldgen, blocks);
        terrainStates = new char[terrain.palette().size()];
        for (int i = 0; i < terrainStates.length; i++) {
            terrainStates[i] = (char) blocks.of(terrain.palette().state(i));
        }
    }

    Set<Id> codeTag(Registry registry, Id id) {
        return tags.computeIfAbsent(Key.tag(registry, id), key -> new LinkedHashSet<>(worldgen.codeTag(registry, id)));
    }

    /** Works something out once for each node. Threads may race, but they all go on with the same result. */
    Object resolve(Object node, Supplier<Object> work) {
        Object known = resolved.get(node);
        if (known != null) {
            return known;
        }
        Object made = work.get();
        return Objects.requireNonNullElse(resolved.putIfAbsent(node, made), made);
    }
}
