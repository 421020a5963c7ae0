package io.github.worldlint.linter.locate;

import io.github.worldlint.engine.ColumnSketch;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Threads;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Walks outward from a block in square rings of columns, ever wider apart, and looks at each one's biomes from top to bottom. */
final class BiomeScan {
    static final int REACH = 16_384;
    static final int NEAREST_STEP = 16;
    static final int WIDEST_STEP = REACH / 96;

    /** How many heights of a column are looked at. */
    private static final int LAYERS = 12;

    /** @param biomes the highest y at which each was seen */
    record Seen(BlockPos column, Map<Id, Integer> biomes) {}

    private final World world;
    private final BlockPos centre;
    private final Job job;

    BiomeScan(World world, BlockPos centre, Job job) {
        this.world = world;
        this.centre = centre;
        this.job = job;
    }

    /** Hands on a few rings at a time, the nearest column first, until told to stop or at {@link #REACH}. */
    void outward(Predicate<List<Seen>> goesOn) {
        List<BlockPos> batch = new ArrayList<>(List.of(centre));
        for (int radius = NEAREST_STEP; radius <= REACH; radius += step(radius)) {
            for (int along = -radius; along < radius; along += step(radius)) {
                batch.addAll(List.of(
                        centre.offset(along, 0, -radius),
                        centre.offset(radius, 0, along),
                        centre.offset(-along, 0, radius),
                        centre.offset(-radius, 0, -along)));
            }
            if (batch.size() > 2000 || radius + step(radius) > REACH) {
                batch.removeIf(pos -> Math.max(Math.abs(pos.x()), Math.abs(pos.z())) > Area.BORDER);
                batch.sort(Comparator.comparingDouble(centre::squaredDistance));
                job.progress().update(job.task(), radius, REACH);
                if (!goesOn.test(look(batch))) {
                    return;
                }
                batch.clear();
            }
        }
    }

    private static int step(int radius) {
        return Math.max(NEAREST_STEP, radius * WIDEST_STEP / REACH);
    }

    List<Seen> look(List<BlockPos> columns) {
        int share = 64;
        return Threads.list(
                        (columns.size() + share - 1) / share,
                        job.threads(),
                        part -> columns.subList(part * share, Math.min(columns.size(), (part + 1) * share)).stream()
                                .map(this::look)
                                .toList())
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private Seen look(BlockPos column) {
        Heights heights = world.heights();
        ColumnSketch sketch = world.sketch(column.x(), column.z());
        Map<Id, Integer> biomes = new HashMap<>(4);
        // Neighbouring columns take other heights, so that a thin layer is not missed everywhere.
        int stride = Math.max(1, heights.levelHeight() / LAYERS);
        for (int y = heights.levelMin() + Math.floorMod((column.x() * 5 + column.z() * 3) >> 2, stride);
                y < heights.levelEnd();
                y += stride) {
            biomes.put(sketch.biome(y), y);
        }
        return new Seen(new BlockPos(column.x() & ~3, 0, column.z() & ~3), biomes);
    }
}
