package io.github.worldlint.engine.feature.plant;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlantFeature;
import java.util.List;

/** The shapes of coral. Each block of one is built by a feature, or before 26.3 by the game's own code. */
public final class Corals {
    private interface Builder {
        /** Whether there was room. */
        boolean build(BlockPos pos);
    }

    private final RandomSource random;

    private final Builder builder;

    private Corals(RandomSource random, Builder builder) {
        this.random = random;
        this.builder = builder;
    }

    public static boolean place(FeatureContext level, PlantFeature.Coral coral, BlockPos origin) {
        Holder<PlacedFeature> feature = coral.feature();
        Corals shape = new Corals(level.random(), feature == null ? builtIn(level) : pos -> level.place(feature, pos));
        return coral.isClaw() ? shape.claw(origin) : shape.tree(origin);
    }

    /** The retired {@code coral_mushroom}: a box without its edges, and with holes. */
    public static boolean mushroom(FeatureContext level, BlockPos origin) {
        Builder builder = builtIn(level);
        RandomSource random = level.random();
        int height = random.nextInt(3) + 3;
        int width = random.nextInt(3) + 3;
        int length = random.nextInt(3) + 3;
        int sunk = random.nextInt(3) + 1;
        for (int x = 0; x <= width; x++) {
            for (int y = 0; y <= height; y++) {
                for (int z = 0; z <= length; z++) {
                    int ends = (x % width == 0 ? 1 : 0) + (y % height == 0 ? 1 : 0) + (z % length == 0 ? 1 : 0);
                    if (ends == 1 && !random.chance(0.1f)) {
                        builder.build(origin.offset(x, y - sunk, z));
                    }
                }
            }
        }
        return true;
    }

    private static Builder builtIn(FeatureContext level) {
        int block = pick(level, CodeTag.CORAL_BLOCKS);
        return pos -> block != BlockStates.NONE && buildWithFans(level, pos, block);
    }

    private static boolean buildWithFans(FeatureContext level, BlockPos pos, int block) {
        if (!(level.is(pos, "water") || level.is(pos, CodeTag.CORALS)) || !level.is(pos.above(), "water")) {
            return false;
        }
        BlockStates blocks = level.blocks();
        RandomSource random = level.random();
        level.set(pos, block);
        int top = random.chance(0.25f)
                ? pick(level, CodeTag.CORALS)
                : random.chance(0.05f)
                        ? blocks.with(blocks.named("sea_pickle"), "pickles", random.nextInt(4) + 1)
                        : BlockStates.NONE;
        if (top != BlockStates.NONE) {
            level.set(pos.above(), top);
        }
        for (Direction side : Direction.SIDES) {
            int fan = random.chance(0.2f) && level.is(pos.toward(side), "water")
                    ? pick(level, CodeTag.WALL_CORALS)
                    : BlockStates.NONE;
            if (fan != BlockStates.NONE) {
                level.set(pos.toward(side), blocks.with(fan, "facing", side.word()));
            }
        }
        return true;
    }

    private static int pick(FeatureContext level, CodeTag tag) {
        List<Id> members = List.copyOf(level.codeTag(Registry.BLOCK, tag.id()));
        return members.isEmpty()
                ? BlockStates.NONE
                : level.blocks().find(level.random().pick(members));
    }

    private boolean tree(BlockPos origin) {
        int height = random.nextInt(3) + 1;
        for (int i = 0; i < height; i++) {
            if (!builder.build(origin.above(i))) {
                return true;
            }
        }
        int branches = random.nextInt(3) + 2;
        for (Direction side : random.shuffled(Direction.SIDES).subList(0, branches)) {
            BlockPos pos = origin.above(height).toward(side);
            int length = random.nextInt(5) + 2;
            int straight = 0;
            for (int i = 0; i < length && builder.build(pos); i++) {
                straight++;
                pos = pos.above();
                if (i == 0 || (straight >= 2 && random.chance(0.25f))) {
                    pos = pos.toward(side);
                    straight = 0;
                }
            }
        }
        return true;
    }

    private boolean claw(BlockPos origin) {
        if (!builder.build(origin)) {
            return false;
        }
        Direction main = random.pick(Direction.SIDES);
        int fingers = random.nextInt(2) + 2;
        for (Direction side : random.shuffled(
                        List.of(main, main.clockwise(), main.clockwise().opposite()))
                .subList(0, fingers)) {
            int joint = random.nextInt(2) + 1;
            BlockPos pos = origin.toward(side).above(side == main ? 0 : 1);
            Direction step = side == main || random.nextInt(2) == 0 ? side : Direction.UP;
            int length = random.nextInt(3) + (side == main ? 2 : 3);
            for (int i = 0; i < joint && builder.build(pos); i++) {
                pos = pos.toward(step);
            }
            pos = pos.toward(step, -1).above();
            for (int i = 0; i < length && builder.build(pos.toward(main)); i++) {
                pos = pos.toward(main).above(random.chance(0.25f) ? 1 : 0);
            }
        }
        return true;
    }
}
