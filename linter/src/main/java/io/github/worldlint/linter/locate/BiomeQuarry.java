package io.github.worldlint.linter.locate;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeks a biome in the biome source, with no chunk. */
record BiomeQuarry(World world, Id id, Job job) implements Quarry {
    /** Its share is counted in a grid of this many columns a side, this far apart. */
    private static final int GRID = 64;

    private static final int PITCH = 256;

    BiomeQuarry {
        if (!world.possibleBiomes().contains(id)) {
            throw new WorldlintException(
                    "The biome source of this dimension does not list " + id + ", so it never appears there.");
        }
    }

    @Override
    public Discovery nearest(BlockPos from) {
        BiomeScan scan = new BiomeScan(world, from, job);
        List<BlockPos> found = new ArrayList<>();
        scan.outward(rings -> {
            places(rings).forEach(found::add);
            found.sort(Comparator.comparingDouble(pos -> pos.atY(0).squaredDistance(from)));
            // One in a corner of a ring may be farther than one in the side of the next.
            BlockPos last = rings.isEmpty() ? from : rings.get(rings.size() - 1).column();
            return found.isEmpty()
                    || Math.sqrt(found.get(0).atY(0).squaredDistance(from))
                            > Math.max(Math.abs(last.x() - from.x()), Math.abs(last.z() - from.z()));
        });
        if (found.isEmpty()) {
            return new Discovery(
                    Kind.BIOME,
                    id,
                    Optional.empty(),
                    false,
                    BiomeScan.REACH,
                    0,
                    "The search went out to " + Words.grouped(BiomeScan.REACH)
                            + " blocks at all heights, in columns from " + BiomeScan.NEAREST_STEP + " to "
                            + BiomeScan.WIDEST_STEP + " blocks apart.");
        }
        BlockPos pos = found.get(0);
        int surface = world.baseHeight(pos.x(), pos.z(), Heightmap.WORLD_SURFACE_WG);
        boolean isOnTop = surface > world.heights().levelMin()
                && surface < world.heights().fillEnd()
                && world.biomeAt(pos.x(), surface, pos.z()).equals(id);
        BlockPos place = isOnTop ? pos.atY(surface) : standing(pos);
        double share = places(scan.look(IntStream.range(0, GRID * GRID)
                                .mapToObj(i ->
                                        from.offset((i % GRID - GRID / 2) * PITCH, 0, (i / GRID - GRID / 2) * PITCH))
                                .toList()))
                        .count()
                / (double) (GRID * GRID);
        return new Discovery(
                Kind.BIOME,
                id,
                Optional.of(place),
                place.y() < surface,
                BiomeScan.REACH,
                share,
                "It is in " + (share == 0 ? "none" : Words.percent(share)) + " of " + Words.count(GRID * GRID, "column")
                        + " in a square " + Words.grouped(GRID * PITCH) + " blocks wide.");
    }

    /** The highest floor of the biome in a column, if it has any. */
    private BlockPos standing(BlockPos pos) {
        int[] column = world.baseColumn(pos.x(), pos.z());
        int bottom = world.heights().fillMin();
        return IntStream.iterate(column.length - 2, i -> i > 0, i -> i - 1)
                .filter(i -> world.palette().isSolid(column[i - 1])
                        && world.palette().isAir(column[i])
                        && world.palette().isAir(column[i + 1])
                        && world.biomeAt(pos.x(), bottom + i, pos.z()).equals(id))
                .mapToObj(i -> pos.atY(bottom + i))
                .findFirst()
                .orElse(pos);
    }

    private Stream<BlockPos> places(List<BiomeScan.Seen> columns) {
        return columns.stream()
                .flatMap(seen -> Stream.ofNullable(seen.biomes().get(id)).map(seen.column()::atY));
    }

    @Override
    public void list(ChunkArea area, Consumer<BlockPos> sink) {
        BiomeScan scan = new BiomeScan(world, BlockPos.ZERO, job);
        for (int row = 0; row < area.depth(); row++) {
            int z = 16 * (area.z() + row) + 8;
            places(scan.look(IntStream.range(0, area.width())
                            .mapToObj(i -> new BlockPos(16 * (area.x() + i) + 8, 0, z))
                            .toList()))
                    .forEach(sink);
        }
    }
}
