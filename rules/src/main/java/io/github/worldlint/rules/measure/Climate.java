package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** The biomes at points scattered through a dimension's whole height. It needs no chunks. */
public final class Climate {
    /** Points per column, one in each band of the height. */
    public static final int BANDS = 8;

    public static final int AXES = ClimateBox.AXES.size();
    public static final int FIRST_LOOK = 2048;
    public static final int CLOSE_LOOK = 20_000;

    /**
     * The first look keeps to the first radius, and a closer one takes each in turn. In {@code large_biomes}, a whole
     * band of temperature can be missing from the first 20,000 blocks.
     */
    private static final int[] RADII = {20_000, 500_000, 4_000, 100_000, 1_000_000};

    private static final int BATCH = 32;

    /** @param values the six quantised climate values */
    @SuppressWarnings("ArrayRecordComponent") // Points are never compared.
    public record Point(Spot spot, int band, long[] values, Id biome) {}

    private final ProbeContext probe;
    private final List<Long> seeds;
    private final boolean isMultiNoise;
    private final List<Point> points = new ArrayList<>();
    private final Map<Id, Integer> counts = new HashMap<>();

    Climate(ProbeContext probe) {
        this.probe = probe;
        this.seeds = probe.seeds();
        BiomeSource source = World.biomeSource(probe.definition().generator());
        this.isMultiNoise = source instanceof BiomeSource.MultiNoise || source instanceof BiomeSource.MultiNoisePreset;
    }

    public List<Point> points() {
        return points;
    }

    public int count(Id biome) {
        return counts.getOrDefault(biome, 0);
    }

    public void extendTo(int wanted) {
        int first = points.size() / BANDS;
        int batches = Math.max(0, (probe.affordable(wanted) / BANDS - first + BATCH - 1) / BATCH);
        Threads.inOrder(
                batches,
                probe.options().threads(),
                batch -> {
                    List<Point> found = new ArrayList<>();
                    for (int i = 0; i < BATCH; i++) {
                        addColumn(first + batch * BATCH + i, found);
                    }
                    return found;
                },
                found -> found.forEach(point -> {
                    points.add(point);
                    counts.merge(point.biome(), 1, Integer::sum);
                }));
    }

    public Point at(Spot spot) {
        return at(spot, valuesAt(spot));
    }

    Point at(Spot spot, long[] values) {
        return point(spot, 0, values);
    }

    long[] valuesAt(Spot spot) {
        BlockPos pos = spot.pos();
        return probe.world(spot).climateAt(pos.x(), pos.y(), pos.z());
    }

    /** The least and the greatest value of an axis. */
    public ClimateRange range(int axis) {
        LongSummaryStatistics values =
                points.stream().mapToLong(point -> point.values()[axis]).summaryStatistics();
        return new ClimateRange(values.getMin(), values.getMax());
    }

    /** Whether, at any one height and seed, the climate is the same everywhere. */
    public boolean isConstant() {
        Point first = points.get(0);
        long[] values = at(first.spot()).values();
        return points.stream()
                .filter(point -> point.band() == 0)
                .limit(64)
                .map(point -> at(new Spot(
                        first.spot().seed(),
                        point.spot().pos().x(),
                        first.spot().pos().y(),
                        point.spot().pos().z())))
                .allMatch(point -> Arrays.equals(point.values(), values));
    }

    /** Such as "2,048 points on 3 seeds". */
    @Override
    public String toString() {
        return Words.count(points.size(), "point") + " on " + Words.count(seeds.size(), "seed");
    }

    private void addColumn(int index, List<Point> found) {
        long seed = seeds.get(index % seeds.size());
        World world = probe.world(seed);
        Scatter scatter =
                new Scatter(seed, RADII[index < FIRST_LOOK / BANDS ? 0 : index / seeds.size() % RADII.length]);
        int x = scatter.x(index / seeds.size()) & ~3;
        int z = scatter.z(index / seeds.size()) & ~3;
        int quartsPerBand = Math.max(1, (world.heights().fillHeight() + 4 * BANDS - 1) / (4 * BANDS));
        Volume column = new Volume(
                1,
                BANDS,
                1,
                x,
                world.heights().fillMin() + 4 * (index / seeds.size() % quartsPerBand),
                z,
                1,
                4 * quartsPerBand,
                1);
        long[][] values = new long[BANDS][AXES];
        List<DensityFunction> functions = probe.settings().router().climate();
        for (int axis = 0; axis < AXES; axis++) {
            float[] sampled = world.sample(functions.get(axis), column);
            for (int band = 0; band < BANDS; band++) {
                values[band][axis] = ClimateRange.quantise(sampled[band]);
            }
        }
        for (int band = 0; band < BANDS; band++) {
            found.add(point(new Spot(seed, x, column.y(band), z), band, values[band]));
        }
    }

    private Point point(Spot spot, int band, long[] values) {
        World world = probe.world(spot);
        BlockPos pos = spot.pos();
        return new Point(
                spot, band, values, isMultiNoise ? world.biomeFor(values) : world.biomeAt(pos.x(), pos.y(), pos.z()));
    }
}
