package io.github.worldlint.engine.feature.tree;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.TreeFeature;
import io.github.worldlint.schema.model.feature.TrunkPlacer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The blocks of a tree while it grows. The order of each set decides later draws, so each is the game's {@code HashSet}. */
public final class GrowingTree {
    /**
     * Where foliage grows.
     *
     * @param isWide whether it sits on a trunk of 2 x 2 logs
     */
    record Crown(BlockPos pos, int extraRadius, boolean isWide) {
        Crown(BlockPos pos) {
            this(pos, 0, false);
        }
    }

    public final FeatureContext level;
    final RandomSource random;
    public final TreeFeature feature;
    final Set<BlockPos> roots = new HashSet<>();
    final Set<BlockPos> logs = new HashSet<>();
    final Set<BlockPos> leaves = new HashSet<>();
    final List<Crown> crowns = new ArrayList<>();

    private final BlockStates blocks;
    private final BitSet replaceable;
    private final BitSet growsThrough;
    private final BitSet anyLog;

    GrowingTree(FeatureContext level, TreeFeature feature) {
        this.level = level;
        this.random = level.random();
        this.feature = feature;
        blocks = level.blocks();
        replaceable = level.states(CodeTag.REPLACEABLE_BY_TREES);
        anyLog = level.states(CodeTag.LOGS);
        growsThrough = feature.trunk().form() instanceof TrunkPlacer.UpwardsBranching branching
                ? level.states(branching.canGrowThrough())
                : replaceable;
    }

    boolean isOpen(int state) {
        return BlockStates.isAir(state) || replaceable.get(state);
    }

    /** Whether it leaves room for a trunk. */
    public boolean isFree(int state) {
        return isOpen(state) || growsThrough.get(state) || anyLog.get(state);
    }

    void write(Set<BlockPos> part, BlockPos pos, int state) {
        part.add(pos);
        level.setQuietly(pos, state);
    }

    boolean log(BlockPos pos) {
        return log(pos, "");
    }

    /** @param axis empty to keep the provider's */
    public boolean log(BlockPos pos, String axis) {
        int there = level.get(pos);
        boolean hasRoom = isOpen(there) || growsThrough.get(there);
        if (hasRoom) {
            write(logs, pos, blocks.with(level.provide(feature.trunkProvider(), pos), "axis", axis));
        }
        return hasRoom;
    }

    /** The soil counts among the logs. */
    public void soil(BlockPos pos) {
        int state = level.provideIfAny(feature.belowTrunkProvider(), pos);
        if (state != BlockStates.NONE) {
            write(logs, pos, state);
        }
    }

    public void crown(BlockPos pos, int extraRadius, boolean isWide) {
        crowns.add(new Crown(pos, extraRadius, isWide));
    }

    boolean leaf(BlockPos pos) {
        int there = level.get(pos);
        boolean hasRoom = isOpen(there) && !blocks.flag(there, "persistent");
        if (hasRoom) {
            write(
                    leaves,
                    pos,
                    blocks.with(
                            level.provide(feature.foliageProvider(), pos),
                            "waterlogged",
                            blocks.fluid(there) == Fluid.WATER));
        }
        return hasRoom;
    }
}
