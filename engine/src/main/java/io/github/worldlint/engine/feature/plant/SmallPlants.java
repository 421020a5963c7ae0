package io.github.worldlint.engine.feature.plant;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.MossyCarpet;
import io.github.worldlint.engine.region.Survival;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlantFeature;
import java.util.List;

/** Single blocks, columns, piles, bamboo and vines. */
public final class SmallPlants {
    private SmallPlants() {}

    /** What is at the position is not looked at. */
    public static boolean simpleBlock(FeatureContext level, PlantFeature.SimpleBlock feature, BlockPos pos) {
        BlockStates blocks = level.blocks();
        int state = level.provideIfAny(feature.toPlace(), pos);
        if (state == BlockStates.NONE || !Survival.survives(level, state, pos)) {
            return false;
        }
        if (blocks.type(state).update() == BlockType.UpdateRule.DOUBLE_PLANT || blocks.is(state, "pitcher_crop")) {
            int above = level.get(pos.above());
            if (!BlockStates.isAir(above)
                    && !(blocks.isReplaceable(above)
                            && blocks.fluid(above) == blocks.fluid(state)
                            && blocks.fluidAmount(above) == blocks.fluidAmount(state))) {
                return false;
            }
            level.set(pos, level.waterlogged(blocks.with(state, "half", "lower"), pos));
            level.set(pos.above(), level.waterlogged(blocks.with(state, "half", "upper"), pos.above()));
        } else if (blocks.is(state, "pale_moss_carpet")) {
            MossyCarpet.place(level, pos);
        } else {
            level.set(pos, state);
        }
        if (feature.scheduleTick()) {
            level.tickBlock(pos, level.get(pos));
        }
        return true;
    }

    public static boolean column(FeatureContext level, PlantFeature.BlockColumn column, BlockPos origin) {
        int[] heights = new int[column.layers().size()];
        long total = 0;
        for (int i = 0; i < heights.length; i++) {
            heights[i] = level.sample(column.layers().get(i).height());
            total += heights[i];
        }
        int room = 0;
        // The first block is never tested.
        for (;
                room < total && level.holds(column.allowedPlacement(), origin.toward(column.direction(), room + 1));
                room++) {
            level.charge(1);
        }
        long shortfall = total - room;
        for (int i = 0; i < heights.length; i++) {
            int layer = column.prioritizeTip() ? i : heights.length - 1 - i;
            int cut = (int) Math.min(shortfall, heights[layer]);
            heights[layer] -= cut;
            shortfall -= cut;
        }
        BlockPos pos = origin;
        for (int layer = 0; layer < heights.length; layer++) {
            for (int i = 0; i < heights[layer]; i++) {
                level.set(pos, column.layers().get(layer).provider());
                pos = pos.toward(column.direction());
            }
        }
        return total != 0;
    }

    public static boolean pile(FeatureContext level, PlantFeature.BlockPile pile, BlockPos origin) {
        if (origin.y() < level.minY() + 5) {
            return false;
        }
        RandomSource random = level.random();
        int x = 2 + random.nextInt(2);
        int z = 2 + random.nextInt(2);
        for (BlockPos pos : new BlockBox(origin.offset(-x, 0, -z), origin.offset(x, 1, z))) {
            boolean isChosen =
                    pos.squaredDistance(origin.atY(pos.y())) <= random.nextFloat() * 10f - random.nextFloat() * 6f
                            || random.nextFloat() < 0.031;
            if (isChosen
                    && level.isAir(pos)
                    && (level.is(pos.below(), "dirt_path")
                            ? random.nextBoolean()
                            : level.isSupported(pos, Direction.DOWN))) {
                level.set(pos, pile.provider());
            }
        }
        return true;
    }

    public static boolean bamboo(FeatureContext level, PlantFeature.Bamboo bamboo, BlockPos origin) {
        BlockStates blocks = level.blocks();
        int stalk = blocks.with(blocks.named("bamboo"), "age", 1);
        if (!level.isAir(origin) || !Survival.survives(level, stalk, origin)) {
            return level.isAir(origin);
        }
        int height = level.random().nextInt(12) + 5;
        if (level.random().chance(bamboo.podzolProbability())) {
            podzol(level, origin, level.random().nextInt(4) + 1);
        }
        int grown = 0;
        for (; grown < height && level.isAir(origin.above(grown)); grown++) {
            level.set(origin.above(grown), stalk);
        }
        if (grown >= 3) {
            int leafy = blocks.with(stalk, "leaves", "large");
            level.set(origin.above(grown), blocks.with(leafy, "stage", 1));
            level.set(origin.above(grown - 1), leafy);
            level.set(origin.above(grown - 2), blocks.with(stalk, "leaves", "small"));
        }
        return true;
    }

    private static void podzol(FeatureContext level, BlockPos origin, int radius) {
        for (BlockPos column : BlockBox.around(origin, radius, 0, radius)) {
            BlockPos top = column.atY(level.height(Heightmap.WORLD_SURFACE, column) - 1);
            if (column.squaredDistance(origin) <= radius * radius
                    && level.is(top, CodeTag.BENEATH_BAMBOO_PODZOL_REPLACEABLE)) {
                level.set(top, "podzol");
            }
        }
    }

    public static boolean vine(FeatureContext level, BlockPos pos) {
        for (Direction side : level.isAir(pos) ? Direction.ALL : List.<Direction>of()) {
            if (side != Direction.DOWN && level.isHeld(pos, side)) {
                level.set(pos, level.blocks().with(level.blocks().named("vine"), side.word(), true));
                return true;
            }
        }
        return false;
    }
}
