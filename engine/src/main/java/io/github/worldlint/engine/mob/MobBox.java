package io.github.worldlint.engine.mob;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.block.StateTable;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.mob.StateFacts;

/** The space that a mob takes up, from the middle of its feet. */
record MobBox(double x, int y, double z, float width, float height) {
    /** Boxes that overlap by no more than this only touch. */
    private static final double TOUCH = 1e-7;

    boolean collides(LitRegion region, StateTable table) {
        // A fence reaches into the block above it, and a piston's head into the one beside it.
        for (BlockPos pos : reached(1)) {
            for (StateFacts.Box box :
                    table.facts(region.state(pos.x(), pos.y(), pos.z())).collision()) {
                if (overlap(x - width / 2, x + width / 2, pos.x() + box.minX(), pos.x() + box.maxX())
                        && overlap(y, y + (double) height, pos.y() + box.minY(), pos.y() + box.maxY())
                        && overlap(z - width / 2, z + width / 2, pos.z() + box.minZ(), pos.z() + box.maxZ())) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean isWet(LitRegion region, BlockStates blocks) {
        for (BlockPos pos : reached(0)) {
            if (blocks.fluid(region.state(pos.x(), pos.y(), pos.z())) != Fluid.EMPTY) {
                return true;
            }
        }
        return false;
    }

    private BlockBox reached(int margin) {
        return new BlockBox(
                new BlockPos(
                        (int) Math.floor(x - width / 2) - margin, y - margin, (int) Math.floor(z - width / 2) - margin),
                new BlockPos(
                        (int) Math.ceil(x + width / 2) - 1 + margin,
                        y + (int) Math.ceil(height) - 1 + margin,
                        (int) Math.ceil(z + width / 2) - 1 + margin));
    }

    private static boolean overlap(double minA, double maxA, double minB, double maxB) {
        return Math.min(maxA, maxB) - Math.max(minA, minB) > TOUCH;
    }
}
