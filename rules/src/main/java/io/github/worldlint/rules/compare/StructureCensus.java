package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.engine.structure.StartRules;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.engine.structure.Structures.ActiveSet;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeks the starts of each structure set of a dimension, around the origin and the pinned places. */
final class StructureCensus {
    /** The area of a set with fewer starts than this is doubled each way, up to three times. */
    private static final int ENOUGH_STARTS = 8;

    /** With more sets than this, an area is doubled only twice. */
    private static final int MANY_SETS = 32;

    /** The regions from the origin that are looked at first, however low the frequency. */
    private static final int MOST_REGIONS = 16;

    /** Each takes thousands of look-ups of a biome. */
    private static final int RING_CANDIDATES = 2;

    private static final int ASSEMBLED = 3;

    private final LiveDimension dimension;
    private final Sampling sampling;
    private final Set<Id> assembled;
    private final Optional<StructureRecord> like;

    private StructureCensus(
            LiveDimension dimension, Sampling sampling, Set<Id> assembled, Optional<StructureRecord> like) {
        this.dimension = dimension;
        this.sampling = sampling;
        this.assembled = assembled;
        this.like = like;
    }

    /**
     * @param assembled the structures of which the first few starts are assembled
     * @param like an older record: its areas are taken, and what it left out is left out again
     */
    static StructureRecord take(
            LiveDimension dimension,
            Sampling sampling,
            Set<Id> assembled,
            Optional<StructureRecord> like,
            Workers workers) {
        Omission all = like.map(old -> old.leftOut().get(Omission.ALL)).orElse(null);
        if (all != null) {
            return StructureRecord.none(all);
        }
        try {
            return new StructureCensus(dimension, sampling, assembled, like).take(workers);
        } catch (UnusableException withoutSets) {
            return StructureRecord.none(Omission.of(withoutSets));
        }
    }

    private record Result(SampledSet set, Optional<Omission> failure) {}

    private StructureRecord take(Workers workers) {
        World world = dimension.world(sampling.seeds().get(0));
        List<ActiveSet> active = world.structures().sets();
        Map<Id, Set<Id>> biomes = new HashMap<>();
        for (ActiveSet set : active) {
            members(set)
                    .forEach((id, structure) -> biomes.put(
                            id,
                            world.structures().rules().biomesOf(structure).stream()
                                    .filter(world.possibleBiomes()::contains)
                                    .collect(Collectors.toSet())));
        }
        List<SampledSet> sets = new ArrayList<>();
        Map<String, Omission> leftOut = new HashMap<>();
        workers.inOrder(
                "Starting the structures of " + dimension.name(),
                active.size(),
                i -> sample(active.get(i), i, active.size()),
                result -> {
                    sets.add(result.set());
                    result.failure()
                            .ifPresent(cause ->
                                    result.set().weights().keySet().forEach(id -> leftOut.put(Words.name(id), cause)));
                });
        return new StructureRecord(biomes, sets, leftOut);
    }

    private static Map<Id, Structure> members(ActiveSet set) {
        Map<Id, Structure> members = new HashMap<>();
        set.members()
                .forEach(member -> Optional.ofNullable(member.data().structure())
                        .ifPresent(structure -> members.put(member.data().id(), structure)));
        return members;
    }

    private Result sample(ActiveSet set, int number, int sets) {
        String name = set.id().map(Words::name).orElse("generator#" + number);
        Map<Id, Integer> weights = new HashMap<>();
        set.members().stream()
                .filter(member -> member.data().structure() != null)
                .forEach(member -> weights.merge(member.data().id(), member.weight(), Integer::sum));
        StructurePlacement placement = set.set().placement();
        Optional<SampledSet> old = like.flatMap(record -> record.set(name));
        Optional<Omission> failure = like.flatMap(record -> weights.keySet().stream()
                .sorted()
                .map(id -> record.leftOut().get(Words.name(id)))
                .filter(Objects::nonNull)
                .findFirst());
        int radius = 0;
        List<SampledStart> starts = List.of();
        try {
            if (failure.isEmpty()) {
                int recorded = old.map(SampledSet::radius).orElse(0);
                int least = placement instanceof StructurePlacement.RandomSpread spread ? radius(spread) : 0;
                // An old area may hold far too many starts of a set that has become denser.
                radius = recorded == 0 ? least : Math.min(recorded, 8 * least);
                Map<Sighting, Optional<SampledStart>> known = new HashMap<>();
                starts = seek(set, radius, known);
                for (int left = sets > MANY_SETS ? 2 : 3;
                        left > 0 && recorded == 0 && radius > 0 && starts.size() < ENOUGH_STARTS;
                        left--) {
                    radius *= 2;
                    starts = seek(set, radius, known);
                }
                starts = assemble(set, starts);
            }
        } catch (GenerationException | UnusableException e) {
            failure = Optional.of(Omission.of(e));
            starts = List.of();
        }
        return new Result(new SampledSet(name, SampledSet.fieldsOf(placement), weights, radius, starts), failure);
    }

    /** So far that each seed has a start chunk for every twelve sample chunks, and at least four. */
    private int radius(StructurePlacement.RandomSpread spread) {
        double regions =
                Math.ceil(Math.sqrt(sampling.chunks() / 12.0 / spread.thinning().frequency()) / 2);
        return spread.spacing() * (int) Math.min(regions, MOST_REGIONS);
    }

