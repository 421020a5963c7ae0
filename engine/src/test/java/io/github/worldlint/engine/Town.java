package io.github.worldlint.engine;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.StartRules;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.nbt.Blueprint;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A world of stone below y 20 with the structure test:town, which is tried in every 32nd chunk. It needs no game data. */
final class Town implements DecorationListener {
    static final ChunkPos ORIGIN = new ChunkPos(0, 0);
    static final int GROUND = 20;

    final TestWorld source = new TestWorld()
            .level(0, 128)
            .noise(0, 128)
            .density(TestWorld.binary(
                    "add", TestWorld.binary("mul", "0.1", TestWorld.groundBelow(GROUND)), "{'type': 'beardifier'}"));
    final List<Entity> entities = new ArrayList<>();
    final Map<BlockPos, BlockEntity> filled = new HashMap<>();
    private final Map<String, String> fields =
            new TreeMap<>(Map.of("biomes", "'test:plain'", "step", "'surface_structures'", "spawn_overrides", "{}"));
    private String placement = "'spacing': 32, 'separation': 31";

    static Town of(String type, String... fields) {
        return new Town().set("type", "'" + type + "'").set(fields);
    }

    /** Its start pool test:start holds the template test:start. */
    static Town jigsaw(Blueprint start) {
        return of(
                        "jigsaw",
                        "start_pool",
                        "'test:start'",
                        "size",
                        "3",
                        "start_height",
                        "{'absolute': 0}",
                        "use_expansion_hack",
                        "false",
                        "max_distance_from_center",
                        "64",
                        "project_start_to_heightmap",
                        "'OCEAN_FLOOR_WG'")
                .piece("start", start);
    }

    static String single(String template) {
        return "{'element_type': 'single_pool_element', 'projection': 'rigid', 'processors': 'empty', 'location': 'test:"
                + template + "'}";
    }

    Town set(String... keysAndValues) {
        for (int i = 0; i < keysAndValues.length; i += 2) {
            fields.put(keysAndValues[i], keysAndValues[i + 1]);
        }
        return this;
    }

    Town spread(int spacing) {
        placement = "'spacing': " + spacing + ", 'separation': 0";
        return this;
    }

    /** A template, and a pool of the same name that holds it. */
    Town piece(String name, Blueprint template) {
        source.pack.bytes("data/test/structure/" + name + ".nbt", template.bytes());
        return pool(name, "empty", single(name));
    }

    Town pool(String name, String fallback, String... elements) {
        source.with(
                Registry.TEMPLATE_POOL,
                "test:" + name,
                Stream.of(elements)
                        .map(element -> "{'weight': 1, 'element': " + element + "}")
                        .collect(Collectors.joining(", ", "{'fallback': '" + fallback + "', 'elements': [", "]}")));
        return this;
    }

    /** Stands in for vanilla's templates of a folder. */
    Town replacing(String folder, Blueprint template) {
        byte[] bytes = template.bytes();
        Catalogue.of(Release.newest()).ids(Registry.TEMPLATE).stream()
                .filter(id -> id.path().startsWith(folder + "/"))
                .forEach(id -> source.pack.bytes(Key.of(Registry.TEMPLATE, id).path(), bytes));
        return this;
    }

    World world(long seed) {
        return source.with(Registry.STRUCTURE, "test:town", TestWorld.object(fields))
                .with(
                        Registry.STRUCTURE_SET,
                        "test:towns",
                        "{'structures': [{'structure': 'test:town', 'weight': 1}], 'placement': {'type': 'random_spread', 'salt': 1, "
                                + placement + "}}")
                .build(seed);
    }

    StartRules.Verdict verdict() {
        Structures structures = world(1).structures();
        return structures
                .rules()
                .test(structures.sets().get(0).members().get(0).data().structure(), ORIGIN);
    }

    StructureStart start() {
        return world(1).structures().at(ORIGIN).found().get(0);
    }

    /** The blocks of the 4 by 4 chunks around the origin, without their namespace. */
    Function<BlockPos, String> build() {
        Map<ChunkPos, Chunk> chunks = new HashMap<>();
        world(1).decorator()
                .withStructures()
                .generate(
                        new ChunkArea(-2, -2, 4, 4),
                        1,
                        this,
                        chunk -> chunks.put(new ChunkPos(chunk.x(), chunk.z()), chunk));
        return pos -> chunks.get(ChunkPos.of(pos))
                .state(pos.x(), pos.y(), pos.z())
                .toString()
                .replace("minecraft:", "");
    }

    @Override
    public void spawned(Entity entity) {
        entities.add(entity);
    }

    @Override
    public void filled(BlockPos pos, BlockEntity entity) {
        filled.put(pos, entity);
    }
}
