package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.engine.structure.StartPositions;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Looks for a start of one structure, by one placement, in one dimension. */
public final class StartSearch {
    private static final int REGIONS = 600;

    /** Each candidate of a ring costs a search of 3,249 biomes. */
    private static final int RING_CANDIDATES = 24;

    private static final int ORIGIN_SEEDS = 24;
    private static final int PLACES = 24;
    private static final int LEAST_CANDIDATES = 50;

    public enum Verdict {
        STARTS,
        /** The frequency is 0. */
        NO_CANDIDATES,
        /** The exclusion zone rejects every candidate. */
        EXCLUDED,
        /** Its biomes occur, but never where it would start. */
        WRONG_PLACE,
        /** Its biomes are listed, but were not found at all. */
        BIOMES_UNSEEN
    }

    private final ProbeContext probe;
    private final Structure structure;
    private final StructurePlacement placement;
    private final Set<Id> biomes;
    private final Map<Long, Placements> placements = new HashMap<>();
    private int candidates;
    private int tried;
    private Spot example;

    public StartSearch(ProbeContext probe, Structure structure, StructurePlacement placement, Set<Id> biomes) {
        this.probe = probe;
        this.structure = structure;
        this.placement = placement;
        this.biomes = biomes;
        this.example = new Spot(probe.seeds().get(0), 0, 64, 0);
    }

    /** How many candidates the frequency kept. */
    public int candidates() {
        return candidates;
    }

    /** Where it would have started. */
    public Spot example() {
        return example;
    }

    public Verdict run() {
        if (Placements.thinning(placement)
                .filter(thinning -> thinning.frequency() == 0)
                .isPresent()) {
            return Verdict.NO_CANDIDATES;
        }
        boolean isOrigin = placement instanceof StructurePlacement.DimensionOrigin;
        List<Long> seeds = isOrigin ? probe.seeds(ORIGIN_SEEDS) : probe.seeds();
        int count = isOrigin
                ? seeds.size()
                : placement instanceof StructurePlacement.ConcentricRings rings
                        ? Math.min(RING_CANDIDATES, rings.count() * seeds.size())
                        : REGIONS;
        // The work is counted only once the first candidates have failed, which for most structures they do not.
        for (int i = 0; i < count && (i < 8 || i < probe.affordable(count)); i++) {
            if (startsAt(seeds.get(i % seeds.size()), i / seeds.size())) {
                return Verdict.STARTS;
            }
        }
        if (tried == 0 && candidates >= LEAST_CANDIDATES) {
            return Verdict.EXCLUDED;
        }
        List<Spot> places = placesOfBiomes();
        if (places.isEmpty()) {
            return Verdict.BIOMES_UNSEEN;
        }
        // Candidates never run out, so a biome that is anywhere at the right height gets one in the end.
        boolean isOnlyRare = !isOrigin
                && places.stream()
                        .anyMatch(place -> hasBiome(
                                place.seed(),
                                new ChunkPos(place.pos().x() >> 4, place.pos().z() >> 4)));
        return isOnlyRare ? Verdict.STARTS : Verdict.WRONG_PLACE;
    }

    private boolean startsAt(long seed, int index) {
        Placements where = placements.computeIfAbsent(
                seed, key -> new Placements(probe.worldgen(), probe.definition(), probe.world(seed)));
        ChunkPos chunk;
        if (placement instanceof StructurePlacement.RandomSpread spread) {
            Scatter scatter = new Scatter(seed, Math.max(16, 1250 / spread.spacing()));
            chunk = where.inRegion(spread, index == 0 ? 0 : scatter.x(index), index == 0 ? 0 : scatter.z(index));
        } else {
            chunk = placement instanceof StructurePlacement.ConcentricRings rings
                    ? where.onRings(rings, index)
                    : where.origin();
        }
        if (!where.keeps(placement, chunk)) {
            return false;
        }
        if (candidates++ == 0) {
            example = new Spot(
                    seed, StartPositions.of(probe.world(seed), structure, chunk).get(0));
        }
        if (where.excludes(placement, chunk)) {
            return false;
        }
        tried++;
        return hasBiome(seed, chunk);
    }

    private boolean hasBiome(long seed, ChunkPos chunk) {
        World world = probe.world(seed);
        return StartPositions.of(world, structure, chunk).stream()
                .anyMatch(pos -> biomes.contains(world.biomeAt(pos.x(), pos.y(), pos.z())));
    }

    private List<Spot> placesOfBiomes() {
        if (probe.firstWorld().settings().isEmpty()) {
            return List.of(example);
        }
        Climate climate = new Climate(probe);
        climate.extendTo(Climate.CLOSE_LOOK);
        BiomeSearch search = new BiomeSearch(probe, climate);
        List<Id> listed = probe.firstWorld().possibleBiomes().stream()
                .filter(biomes::contains)
                .toList();
        int each = probe.affordable(Math.max(2, 8 * PLACES / listed.size()));
        return Stream.concat(
                        listed.stream()
                                .flatMap(biome -> search.find(biome, Math.min(each, PLACES))
                                        .limit(each)),
                        search.outliers().stream()
                                .filter(point -> biomes.contains(point.biome()))
                                .map(Climate.Point::spot)
                                .limit(each))
                .toList();
    }
}
