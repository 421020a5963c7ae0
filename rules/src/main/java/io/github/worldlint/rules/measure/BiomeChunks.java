package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds chunks that hold a biome. The same biome always gives the same chunks in the same order. Safe to share between threads. */
final class BiomeChunks {
    private static final int WALKS = 4;

    /** Further chunks of a rare biome are looked for this far from a known place, in blocks. */
    private static final int NEARBY = 96;

    private static final int TRIES_PER_CHUNK = 6;

    /** A chunk that is asked for by its index gets the tries of at least this many. */
    private static final int LEAST_PATIENCE = 96;

    private final ProbeContext probe;
    private final @Nullable BiomeSurvey survey;
    private final Map<Id, Found> known = new ConcurrentHashMap<>();

    BiomeChunks(ProbeContext probe) {
        this.probe = probe;
        survey = probe.firstWorld().possibleBiomes().size() == 1 ? null : new BiomeSurvey(probe);
    }

    /** How many of some scattered points have the biome. */
    int frequency(Id biome) {
        return survey == null ? 1 : survey.climate().count(biome);
    }

    /**
     * Up to some chunks, each by its north-west corner at y 0. None if the biome is not found.
     *
     * @param patience for how many chunks the tries in a rare biome's surroundings should do
     */
    List<Spot> first(Id biome, int count, int patience) {
        return IntStream.range(0, count)
                .mapToObj(index -> at(biome, index, patience))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /** Empty if the biome has no more chunks that can be found. */
    Optional<Spot> at(Id biome, int index) {
        return at(biome, index, Math.max(LEAST_PATIENCE, index + 1));
    }

    private Optional<Spot> at(Id biome, int index, int patience) {
        if (survey != null) {
            BiomeSearch search = survey.search();
            return known.computeIfAbsent(biome, first -> new Found(biome, search))
                    .at(index, TRIES_PER_CHUNK * patience);
        }
        List<Long> seeds = probe.seeds();
        long seed = seeds.get(index % seeds.size());
        Scatter scatter = new Scatter(seed, 5000);
        return Optional.of(corner(new Spot(seed, scatter.x(index / seeds.size()), 0, scatter.z(index / seeds.size()))));
    }

    private static Spot corner(Spot spot) {
        return new Spot(spot.seed(), spot.pos().x() & ~15, 0, spot.pos().z() & ~15);
    }

    /** One biome's chunks: those of the climate's points, then the ends of walks, then their surroundings. Each is found on demand. */
    private final class Found {
        private final Id biome;
        private final BiomeSearch search;
        private final RandomSource random;
        private final List<Spot> centres = new ArrayList<>();
        private final List<Spot> chunks = new ArrayList<>();

        /** For each chunk, how many tries in the surroundings had been made when it was found. */
        private final Map<Spot, Integer> triesFor = new HashMap<>();

        private @Nullable Deque<Climate.Point> walks;
        private int tries;

        Found(Id biome, BiomeSearch search) {
            this.biome = biome;
            this.search = search;
            random = new LegacyRandom(biome.hashCode());
            search.find(biome, 0).forEach(this::addCentre);
        }

        synchronized Optional<Spot> at(int index, int mostTries) {
            if (index >= chunks.size()) {
                walk(index);
            }
            while (index >= chunks.size() && !centres.isEmpty() && tries < mostTries) {
                Spot centre = centres.get(tries++ % centres.size());
                BlockPos pos = centre.pos().offset(random.between(-NEARBY, NEARBY), 0, random.between(-NEARBY, NEARBY));
                if (probe.world(centre).biomeAt(pos.x(), pos.y(), pos.z()).equals(biome)) {
                    add(new Spot(centre.seed(), pos));
                }
            }
            // A more patient caller may have found more, and the answer must not depend on that.
            return Optional.ofNullable(index < chunks.size() ? chunks.get(index) : null)
                    .filter(chunk -> triesFor.getOrDefault(chunk, 0) <= mostTries);
        }

        private void walk(int index) {
            if (walks == null) {
                walks = new ArrayDeque<>(
                        search.nearest(biome, frequency(biome) < WALKS * Climate.BANDS ? probe.affordable(WALKS) : 0));
            }
            while (index >= chunks.size() && !walks.isEmpty()) {
                search.walk(biome, walks.element()).ifPresent(this::addCentre);
                walks.remove();
            }
            if (centres.isEmpty()) {
                search.outliersOf(biome).forEach(this::addCentre);
            }
        }

        private void addCentre(Spot spot) {
            if (add(spot)) {
                centres.add(spot);
            }
        }

        private boolean add(Spot spot) {
            return triesFor.putIfAbsent(corner(spot), tries) == null && chunks.add(corner(spot));
        }
    }
}
