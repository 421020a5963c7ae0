package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One chunk in two versions.
 *
 * @param blocks how many blocks differ, counted or estimated
 * @param middle one in the thick of them, where they were counted
 */
public record ChunkDiff(
        ChunkRecord before, ChunkRecord after, ReliefPair ground, double blocks, Optional<BlockPos> middle) {
    static ChunkDiff of(SampledChunk before, SampledChunk after) {
        return of(before.record(), Optional.of(before.chunk()), after, after.changedSince(before));
    }

    static ChunkDiff of(ChunkRecord before, SampledChunk after) {
        return of(before, Optional.empty(), after, after.changedSince(before));
    }

    private static ChunkDiff of(
            ChunkRecord before, Optional<Chunk> old, SampledChunk after, SampledChunk.ChangedBlocks blocks) {
        return new ChunkDiff(
                before,
                after.record(),
                ReliefPair.of(before.relief(), old, after.record().relief(), after.chunk()),
                blocks.count(),
                blocks.middle());
    }

    public ChunkSpot spot() {
        return after.spot();
    }

    public Optional<Stage> firstStage() {
        return after.firstDifference(before);
    }

    /** How many columns lie under an overhang that the other version lacks: a new one, or else one that is gone. */
    long overhung(boolean isNew) {
        Relief top = (isNew ? after : before).relief();
        Relief floor = isNew ? ground.after() : ground.before();
        return IntStream.range(0, Relief.AREA)
                .filter(i ->
                        top.columns().get(i).ground() != floor.columns().get(i).ground())
                .count();
    }

    /** The columns that touch another chunk. */
    Stream<ColumnChange> border() {
        return IntStream.range(0, Relief.AREA).filter(Relief::isOnBorder).mapToObj(ground::at);
    }
}
