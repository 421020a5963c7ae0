package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows the positions of one listed feature at a time, and notes what becomes of them. */
final class FunnelRecorder implements DecorationListener {
    /** How many rejections at one chunk are looked into. The rest are only counted. */
    private static final int MOST_EXPLAINED = 8192;

    /** Features that run deeper than this count for the last one that is followed. */
    private static final int DEEPEST = 8;

    /** @param writes how many had been made when it started */
    private record Running(@Nullable Funnel funnel, Feature feature, long writes) {}

    private final long seed;
    private final BlockStates blocks;
    private final Deque<Running> running = new ArrayDeque<>();
    private @Nullable FeatureFigures figures;
    private BitSet biomes = new BitSet();
    private @Nullable WorldlintException failure;
    private long writes;
    private int explained;

    FunnelRecorder(long seed, BlockStates blocks) {
        this.seed = seed;
        this.blocks = blocks;
    }

    /** @param target null to note nothing but the number of writes */
    void follow(@Nullable FeatureFigures target) {
        figures = target;
        failure = null;
        writes = 0;
        explained = 0;
    }

    /** Since {@link #follow}. */
    long writes() {
        return writes;
    }

    Optional<WorldlintException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void starting(ListedFeature feature) {
        running.clear();
        biomes = feature.biomes();
    }

    @Override
    public void failed(ListedFeature feature, WorldlintException cause) {
        if (cause instanceof UnusableException unusable && unusable.cause() == Obstacle.Cause.NO_GAME_DATA) {
            throw unusable;
        }
        failure = cause;
    }

    private @Nullable Funnel funnelOf(PlacedFeature placed) {
        if (figures == null || running.size() > DEEPEST) {
            return null;
        }
        if (running.isEmpty()) {
            figures.funnel = figures.funnel == null ? new Funnel(placed) : figures.funnel;
            return figures.funnel;
        }
        Funnel outer = running.element().funnel();
        return outer == null ? null : outer.nested(placed);
    }

    @Override
    public void modified(RegionView level, PlacedFeature placed, PlacementModifier modifier, BlockPos pos, int count) {
        Funnel funnel = funnelOf(placed);
        if (funnel != null) {
            count(level, funnel.gateOf(modifier), pos, count);
        }
    }

    @Override
    public void running(PlacedFeature placed, Feature feature, BlockPos pos) {
        if (figures != null) {
            running.push(new Running(funnelOf(placed), feature, writes));
        }
    }

    @Override
    public void ran(RegionView level, PlacedFeature placed, Feature feature, BlockPos pos, boolean hasSucceeded) {
        Running ended = running.poll();
        if (ended != null && ended.funnel() != null) {
            count(level, ended.funnel().gateOf(feature), pos, writes > ended.writes() ? 1 : 0);
        }
    }

    private void count(RegionView level, Funnel.Gate gate, BlockPos pos, int results) {
        gate.count(results);
        boolean passesOn = gate.node() instanceof Feature feature && feature.isSelector();
        if (results == 0 && !passesOn && explained < MOST_EXPLAINED && level.hasBiome(pos)) {
            Rejection.of(level, gate.node(), pos).ifPresent(rejection -> {
                explained++;
                int surface = level.height(Heightmap.OCEAN_FLOOR_WG, pos);
                // A position that has no height yet counts for the biome on the ground.
                gate.reject(
                        rejection,
                        new Spot(seed, pos),
                        surface - 1,
                        biomes.get(level.biomeIndex(pos.y() == level.minY() ? pos.atY(surface) : pos)));
            });
        }
    }

    @Override
    public void wrote(int x, int y, int z, int old, int state, boolean isDirect) {
        writes++;
        // A tree writes its leaves twice, and its edges change states too.
        if (figures != null && (writes == 1 || !blocks.isSameBlock(old, state))) {
            figures.blocks.merge(blocks.type(state).id(), 1L, Long::sum);
            figures.heights.merge(y, 1L, Long::sum);
            if (figures.examples.isEmpty()) {
                figures.examples.add(new Spot(seed, x, y, z));
            }
        }
    }

    @Override
    public void dropped(int x, int y, int z) {
        if (figures != null && figures.dropped++ == 0) {
            figures.firstDropped = new Spot(seed, x, y, z);
            figures.dropper = running.element().feature();
        }
    }
}
