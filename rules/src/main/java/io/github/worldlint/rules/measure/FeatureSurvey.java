package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.FieldsOnly;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Decorates chunks of the biomes that list some features, and follows those features. Each chunk lies between mirror images
 * of itself, and the features before them are placed too, since they may lay what a later one needs.
 */
public final class FeatureSurvey {
    /** How the followed features are run in a chunk. */
    public enum Effort {
        /** Once, as the game does. */
        NATURAL,

        /** The same, and the features after them are placed too, so that each chunk gives a load. */
        WHOLE,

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

    /** Tells which features need more chunks. */
    public interface Judge {
        /** Whether more chunks could change what is said of it. */
        boolean isOpen(String feature);

        /** The multiple of the usual attempts in a chunk that it needs, when chunks are few. */
        double attemptsNeeded(String feature);
    }

    /** The work that a persistent run may take in one chunk without luck, and again with it. */
    private static final long BUDGET = 2048L * Work.PLACEMENT;

    /**
     * While more than this many features are open, each gets only as much of that as it needs, and only one chunk of
     * {@link #THOROUGH} starts with the features that are not followed.
     */
    private static final int CROWD = 16;

    /** After the first so many chunks, vanilla's stock features are placed in only one chunk of {@link #THOROUGH}. */
    private static final int FIRST_CHUNKS = 16;

    private static final int THOROUGH = 4;

    private final ProbeContext probe;
    private final BiomeTurns turns;
    private final Effort effort;
    private final Map<String, Set<Id>> followed;
    private final Map<String, FeatureFigures> figures = new HashMap<>();
    private final List<ChunkLoad> loads = new ArrayList<>();
    private final Set<String> failed = new HashSet<>();
    private final Map<String, Boolean> fieldsOnly = new ConcurrentHashMap<>();

    private int started;

    /** @param followed the features by their names, each with the biomes in which it counts */
    public FeatureSurvey(ProbeContext probe, Map<String, Set<Id>> followed, Effort effort) {
        this.probe = probe;
        this.turns = new BiomeTurns(probe);
        this.followed = followed;
        this.effort = effort;
    }

    public FeatureFigures of(String feature) {
        return figures.computeIfAbsent(feature, first -> new FeatureFigures());
    }

    /** Of the chunks that had the later features too: those of the first call of {@link #extend}, or all with {@link Effort#WHOLE}. */
    public List<ChunkLoad> loads() {
        return Collections.unmodifiableList(loads);
    }

    /** Of all chunks so far, in the units of {@link Work}. */
    public long work() {
        return turns.work();
    }

    /**
     * Brings the sample of each of some features up to a size, spread over its biomes.
     *
     * @throws GenerationFailure if the terrain cannot be made, or the features have no order
     */
    public void extend(Map<String, Integer> sizes) {
        extend(sizes, Long.MAX_VALUE, new Judge() {
            @Override
            public boolean isOpen(String feature) {
                return true;
            }

            @Override
            public double attemptsNeeded(String feature) {
                return 1;
            }
        });
    }

    /**
     * The same, while a feature is open and {@link #work} is within a limit. The earlier features are served first.
     *
     * @return those that the limit left short
     */
    public List<String> extend(Map<String, Integer> sizes, long limit, Judge judge) {
        boolean isFirst = loads.isEmpty() || effort == Effort.WHOLE;
        Map<String, Boolean> open = new HashMap<>();
        Predicate<String> isOpen = feature -> open.computeIfAbsent(feature, judge::isOpen);
        Map<BiomeTurns.Demand, String> demands = new LinkedHashMap<>();
        Map<Id, List<String>> byBiome = new HashMap<>();
        sizes.forEach((feature, size) -> {
            Set<Id> biomes = Objects.requireNonNull(followed.get(feature));
            demands.put(new BiomeTurns.Demand(biomes, size, () -> isOpen.test(feature)), feature);
            biomes.forEach(biome ->
                    byBiome.computeIfAbsent(biome, first -> new ArrayList<>()).add(feature));
        });
        boolean isCrowded = sizes.size() > CROWD;
        List<BiomeTurns.Demand> unmet = turns.serve(List.copyOf(demands.keySet()), limit, turn -> {
            Map<String, Long> wanted = Objects.requireNonNull(byBiome.get(turn.biome())).stream()
                    .filter(isOpen)
                    .collect(Collectors.toMap(feature -> feature, feature ->
                            (long) (BUDGET * (isCrowded ? judge.attemptsNeeded(feature) : 1))));
            boolean isThorough = Math.floorMod(turn.index() + turn.biome().hashCode(), THOROUGH) == 0;
            boolean hasStock = started++ < FIRST_CHUNKS || isThorough || effort != Effort.PERSISTENT;
            Plan plan = new Plan(wanted, Set.copyOf(failed), isFirst, hasStock, isThorough && !isFirst);
            boolean startsBare = isCrowded && !isFirst && !isThorough;
            return (chunk, terrain) -> decorate(
                    chunk, terrain, plan, startsBare, () -> wanted.keySet().forEach(open::remove));
        });
        return unmet.stream()
                .map(demand -> Objects.requireNonNull(demands.get(demand)))
                .toList();
    }

