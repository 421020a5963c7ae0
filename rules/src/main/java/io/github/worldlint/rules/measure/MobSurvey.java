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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Counts where mobs could stand in decorated chunks, each between mirror images of itself. A chunk that was chosen for one biome
 * counts for all that it holds. Light is taken to be right.
 */
public final class MobSurvey {
    private record Counted(Map<Id, Habitat> habitats, Set<String> failed) {}

    /** A feature, beside which a mob has had plenty of places. */
    private record Company(String feature, Id mob) {}

    private final ProbeContext probe;
    private final Map<Id, List<SpawnRules>> mobs;
    private final BlockStates blocks;
    private final StateTable table;
    private final Map<Id, Habitat> habitats = new HashMap<>();
    private final BiomeTurns turns;
    private final Set<Company> harmless = new HashSet<>();
    private final Set<Spot> seen = new HashSet<>();
    private final Set<String> failed = new HashSet<>();

    /** @param mobs those to count, by their biome */
    public MobSurvey(ProbeContext probe, Map<Id, List<SpawnRules>> mobs) {
        this.probe = probe;
        this.mobs = mobs;
        turns = new BiomeTurns(probe);
        blocks = BlockStates.of(probe.worldgen());
        table = StateTable.of(probe.worldgen());
    }

    public Habitat of(Id biome) {
        return habitats.computeIfAbsent(biome, first -> new Habitat());
    }

    /** Of all chunks so far, in the units of {@code Work}. */
    public long work() {
        return turns.work();
    }

    /**
     * Brings the chunks that are chosen for each of some biomes up to a number, while it is open and {@link #work} is within a limit.
     *
     * @return those that the limit left short
     * @throws GenerationFailure if the terrain cannot be made
     * @throws UnusableException if a feature needs game data that is not at hand
     */
    public List<Id> extend(List<Id> biomes, int size, long limit, Predicate<Id> isOpen) {
        List<BiomeTurns.Demand> demands = biomes.stream()
                .map(biome -> new BiomeTurns.Demand(Set.of(biome), size, () -> isOpen.test(biome)))
                .toList();
        List<BiomeTurns.Demand> unmet = turns.serve(demands, limit, turn -> {
            Set<String> leftOut = Set.copyOf(failed);
            List<Id> own = mobs.getOrDefault(turn.biome(), List.of()).stream()
                    .map(rules -> rules.mob().id())
                    .toList();
            // Most biomes are cleared by their first chunk, which can do without the features that have left room for
            // their mobs before.
            Predicate<String> isSkipped = feature -> leftOut.contains(feature)
                    || (turn.index() == 0
                            && own.stream().allMatch(mob -> harmless.contains(new Company(feature, mob))));
            return (chunk, terrain) -> {
                ChunkCount count = new ChunkCount(chunk);
                count.run(terrain, isSkipped);
                return new BiomeTurns.Done(count.work, () -> merge(count, turn.biome(), own));
            };
        });
        return unmet.stream().flatMap(demand -> demand.biomes().stream()).toList();
    }

    private void merge(ChunkCount count, Id biome, List<Id> own) {
        if (seen.add(count.corner)) {
            count.counted.habitats().forEach((each, more) -> of(each).add(more));
            failed.addAll(count.counted.failed());
        }
        Habitat habitat = count.habitat(biome);
        int index = count.world.possibleBiomes().indexOf(biome);
        own.stream()
                .filter(mob -> habitat.isPlenty(habitat.positions(mob).allowed()))
                .forEach(mob -> count.placed.stream()
                        .filter(feature -> feature.biomes().get(index))
                        .forEach(feature -> harmless.add(new Company(feature.name(), mob))));
    }

    private final class ChunkCount implements DecorationListener {
        private final Spot corner;
        private final World world;
        private final Counted counted = new Counted(new HashMap<>(), new HashSet<>());
        private final List<ListedFeature> placed = new ArrayList<>();
        private long work;

        ChunkCount(Spot corner) {
            this.corner = corner;
            world = probe.world(corner);
        }

        void run(Chunk terrain, Predicate<String> isSkipped) {
            Decoration decoration = world.decorator().sample(terrain, this);
            for (ListedFeature feature : decoration.features(0)) {
                if (!isSkipped.test(feature.name()) && decoration.place(feature)) {
                    placed.add(feature);
                }
            }
            work = decoration.region().work().units();
            Chunk chunk = decoration.region().centre();
            for (int column = 0; column < 256; column++) {
                countColumn(
                        chunk, corner.pos().x() + (column & 15), corner.pos().z() + (column >> 4));
            }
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
