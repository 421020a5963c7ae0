package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.FieldsOnly;
import io.github.worldlint.schema.support.Threads;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Decorates chunks of the biomes that list some features, and follows those features. Each chunk lies between mirror images
 * of itself, and the features before them are placed too, since they may lay what a later one needs.
 */
public final class FeatureSurvey {
    /** How the followed features are run in a chunk. */
    public enum Effort {
        /** Once, as the game does. */
        NATURAL,

        /** Once, with every chance passed. */
        LUCKY,

        /** Again and again with other randoms, and then with luck, until it writes a block or has had its share of attempts. */
        PERSISTENT
    }

    /**
     * The work that one feature takes in a chunk, on average over its runs there.
     *
     * @param steps the positions that it hands to a modifier or a feature
     */
    public record Load(String feature, double steps, double units) {}

    /** The work of all features in a chunk. */
    public record ChunkLoad(Spot chunk, List<Load> features) {}

    private record Result(Map<String, FeatureFigures> figures, ChunkLoad load, Set<String> failed) {}

    /** The work that a persistent run may take in one chunk without luck, and again with it. */
    private static final long BUDGET = 2048L * Work.PLACEMENT;

    private final ProbeContext probe;
    private final BiomeChunks places;
    private final Effort effort;
    private final Map<String, Set<Id>> followed;
    private final Map<String, FeatureFigures> figures = new HashMap<>();
    private final List<ChunkLoad> loads = new ArrayList<>();
    private final Set<String> failed = new HashSet<>();
    private final Map<String, Boolean> fieldsOnly = new ConcurrentHashMap<>();

    /** For each feature, the chunks that were chosen for it so far. */
    private final Map<String, Set<Spot>> chosen = new HashMap<>();

    /** @param followed the features by their names, each with the biomes in which it counts */
    public FeatureSurvey(ProbeContext probe, Map<String, Set<Id>> followed, Effort effort) {
        this.probe = probe;
        this.places = probe.biomeChunks();
        this.followed = followed;
        this.effort = effort;
    }

    public FeatureFigures of(String feature) {
        return figures.computeIfAbsent(feature, first -> new FeatureFigures());
    }

    /** Of the chunks of the first call of {@link #extend}, which alone places every feature. */
    public List<ChunkLoad> loads() {
        return Collections.unmodifiableList(loads);
    }

    /**
     * Brings the sample of each of some features up to a size, spread over its biomes.
     *
     * @throws GenerationFailure if the terrain cannot be made, or the features have no order
     */
    public void extend(Map<String, Integer> sizes) {
        Map<Spot, Set<String>> wanted = new LinkedHashMap<>();
        sizes.forEach((feature, size) -> {
            for (Spot chunk : probe.guarded(() -> chunksFor(Objects.requireNonNull(followed.get(feature)), size))) {
                if (chosen.computeIfAbsent(feature, first -> new HashSet<>()).add(chunk)) {
                    wanted.computeIfAbsent(chunk, first -> new HashSet<>()).add(feature);
                }
            }
        });
        boolean isFirst = loads.isEmpty();
        List<Spot> chunks = List.copyOf(wanted.keySet());
        Set<String> leftOut = Set.copyOf(failed);
        Threads.inOrder(
                chunks.size(),
                probe.options().threads(),
                index -> GenerationFailure.guard(
                        chunks.get(index),
                        () -> new ChunkRun(
                                        chunks.get(index),
                                        Objects.requireNonNull(wanted.get(chunks.get(index))),
                                        leftOut)
                                .run(isFirst, !isFirst && index % 4 == 1)),
                result -> {
                    result.figures().forEach((feature, more) -> of(feature).add(more));
                    failed.addAll(result.failed());
                    if (isFirst) {
                        loads.add(result.load());
                    }
                });
    }

    /** The biomes take turns, commonest first. */
    private List<Spot> chunksFor(Set<Id> biomes, int size) {
        List<Id> order = biomes.stream()
                .sorted(Comparator.comparingInt(places::frequency).reversed().thenComparing(Comparator.naturalOrder()))
                .toList();
        List<List<Spot>> found = new ArrayList<>();
        for (int i = 0; i < order.size() && found.size() < size; i++) {
            List<Spot> own =
                    places.first(order.get(i), (size + order.size() - 1) / order.size() * (order.size() > 1 ? 2 : 1));
            if (!own.isEmpty()) {
                found.add(own);
            }
        }
        return IntStream.range(0, size)
                .boxed()
                .flatMap(turn ->
                        found.stream().flatMap(own -> own.stream().skip(turn).limit(1)))
                .distinct()
                .limit(size)
                .toList();
    }

