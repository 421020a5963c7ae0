package io.github.worldlint.engine.feature.ground;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.GroundFeature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Disks, boulders, magma under water and whole layers. */
public final class Deposits {
    private static final List<Direction> ENCLOSING =
            List.of(Direction.DOWN, Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST);

    private Deposits() {}

    public static boolean disk(FeatureContext level, GroundFeature.Disk disk, BlockPos origin) {
        int radius = level.sample(disk.radius());
        boolean hasPlaced = false;
        for (BlockPos column : BlockBox.around(origin, radius, 0, radius)) {
            hasPlaced |= column.squaredDistance(origin) <= radius * radius && diskColumn(level, disk, column);
        }
        return hasPlaced;
    }

    private static boolean diskColumn(FeatureContext level, GroundFeature.Disk disk, BlockPos middle) {
        boolean hasPlaced = false;
        boolean isCovered = false;
        for (int dy = disk.halfHeight(); dy >= -disk.halfHeight(); dy--) {
            BlockPos pos = middle.above(dy);
            boolean isTarget = level.holds(disk.target(), pos);
            int state = isTarget ? level.provideIfAny(disk.provider(), pos) : BlockStates.NONE;
            if (state != BlockStates.NONE) {
                level.set(pos, state);
                if (!isCovered) {
                    level.markAbove(pos);
                }
                hasPlaced = true;
            }
            isCovered = isTarget && (isCovered || state != BlockStates.NONE);
        }
        return hasPlaced;
    }

    /** The first position on the way down that a blob can lie at; null if there is none. */
    public static @Nullable BlockPos restingPlace(FeatureContext level, GroundFeature.BlockBlob blob, BlockPos origin) {
        BlockPos centre = origin;
        for (;
                centre.y() > level.minY() + 3 && !level.holds(blob.canPlaceOn(), centre.below());
                centre = centre.below()) {
            level.charge(1);
        }
        return centre.y() <= level.minY() + 3 ? null : centre;
    }

    public static boolean blob(FeatureContext level, GroundFeature.BlockBlob blob, BlockPos origin) {
        RandomSource random = level.random();
        BlockPos centre = restingPlace(level, blob, origin);
        if (centre == null) {
            return false;
        }
        for (int i = 0; i < 3; i++) {
            int x = random.nextInt(2);
            int y = random.nextInt(2);
            int z = random.nextInt(2);
            float radius = (x + y + z) * 0.333f + 0.5f;
            for (BlockPos pos : BlockBox.around(centre, x, y, z)) {
                if (pos.squaredDistance(centre) <= radius * radius) {
                    level.set(pos, level.state(blob.state()));
                }
            }
            centre = centre.offset(random.nextInt(2) - 1, -random.nextInt(2), random.nextInt(2) - 1);
        }
        return true;
    }

    public static boolean magma(FeatureContext level, GroundFeature.UnderwaterMagma magma, BlockPos origin) {
        BlockPos floor = origin;
        for (int i = 1; i < magma.floorSearchRange() && level.is(floor, "water"); i++) {
            floor = floor.below();
        }
        if (floor.equals(origin) || level.is(floor, "water")) {
            return false;
        }
        boolean hasPlaced = false;
        level.charge(8L * magma.radius() * magma.radius() * magma.radius());
        for (BlockPos pos : BlockBox.around(floor, magma.radius(), magma.radius(), magma.radius())) {
            if (level.random().chance(magma.probability())
                    && !level.isAirOrWater(pos)
                    && ENCLOSING.stream()
                            .allMatch(side -> BlockStates.hasFace(
                                    level.form(pos.toward(side)).occludingFaces(), side.opposite()))) {
                level.set(pos, "magma_block");
                hasPlaced = true;
            }
        }
        return hasPlaced;
    }

    public static boolean layer(FeatureContext level, GroundFeature.FillLayer layer, BlockPos origin) {
        for (int column = 0; column < 256; column++) {
            BlockPos pos = origin.offset(column >> 4, 0, column & 15).atY(level.minY() + layer.height());
            if (level.isAir(pos)) {
                level.set(pos, level.state(layer.state()));
            }
        }
        return true;
    }
}
