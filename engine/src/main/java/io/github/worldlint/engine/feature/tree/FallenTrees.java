package io.github.worldlint.engine.feature.tree;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlantFeature;
import java.util.HashSet;
import java.util.Set;

/** The feature {@code fallen_tree}: a stump, and a log beside it if the ground is even enough. */
public final class FallenTrees {
    private FallenTrees() {}

    public static boolean place(FeatureContext level, PlantFeature.FallenTree tree, BlockPos origin) {
        lay(level, origin, level.provide(tree.trunkProvider(), origin));
        Decorators.run(level, tree.stumpDecorators(), Set.of(origin), Set.of(), Set.of());
        Direction along = level.random().pick(Direction.SIDES);
        int length = level.sample(tree.logLength()) - 2;
        BlockPos start = origin.toward(along, 2 + level.random().nextInt(2)).above();
        for (int i = 0; i < 6 && !(isOpen(level, start) && level.isSupported(start, Direction.DOWN)); i++) {
            start = start.below();
        }
        int gap = 0;
        for (int i = 0; i < length; i++) {
            BlockPos pos = start.toward(along, i);
            gap = level.isSupported(pos, Direction.DOWN) ? 0 : gap + 1;
            if (gap > 2 || !isOpen(level, pos)) {
                return true;
            }
        }
        Set<BlockPos> logs = new HashSet<>();
        for (int i = 0; i < length; i++) {
            BlockPos pos = start.toward(along, i);
            lay(level, pos, level.blocks().with(level.provide(tree.trunkProvider(), pos), "axis", along.axis()));
            logs.add(pos);
        }
        Decorators.run(level, tree.logDecorators(), logs, Set.of(), Set.of());
        return true;
    }

    private static boolean isOpen(FeatureContext level, BlockPos pos) {
        return level.isAir(pos) || level.is(pos, CodeTag.REPLACEABLE_BY_TREES);
    }

    private static void lay(FeatureContext level, BlockPos pos, int state) {
        level.set(pos, state);
        level.markAbove(pos);
    }
}
