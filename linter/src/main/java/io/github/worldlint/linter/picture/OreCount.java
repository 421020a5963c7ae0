package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.GroundFeature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The ores that one chunk adds to the world: those of its terrain, and what its features write and overwrite. Writes into its neighbours
 * count too, and make up for what those would write into it.
 */
final class OreCount implements DecorationListener {
    private final BlockStates states;
    private final Map<Id, Map<Integer, Long>> counts = new HashMap<>();
    private final Map<Id, Optional<Id>> ores = new HashMap<>();

    /** Whatever the checked packs place as an ore is one, under any name. */
    private boolean isPacksOre;

    private OreCount(BlockStates states) {
        this.states = states;
    }

    /** By block and then by height. */
    static Map<Id, Map<Integer, Long>> of(ChunkSupply supply, BlockStates states, Chunk terrain) {
        OreCount count = new OreCount(states);
        for (int column = 0; column < 256; column++) {
            count.addColumn(terrain, column & 15, column >> 4);
        }
        supply.decorateAlone(terrain, count);
        return count.counts;
    }

    @Override
    public void running(PlacedFeature placed, Feature feature, BlockPos pos) {
        isPacksOre = feature instanceof GroundFeature.Ore && feature.at().isChecked();
    }

    @Override
    public void wrote(int x, int y, int z, int old, int state, boolean isDirect) {
        if (!states.isSameBlock(old, state)) {
            Id block = states.type(state).id();
            oreOf(states.type(old).id()).ifPresent(ore -> add(ore, y, -1));
            oreOf(block)
                    .or(() -> isPacksOre ? Optional.of(block) : Optional.empty())
                    .ifPresent(ore -> add(ore, y, 1));
        }
    }

    private void addColumn(Chunk terrain, int x, int z) {
        for (int y = terrain.minY(); y < terrain.minY() + terrain.height(); ) {
            int end = terrain.runEnd(x, y, z);
            Optional<Id> ore = oreOf(terrain.state(x, y, z).block());
            for (; ore.isPresent() && y < end; y++) {
                add(ore.get(), y, 1);
            }
            y = end;
        }
    }

    private void add(Id ore, int y, long count) {
        counts.computeIfAbsent(ore, key -> new HashMap<>()).merge(y, count, Long::sum);
    }

    private Optional<Id> oreOf(Id block) {
        return ores.computeIfAbsent(block, OreCount::oreNamed);
    }

    /** The ore that a block is by its name. A deepslate form counts as the plain one. */
    static Optional<Id> oreNamed(Id block) {
        return block.path().endsWith("_ore") || block.path().equals("ancient_debris")
                ? Optional.of(new Id(block.namespace(), block.path().replace("deepslate_", "")))
                : Optional.empty();
    }
}
