package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.support.Threads;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Measures every feature of a dimension in its sampled chunks, and decorates its rectangles. */
final class FeatureCensus {
    /** A feature runs about this often at least: many times in each chunk of a rare biome. A rare feature runs no more often. */
    private static final int TRIALS = 32;

    private static final int LUCKY_CHUNKS = 3;

    /** A feature that fails is dropped after so many chunks, which must not depend on the number of threads. */
    private static final int BATCH = 32;

    /**
     * @param always the feature without the rarity filters that lead its placement
     * @param chance that of passing those
     * @param chunks the numbers of the sampled chunks that hold one of its biomes
     */
    private record Subject(String name, ListedFeature always, double chance, List<Integer> chunks) {}

    private final LiveDimension dimension;
    private final List<ChunkSpot> spots;
    private final Workers workers;
    private final World world;
    private final Map<String, ListedFeature> features;
    private final Map<String, Omission> leftOut = new HashMap<>();

    private FeatureCensus(LiveDimension dimension, List<ChunkSpot> spots, Workers workers) {
        this.dimension = dimension;
        this.spots = spots;
        this.workers = workers;
        world = dimension.world(spots.get(0).seed());
        features = dimension.contents().features(world);
    }

    static FeatureRecord take(
            LiveDimension dimension, List<ChunkSpot> spots, Sampling sampling, boolean runs, Workers workers) {
        return take(
                dimension,
                spots,
                new FeatureRecord(
                        List.of(),
                        DecoratedArea.choose(sampling, dimension.name().id()),
                        Map.of()),
                runs,
                workers);
    }

    /**
     * @param like an older record: its rectangles are taken, and what it left out is left out again
     * @param runs whether the features are placed, and not only listed
     */
    static FeatureRecord take(
            LiveDimension dimension, List<ChunkSpot> spots, FeatureRecord like, boolean runs, Workers workers) {
        Omission all = like.leftOut().get(Omission.ALL);
        if (all != null) {
            return FeatureRecord.none(all);
        }
        FeatureCensus census;
        try {
            census = new FeatureCensus(dimension, spots, workers);
        } catch (GenerationException | UnusableException withoutOrder) {
            return FeatureRecord.none(Omission.of(withoutOrder));
        }
        return dimension.guarded(() -> census.measure(like, runs));
    }

    /** For each feature of a new name that has the game's seed and the biomes of one that is gone, the old name. */
    static Map<String, String> successions(List<FeatureYield> before, List<FeatureYield> after) {
        Set<String> kept = before.stream().map(FeatureYield::name).collect(Collectors.toCollection(HashSet::new));
        kept.retainAll(after.stream().map(FeatureYield::name).collect(Collectors.toSet()));
        Map<String, String> oldNames = new HashMap<>();
        for (FeatureYield now : after) {
            if (!kept.contains(now.name())) {
                before.stream()
                        .filter(old -> !kept.contains(old.name())
                                && old.hasSeedOf(now)
                                && old.biomes().equals(now.biomes()))
                        .forEach(old -> oldNames.put(now.name(), old.name()));
            }
        }
        return oldNames;
    }

    private FeatureRecord measure(FeatureRecord like, boolean runs) {
        Map<String, String> oldNames = successions(
                like.features(),
                features.keySet().stream()
                        .map(name -> yieldOf(name, new Harvest()))
                        .toList());
        features.forEach((name, feature) -> dimension
                .contents()
                .reach(world, feature)
                .obstacle()
                .map(Omission::of)
                .or(() -> Optional.ofNullable(like.leftOut().get(oldNames.getOrDefault(name, name))))
                .ifPresent(cause -> leftOut.put(name, cause)));
        if (!runs) {
            return record(Map.of(), List.of());
        }
        List<BitSet> biomes = features.isEmpty()
                ? List.of()
                : Threads.list(spots.size(), workers.threads(), i -> biomesIn(spots.get(i)));
        List<Subject> subjects = features.keySet().stream()
                .filter(name -> !leftOut.containsKey(name))
                .map(name -> subject(name, oldNames.getOrDefault(name, name), biomes))
                .toList();
        // What fails is left out from the first chunk on, as it will be when this record is compared.
        while (true) {
            int known = leftOut.size();
            Map<String, Harvest> harvests = harvest(subjects);
            List<DecoratedArea> areas =
                    leftOut.size() > known || leftOut.size() == features.size() ? List.of() : decorate(like.areas());
            if (leftOut.size() == known) {
                return record(harvests, areas);
            }
        }
    }

    private FeatureRecord record(Map<String, Harvest> harvests, List<DecoratedArea> areas) {
        return new FeatureRecord(
                features.keySet().stream()
                        .map(name -> yieldOf(name, harvests.getOrDefault(name, new Harvest())))
                        .toList(),
                areas,
                leftOut);
    }

