package io.github.worldlint.engine.feature.tree;

import io.github.worldlint.engine.core.BlockPos;
import java.util.ArrayList;
import java.util.List;

/** The trunk of a large oak, whose limbs reach out to points in a sphere. */
record FancyTrunk(GrowingTree tree, BlockPos base, int height) {
    /** The height that the foliage needs over a tip. */
    private static final int CROWN = 5;

    private record Limb(BlockPos fork, BlockPos tip) {}

    void place() {
        tree.soil(base.below());
        BlockPos top = base.above((int) Math.floor(height * 0.618));
        List<Limb> limbs = new ArrayList<>(List.of(new Limb(top, base.above(height - CROWN))));
        for (int y = height - CROWN; y >= 0 && y >= height * 0.3f; y--) {
            double length = width(y) * (tree.random.nextFloat() + 0.328);
            double angle = tree.random.nextFloat() * 2f * Math.PI;
            BlockPos tip = base.offset((int) Math.floor(length * StrictMath.sin(angle) + 0.5), y - 1, (int)
                    Math.floor(length * StrictMath.cos(angle) + 0.5));
            double forkY = tip.y() - Math.sqrt(tip.squaredDistance(base.atY(tip.y()))) * 0.381;
            BlockPos fork = forkY > top.y() ? top : base.atY((int) forkY);
            if (isClear(tip, tip.above(CROWN)) && isClear(fork, tip)) {
                limbs.add(new Limb(fork, tip));
            }
        }
        build(base, top);
        for (Limb limb : limbs) {
            if (limb.fork().y() - base.y() >= height * 0.2) {
                if (!limb.fork().equals(limb.tip())) {
                    build(limb.fork(), limb.tip());
                }
                tree.crowns.add(new GrowingTree.Crown(limb.tip()));
            }
        }
    }

    private float width(int y) {
        float radius = height / 2f;
        float fromMiddle = radius - y;
        if (fromMiddle == 0) {
            return radius / 2;
        }
        return Math.abs(fromMiddle) >= radius ? 0 : (float) Math.sqrt(radius * radius - fromMiddle * fromMiddle) * 0.5f;
    }

    private boolean isClear(BlockPos from, BlockPos to) {
        return from.equals(to) || line(from, to).stream().allMatch(pos -> tree.isFree(tree.level.get(pos)));
    }

    private void build(BlockPos from, BlockPos to) {
        for (BlockPos pos : line(from, to)) {
            int dx = Math.abs(pos.x() - from.x());
            int dz = Math.abs(pos.z() - from.z());
            tree.log(pos, dx + dz == 0 ? "y" : dx >= dz ? "x" : "z");
        }
    }

    private static List<BlockPos> line(BlockPos from, BlockPos to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int dz = to.z() - from.z();
        int steps = Math.max(Math.abs(dx), Math.max(Math.abs(dy), Math.abs(dz)));
        List<BlockPos> points = new ArrayList<>(List.of(from));
        for (int i = 1; i <= steps; i++) {
            points.add(from.offset(along(dx, i, steps), along(dy, i, steps), along(dz, i, steps)));
        }
        return points;
    }

    private static int along(int distance, int step, int steps) {
        return (int) Math.floor(0.5f + step * ((float) distance / steps));
    }
}
