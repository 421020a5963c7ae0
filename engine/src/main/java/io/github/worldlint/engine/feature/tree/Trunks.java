package io.github.worldlint.engine.feature.tree;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.TrunkPlacer;
import io.github.worldlint.schema.support.LibraryCode;
import java.util.ArrayList;
import java.util.List;

/** The trunk placers. Each sets the logs and names the crowns. */
record Trunks(GrowingTree tree, BlockPos base, int height) {
    void place() {
        TrunkPlacer.Form form = tree.feature.trunk().form();
        if (form instanceof TrunkPlacer.Bending bending) {
            bending(bending);
        } else if (form instanceof TrunkPlacer.UpwardsBranching branching) {
            upwardsBranching(branching);
        } else if (form instanceof TrunkPlacer.Cherry cherry) {
            cherry(cherry);
        } else if (form instanceof TrunkPlacer.Poplar poplar) {
            poplar(poplar);
        } else if (form instanceof TrunkPlacer.Extension placer) {
            LibraryCode.find(placer.type().namespace(), "Trunks", LibraryTrunks.class)
                    .orElseThrow()
                    .place(tree, placer, base);
        } else {
            switch ((TrunkPlacer.Plain) form) {
                case STRAIGHT -> {
                    column(height);
                    crown(base.above(height));
                }
                case FORKING -> forking();
                case GIANT -> giant();
                case MEGA_JUNGLE -> megaJungle();
                case DARK_OAK -> darkOak();
                case FANCY -> new FancyTrunk(tree, base, height + 2).place();
            }
        }
    }

    private void crown(BlockPos pos) {
        tree.crowns.add(new GrowingTree.Crown(pos));
    }

    private static List<BlockPos> square(BlockPos corner) {
        return List.of(corner, corner.offset(1, 0, 0), corner.offset(0, 0, 1), corner.offset(1, 0, 1));
    }

    private void column(int logs) {
        tree.soil(base.below());
        for (int i = 0; i < logs; i++) {
            tree.log(base.above(i));
        }
    }

    private void giant() {
        square(base.below()).forEach(tree::soil);
        for (int i = 0; i < height; i++) {
            tree.log(base.above(i));
            if (i < height - 1) {
                tree.log(base.offset(1, i, 0));
                tree.log(base.offset(1, i, 1));
                tree.log(base.offset(0, i, 1));
            }
        }
        tree.crowns.add(new GrowingTree.Crown(base.above(height), 0, true));
    }

    private void megaJungle() {
        giant();
        for (int y = height - 2 - tree.random.nextInt(4); y > height / 2; y -= 2 + tree.random.nextInt(4)) {
            float angle = tree.random.nextFloat() * SineTable.TAU;
            BlockPos tip = base;
            for (int i = 0; i < 5; i++) {
                tip = base.offset((int) (1.5f + tree.level.sines().cos(angle) * i), y, (int)
                        (1.5f + tree.level.sines().sin(angle) * i));
                tree.log(tip.above(i / 2 - 3));
            }
            tree.crowns.add(new GrowingTree.Crown(tip, -2, false));
        }
    }

    private void forking() {
        tree.soil(base.below());
        Direction lean = tree.random.pick(Direction.SIDES);
        int bend = height - tree.random.nextInt(4) - 1;
        int steps = 3 - tree.random.nextInt(3);
        List<BlockPos> main = new ArrayList<>();
        for (int i = 0; i < height; i++) {
            main.add(leaning(lean, i, bend, steps));
        }
        fork(main, 1);
        Direction side = tree.random.pick(Direction.SIDES);
        if (side != lean) {
            int from = bend - tree.random.nextInt(2) - 1;
            int end = Math.min(height, from + 1 + tree.random.nextInt(3));
            List<BlockPos> branch = new ArrayList<>();
            for (int i = Math.max(from, 1); i < end; i++) {
                branch.add(base.above(i).toward(side, branch.size() + 1));
            }
            fork(branch, 0);
        }
    }

    /** A trunk's position at a height, if it moves one block sideways at each of some steps from a bend on. */
    private BlockPos leaning(Direction lean, int y, int bend, int steps) {
        return base.above(y).toward(lean, Math.max(0, Math.min(y - Math.max(bend, 0) + 1, steps)));
    }

    /** The crown is in the last column, over the highest log that found room. */
    private void fork(List<BlockPos> logs, int extraRadius) {
        BlockPos highest = null;
        for (BlockPos pos : logs) {
            highest = tree.log(pos) ? pos : highest;
        }
        if (highest != null) {
            tree.crowns.add(new GrowingTree.Crown(logs.get(logs.size() - 1).atY(highest.y() + 1), extraRadius, false));
        }
    }

