package io.github.worldlint.engine.feature.built;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.engine.region.Survival;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The monster room and the bonus chest. */
public final class Chests {
    private static final List<String> MOBS = List.of("skeleton", "zombie", "zombie", "spider");

    private Chests() {}

    public static boolean monsterRoom(FeatureContext level, BlockPos origin) {
        RandomSource random = level.random();
        int radiusX = random.nextInt(2) + 2;
        int radiusZ = random.nextInt(2) + 2;
        BlockBox inside = BlockBox.around(origin, radiusX, 0, radiusZ);
        int openings = 0;
        for (BlockPos pos : inside.grown(1, 0, 1)) {
            if (!level.isSolid(pos.below()) || !level.isSolid(pos.above(4))) {
                return false;
            }
            openings += !inside.contains(pos) && level.isAir(pos) && level.isAir(pos.above()) ? 1 : 0;
        }
        if (openings < 1 || openings > 5) {
            return false;
        }
        for (int dx = -radiusX - 1; dx <= radiusX + 1; dx++) {
            for (int dy = 3; dy >= -1; dy--) {
                for (int dz = -radiusZ - 1; dz <= radiusZ + 1; dz++) {
                    BlockPos pos = origin.offset(dx, dy, dz);
                    if (dy == -1 || !inside.contains(pos.atY(origin.y()))) {
                        wall(level, pos, dy == -1);
                    } else if (!level.is(pos, "chest") && !level.is(pos, "spawner")) {
                        put(level, pos, BlockStates.CAVE_AIR);
                    }
                }
            }
        }
        for (int chest = 0; chest < 2; chest++) {
            for (int attempt = 0; attempt < 3; attempt++) {
                BlockPos pos = origin.offset(random.between(-radiusX, radiusX), 0, random.between(-radiusZ, radiusZ));
                if (level.isAir(pos) && level.count(pos, Direction.SIDES, level::isSolid) == 1) {
                    put(
                            level,
                            pos,
                            level.blocks()
                                    .with(
                                            level.blocks().named("chest"),
                                            "facing",
                                            facing(level, pos).word()));
                    fill(level, pos, "chests/simple_dungeon");
                    break;
                }
            }
        }
        put(level, origin, level.blocks().named("spawner"));
        if (level.is(origin, "spawner")) {
            level.listener().filled(origin, new BlockEntity.Spawner(Id.minecraft(random.pick(MOBS))));
        }
        return true;
    }

    private static void wall(FeatureContext level, BlockPos pos, boolean isFloor) {
        if (pos.y() >= level.minY() && !level.isSolid(pos.below())) {
            level.set(pos, BlockStates.CAVE_AIR);
        } else if (level.isSolid(pos) && !level.is(pos, "chest")) {
            put(
                    level,
                    pos,
                    level.blocks()
                            .named(isFloor && level.random().nextInt(4) != 0 ? "mossy_cobblestone" : "cobblestone"));
        }
    }

    private static void put(FeatureContext level, BlockPos pos, int state) {
        if (!level.is(pos, CodeTag.FEATURES_CANNOT_REPLACE)) {
            level.set(pos, state);
        }
    }

    private static void fill(FeatureContext level, BlockPos pos, String table) {
        if (level.is(pos, "chest")) {
            level.listener()
                    .filled(
                            pos,
                            new BlockEntity.Loot(
                                    Id.minecraft(table), level.random().nextLong()));
        }
    }

    /** Away from its one wall, or else toward an opening. */
    private static Direction facing(FeatureContext level, BlockPos pos) {
        Predicate<Direction> isWall = side -> level.form(pos.toward(side)).isOpaque();
        List<Direction> walls = new ArrayList<>();
        for (int i = 0; i < 4 && walls.size() < 2; i++) {
            Direction side = Direction.SIDES.get(i);
            if (level.is(pos.toward(side), "chest")) {
                return Direction.NORTH;
            } else if (isWall.test(side)) {
                walls.add(side);
            }
        }
        return walls.size() == 1
                ? walls.get(0).opposite()
                : Stream.of(Direction.NORTH, Direction.SOUTH, Direction.WEST)
                        .filter(isWall.negate())
                        .findFirst()
                        .orElse(Direction.EAST);
    }

    public static boolean bonusChest(FeatureContext level, BlockPos origin) {
        List<Integer> offsets = IntStream.range(0, 16).boxed().toList();
        List<Integer> xs = level.random().shuffled(offsets);
        List<Integer> zs = level.random().shuffled(offsets);
        int torch = level.blocks().named("torch");
        for (int column = 0; column < 256; column++) {
            int x = (origin.x() & ~15) + xs.get(column >> 4);
            int z = (origin.z() & ~15) + zs.get(column & 15);
            BlockPos pos = new BlockPos(x, level.height(Heightmap.MOTION_BLOCKING_NO_LEAVES, x, z), z);
            if (level.form(pos).collision() == 0) {
                level.set(pos, "chest");
                fill(level, pos, "chests/spawn_bonus_chest");
                for (Direction side : Direction.SIDES) {
                    if (Survival.survives(level, torch, pos.toward(side))) {
                        level.set(pos.toward(side), torch);
                    }
                }
                return true;
            }
        }
        return false;
    }
}