    private BitSet biomesIn(ChunkSpot spot) {
        Chunk chunk = dimension
                .world(spot.seed())
                .generate(spot.x(), spot.z(), Stage.BIOMES, Stage.BIOMES)
                .get(0);
        BitSet biomes = new BitSet();
        for (int column = 0; column < 16; column++) {
            for (int y = chunk.minY(); y < chunk.minY() + chunk.height(); y += 4) {
                biomes.set(
                        chunk.biomes().quarts().at(spot.x() << 2 | (column & 3), y >> 2, spot.z() << 2 | column >> 2));
            }
        }
        return biomes;
    }

    /** A rare feature is run as if it were not, and counts for less. So it is always seen, and a new rarity shows exactly. */
    private Subject subject(String name, String seedName, List<BitSet> biomes) {
        ListedFeature listed = Objects.requireNonNull(features.get(name));
        Holder<PlacedFeature> holder = listed.holder();
        double chance = 1;
        PlacedFeature placed = dimension.contents().placed(holder).orElse(null);
        for (int i = 0;
                placed != null
                        && i < placed.placement().size()
                        && chanceOf(placed.placement().get(i)) > 0;
                i++) {
            chance *= chanceOf(placed.placement().get(i));
            holder = new Holder.Inline<>(
                    holder.at(),
                    new PlacedFeature(
                            placed.at(),
                            placed.feature(),
                            placed.placement().subList(i + 1, placed.placement().size())));
        }
        return new Subject(
                name,
                new ListedFeature(holder, 0, (int) Hash.of(seedName), listed.biomes()),
                chance,
                IntStream.range(0, spots.size())
                        .filter(i -> biomes.get(i).intersects(listed.biomes()))
                        .boxed()
                        .toList());
    }

    /** 0 for a modifier that is no mere chance. */
    private static double chanceOf(PlacementModifier modifier) {
        if (modifier instanceof PlacementModifier.RarityFilter rarity) {
            return 1.0 / rarity.chance();
        }
        return modifier instanceof PlacementModifier.RandomChance random ? Math.min(1, random.chance()) : 0;
    }

    private Map<String, Harvest> harvest(List<Subject> subjects) {
        Map<String, Harvest> harvests = new HashMap<>();
        for (int start = 0; start < spots.size() && !subjects.isEmpty(); start += BATCH) {
            int first = start;
            List<Subject> running = subjects.stream()
                    .filter(subject -> !leftOut.containsKey(subject.name()))
                    .toList();
            int end = Math.min(start + BATCH, spots.size());
            Threads.inOrder(end - start, workers.threads(), i -> run(first + i, running), results -> {
                results.failures().forEach(leftOut::putIfAbsent);
                results.trials().stream()
                        .collect(Collectors.groupingBy(FeatureTrials.Trial::name))
                        .forEach((name, trials) -> harvests.computeIfAbsent(name, any -> new Harvest())
                                .add(trials));
            });
            workers.listener().update("Placing the features of " + dimension.name(), end, spots.size());
        }
        return harvests;
    }

    private FeatureTrials.Results run(int chunk, List<Subject> subjects) {
        List<FeatureTrials.Order> orders = new ArrayList<>();
        for (Subject subject : subjects) {
            int turn = Collections.binarySearch(subject.chunks(), chunk);
            int count = subject.chunks().size();
            int stride = subject.chance() < 1 ? Math.max(1, count / TRIALS) : 1;
            if (turn >= 0 && turn % stride == 0) {
                double weight = stride * subject.chance();
                // Two rounds tell chance from the differences between chunks. A common feature has chunks enough
                // without.
                int rounds = Math.max(subject.chance() == 1 && count <= 3 * TRIALS ? 2 : 1, TRIALS / count);
                orders.add(new FeatureTrials.Order(
                        subject.name(), subject.always(), rounds, weight, weight, turn < LUCKY_CHUNKS * stride));
            }
        }
        ChunkSpot spot = spots.get(chunk);
        return orders.isEmpty()
                ? new FeatureTrials.Results(List.of(), Map.of())
                : FeatureTrials.run(dimension.world(spot.seed()), spot, orders);
    }

    private List<DecoratedArea> decorate(List<DecoratedArea> areas) {

        Map<List<Integer>, String> names = new HashMap<>();
        features.forEach((name, feature) -> names.put(List.of(feature.step(), feature.index()), name));
        Function<ListedFeature, String> nameOf =
                feature -> Objects.requireNonNull(names.get(List.of(feature.step(), feature.index())));
        DecorationListener listener = new DecorationListener() {
            @Override
            public boolean skips(ListedFeature feature) {
                return leftOut.containsKey(nameOf.apply(feature));
            }

            @Override
            public void failed(ListedFeature feature, WorldlintException failure) {
                leftOut.put(nameOf.apply(feature), Omission.of(failure));
            }
        };
        return areas.stream()
                .map(area -> area.generate(dimension.world(area.seed()), workers.threads(), listener))
                .toList();
    }

    private FeatureYield yieldOf(String name, Harvest harvest) {
        ListedFeature feature = Objects.requireNonNull(features.get(name));
        return harvest.of(
                name,
                feature,
                feature.biomes().stream().mapToObj(world.possibleBiomes()::get).collect(Collectors.toSet()));
    }
}
