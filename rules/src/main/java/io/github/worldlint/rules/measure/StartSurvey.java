package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Ground;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.engine.structure.StartRules;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chunks of each biome of a dimension, and the ground there. All its structures are tried in the same ones. */
public final class StartSurvey {
    public static final int FIRST_LOOK = 16;
    public static final int CLOSE_LOOK = 64;

    private static final int PLACES = 24;

    /** A structure's sample comes from this many of its commonest biomes. */
    private static final int COMMONEST = 8;

    private static final int REGIONS = 600;

    /** Each candidate of a ring costs a search of 3,249 biomes. */
    private static final int RING_CANDIDATES = 24;

    private static final int ORIGIN_SEEDS = 24;

    /** A chunk that a placement has chosen and its frequency has kept. */
    public record Candidate(long seed, ChunkPos chunk, boolean isExcluded) {}

    private record Seeded(Ground ground, StartRules rules, Placements placements) {}

    private final ProbeContext probe;
    private final Map<Long, Seeded> worlds = new ConcurrentHashMap<>();

    private final Map<List<?>, List<Spot>> places = new ConcurrentHashMap<>();
    private @Nullable BiomeSearch search;

    public StartSurvey(ProbeContext probe) {
        this.probe = probe;
    }

    private Seeded world(long seed) {
        return worlds.computeIfAbsent(seed, same -> {
            Ground ground = new CoarseGround(probe.world(seed));
            return new Seeded(
                    ground, new StartRules(probe.worldgen(), ground), new Placements(probe.worldgen(), ground));
        });
    }

    public Placements placements(long seed) {
        return world(seed).placements();
    }

    public Trial trial(Structure structure, long seed, ChunkPos chunk) {
        return new Trial(structure, world(seed).ground(), world(seed).rules(), chunk);
    }

    /** Tries in about so many chunks of its biomes, each biome by its share of the world. */
    public List<Trial> trials(Structure structure, Set<Id> biomes, int wanted) {
        BiomeChunks source = probe.biomeChunks();
        List<Id> commonest = listed(biomes).stream()
                .sorted(Comparator.comparingInt(biome -> -source.frequency(biome)))
                .limit(COMMONEST)
                .toList();
        int total = commonest.stream()
                .mapToInt(biome -> source.frequency(biome) + 1)
                .sum();
        return commonest.stream()
                .flatMap(biome -> source
                        .first(biome, (int) Math.ceil((double) wanted * (source.frequency(biome) + 1) / total), wanted)
                        .stream())
                .map(spot -> trial(structure, spot.seed(), ChunkPos.of(spot.pos())))
                .toList();
    }

    /** A placement's candidates, spread over the seeds and the world. Each is worked out when it is asked for. */
    public Stream<Candidate> candidates(StructurePlacement placement) {
        boolean isOrigin = placement instanceof StructurePlacement.DimensionOrigin;
        List<Long> seeds = isOrigin ? probe.seeds(ORIGIN_SEEDS) : probe.seeds();
        int count = isOrigin
                ? seeds.size()
                : placement instanceof StructurePlacement.ConcentricRings rings
                        ? Math.min(RING_CANDIDATES, rings.count() * seeds.size())
                        : REGIONS;
        // The work is counted only if the first candidates do not suffice, which for most structures they do.
        return IntStream.range(0, count)
                .takeWhile(next -> next < 8 || next < probe.affordable(count))
                .boxed()
                .flatMap(next -> candidate(placement, seeds.get(next % seeds.size()), next / seeds.size()).stream());
    }

    private Optional<Candidate> candidate(StructurePlacement placement, long seed, int index) {
        Placements where = placements(seed);
        ChunkPos chunk;
        if (placement instanceof StructurePlacement.RandomSpread spread) {
            Scatter scatter = new Scatter(seed, Math.max(16, 1250 / spread.spacing()));
            chunk = where.inRegion(spread, index == 0 ? 0 : scatter.x(index), index == 0 ? 0 : scatter.z(index));
        } else {
            chunk = placement instanceof StructurePlacement.ConcentricRings rings
                    ? where.onRings(rings, index)
                    : where.origin();
        }
        return where.keeps(placement, chunk)
                ? Optional.of(new Candidate(seed, chunk, where.excludes(placement, chunk)))
                : Optional.empty();
    }

    /** The starts that the game gives a structure of a set, on exact ground, for a finding to point at. */
    public Stream<Trial> realStarts(Id set, StructurePlacement placement, Structure structure) {
        return candidates(placement)
                .filter(each -> !each.isExcluded()
                        && trial(structure, each.seed(), each.chunk()).starts())
                .flatMap(each -> {
                    World world = probe.world(each.seed());
                    Structures structures = world.structures();
                    return structures.sets().stream()
                            .filter(active -> active.id().equals(Optional.of(set)))
                            .flatMap(active -> structures.chosen(active, each.chunk()).stream())
                            .filter(member -> structure.equals(member.structure()))
                            .map(member -> new Trial(structure, world, structures.rules(), each.chunk()));
                });
    }

    private List<Id> listed(Set<Id> biomes) {
        return probe.firstWorld().possibleBiomes().stream()
                .filter(biomes::contains)
                .toList();
    }

    /** Places of any of some biomes, at any height, from a far wider search. Only for a noise generator. */
    List<Spot> placesOf(Set<Id> biomes) {
        List<Id> listed = listed(biomes);
        int each = probe.affordable(Math.max(2, 8 * PLACES / listed.size()));
        return listed.stream()
                .flatMap(biome -> places.computeIfAbsent(List.of(biome, each), first -> find(biome, each)).stream())
                .toList();
    }

    private List<Spot> find(Id biome, int count) {
        BiomeSearch wide = wideSearch();
        return Stream.concat(
                        wide.find(biome, Math.min(count, PLACES)).limit(count),
                        wide.outliersOf(biome).limit(count))
                .toList();
    }

    private synchronized BiomeSearch wideSearch() {
        if (search == null) {
            Climate climate = new Climate(probe);
            climate.extendTo(Climate.CLOSE_LOOK);
            search = new BiomeSearch(probe, climate);
        }
        return search;
    }
}
