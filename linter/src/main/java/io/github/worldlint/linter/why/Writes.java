package io.github.worldlint.linter.why;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which feature wrote each block of one chunk last. */
final class Writes implements DecorationListener {
    /** @param path the features that led to it, outermost first */
    record Write(ListedFeature listed, List<Location> path, int state) {}

    final Map<BlockPos, Write> last = new HashMap<>();

    /** Why some features were left out, as whole sentences. */
    final List<String> failures = new ArrayList<>();

    private final Target target;
    private final ChunkArea chunk;
    private final BlockStates blocks;
    private final List<Location> path = new ArrayList<>();
    private @Nullable ListedFeature listed;

    private Writes(Target target, ChunkArea chunk) {
        this.target = target;
        this.chunk = chunk;
        blocks = BlockStates.of(target.loaded().worldgen());
    }

    /** Decorates the chunk that holds a block, as {@code chunk --stage features --at} does. */
    static Writes around(Target target, World world, BlockPos pos) {
        Writes writes = new Writes(target, ChunkArea.of(pos.x() >> 4, pos.z() >> 4));
        world.decorator().generate(writes.chunk, target.options().threads(), writes, finished -> {});
        return writes;
    }

    BlockState state(Write write) {
        return blocks.model(write.state());
    }

    @Override
    public void starting(ListedFeature feature) {
        listed = feature;
        path.clear();
    }

    @Override
    public void running(PlacedFeature placed, Feature feature, BlockPos pos) {
        path.add(feature.at());
    }

    @Override
    public void ran(RegionView level, PlacedFeature placed, Feature feature, BlockPos pos, boolean hasSucceeded) {
        path.remove(path.size() - 1);
    }

    @Override
    public void failed(ListedFeature feature, WorldlintException failure) {
        failures.add(StrictDecoration.describe(target, feature, failure));
    }

    @Override
    public void wrote(int x, int y, int z, int old, int state, boolean isDirect) {
        if (chunk.contains(x >> 4, z >> 4) && old != state) {
            Write write = new Write(Objects.requireNonNull(listed), List.copyOf(path), state);
            // A block that only changes its state, as leaves do beside a later tree, stays its first feature's.
            last.merge(
                    new BlockPos(x, y, z),
                    write,
                    (earlier, later) -> blocks.isSameBlock(old, state)
                            ? new Write(earlier.listed(), earlier.path(), state)
                            : later);
        }
    }
}
