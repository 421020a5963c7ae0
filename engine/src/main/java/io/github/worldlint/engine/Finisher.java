package io.github.worldlint.engine;

import io.github.worldlint.engine.block.StateTable;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.light.LightSources;
import io.github.worldlint.engine.light.Lighting;
import io.github.worldlint.engine.mob.FirstAnimals;
import io.github.worldlint.engine.mob.LitRegion;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.feature.BuiltFeature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Takes the decorated chunks of an area and its rim row by row, and gives each of the area its light and its first animals. */
final class Finisher implements DecorationListener {
    private final World world;
    private final ChunkArea area;
    private final DecorationListener failures;
    private final Consumer<FullChunk> sink;
    private final StateTable table;
    private final Lighting lighting;
    private final FirstAnimals animals;
    private final LightSources[] recent;
    private final Map<ChunkPos, List<Entity>> entities = new HashMap<>();
    private int count;

    Finisher(World world, ChunkArea area, DecorationListener failures, Consumer<FullChunk> sink) {
        this.world = world;
        this.area = area;
        this.failures = failures;
        this.sink = sink;
        table = StateTable.of(world.worldgen());
        lighting =
                new Lighting(table, world.heights().levelMin(), world.heights().levelHeight());
        animals = new FirstAnimals(world.worldgen(), world.type, world.heights());
        recent = new LightSources[2 * (area.width() + 2) + 3];
    }

    void add(Chunk chunk) {
        recent[count++ % recent.length] = new LightSources(table, chunk);
        if (area.contains(chunk.x() - 1, chunk.z() - 1)) {
            List<LightSources> around = IntStream.range(0, 9)
                    .mapToObj(i -> recent[(count + i % 3 + i / 3 * (area.width() + 2)) % recent.length])
                    .toList();
            sink.accept(finish(new LitRegion(
                    around.stream().map(LightSources::chunk).toList(),
                    world.type.hasSkylight() ? lighting.sky(around) : lighting.none(around),
                    lighting.block(around))));
        }
    }

    private FullChunk finish(LitRegion region) {
        Chunk chunk = region.centre();
        List<Entity> mobs = world.settings()
                        .filter(settings -> !settings.disableMobGeneration())
                        .isPresent()
                ? animals.place(region, FirstAnimals.randomFor(world.seed(), chunk.x(), chunk.z()))
                : List.of();
        List<Entity> brought =
                Objects.requireNonNullElse(entities.remove(new ChunkPos(chunk.x(), chunk.z())), List.of());
        return new FullChunk(chunk, region.sky(), region.block(), List.copyOf(mobs), List.copyOf(brought));
    }

    /** A template may hold anything, and the game leaves out what it cannot load. */
    @Override
    public void spawned(Entity entity) {
        ChunkPos chunk = new ChunkPos((int) Math.floor(entity.x()) >> 4, (int) Math.floor(entity.z()) >> 4);
        if (!entity.type().isEmpty()
                && area.contains(chunk.x(), chunk.z())
                && Double.isFinite(entity.x() + entity.y() + entity.z() + entity.yaw())) {
            Id.parse(entity.type())
                    .ifPresent(type -> entities.computeIfAbsent(chunk, first -> new ArrayList<>())
                            .add(new Entity(
                                    type.toString(),
                                    entity.x(),
                                    entity.y(),
                                    entity.z(),
                                    entity.yaw(),
                                    entity.pitch())));
        }
    }

    @Override
    public void spawnedCrystal(BlockPos pos, float yaw, BuiltFeature.EndSpike spike) {
        spawned(new Entity("end_crystal", pos.x() + 0.5, pos.y(), pos.z() + 0.5, yaw, 0));
    }

    @Override
    public void failed(ListedFeature feature, WorldlintException failure) {
        failures.failed(feature, failure);
    }

    @Override
    public void failed(Starts.Failure failure) {
        failures.failed(failure);
    }
}
