package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.schema.Id;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Chooses the chunks to sample. A baseline names its own, so a later release may choose others. */
final class Spots {
    /** The steps of the R2 sequence as fractions of 2^32. Any run of it covers a square evenly. */
    private static final int STEP_X = 0xC13FA9A9;

    private static final int STEP_Z = 0x91E10DA5;

    private static final int SEARCHES = 6000;
    private static final int SIGHTINGS_PER_BIOME = 2;
    private static final int MOST_RARE = 48;

    private record Position(long seed, int x, int z) {}

    private final Sampling sampling;
    private final Map<Position, ChunkSpot> chosen = new LinkedHashMap<>();

    private Spots(Sampling sampling) {
        this.sampling = sampling;
    }

    /** @param versions the same dimension in each version that is to be searched for rare biomes */
    static List<ChunkSpot> choose(Sampling sampling, List<LiveDimension> versions) {
        Spots spots = new Spots(sampling);
        spots.spread();
        List<ChunkSpot> spread = List.copyOf(spots.chosen.values());
        sampling.places().stream()
                .filter(place -> place.isIn(versions.get(0).name().id()))
                .forEach(spots::pin);
        versions.forEach(version -> spots.rare(version, spread).forEach(spots::add));
        return spots.chosen.values().stream()
                .sorted(Comparator.comparingLong(ChunkSpot::seed)
                        .thenComparingInt(ChunkSpot::z)
                        .thenComparingInt(ChunkSpot::x))
                .toList();
    }

    private void spread() {
        for (long seed : sampling.seeds()) {
            int wanted = chosen.size() + sampling.chunks();
            for (int index = 0; chosen.size() < wanted; index++) {
                add(numbered(seed, index, ChunkSpot.Purpose.SPREAD));
            }
        }
    }

    private void pin(Place place) {
        for (long seed : place.seeds(sampling)) {
            for (int dz = -place.radius(); dz <= place.radius(); dz++) {
                for (int dx = -place.radius(); dx <= place.radius(); dx++) {
                    add(new ChunkSpot(seed, (place.x() >> 4) + dx, (place.z() >> 4) + dz, ChunkSpot.Purpose.PINNED));
                }
            }
        }
    }

    /** Chunks of the biomes that the spread ones miss, so that a change to a rare biome is seen. */
    private List<ChunkSpot> rare(LiveDimension dimension, List<ChunkSpot> spread) {
        List<Long> seeds = sampling.seeds();
        Map<Id, Integer> sightings = new HashMap<>();
        spread.forEach(spot -> sightings.merge(biomeOf(dimension, spot, 0), 1, Integer::sum));
        long lacking = dimension.world(seeds.get(0)).possibleBiomes().stream()
                .distinct()
                .mapToInt(biome -> Math.max(0, SIGHTINGS_PER_BIOME - sightings.getOrDefault(biome, 0)))
                .sum();
        List<ChunkSpot> first = new ArrayList<>();
        List<ChunkSpot> again = new ArrayList<>();
        for (int search = 0; search < SEARCHES && first.size() + again.size() < lacking; search++) {
            ChunkSpot spot =
                    numbered(seeds.get(search % seeds.size()), sampling.chunks() + search, ChunkSpot.Purpose.RARE);
            // The last third of the searches looks lower down, for the biomes of caves.
            int seen = sightings.merge(
                    biomeOf(dimension, spot, search < SEARCHES * 2 / 3 ? 0 : search * 37), 1, Integer::sum);
            if (seen <= SIGHTINGS_PER_BIOME) {
                (seen == 1 ? first : again).add(spot);
            }
        }
        // Every biome gets a chunk, since a feature may be in no other.
        return Stream.concat(first.stream(), again.stream())
                .limit(Math.max(first.size(), Math.min(MOST_RARE, spread.size())))
                .toList();
    }

    private static Id biomeOf(LiveDimension dimension, ChunkSpot spot, int belowTop) {
        Heights heights = dimension.world(spot.seed()).heights();
        return dimension.biomeAt(
                spot.seed(),
                spot.x() * 16 + 8,
                heights.levelEnd() - 1 - belowTop % heights.levelHeight(),
                spot.z() * 16 + 8);
    }

    /** The origin first. A few more stay near it, since some worlds have nothing anywhere else. */
    private static ChunkSpot numbered(long seed, int index, ChunkSpot.Purpose purpose) {
        int bits = index % 16 == 8 ? 4 : index % 16 == 12 ? 7 : 10;
        int step = index == 0 ? 0 : index + (int) Sketch.mix(seed);
        return new ChunkSpot(seed, (step * STEP_X) >> (32 - bits), (step * STEP_Z) >> (32 - bits), purpose);
    }

    private void add(ChunkSpot spot) {
        chosen.putIfAbsent(new Position(spot.seed(), spot.x(), spot.z()), spot);
    }
}
