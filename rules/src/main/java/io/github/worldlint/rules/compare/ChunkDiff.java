package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.core.BlockPos;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One sampled chunk in two versions.
 *
 * @param blocks how many blocks differ, counted or estimated
 * @param highest the topmost of them, where they were counted
 */
public record ChunkDiff(ChunkRecord before, ChunkRecord after, double blocks, Optional<BlockPos> highest) {
    public Optional<Stage> firstStage() {
        return after.firstDifference(before);
    }

    SurfaceColumn was(int column) {
        return before.relief().columns().get(column);
    }

    SurfaceColumn is(int column) {
        return after.relief().columns().get(column);
    }

    int rise(int column) {
        return is(column).riseSince(was(column));
    }

    /** How far the ground or the surface of its fluid has moved, whichever is more. */
    public int cliff(int column) {
        return Math.max(
                Math.abs(rise(column)), Math.abs(is(column).top() - was(column).top()));
    }

    /** The columns that have ground or a fluid in either version. */
    IntStream filled() {
        return IntStream.range(0, Relief.AREA)
                .filter(column ->
                        !was(column).cover().isVoid() || !is(column).cover().isVoid());
    }

    /** The columns that have ground in either version. */
    IntStream grounded() {
        return IntStream.range(0, Relief.AREA)
                .filter(column ->
                        was(column).cover().hasGround() || is(column).cover().hasGround());
    }

    IntStream columnsThatDifferIn(Function<Cover, ?> part) {
        return IntStream.range(0, Relief.AREA)
                .filter(column -> !part.apply(was(column).cover())
                        .equals(part.apply(is(column).cover())));
    }
}
