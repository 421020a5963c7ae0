package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where to go and look at one changed chunk.
 *
 * @param size of the change in its chunk, by the {@code measure}
 * @param at on top of the new terrain, or at a changed block under it
 * @param from the y that {@code what} says the ground or fluid moved from, and {@code to} where; equal if it names no move
 * @param what a phrase, such as "the ground rose 12 blocks, from y 70 to 82"
 */
public record WorstPlace(ChunkDiff chunk, Measure measure, double size, BlockPos at, int from, int to, String what) {
    private static final int MIDDLE = Relief.AREA / 2 + Relief.SIDE / 2;

    /** Places no more chunks apart than this show the same hill or lake. */
    private static final int NEAR = 8;

    /** The worst place of each of the chunks that changed most and lie apart, worst first. */
    static List<WorstPlace> among(Stream<ChunkDiff> chunks, Measure measure, int most) {
        // Of equal places, a shore shows more than the open sea.
        Comparator<WorstPlace> order = Comparator.comparingDouble(WorstPlace::size)
                .thenComparingLong(place -> measure == Measure.FLUID
                        ? place.chunk
                                .ground()
                                .columns()
                                .filter(ColumnChange::movesShore)
                                .count()
                        : 0)
                .thenComparingDouble(place -> place.chunk.blocks());
        List<WorstPlace> ranked = chunks.filter(chunk -> chunk.firstStage().isPresent())
                .map(chunk -> in(chunk, measure))
                .filter(place -> place.size > 0 || measure == Measure.BLOCKS)
                .sorted(order.reversed())
                .toList();
        List<WorstPlace> worst = new ArrayList<>();
        for (WorstPlace place : ranked) {
            if (worst.size() < most && worst.stream().noneMatch(place::isNear)) {
                worst.add(place);
            }
        }
        return worst;
    }

    public long seed() {
        return chunk.spot().seed();
    }

    public ColumnChange column() {
        return chunk.ground().at((at.z() & 15) * Relief.SIDE + (at.x() & 15));
    }

    /** Whether {@code from} and {@code to} are the surface of a fluid, and not the ground. */
    public boolean isOfFluid() {
        return isOfFluid(column(), measure);
    }

    /** The chat command that takes a player there, in a world of its seed. */
    public String teleport(Id dimension) {
        return new Sighting(seed(), at).teleport(dimension);
    }

    private boolean isNear(WorstPlace other) {
        ChunkSpot here = chunk.spot();
        ChunkSpot there = other.chunk.spot();
        return here.seed() == there.seed()
                && Math.max(Math.abs(here.x() - there.x()), Math.abs(here.z() - there.z())) <= NEAR;
    }

    private static WorstPlace in(ChunkDiff chunk, Measure measure) {
        // Of equal columns, one on the border is where a player meets the old and the new side by side.
        int column = IntStream.range(0, Relief.AREA)
                .boxed()
                .max(Comparator.comparingInt((Integer each) -> measure.of(chunk, each))
                        .thenComparing(each ->
                                (measure == Measure.GROUND || measure == Measure.FLUID) && Relief.isOnBorder(each))
                        .thenComparingInt(each -> -Math.abs((each & 15) - 8) - Math.abs((each >> 4) - 8)))
                .orElseThrow();
        ColumnChange change = chunk.ground().at(column);
        BlockPos at = onTop(chunk, column);
        double size = measure.of(chunk);
        return switch (measure) {
            case SEAM, GROUND, FLUID ->
                isOfFluid(change, measure)
                        ? new WorstPlace(
                                chunk,
                                measure,
                                size,
                                at,
                                change.was().top(),
                                change.is().top(),
                                fluidMovement(change))
                        : new WorstPlace(
                                chunk,
                                measure,
                                size,
                                at,
                                change.was().ground(),
                                change.is().ground(),
                                groundMovement(change));
            case TOP_BLOCK ->
                new WorstPlace(chunk, measure, size, at, at.y(), at.y(), swap("the top block", change.tops()));
            case BIOME -> new WorstPlace(chunk, measure, size, at, at.y(), at.y(), swap("the biome", change.biomes()));
            case BLOCKS -> {
                BlockPos block = chunk.middle().orElseGet(() -> onTop(chunk, MIDDLE));
                yield new WorstPlace(chunk, measure, size, block, block.y(), block.y(), blocks(chunk));
            }
        };
    }

    private static boolean isOfFluid(ColumnChange change, Measure measure) {
        return measure == Measure.FLUID
                || (measure == Measure.SEAM && Math.abs(change.fluidRise()) > Math.abs(change.rise()));
    }

    private static String groundMovement(ColumnChange change) {
        if (!change.was().cover().hasGround()) {
            return "the void became ground, up to y " + change.is().ground();
        }
        if (!change.is().cover().hasGround()) {
            return "the ground at y " + change.was().ground() + " became void";
        }
        return "the ground " + Effects.moved(change.rise()) + ", from y "
                + change.was().ground() + " to " + change.is().ground();
    }

    private static String fluidMovement(ColumnChange change) {
        String shore = !change.movesShore() ? "" : change.fluidRise() > 0 ? ", over dry land" : ", and left dry land";
        return "the " + Words.name(change.fluid()) + " " + Effects.moved(change.fluidRise()) + ", from y "
                + change.was().top() + " to " + change.is().top() + shore;
    }

    private static String swap(String noun, List<Id> ids) {
        return noun + " went from " + Words.name(ids.get(0)) + " to " + Words.name(ids.get(1));
    }

    private static String blocks(ChunkDiff chunk) {
        if (chunk.blocks() == 0) {
            return "the biomes of this chunk changed, and no block did";
        }
        String count = Words.count(Math.round(chunk.blocks()), "block") + " of this chunk changed";
        return chunk.middle().isPresent() ? count : "about " + count + ", at heights that the baseline cannot tell";
    }

    private static BlockPos onTop(ChunkDiff chunk, int column) {
        ColumnChange change = chunk.ground().at(column);
        // Where the ground is gone, the old height shows more than the bottom of the void.
        SurfaceColumn standing = change.is().cover().isVoid() ? change.was() : change.is();
        return new BlockPos(
                chunk.spot().x() * 16 + (column & 15),
                standing.top(),
                chunk.spot().z() * 16 + (column >> 4));
    }
}
