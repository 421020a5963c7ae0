package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Where to go and look at one changed chunk.
 *
 * @param at on top of the new terrain, or at a changed block under it
 * @param rise how far the ground moved there
 * @param what a phrase, such as "the ground rose 12 blocks, from y 70 to 82"
 */
public record WorstPlace(ChunkDiff chunk, BlockPos at, int rise, String what) {
    static final Comparator<WorstPlace> WORST_FIRST = Comparator.comparingInt(
                    (WorstPlace place) -> Math.abs(place.rise))
            .thenComparingDouble(place -> place.chunk.blocks())
            .thenComparingLong(
                    place -> place.chunk.columnsThatDifferIn(Cover::biome).count())
            .reversed();

    public long seed() {
        return chunk.after().spot().seed();
    }

    /** The chat command that takes a player there, in a world of its seed. */
    public String teleport(Id dimension) {
        return "/execute in " + dimension + " run tp @s " + at.x() + " " + at.y() + " " + at.z();
    }

    static WorstPlace in(ChunkDiff chunk) {
        int moved = IntStream.range(0, Relief.AREA)
                .boxed()
                .max(Comparator.comparingInt(column -> Math.abs(chunk.rise(column))))
                .orElseThrow();
        if (chunk.rise(moved) != 0) {
            return onTop(chunk, moved, movement(chunk.was(moved), chunk.is(moved)));
        }
        return swapped(
                        chunk,
                        cover -> cover.hasFluid()
                                ? Words.name(cover.fluid()) + " at y " + (cover.fluidTop() - 1)
                                : "none",
                        "the fluid")
                .or(() -> swapped(chunk, Cover::block, "the top block"))
                .or(() -> swapped(chunk, Cover::biome, "the biome"))
                .orElseGet(() -> hidden(chunk));
    }

    private static String movement(SurfaceColumn was, SurfaceColumn is) {
        if (!was.cover().hasGround()) {
            return "the void became ground, up to y " + is.ground();
        }
        if (!is.cover().hasGround()) {
            return "the ground at y " + was.ground() + " became void";
        }
        int rise = is.riseSince(was);
        return "the ground " + (rise > 0 ? "rose " : "fell ") + Words.count(Math.abs(rise), "block") + ", from y "
                + was.ground() + " to " + is.ground();
    }

    private static Optional<WorstPlace> swapped(ChunkDiff chunk, Function<Cover, Object> part, String noun) {
        int[] columns = chunk.columnsThatDifferIn(part).toArray();
        if (columns.length == 0) {
            return Optional.empty();
        }
        int column = columns[columns.length / 2];
        Function<SurfaceColumn, String> shown = part.andThen(
                        value -> value instanceof Id id ? Words.name(id) : value.toString())
                .compose(SurfaceColumn::cover);
        return Optional.of(onTop(
                chunk,
                column,
                noun + " went from " + shown.apply(chunk.was(column)) + " to " + shown.apply(chunk.is(column))));
    }

    private static WorstPlace hidden(ChunkDiff chunk) {
        int middle = Relief.AREA / 2 + Relief.SIDE / 2;
        if (chunk.blocks() == 0) {
            return onTop(chunk, middle, "the biomes changed above or below the surface");
        }
        return chunk.highest()
                .map(block -> new WorstPlace(
                        chunk,
                        block,
                        0,
                        Words.count(Math.round(chunk.blocks()), "block") + " of this chunk changed, the highest here"))
                .orElseGet(() -> onTop(chunk, middle, "blocks of this chunk changed, while its ground kept its shape"));
    }

    private static WorstPlace onTop(ChunkDiff chunk, int column, String what) {
        ChunkSpot spot = chunk.after().spot();
        // Where the ground is gone, the old height shows more than the bottom of the void.
        SurfaceColumn standing = chunk.is(column).cover().isVoid() ? chunk.was(column) : chunk.is(column);
        return new WorstPlace(
                chunk,
                new BlockPos(spot.x() * 16 + (column & 15), standing.top(), spot.z() * 16 + (column >> 4)),
                chunk.rise(column),
                what);
    }
}
