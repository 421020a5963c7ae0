package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Threads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Chooses the chunks that a survey decorates, a few at a time, so that none is made for a question that is settled. A chunk serves all
 * questions about its biome. The choice depends on results and counted work alone, and not on the threads.
 */
final class BiomeTurns {
    /** The most chunks that are made between two looks at what is settled. */
    private static final int BATCH = 16;

    /** What a chunk costs besides its terrain and its features. */
    private static final long OVERHEAD = 2_000_000;

    /** The fast generator spares at least this share of the game's work for terrain. */
    private static final double SPARED = 0.5;

    /** A question that wants so many chunks, spread evenly over its biomes, for as long as it is open. */
    record Demand(Set<Id> biomes, int size, BooleanSupplier isOpen) {}

    /** One chunk of a biome, by its place among that biome's. */
    record Turn(Id biome, int index) {}

    /**
     * What came of a chunk.
     *
     * @param work that of its features
     * @param merge adds it to the survey, on the survey's thread and in order
     */
    record Done(long work, Runnable merge) {}

    private final ProbeContext probe;
    private final Map<Id, Integer> taken = new HashMap<>();
    private final Set<Id> exhausted = new HashSet<>();
    private long work;

    BiomeTurns(ProbeContext probe) {
        this.probe = probe;
    }

    /** Of all chunks so far, in the units of {@link Work}. */
    long work() {
        return work;
    }

    /**
     * Serves the earlier demands first, until none is left or {@link #work} passes a limit.
     *
     * @param jobs is asked on this thread, before a batch, and what it gives runs on any
     * @return the demands that the limit left unmet
     * @throws GenerationFailure if the terrain cannot be made
     */
    List<Demand> serve(List<Demand> demands, long limit, Function<Turn, BiFunction<Spot, Chunk, Done>> jobs) {
        BiomeChunks places = probe.guarded(probe::biomeChunks);
        Comparator<Id> commonest =
                Comparator.comparingInt(places::frequency).reversed().thenComparing(Comparator.naturalOrder());
        long terrain = OVERHEAD + (long) ((1 - SPARED) * probe.workRatio() * WorkCount.VANILLA_UNITS);
        Deque<Demand> waiting = new ArrayDeque<>(demands);
        while (work <= limit && !waiting.isEmpty()) {
            List<Turn> batch = nextBatch(waiting, commonest);
            List<BiFunction<Spot, Chunk, Done>> runs = batch.stream().map(jobs).toList();
            List<Optional<Done>> results =
                    Threads.list(batch.size(), probe.options().threads(), i -> run(places, batch.get(i), runs.get(i)));
            for (int i = 0; i < batch.size(); i++) {
                Turn turn = batch.get(i);
                results.get(i)
                        .ifPresentOrElse(
                                done -> {
                                    work += terrain + done.work();
                                    done.merge().run();
                                },
                                () -> {
                                    exhausted.add(turn.biome());
                                    taken.merge(turn.biome(), turn.index(), Math::min);
                                });
            }
        }
        return waiting.stream().filter(this::isPending).toList();
    }

    /** Every survey starts with a biome's first chunk, so its terrain is kept. */
    private Optional<Done> run(BiomeChunks places, Turn turn, BiFunction<Spot, Chunk, Done> job) {
        return probe.guarded(() -> places.at(turn.biome(), turn.index()))
                .map(corner -> GenerationFailure.guard(
                        corner,
                        () -> probe.withTerrain(corner, turn.index() == 0, terrain -> job.apply(corner, terrain))));
    }

    /** The first open demands each get a chunk in turn. None gets more than it has had, since most are settled early. */
    private List<Turn> nextBatch(Deque<Demand> waiting, Comparator<Id> commonest) {
        List<Turn> batch = new ArrayList<>();
        List<Demand> served = new ArrayList<>();
        List<Integer> goals = new ArrayList<>();
        while (batch.size() < BATCH && !waiting.isEmpty()) {
            Demand demand = waiting.remove();
            if (isPending(demand)
                    || batch.stream().anyMatch(turn -> demand.biomes().contains(turn.biome()))) {
                served.add(demand);
                goals.add(Math.max(2 * count(demand), 4));
                if (isPending(demand)
                        && batch.stream().noneMatch(turn -> demand.biomes().contains(turn.biome()))) {
                    batch.add(take(demand, commonest));
                }
            }
        }
        for (int before = 0; before < batch.size(); ) {
            before = batch.size();
            for (int i = 0; i < served.size() && batch.size() < BATCH; i++) {
                if (count(served.get(i)) < goals.get(i) && isPending(served.get(i))) {
                    batch.add(take(served.get(i), commonest));
                }
            }
        }
        for (int i = served.size() - 1; i >= 0 && !batch.isEmpty(); i--) {
            waiting.addFirst(served.get(i));
        }
        return batch;
    }

    /** From its biome that has had the fewest. */
    private Turn take(Demand demand, Comparator<Id> commonest) {
        Id biome = available(demand)
                .min(Comparator.comparingInt(this::takenOf).thenComparing(commonest))
                .orElseThrow();
        return new Turn(biome, taken.merge(biome, 1, Integer::sum) - 1);
    }

    private boolean isPending(Demand demand) {
        int share = count(demand) < demand.size()
                ? Integer.MAX_VALUE
                : demand.size() / Math.max(1, demand.biomes().size());
        return available(demand).anyMatch(biome -> takenOf(biome) < share)
                && demand.isOpen().getAsBoolean();
    }

    private Stream<Id> available(Demand demand) {
        return demand.biomes().stream().filter(biome -> !exhausted.contains(biome));
    }

    private int count(Demand demand) {
        return demand.biomes().stream().mapToInt(this::takenOf).sum();
    }

    private int takenOf(Id biome) {
        return taken.getOrDefault(biome, 0);
    }
}
