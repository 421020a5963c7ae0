package io.github.worldlint.engine.feature.plant;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.PlantFeature;

/** The feature {@code huge_fungus}. */
public final class HugeFungi {
    private final FeatureContext level;
    private final RandomSource random;
    private final PlantFeature.HugeFungus fungus;
    private final int hat;
    private final boolean weeps;

    private HugeFungi(FeatureContext level, PlantFeature.HugeFungus fungus) {
        this.level = level;
        this.random = level.random();
        this.fungus = fungus;
        hat = level.state(fungus.hat());
        weeps = level.blocks().is(hat, "nether_wart_block");
    }

    public static boolean place(FeatureContext level, PlantFeature.HugeFungus fungus, BlockPos origin) {
        if (!level.blocks().isSameBlock(level.get(origin.below()), level.state(fungus.validBaseBlock()))) {
            return false;
        }
        RandomSource random = level.random();
        int height = random.between(4, 13) * (random.nextInt(12) == 0 ? 2 : 1);
        if (!fungus.isPlanted() && origin.y() + height + 1 >= level.heights().noiseHeight()) {
            return false;
        }
        int thickness = !fungus.isPlanted() && random.chance(0.06f) ? 1 : 0;
        level.set(origin, BlockStates.AIR);
        HugeFungi growing = new HugeFungi(level, fungus);
        growing.stem(origin, height, thickness);
        growing.hat(origin, height, thickness);
        return true;
    }

    /** A column that hangs down to the first block in its way, and ends in its head. */
    static void weepingVines(FeatureContext level, BlockPos top, int length, int minAge) {
        for (int i = 0; i <= length; i++) {
            BlockPos pos = top.above(-i);
            if (i == length || !level.isAir(pos.below())) {
                level.set(
                        pos,
                        level.blocks()
                                .with(
                                        level.blocks().named("weeping_vines"),
                                        "age",
                                        level.random().between(minAge, 25)));
                return;
            }
            level.set(pos, "weeping_vines_plant");
        }
    }

    private void stem(BlockPos origin, int height, int thickness) {
        for (int dx = -thickness; dx <= thickness; dx++) {
            for (int dz = -thickness; dz <= thickness; dz++) {
                for (int dy = 0; dy < height; dy++) {
                    BlockPos pos = origin.offset(dx, dy, dz);
                    if (level.isReplaceable(pos) || level.holds(fungus.replaceableBlocks(), pos)) {
                        clearIfPlanted(pos);
                        if (dx * dz == 0 || random.chance(0.1f)) {
                            level.set(pos, level.state(fungus.stem()));
                        }
                    }
                }
            }
        }
    }

    private void clearIfPlanted(BlockPos pos) {
        if (fungus.isPlanted() && !level.isAir(pos) && !level.isAir(pos.below())) {
            level.set(pos, BlockStates.AIR);
        }
    }

    private void hat(BlockPos origin, int height, int thickness) {
        int depth = Math.min(random.nextInt(1 + height / 3) + 5, height);
        int bottom = height - depth;
        for (int dy = bottom; dy <= height; dy++) {
            int radius = dy < height - random.nextInt(3) ? 2 : 1;
            radius = (depth > 8 && dy < bottom + 4 ? 3 : radius) + thickness;
            for (int dx = -radius; dx <= radius; dx++) {
                for (int dz = -radius; dz <= radius; dz++) {
                    BlockPos pos = origin.offset(dx, dy, dz);
                    int rims = (Math.abs(dx) == radius ? 1 : 0) + (Math.abs(dz) == radius ? 1 : 0);
                    if (level.isReplaceable(pos)) {
                        hatBlock(pos, dy < bottom + 3, rims == 0 && dy < height, rims == 2);
                    }
                }
            }
        }
    }

    private void hatBlock(BlockPos pos, boolean isSkirt, boolean isInside, boolean isCorner) {
        clearIfPlanted(pos);
        if (!isSkirt) {
            if (random.chance(isInside ? 0.1f : isCorner ? 0.01f : 0.0005f)) {
                level.set(pos, level.state(fungus.decor()));
            } else if (random.chance(isInside ? 0.2f : isCorner ? 0.7f : 0.98f)) {
                level.set(pos, hat);
                if (random.chance(isInside ? 0.1f : isCorner ? 0.083f : 0.07f) && weeps) {
                    hangVines(pos.below());
                }
            }
        } else if (!isInside && level.blocks().isSameBlock(level.get(pos.below()), hat)) {
            level.set(pos, hat);
        } else if (!isInside && random.nextFloat() < 0.15) {
            level.set(pos, hat);
            if (weeps && random.nextInt(11) == 0) {
                hangVines(pos.below());
            }
        }
    }

    private void hangVines(BlockPos top) {
        if (level.isAir(top)) {
            weepingVines(level, top, random.between(1, 5) * (random.nextInt(7) == 0 ? 2 : 1), 23);
        }
    }
}
