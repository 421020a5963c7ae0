package io.github.worldlint.engine.feature.tree;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.EdgeUpdate;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.FoliagePlacer;
import io.github.worldlint.schema.model.feature.TreeFeature;
import io.github.worldlint.schema.model.feature.TrunkPlacer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The feature {@code tree}. It never looks at the ground: placed features do that. */
public final class Trees {
    private static final int FARTHEST_LEAF = 7;

    private Trees() {}

    public static boolean place(FeatureContext level, TreeFeature feature, BlockPos origin) {
        RandomSource random = level.random();
        TrunkPlacer trunk = feature.trunk();
        int planned =
                trunk.baseHeight() + random.nextInt(trunk.heightRandA() + 1) + random.nextInt(trunk.heightRandB() + 1);
        FoliagePlacer placer = feature.foliage();
        int foliageHeight = level.sample(placer.height());
        if (placer.type() == FoliagePlacer.Type.SPRUCE) {
            foliageHeight = Math.max(4, planned - foliageHeight);
        }
        int radius = level.sample(placer.radius());
        if (placer.type() == FoliagePlacer.Type.PINE) {
            radius += random.nextInt(Math.max(planned - foliageHeight + 1, 1));
        }
        TreeFeature.RootPlacer roots = feature.roots();
        BlockPos base = roots == null ? origin : origin.above(level.sample(roots.trunkOffsetY()));
        if (Math.min(origin.y(), base.y()) <= level.minY()
                || (long) Math.max(origin.y(), base.y()) + planned > level.maxY()) {
            return false;
        }
        GrowingTree tree = new GrowingTree(level, feature);
        int height = usableHeight(tree, base, planned);
        if ((height < planned
                        && height < feature.minimumSize().minClippedHeight().orElse(Integer.MAX_VALUE))
                || (roots != null && !new MangroveRoots(tree, roots, base).place(origin))) {
            return false;
        }
        new Trunks(tree, base, height).place();
        for (GrowingTree.Crown crown : tree.crowns) {
            new Foliage(tree, crown, radius, foliageHeight).place();
        }
        if (tree.logs.isEmpty() && tree.leaves.isEmpty()) {
            return false;
        }
        finish(tree, Decorators.run(level, feature.decorators(), tree.logs, tree.leaves, tree.roots));
        return true;
    }

    private static int usableHeight(GrowingTree tree, BlockPos base, int planned) {
        TreeFeature.Size size = tree.feature.minimumSize();
        for (int dy = 0; dy <= planned + 1; dy++) {
            int radius = dy < size.limit()
                    ? size.lowerSize()
                    : dy >= planned - size.upperLimit() ? size.upperSize() : size.middleSize();
            for (int dx = -radius; dx <= radius; dx++) {
                for (int dz = -radius; dz <= radius; dz++) {
                    int state = tree.level.get(base.x() + dx, base.y() + dy, base.z() + dz);
                    if (!tree.isFree(state)
                            || (!tree.feature.ignoreVines()
                                    && tree.level.blocks().is(state, "vine"))) {
                        return dy - 2;
                    }
                }
            }
        }
        return planned;
    }

    /** Gives the leaves their distances. A leaf can wait in two queues, so those are not always the shortest. */
    private static void finish(GrowingTree tree, Set<BlockPos> decorations) {
        FeatureContext level = tree.level;
        List<BlockPos> all = new ArrayList<>(tree.leaves);
        all.addAll(tree.logs);
        Set<BlockPos> shape = new HashSet<>(tree.roots);
        shape.addAll(decorations);
        all.addAll(shape);
        BlockBox box = BlockBox.of(all);
        BitSet sources = level.states(CodeTag.PREVENTS_NEARBY_LEAF_DECAY);
        List<Set<BlockPos>> queues = new ArrayList<>();
        for (int i = 0; i < FARTHEST_LEAF; i++) {
            queues.add(new HashSet<>());
        }
        queues.get(0).addAll(tree.logs);
        int lowest = 0;
        while (lowest < FARTHEST_LEAF) {
            Iterator<BlockPos> queue = queues.get(lowest).iterator();
            if (!queue.hasNext()) {
                lowest++;
                continue;
            }
            BlockPos pos = queue.next();
            queue.remove();
            if (lowest > 0) {
                level.setQuietly(pos, level.blocks().with(level.get(pos), "distance", lowest));
            }
            shape.add(pos);
            for (Direction side : Direction.ALL) {
                BlockPos next = pos.toward(side);
                int own = box.contains(next) && !shape.contains(next)
                        ? distanceOf(level.blocks(), sources, level.get(next))
                        : -1;
                // The game counts on from a lower queue as soon as one neighbour has gone into it.
                int reached = Math.min(own, lowest + 1);
                if (own >= 0 && reached < FARTHEST_LEAF) {
                    queues.get(reached).add(next);
                    lowest = Math.min(lowest, reached);
                }
            }
        }
        EdgeUpdate.run(level, shape);
    }

    /** Negative for a block that is neither a log nor leaves. */
    private static int distanceOf(BlockStates blocks, BitSet sources, int state) {
        if (sources.get(state)) {
            return 0;
        }
        return blocks.type(state).update() == BlockType.UpdateRule.LEAVES
                ? blocks.value(state, "distance").charAt(0) - '0'
                : -1;
    }
}
