package io.github.worldlint.engine.region;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.BitSet;
import java.util.Collection;

/** Lets the blocks on both sides of a shape's surface react to each other, as trees and templates do when they end. */
public final class EdgeUpdate {
    private EdgeUpdate() {}

    /** The faces are visited in three sweeps of lines: along z, along y and along x. */
    public static void run(RegionView level, Collection<BlockPos> shape) {
        if (shape.isEmpty()) {
            return;
        }
        BlockBox box = BlockBox.of(shape);
        int sizeX = box.sizeX();
        int sizeY = box.sizeY();
        int sizeZ = box.sizeZ();
        level.charge((long) Math.min((double) sizeX * sizeY * sizeZ, Integer.MAX_VALUE));
        BlockPos min = box.min();
        BitSet inside = new BitSet();
        for (BlockPos pos : shape) {
            inside.set(((pos.x() - min.x()) * sizeY + pos.y() - min.y()) * sizeZ + pos.z() - min.z());
        }
        for (int line = 0; line < sizeX * sizeY; line++) {
            sweep(level, inside, line * sizeZ, 1, sizeZ, min.offset(line / sizeY, line % sizeY, 0), Direction.SOUTH);
        }
        for (int line = 0; line < sizeZ * sizeX; line++) {
            sweep(
                    level,
                    inside,
                    line % sizeX * sizeY * sizeZ + line / sizeX,
                    sizeZ,
                    sizeY,
                    min.offset(line % sizeX, 0, line / sizeX),
                    Direction.UP);
        }
        for (int line = 0; line < sizeY * sizeZ; line++) {
            sweep(level, inside, line, sizeY * sizeZ, sizeX, min.offset(0, line / sizeZ, line % sizeZ), Direction.EAST);
        }
    }

    private static void sweep(
            RegionView level, BitSet inside, int first, int stride, int length, BlockPos start, Direction along) {
        boolean wasInside = false;
        for (int i = 0; i <= length; i++) {
            boolean isInside = i < length && inside.get(first + i * stride);
            if (isInside != wasInside) {
                visit(level, start.toward(along, isInside ? i : i - 1), isInside ? along.opposite() : along);
            }
            wasInside = isInside;
        }
    }

    private static void visit(RegionView level, BlockPos pos, Direction side) {
        BlockPos outer = pos.toward(side);
        int state = level.get(pos);
        int neighbour = level.get(outer);
        int changed = ShapeUpdate.of(level, state, pos, side, neighbour);
        if (changed != state) {
            level.set(pos, changed);
        }
        int changedNeighbour = ShapeUpdate.of(level, neighbour, outer, side.opposite(), changed);
        if (changedNeighbour != neighbour) {
            level.set(outer, changedNeighbour);
        }
    }
}