    private void darkOak() {
        square(base.below()).forEach(tree::soil);
        Direction lean = tree.random.pick(Direction.SIDES);
        int bend = height - tree.random.nextInt(4);
        int steps = 2 - tree.random.nextInt(3);
        for (int i = 0; i < height; i++) {
            BlockPos pos = leaning(lean, i, bend, steps);
            if (tree.level.isAir(pos) || tree.level.is(pos, CodeTag.LEAVES)) {
                square(pos).forEach(tree::log);
            }
        }
        tree.crowns.add(new GrowingTree.Crown(leaning(lean, height - 1, bend, steps), 0, true));
        for (int dx = -1; dx <= 2; dx++) {
            for (int dz = -1; dz <= 2; dz++) {
                if ((dx < 0 || dx > 1 || dz < 0 || dz > 1) && tree.random.nextInt(3) == 0) {
                    int length = tree.random.nextInt(3) + 2;
                    for (int i = 0; i < length; i++) {
                        tree.log(base.offset(dx, height - 2 - i, dz));
                    }
                    crown(base.offset(dx, height - 1, dz));
                }
            }
        }
    }

    private void bending(TrunkPlacer.Bending form) {
        Direction lean = tree.random.pick(Direction.SIDES);
        tree.soil(base.below());
        BlockPos pos = base;
        for (int i = 0; i < height; i++) {
            if (i + 1 >= height - 1 + tree.random.nextInt(2)) {
                pos = pos.toward(lean);
            }
            tree.log(pos);
            if (i >= form.minHeightForLeaves()) {
                crown(pos);
            }
            pos = pos.above();
        }
        int length = tree.level.sample(form.bendLength());
        for (int i = 0; i <= length; i++) {
            tree.log(pos.toward(lean, i));
            crown(pos.toward(lean, i));
        }
    }

    private void upwardsBranching(TrunkPlacer.UpwardsBranching form) {
        for (int i = 0; i < height; i++) {
            if (tree.log(base.above(i)) && i < height - 1 && tree.random.chance(form.branchChance())) {
                upwardBranch(form, base.above(i));
            }
        }
        if (height > 0) {
            crown(base.above(height));
        }
    }

    private void upwardBranch(TrunkPlacer.UpwardsBranching form, BlockPos fork) {
        Direction side = tree.random.pick(Direction.SIDES);
        int length = tree.level.sample(form.extraBranchLength());
        int first = Math.max(0, length - tree.level.sample(form.extraBranchLength()) - 1);
        long end = Math.min(height, (long) first + tree.level.sample(form.extraBranchSteps()));
        BlockPos column = fork;
        int top = first;
        for (int up = Math.max(first, 1); up < end; up++) {
            column = column.toward(side);
            top = up + (tree.log(column.above(up)) ? 1 : 0);
            crown(column.above(up));
        }
        if (top > 1) {
            crown(column.above(top));
            crown(column.above(top - 2));
        }
    }

    private void cherry(TrunkPlacer.Cherry form) {
        tree.soil(base.below());
        int first = Math.max(0, height - 1 + tree.random.between(form.minStartOffset(), form.maxStartOffset()));
        int second = Math.max(0, height - 1 + tree.random.between(form.minStartOffset(), form.maxStartOffset() - 1));
        second += second >= first ? 1 : 0;
        int branches = tree.level.sample(form.branchCount());
        int top = branches == 3 ? height : (branches == 2 ? Math.max(first, second) : first) + 1;
        for (int i = 0; i < top; i++) {
            tree.log(base.above(i));
        }
        if (branches == 3) {
            crown(base.above(top));
        }
        Direction side = tree.random.pick(Direction.SIDES);
        cherryBranch(form, side, first, top);
        if (branches >= 2) {
            cherryBranch(form, side.opposite(), second, top);
        }
    }

    private void cherryBranch(TrunkPlacer.Cherry form, Direction side, int from, int top) {
        int to = height - 1 + tree.level.sample(form.endOffset());
        int extra = from < top - 1 || to < from ? 1 : 0;
        BlockPos end = base.above(to).toward(side, tree.level.sample(form.branchLength()) + extra);
        BlockPos pos = base.above(from);
        for (int i = 0; i <= extra; i++) {
            pos = pos.toward(side);
            tree.log(pos, side.axis());
        }
        while (!pos.equals(end)) {
            boolean climbs = tree.random.chance((float) Math.abs(end.y() - pos.y()) / pos.taxicab(end));
            pos = climbs ? pos.above(Integer.signum(end.y() - pos.y())) : pos.toward(side);
            tree.log(pos, climbs ? "" : side.axis());
        }
        crown(end.above());
    }

    private void poplar(TrunkPlacer.Poplar form) {
        tree.soil(base.below());
        int top = height - tree.level.sample(form.heightAboveBranches());
        for (int i = 0; i < height; i++) {
            tree.log(base.above(i));
            // The game shuffles at every log, though it uses only one of the results.
            List<Direction> sides = tree.random.shuffled(Direction.ALL);
            if (i == top - 1) {
                sides.removeIf(side -> !side.isHorizontal());
                for (Direction side :
                        sides.subList(0, Math.min(sides.size(), tree.level.sample(form.branchAmount())))) {
                    tree.log(base.above(i).toward(side), side.axis());
                }
            }
        }
        crown(base.above(top));
    }
}
