package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a start of one structure, by one placement, in one dimension. */
public final class StartSearch {
    private static final int REGIONS = 600;

    /** Each candidate of a ring costs a search of 3,249 biomes. */
    private static final int RING_CANDIDATES = 24;

    private static final int ORIGIN_SEEDS = 24;
    /** After this many candidates without the biome, looking where it lies costs less than trying more. */
    private static final int FIRST_TRIES = 48;
    /** The first ring lies at least this many times its {@code distance} from the origin, less the search for biomes. */
    private static final double FIRST_RING = 2.75;

    private static final int RING_SEARCH = 12;

    private static final int LEAST_CANDIDATES = 50;

    public enum Verdict {
        STARTS,
        /** The frequency is 0. */
        NO_CANDIDATES,
        /** The exclusion zone rejects every candidate. */
        EXCLUDED,
        /** Its biomes occur, but never where it would start. */
        WRONG_PLACE,
        /** Its biomes lie in the same places on every seed, where no candidate can fall. */
        OFF_GRID,
        /** Its biomes are listed, but were not found at all. */
        BIOMES_UNSEEN
    }

    private final ProbeContext probe;
    private final StartSurvey survey;
    private final Structure structure;
    private final StructurePlacement placement;
    private final Set<Id> biomes;
    private final Map<Long, Placements> placements = new HashMap<>();
    private int candidates;
    private int tried;
    private int next;
    private Spot example;

    public StartSearch(
            ProbeContext probe, StartSurvey survey, Structure structure, StructurePlacement placement, Set<Id> biomes) {
        this.probe = probe;
        this.survey = survey;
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
        if (tryCandidates(FIRST_TRIES)) {
            return Verdict.STARTS;
        }
        if (tried == 0 && candidates >= LEAST_CANDIDATES) {
            return Verdict.EXCLUDED;
        }
        List<Spot> places = probe.firstWorld().settings().isEmpty() ? List.of(example) : survey.placesOf(biomes);
        if (places.isEmpty()) {
            return Verdict.BIOMES_UNSEEN;
        }
        if (placement instanceof StructurePlacement.DimensionOrigin) {
            return Verdict.WRONG_PLACE;
        }
        List<Spot> suitable = places.stream()
                .filter(place -> hasBiome(place.seed(), chunkOf(place)))
                .toList();
        if (suitable.isEmpty()) {
            return Verdict.WRONG_PLACE;
        }
        // A biome that moves with the seed meets a candidate in the end. One that stays must lie where they can fall.
        if (!isOnEverySeed(suitable)
                || suitable.stream()
                        .anyMatch(place ->
                                nearestCandidates(chunkOf(place)).anyMatch(chunk -> hasBiome(place.seed(), chunk)))
                || tryCandidates(REGIONS)) {
            return Verdict.STARTS;
        }
        example = suitable.get(0);
        return Verdict.OFF_GRID;
    }

    /** Goes on until one starts, or so many have been tested for the biome. */
    private boolean tryCandidates(int wanted) {
        boolean isOrigin = placement instanceof StructurePlacement.DimensionOrigin;
        List<Long> seeds = isOrigin ? probe.seeds(ORIGIN_SEEDS) : probe.seeds();
        int count = isOrigin
                ? seeds.size()
                : placement instanceof StructurePlacement.ConcentricRings rings
                        ? Math.min(RING_CANDIDATES, rings.count() * seeds.size())
                        : REGIONS;
        // The work is counted only once the first candidates have failed, which for most structures they do not.
        for (; next < count && tried < wanted && (next < 8 || next < probe.affordable(count)); next++) {
            if (startsAt(seeds.get(next % seeds.size()), next / seeds.size())) {
                return true;
            }
        }
        return false;
    }

    /** As on a checkerboard, or around the origin. The edges may differ a little. */
    private boolean isOnEverySeed(List<Spot> places) {
        long same = places.stream()
                .filter(place -> hasBiome(place.seed() + 1, chunkOf(place)))
                .count();
        return 4 * same >= 3L * places.size();
    }

    /** The chunks around one that are a candidate on some seed. */
    private Stream<ChunkPos> nearestCandidates(ChunkPos chunk) {
        if (placement instanceof StructurePlacement.RandomSpread spread) {
            return nearestOnAxis(spread, chunk.x())
                    .boxed()
                    .flatMap(x -> nearestOnAxis(spread, chunk.z()).mapToObj(z -> new ChunkPos(x, z)));
        }
        return Stream.of(chunk)
                .filter(same -> !(placement instanceof StructurePlacement.ConcentricRings rings)
                        || Math.hypot(chunk.x(), chunk.z()) >= FIRST_RING * rings.distance() - RING_SEARCH);
    }

    /** The last {@code separation} chunks of each region never hold its candidate. */
    private static IntStream nearestOnAxis(StructurePlacement.RandomSpread spread, int chunk) {
        int start = chunk - Math.floorMod(chunk, spread.spacing());
        int last = start + spread.spacing() - spread.separation() - 1;
        return chunk <= last ? IntStream.of(chunk) : IntStream.of(last, start + spread.spacing());
    }

    private static ChunkPos chunkOf(Spot place) {
        return new ChunkPos(place.pos().x() >> 4, place.pos().z() >> 4);
    }

    private boolean startsAt(long seed, int index) {
        Placements where = placements.computeIfAbsent(seed, key -> new Placements(probe.worldgen(), probe.world(seed)));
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
            example =
                    new Spot(seed, survey.startPositions(structure, seed, chunk).get(0));
        }
        if (where.excludes(placement, chunk)) {
            return false;
        }
        tried++;
        return hasBiome(seed, chunk);
    }

    private boolean hasBiome(long seed, ChunkPos chunk) {
        World world = probe.world(seed);
        return survey.startPositions(structure, seed, chunk).stream()
                .anyMatch(pos -> biomes.contains(world.biomeAt(pos.x(), pos.y(), pos.z())));
    }
}
