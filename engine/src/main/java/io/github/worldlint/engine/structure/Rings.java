package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The candidates of a {@code concentric_rings} placement. Each is worked out when first asked for. */
final class Rings {
    private static final int SEARCH_QUARTS = 28;
    private static final int SEARCH_BLOCKS = 4 * SEARCH_QUARTS;

    private final Ground ground;
    private final boolean hasFixedBiome;
    private final Set<Id> preferred;
    private final List<ChunkPos> centres = new ArrayList<>();
    private final long[] searchSeeds;
    private final @Nullable ChunkPos[] candidates;

    Rings(Worldgen worldgen, Ground ground, StructurePlacement.ConcentricRings placement) {
        this.ground = ground;
        this.hasFixedBiome = !(ground.generator() instanceof Generator.Noise noise)
                || noise.biomeSource() instanceof BiomeSource.Fixed;
        this.preferred = placement.preferredBiomes().refs(worldgen, Registry.BIOME).stream()
                .map(Ref::id)
                .collect(Collectors.toSet());
        this.searchSeeds = new long[placement.count()];
        this.candidates = new ChunkPos[placement.count()];
        LegacyRandom random = new LegacyRandom(ground.generator() instanceof Generator.Noise ? ground.seed() : 0);
        int distance = placement.distance();
        double angle = random.nextDouble() * Math.PI * 2;
        int ring = 0;
        int placed = 0;
        int size = placement.spread();
        for (int i = 0; i < placement.count(); i++) {
            double radius = (4 * distance + 6 * distance * ring) + (random.nextDouble() - 0.5) * (distance * 2.5);
            centres.add(new ChunkPos((int) Math.round(StrictMath.cos(angle) * radius), (int)
                    Math.round(StrictMath.sin(angle) * radius)));
            searchSeeds[i] = random.nextLong();
            angle += Math.PI * 2 / size;
            if (++placed == size) {
                ring++;
                placed = 0;
                size = Math.min(size + 2 * size / (ring + 1), placement.count() - i);
                angle += random.nextDouble() * Math.PI * 2;
            }
        }
    }

    synchronized ChunkPos candidate(int index) {
        ChunkPos found = candidates[index];
        if (found == null) {
            found = search(centres.get(index), new LegacyRandom(searchSeeds[index]));
            candidates[index] = found;
        }
        return found;
    }

    /** The candidates that may lie in an area; the search for a biome moves each by at most 7 chunks. */
    List<ChunkPos> near(ChunkArea area) {
        ChunkArea reach = area.grown(SEARCH_BLOCKS / 16);
        return IntStream.range(0, centres.size())
                .filter(index -> reach.contains(
                        centres.get(index).x(), centres.get(index).z()))
                .mapToObj(this::candidate)
                .distinct()
                .toList();
    }

    private ChunkPos search(ChunkPos centre, LegacyRandom random) {
        int x = 16 * centre.x() + 8;
        int z = 16 * centre.z() + 8;
        if (ground.possibleBiomes().stream().noneMatch(preferred::contains)) {
            return centre;
        } else if (hasFixedBiome) {
            int foundX = x + random.between(-SEARCH_BLOCKS, SEARCH_BLOCKS);
            return new ChunkPos(foundX >> 4, (z + random.between(-SEARCH_BLOCKS, SEARCH_BLOCKS)) >> 4);
        }
        ChunkPos found = centre;
        int matches = 0;
        // One match more or fewer shifts all later draws, so ties must fall as in the game.
        Ties ties = Ties.replayingTheGame();
        for (int dz = -SEARCH_BLOCKS; dz <= SEARCH_BLOCKS; dz += 4) {
            for (int dx = -SEARCH_BLOCKS; dx <= SEARCH_BLOCKS; dx += 4) {
                if (preferred.contains(ground.biomeAt(x + dx, 0, z + dz, ties))
                        && (++matches == 1 || random.nextInt(matches) == 0)) {
                    found = new ChunkPos((x + dx) >> 4, (z + dz) >> 4);
                }
            }
        }
        return found;
    }
}
