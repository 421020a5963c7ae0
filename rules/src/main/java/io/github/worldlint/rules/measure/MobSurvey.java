package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.block.StateTable;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.mob.SpawnRules;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.mob.StateFacts;
import io.github.worldlint.schema.support.Threads;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts where mobs could stand in decorated chunks, each between mirror images of itself. A chunk that was chosen for one biome
 * counts for all that it holds. Light is taken to be right.
 */
public final class MobSurvey {
    private record Counted(Map<Id, Habitat> habitats, Set<String> failed) {}

    private final ProbeContext probe;
    private final Map<Id, List<SpawnRules>> mobs;
    private final BlockStates blocks;
    private final StateTable table;
    private final Map<Id, Habitat> habitats = new HashMap<>();
    private final Set<Spot> seen = new HashSet<>();
    private final Set<String> failed = new HashSet<>();

    /** @param mobs those to count, by their biome */
    public MobSurvey(ProbeContext probe, Map<Id, List<SpawnRules>> mobs) {
        this.probe = probe;
        this.mobs = mobs;
        blocks = BlockStates.of(probe.worldgen());
        table = StateTable.of(probe.worldgen());
    }

    public Habitat of(Id biome) {
        return habitats.computeIfAbsent(biome, first -> new Habitat());
    }

    /**
     * Brings the chunks that are chosen for each of some biomes up to a number.
     *
     * @throws GenerationFailure if the terrain cannot be made
     * @throws UnusableException if a feature needs game data that is not at hand
     */
    public void extend(List<Id> biomes, int size) {
        List<Spot> chunks = probe.guarded(() -> biomes.stream()
                .flatMap(biome -> probe.biomeChunks().first(biome, size).stream())
                .filter(seen::add)
                .toList());
        Set<String> leftOut = Set.copyOf(failed);
        Threads.inOrder(
                chunks.size(),
                probe.options().threads(),
                index -> GenerationFailure.guard(
                        chunks.get(index), () -> new ChunkCount(chunks.get(index)).run(leftOut)),
                counted -> {
                    counted.habitats().forEach((biome, more) -> of(biome).add(more));
                    failed.addAll(counted.failed());
                });
    }

    private final class ChunkCount implements DecorationListener {
        private final Spot corner;
        private final World world;
        private final Counted counted = new Counted(new HashMap<>(), new HashSet<>());

        ChunkCount(Spot corner) {
            this.corner = corner;
            world = probe.world(corner);
        }

        Counted run(Set<String> leftOut) {
            Decoration decoration = world.decorator()
                    .sample(world.generate(corner.pos().x() >> 4, corner.pos().z() >> 4), this);
            decoration.features(0).stream()
                    .filter(feature -> !leftOut.contains(feature.name()))
                    .forEach(decoration::place);
            Chunk chunk = decoration.region().centre();
            for (int column = 0; column < 256; column++) {
                countColumn(
                        chunk, corner.pos().x() + (column & 15), corner.pos().z() + (column >> 4));
            }
            return counted;
        }

        @Override
        public void failed(ListedFeature feature, WorldlintException failure) {
            if (failure instanceof UnusableException unusable && unusable.cause() == Obstacle.Cause.NO_GAME_DATA) {
                throw unusable;
            }
            counted.failed().add(feature.name());
            feature.biomes().stream()
                    .forEach(biome -> habitat(world.possibleBiomes().get(biome)).isUncertain = true);
        }

        private Habitat habitat(Id biome) {
            return counted.habitats().computeIfAbsent(biome, first -> new Habitat());
        }

        /** Within a run of one state, only a fluid has room for a mob above its first block. */
        private void countColumn(Chunk chunk, int x, int z) {
            int surface = chunk.heightmap(Heightmap.MOTION_BLOCKING_NO_LEAVES, x, z);
            if (surface > chunk.minY()) {
                habitat(chunk.biome(x, surface, z))
                        .surface
                        .add(chunk.state(x, surface - 1, z).block(), new Spot(corner.seed(), x, surface - 1, z));
            }
            int below = BlockStates.AIR;
            for (int y = chunk.minY(), end; y < chunk.minY() + chunk.height(); y = end) {
                int state = chunk.get(x, y, z);
                end = chunk.runEnd(x, y, z);
                if (table.emission(state) > 0) {
                    habitat(chunk.biome(x, y, z)).emitsLight = true;
                }
                if (blocks.fluid(state) != Fluid.EMPTY) {
                    for (int inside = y; inside < end; inside++) {
                        countPosition(chunk, new BlockPos(x, inside, z));
                    }
                } else if (!table.isFullCube(state) && !BlockStates.isAir(below)) {
                    countPosition(chunk, new BlockPos(x, y, z));
                    if (y < surface
                            && table.isFullCube(below)
                            && table.facts(below).floor() != StateFacts.Floor.OCELOT_AND_PARROT) {
                        habitat(chunk.biome(x, y, z))
                                .caves
                                .add(blocks.type(below).id(), new Spot(corner.seed(), x, y - 1, z));
                    }
                }
                below = state;
            }
        }

        private void countPosition(Chunk chunk, BlockPos pos) {
            Id biome = chunk.biome(pos.x(), pos.y(), pos.z());
            for (SpawnRules rules : mobs.getOrDefault(biome, List.of())) {
                if (rules.hasMedium(chunk, pos.x(), pos.y(), pos.z())
                        && rules.meets(chunk, pos, biome, condition -> true)) {
                    habitat(biome)
                            .positions(rules.mob().id())
                            .add(
                                    pos.y(),
                                    rules.meets(
                                            chunk, pos, biome, condition -> rules.allowsHeight(condition, pos.y())));
                }
            }
        }
    }
}
