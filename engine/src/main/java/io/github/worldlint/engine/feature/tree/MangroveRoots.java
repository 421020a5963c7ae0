package io.github.worldlint.engine.feature.tree;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.model.feature.TreeFeature;
import java.util.ArrayList;
import java.util.List;

/** The root placer. Nothing is written until the whole plan stands. */
record MangroveRoots(GrowingTree tree, TreeFeature.RootPlacer placer, BlockPos base) {
    boolean place(BlockPos origin) {
        for (int y = origin.y(); y < base.y(); y++) {
            if (!isRootable(origin.atY(y))) {
                return false;
            }
        }
        List<BlockPos> plan = new ArrayList<>(List.of(base.below()));
        for (Direction side : Direction.SIDES) {
            List<BlockPos> root = new ArrayList<>();
            if (!trace(base.toward(side), side, root, 0)) {
                return false;
            }
            plan.addAll(root);
            plan.add(base.toward(side));
        }
        plan.forEach(this::grow);
        return true;
    }

    private boolean isRootable(BlockPos pos) {
        return tree.isOpen(tree.level.get(pos)) || tree.level.is(pos, placer.canGrowThrough());
    }

    private boolean trace(BlockPos pos, Direction side, List<BlockPos> root, int depth) {
        if (depth == placer.maxLength() || root.size() > placer.maxLength()) {
            return false;
        }
        for (BlockPos next : candidates(pos, side)) {
            if (isRootable(next)) {
                root.add(next);
                if (!trace(next, side, root, depth + 1)) {
                    return false;
                }
            }
        }
        return true;
    }

    private List<BlockPos> candidates(BlockPos pos, Direction side) {
        int distance = pos.taxicab(base);
        if (distance > placer.maxWidth()) {
            return List.of(pos.below());
        }
        boolean skews = tree.random.chance(placer.skewChance());
        if (distance >= placer.maxWidth() - 2) {
            return skews ? List.of(pos.below(), pos.toward(side).below()) : List.of(pos.below());
        }
        return List.of(!skews && tree.random.nextBoolean() ? pos.toward(side) : pos.below());
    }

    private void grow(BlockPos pos) {
        if (tree.level.is(pos, placer.muddyRootsIn())) {
            write(placer.muddyRootsProvider(), pos);
        } else if (isRootable(pos)) {
            write(placer.provider(), pos);
            TreeFeature.AboveRoot cover = placer.aboveRoot();
            if (cover != null && tree.random.chance(cover.chance()) && tree.level.isAir(pos.above())) {
                write(cover.provider(), pos.above());
            }
        }
    }

    private void write(StateProvider provider, BlockPos pos) {
        tree.write(tree.roots, pos, tree.level.waterlogged(tree.level.provide(provider, pos), pos));
    }
}
