package io.github.worldlint.engine.template;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.Rotation;

/**
 * How a template is set down: mirrored, turned around a pivot, and moved.
 *
 * @param position where its corner would lie if it were neither mirrored nor turned
 */
public record Pose(BlockPos position, Rotation rotation, Mirror mirror, int pivotX, int pivotZ) {
    public Pose(BlockPos position, Rotation rotation) {
        this(position, rotation, Mirror.NONE, 0, 0);
    }

    public Pose moved(int dx, int dy, int dz) {
        return new Pose(position.offset(dx, dy, dz), rotation, mirror, pivotX, pivotZ);
    }

    /** Where a block of the template goes. */
    public BlockPos toWorld(int x, int y, int z) {
        return position.offset(pivotX, 0, pivotZ)
                .offset(rotation.turn(new Coordinates(
                        (mirror == Mirror.FRONT_BACK ? -x : x) - pivotX,
                        y,
                        (mirror == Mirror.LEFT_RIGHT ? -z : z) - pivotZ)));
    }

    /** A template of size 0 gets a box of 2 by 2 by 2, as in the game. */
    public BlockBox box(Coordinates size) {
        return BlockBox.spanning(toWorld(0, 0, 0), toWorld(size.x() - 1, size.y() - 1, size.z() - 1));
    }
}
