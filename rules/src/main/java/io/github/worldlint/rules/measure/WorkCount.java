package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.support.Threads;
import java.util.List;

/** Counts the game's work for a chunk. */
public final class WorkCount {
    /** The mean for a chunk of the vanilla overworld, as {@link Work} counts it. */
    public static final long VANILLA_OCTAVES = 195_000;

    public static final long VANILLA_UNITS = 11_500_000;

    private WorkCount() {}

    /**
     * As a multiple of vanilla's. The game samples every branch of a function over a whole chunk, so its work is much the
     * same everywhere, and more chunks are counted only near the threshold.
     */
    static double ratio(ProbeContext probe, double threshold) {
        double first = ratio(count(probe, 0, Work.bounded()));
        if (first <= threshold / 1.5 || first >= threshold * 1.5) {
            return first;
        }
        List<Double> others =
                Threads.list(3, probe.options().threads(), i -> ratio(count(probe, i + 1, Work.bounded())));
        return (first + others.stream().mapToDouble(Double::doubleValue).sum()) / 4;
    }

    /** The work for the first chunk, node by node. */
    public static Work profile(ProbeContext probe) {
        return count(probe, 0, Work.profiled());
    }

    /** A block of the chunk that is counted at an index. */
    public static Spot spot(ProbeContext probe, int index) {
        long seed = probe.seeds().get(0);
        Scatter scatter = new Scatter(seed, 5000);
        return new Spot(seed, scatter.x(index), probe.heights().seaLevel(), scatter.z(index));
    }

    private static double ratio(Work work) {
        return Math.max((double) work.octaves() / VANILLA_OCTAVES, (double) work.units() / VANILLA_UNITS);
    }

    private static Work count(ProbeContext probe, int index, Work work) {
        Spot spot = spot(probe, index);
        GenerationFailure.guard(
                spot,
                () -> probe.world(spot)
                        .generatePlain(
                                spot.pos().x() >> 4, spot.pos().z() >> 4, Stage.CARVERS, Ties.HISTORY_FREE, work));
        return work;
    }
}