    /** Whether a record of some radius would hold a start of a random spread. */
    static boolean covers(int radius, SampledStart start, Sampling sampling, Id dimension) {
        return areas(radius, start.seed(), sampling, dimension).stream()
                .anyMatch(area -> area.contains(start.chunk().x(), start.chunk().z()));
    }

    private static List<ChunkArea> areas(int radius, long seed, Sampling sampling, Id dimension) {
        List<ChunkArea> areas = new ArrayList<>();
        if (radius > 0 && sampling.seeds().contains(seed)) {
            areas.add(new ChunkArea(-radius, -radius, 2 * radius, 2 * radius));
        }
        sampling.places().stream()
                .filter(place -> place.isIn(dimension) && place.seeds(sampling).contains(seed))
                .forEach(place -> areas.add(
                        ChunkArea.of(place.x() >> 4, place.z() >> 4).grown(place.radius() + Structures.REACH)));
        return areas;
    }

    /** Seed by seed, and the nearest to the origin first. */
    private List<SampledStart> seek(ActiveSet set, int radius, Map<Sighting, Optional<SampledStart>> known) {
        StructurePlacement placement = set.set().placement();
        List<SampledStart> starts = new ArrayList<>();
        List<Long> seeds = Stream.concat(
                        sampling.seeds().stream().sorted(),
                        sampling.places().stream()
                                .flatMapToLong(place -> place.seed().stream())
                                .sorted()
                                .boxed())
                .distinct()
                .toList();
        for (long seed : seeds) {
            Placements placements = dimension.world(seed).structures().placements();
            Set<ChunkPos> chunks = new TreeSet<>(Comparator.comparingLong(
                            (ChunkPos chunk) -> (long) chunk.x() * chunk.x() + (long) chunk.z() * chunk.z())
                    .thenComparingLong(ChunkPos::key));
            areas(radius, seed, sampling, dimension.name().id())
                    .forEach(area -> chunks.addAll(placements.startChunks(placement, area)));
            if (placement instanceof StructurePlacement.DimensionOrigin) {
                chunks.add(placements.origin());
            } else if (placement instanceof StructurePlacement.ConcentricRings rings && seed == seeds.get(0)) {
                IntStream.range(0, Math.min(rings.count(), RING_CANDIDATES))
                        .mapToObj(i -> placements.onRings(rings, i))
                        .filter(chunk -> placements.keeps(rings, chunk) && !placements.excludes(rings, chunk))
                        .forEach(chunks::add);
            }
            chunks.forEach(chunk -> known.computeIfAbsent(
                            new Sighting(seed, chunk.corner(0)), first -> startIn(set, seed, chunk))
                    .ifPresent(starts::add));
        }
        return starts;
    }

    private Optional<SampledStart> startIn(ActiveSet set, long seed, ChunkPos chunk) {
        World world = dimension.world(seed);
        StartRules rules = world.structures().rules();
        if (!hasBiome(world, members(set).values(), chunk)) {
            return Optional.empty();
        }
        List<SampledStart> found = new ArrayList<>();
        world.structures().draw(set, chunk, (id, structure) -> {
            StartRules.Verdict verdict = rules.test(structure, chunk);
            return verdict.refusal() == null
                    && found.add(new SampledStart(
                            id, seed, chunk, verdict.testPoint().y(), Optional.empty()));
        });
        return found.stream().findFirst();
    }

    /** A try needs the terrain's height, which costs far more than biomes. So a chunk is tried only if its middle has a fitting one. */
    private static boolean hasBiome(World world, Collection<Structure> structures, ChunkPos chunk) {
        Heights heights = world.heights();
        return IntStream.of(
                        heights.levelEnd() - 1,
                        heights.seaLevel(),
                        (heights.seaLevel() + heights.levelMin()) / 2,
                        (heights.seaLevel() + 3 * heights.levelMin()) / 4)
                .mapToObj(y -> world.biomeAt(16 * chunk.x() + 8, y, 16 * chunk.z() + 8))
                .anyMatch(biome -> structures.stream()
                        .anyMatch(structure ->
                                world.structures().rules().biomesOf(structure).contains(biome)));
    }

    private List<SampledStart> assemble(ActiveSet set, List<SampledStart> starts) {
        Map<Id, Structure> members = members(set);
        Map<Id, Integer> counts = new HashMap<>();
        return starts.stream()
                .map(start -> assembled.contains(start.structure())
                                && counts.merge(start.structure(), 1, Integer::sum) <= ASSEMBLED
                        ? new SampledStart(
                                start.structure(),
                                start.seed(),
                                start.chunk(),
                                start.y(),
                                layout(Objects.requireNonNull(members.get(start.structure())), start))
                        : start)
                .toList();
    }

    /** Empty where a later piece cannot be had or crashes. The start is known all the same, and its files are compared. */
    private Optional<SampledStart.Layout> layout(Structure structure, SampledStart start) {
        try {
            List<Piece> pieces =
                    dimension.world(start.seed()).structures().rules().pieces(structure, start.chunk());
            BlockPos corner = start.chunk().corner(start.y());
            Hash digest = new Hash();
            for (Piece piece : pieces) {
                for (BlockPos pos : List.of(piece.box().min(), piece.box().max())) {
                    digest.add(pos.x() - corner.x()).add(pos.y() - corner.y()).add(pos.z() - corner.z());
                }
            }
            return Optional.of(new SampledStart.Layout(pieces.size(), digest.toString()));
        } catch (GenerationException | UnusableException e) {
            return Optional.empty();
        }
    }
}