    private final class ChunkRun {
        private final Spot chunk;
        private final Set<String> wanted;
        private final Set<String> leftOut;
        private final World world;
        private final FunnelRecorder recorder;
        private final Decoration decoration;
        private final Result result;

        ChunkRun(Spot chunk, Set<String> wanted, Set<String> leftOut) {
            this.chunk = chunk;
            this.wanted = wanted;
            this.leftOut = leftOut;
            world = probe.world(chunk);
            recorder = new FunnelRecorder(chunk.seed(), BlockStates.of(probe.worldgen()));
            decoration = world.decorator()
                    .sample(world.generate(chunk.pos().x() >> 4, chunk.pos().z() >> 4), recorder);
            result = new Result(new LinkedHashMap<>(), new ChunkLoad(chunk, new ArrayList<>()), new HashSet<>());
        }

        /**
         * @param isWhole whether the features after the last wanted one are placed too
         * @param favoursOthers whether a feature that is not wanted gets a run with luck if it writes nothing, so that rare ones lay their blocks too
         */
        Result run(boolean isWhole, boolean favoursOthers) {
            List<ListedFeature> features = decoration.features(0);
            int end = features.size();
            while (!isWhole && end > 0 && !wanted.contains(features.get(end - 1).name())) {
                end--;
            }
            boolean lacksEarlier = false;
            for (ListedFeature feature : features.subList(0, end)) {
                String name = feature.name();
                if (!leftOut.contains(name)) {
                    FeatureFigures own = wanted.contains(name)
                            ? result.figures().computeIfAbsent(name, first -> new FeatureFigures())
                            : null;
                    recorder.follow(own);
                    if (own == null) {
                        placeOther(feature, favoursOthers);
                    } else {
                        follow(inItsBiomes(feature), own, lacksEarlier);
                    }
                }
                lacksEarlier |= leftOut.contains(name)
                        || result.failed().contains(name)
                        || fieldsOnly.computeIfAbsent(
                                name,
                                first -> FieldsOnly.isIn(probe.stack(), feature.holder(), Registry.PLACED_FEATURE));
            }
            return result;
        }

        private ListedFeature inItsBiomes(ListedFeature feature) {
            BitSet biomes = new BitSet();
            Objects.requireNonNull(followed.get(feature.name()))
                    .forEach(biome -> biomes.set(world.possibleBiomes().indexOf(biome)));
            return new ListedFeature(feature.holder(), feature.step(), feature.index(), biomes);
        }

        private void placeOther(ListedFeature feature, boolean isFavoured) {
            if (placeNaturally(feature, 0) && isFavoured && recorder.writes() == 0 && effort == Effort.PERSISTENT) {
                decoration.placeWithLuck(feature, 1);
            }
        }

        private void follow(ListedFeature feature, FeatureFigures own, boolean lacksEarlier) {
            if (own.chunks.isEmpty()) {
                own.chunks.add(chunk);
            }
            own.isUncertain |= lacksEarlier;
            long budget = effort == Effort.PERSISTENT ? BUDGET : 0;
            if (effort != Effort.LUCKY && !placeNaturally(feature, budget)) {
                own.failure =
                        new FeatureFigures.Failure(chunk, recorder.failure().orElseThrow());
                own.isUncertain = true;
            } else if (effort != Effort.NATURAL && recorder.writes() == 0) {
                decoration.region().restartWork();
                int round = -1;
                // Luck may take a feature past the limit on work, or to a crash that is rare in the game. Neither is
                // told.
                do {
                    own.isUncertain |= !decoration.placeWithLuck(feature, round--);
                } while (recorder.failure().isEmpty()
                        && recorder.writes() == 0
                        && decoration.region().work().units() < budget);
            }
        }

        /** Runs a feature once, and again within a budget of work while it writes nothing. It tells whether every run came to its end. */
        private boolean placeNaturally(ListedFeature feature, long budget) {
            decoration.region().restartWork();
            long first = decoration.steps();
            int rounds = 0;
            boolean hasEnded;
            do {
                hasEnded = decoration.place(feature, rounds++);
            } while (hasEnded
                    && recorder.writes() == 0
                    && decoration.region().work().units() < budget);
            if (hasEnded) {
                result.load()
                        .features()
                        .add(new Load(
                                feature.name(),
                                (double) (decoration.steps() - first) / rounds,
                                (double) decoration.region().work().units() / rounds));
            } else {
                result.failed().add(feature.name());
            }
            return hasEnded;
        }
    }
}
