package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * The corners of cells that the latest chunks have computed, since those on a border belong to the next chunk too. Safe to share between
 * threads.
 */
public final class SharedCorners {
    /** In a wider area only the chunks of one row help each other. */
    private static final int WIDEST = 128;

    /** A chunk with more values than this keeps the rest to itself. */
    private static final int MOST_VALUES = 1 << 15;

    /** The layers from {@code from} to {@code to} are known. */
    record Corners(Sampler input, Volume volume, float[] values, int from, int to) {}

    private record Left(int minX, int minZ, List<Corners> corners) {}

    private final int width;
    private final AtomicReferenceArray<Left> chunks;

    public SharedCorners(int width) {
        this.width = Math.min(width, WIDEST);
        this.chunks = new AtomicReferenceArray<>(2 * this.width);
    }

    private int place(int minX, int minZ) {
        return 2 * Math.floorMod(minX >> 4, width) + (minZ >> 4 & 1);
    }

    /** The known layers must not change any more. */
    void leave(Volume blocks, List<Corners> corners) {
        List<Corners> kept = new ArrayList<>();
        int room = MOST_VALUES;
        for (Corners each : corners) {
            room -= each.values.length;
            if (room < 0) {
                break;
            }
            kept.add(each);
        }
        chunks.set(place(blocks.minX(), blocks.minZ()), new Left(blocks.minX(), blocks.minZ(), kept));
    }

    /** What the chunks to the west and the north have left of a function over corners like these. */
    List<Corners> beside(Volume blocks, Sampler input, Volume like) {
        List<Corners> found = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            int minX = blocks.minX() - 16 * side;
            int minZ = blocks.minZ() - 16 * (1 - side);
            Left left = chunks.get(place(minX, minZ));
            if (left != null && left.minX == minX && left.minZ == minZ) {
                for (Corners each : left.corners) {
                    Volume theirs = each.volume;
                    if (each.input == input
                            && theirs.minY() == like.minY()
                            && theirs.stepY() == like.stepY()
                            && theirs.stepX() == like.stepX()) {
                        found.add(each);
                    }
                }
            }
        }
        return found;
    }
}