    /** @param startsBare whether the wanted features are first tried alone. If one then writes, the others may be in its way, so that try does not count */
    private BiomeTurns.Done decorate(Spot chunk, Chunk terrain, Plan plan, boolean startsBare, Runnable afterMerge) {
        Result first = new ChunkRun(chunk, terrain, plan).placeAll(startsBare);
        boolean counts = !startsBare
                || (first.stopped().isEmpty()
                        && first.found().values().stream().allMatch(own -> own.written() == 0 && own.dropped == 0));
        Result result = counts ? first : new ChunkRun(chunk, terrain, plan).placeAll(false);
        return new BiomeTurns.Done(result.work() + (counts ? 0 : first.work()), () -> {
            merge(result, plan.isWhole());
            afterMerge.run();
        });
    }

    /** Two of a feature's biomes may lead to the same chunk, which counts once. */
    private void merge(Result result, boolean isWhole) {
        result.found().forEach((feature, more) -> {
            if (!of(feature).chunks.contains(result.load().chunk())) {
                of(feature).add(more);
            }
        });
        failed.addAll(result.stopped());
        if (isWhole) {
            loads.add(result.load());
        }
    }

    private record Result(Map<String, FeatureFigures> found, ChunkLoad load, Set<String> stopped, long work) {}

    /**
     * What to do in one chunk.
     *
     * @param wanted the features to follow, each with the work that a persistent run may take
     * @param isWhole whether the features after the last wanted one are placed too
     * @param hasStock whether vanilla's stock features are placed. They cost most, and cover too little to be in another's way
     * @param favoursOthers whether a feature that is not wanted gets a run with luck if it writes nothing, so that rare ones lay their blocks too
     */
    private record Plan(
            Map<String, Long> wanted, Set<String> leftOut, boolean isWhole, boolean hasStock, boolean favoursOthers) {}

    private final class ChunkRun {
        private final Spot chunk;
        private final Plan plan;
        private final World world;
        private final FunnelRecorder recorder;
        private final Decoration decoration;
        private final Map<String, FeatureFigures> found = new LinkedHashMap<>();
        private final List<Load> load = new ArrayList<>();
        private final Set<String> stopped = new HashSet<>();
        private long work;

        ChunkRun(Spot chunk, Chunk terrain, Plan plan) {
            this.chunk = chunk;
            this.plan = plan;
            world = probe.world(chunk);
            recorder = new FunnelRecorder(chunk.seed(), BlockStates.of(probe.worldgen()));
            decoration = world.decorator().sample(terrain, recorder);
        }

        /** @param isBare whether only the wanted features are placed */
        Result placeAll(boolean isBare) {
            List<ListedFeature> features = decoration.features(0);
            int end = features.size();
            while (!plan.isWhole()
                    && end > 0
                    && !plan.wanted().containsKey(features.get(end - 1).name())) {
                end--;
            }
            Set<Id> skipped =
                    plan.hasStock() ? Set.of() : probe.stack().catalogue().stockFeatures();
            boolean lacksEarlier = false;
            for (ListedFeature feature : features.subList(0, end)) {
                String name = feature.name();
                boolean isSkipped = feature.holder() instanceof Holder.Named<PlacedFeature> named
                        && skipped.contains(named.id())
                        && !followed.containsKey(name);
                if (!plan.leftOut().contains(name)
                        && !isSkipped
                        && (!isBare || plan.wanted().containsKey(name))) {
                    FeatureFigures own = plan.wanted().containsKey(name)
                            ? found.computeIfAbsent(name, first -> new FeatureFigures())
                            : null;
                    recorder.follow(own);
                    if (own == null) {
                        placeOther(feature);
                    } else {
                        follow(inItsBiomes(feature), own, lacksEarlier);
                    }
                    work += decoration.region().work().units();
                }
                lacksEarlier |= plan.leftOut().contains(name)
                        || stopped.contains(name)
                        || fieldsOnly.computeIfAbsent(
                                name,
                                first -> FieldsOnly.isIn(probe.stack(), feature.holder(), Registry.PLACED_FEATURE));
            }
            return new Result(found, new ChunkLoad(chunk, load), stopped, work);
        }

        private ListedFeature inItsBiomes(ListedFeature feature) {
            BitSet biomes = new BitSet();
            Set<Id> own = Objects.requireNonNull(followed.get(feature.name()));
            feature.biomes().stream()
                    .filter(biome -> own.contains(world.possibleBiomes().get(biome)))
                    .forEach(biomes::set);
            return new ListedFeature(feature.holder(), feature.step(), feature.index(), biomes);
        }

        private void placeOther(ListedFeature feature) {
            if (placeNaturally(feature, 0)
                    && plan.favoursOthers()
                    && recorder.writes() == 0
                    && effort == Effort.PERSISTENT) {
                decoration.placeWithLuck(feature, 1);
            }
        }

        private void follow(ListedFeature feature, FeatureFigures own, boolean lacksEarlier) {
            if (own.chunks.isEmpty()) {
                own.chunks.add(chunk);
            }
            own.isUncertain |= lacksEarlier;
            long budget = effort == Effort.PERSISTENT ? plan.wanted().getOrDefault(feature.name(), 0L) : 0;
            if (effort != Effort.LUCKY && !placeNaturally(feature, budget)) {
                own.failure =
                        new FeatureFigures.Failure(chunk, recorder.failure().orElseThrow());
                own.isUncertain = true;
            } else if ((effort == Effort.LUCKY || effort == Effort.PERSISTENT) && recorder.writes() == 0) {
                work += effort == Effort.LUCKY ? 0 : decoration.region().work().units();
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
                load.add(new Load(
                        feature.name(),
                        (double) (decoration.steps() - first) / rounds,
                        (double) decoration.region().work().units() / rounds));
            } else {
                stopped.add(feature.name());
            }
            return hasEnded;
        }
    }
}
