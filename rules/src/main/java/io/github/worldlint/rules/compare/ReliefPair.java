package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.schema.Id;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ground that a player walks on, in two versions of the same columns.
 *
 * <p>A {@link Relief} holds each column's highest block. Where one version's lies above the other's and a good part of
 * the height between them is open, that block belongs to an overhang or a cave's roof, and the floor below is the ground.
 * Under a roof, the ground rises no higher than the ceiling of the opening that it fills.
 */
public record ReliefPair(Relief before, Relief after) {
    private static final int HEADROOM = 2;

    /** A hill that has risen may hold a cave, but is more solid than this. */
    private static final double OPEN_SHARE = 0.25;

    /** @param old empty for a baseline, which has no record of what lies under its surface or over it */
    static ReliefPair of(Relief before, Optional<Chunk> old, Relief after, Chunk now) {
        return new ReliefPair(
                old.map(chunk -> belowOverhangs(before, chunk, after, Optional.of(now)))
                        .orElse(before),
                belowOverhangs(after, now, before, old));
    }

    public ColumnChange at(int column) {
        return new ColumnChange(before.columns().get(column), after.columns().get(column));
    }

    public Stream<ColumnChange> columns() {
        return IntStream.range(0, Relief.AREA).mapToObj(this::at);
    }

    private static Relief belowOverhangs(Relief relief, Chunk chunk, Relief other, Optional<Chunk> otherChunk) {
        List<SurfaceColumn> columns = IntStream.range(0, Relief.AREA)
                .mapToObj(i -> floor(
                        chunk,
                        i & 15,
                        i >> 4,
                        relief.columns().get(i),
                        other.columns().get(i),
                        otherChunk))
                .toList();
        return columns.equals(relief.columns()) ? relief : new Relief(columns);
    }

    /** The column's top, or the floor under its overhang that is nearest to the other version's ground. */
    static SurfaceColumn floor(
            Chunk chunk, int x, int z, SurfaceColumn top, SurfaceColumn other, Optional<Chunk> otherChunk) {
        int level = other.ground();
        if (top.ground() - level <= HEADROOM || !other.cover().hasGround()) {
            return top;
        }
        int end = Math.min(
                top.ground(), otherChunk.map(each -> ceiling(each, x, z, level)).orElse(Integer.MAX_VALUE));
        Cover solid = new Cover(top.cover().biome(), top.cover().block(), Cover.AIR, 0);
        SurfaceColumn wall = end == top.ground() ? top : new SurfaceColumn(end, solid);
        SurfaceColumn nearest = wall;
        int open = 0;
        for (Relief.Opening opening : Relief.openings(chunk, x, z)) {
            if (opening.ceiling() <= level || opening.floor() >= end) {
                continue;
            }
            open += Math.min(end, opening.ceiling()) - Math.max(level, opening.floor());
            if (opening.floor() > chunk.minY()
                    && opening.height() >= HEADROOM
                    && Math.abs(opening.floor() - level) < Math.abs(nearest.ground() - level)) {
                nearest = standingIn(opening, chunk, x, z, top.cover().biome(), other.cover());
            }
        }
        return open >= OPEN_SHARE * (end - level) ? nearest : wall;
    }

    /** The first solid y above a floor, or the greatest int under the open sky. */
    private static int ceiling(Chunk chunk, int x, int z, int floor) {
        return Relief.openings(chunk, x, z).stream()
                .filter(opening -> opening.floor() == floor && opening.ceiling() < chunk.minY() + chunk.height())
                .mapToInt(Relief.Opening::ceiling)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }

    private static SurfaceColumn standingIn(Relief.Opening opening, Chunk chunk, int x, int z, Id biome, Cover other) {
        Cover cover = Relief.column(chunk, x, z, opening).cover();
        // A fluid that reaches the overhang has no surface here, so it is not taken to have fallen.
        Cover wet = opening.fluidTop() == opening.ceiling() && other.hasFluid() && other.fluidTop() > opening.ceiling()
                ? other
                : cover;
        return new SurfaceColumn(opening.floor(), new Cover(biome, cover.block(), wet.fluid(), wet.fluidTop()));
    }
}
