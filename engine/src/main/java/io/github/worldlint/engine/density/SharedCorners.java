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
    private static final int MOST_VALUES = 1 << 14;

    /** The values of a function at one row of columns. */
    record Border(Sampler function, Volume volume, float[] values) {}

    private record Left(int minX, int minZ, List<Border> borders) {}

    private final int width;
    private final AtomicReferenceArray<Left> chunks;

    public SharedCorners(int width) {
        this.width = Math.min(width, WIDEST);
        this.chunks = new AtomicReferenceArray<>(2 * this.width);
    }

    private int place(int minX, int minZ) {
        return 2 * Math.floorMod(minX >> 4, width) + (minZ >> 4 & 1);
    }

    void leave(Volume blocks, List<Border> borders) {
        List<Border> kept = new ArrayList<>();
        int room = MOST_VALUES;
        for (Border border : borders) {
            room -= border.values.length;
            if (room >= 0) {
                kept.add(border);
            }
        }
        chunks.set(place(blocks.minX(), blocks.minZ()), new Left(blocks.minX(), blocks.minZ(), kept));
    }

    /** What the chunks to the west and the north have left of a function, in cells like these. */
    List<Border> beside(Volume blocks, Sampler function, Volume corners) {
        List<Border> found = new ArrayList<>();
        for (int west = 0; west < 2; west++) {
            int minX = blocks.minX() - 16 * west;
            int minZ = blocks.minZ() - 16 * (1 - west);
            Left left = chunks.get(place(minX, minZ));
            if (left != null && left.minX == minX && left.minZ == minZ) {
                for (Border border : left.borders) {
                    if (border.function == function
                            && border.volume.stepX() == corners.stepX()
                            && border.volume.stepY() == corners.stepY()) {
                        found.add(border);
                    }
                }
            }
        }
        return found;
    }
}
