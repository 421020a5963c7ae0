package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.StateTable;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.light.ChunkLight;
import io.github.worldlint.engine.light.LightSources;
import io.github.worldlint.engine.light.Lighting;
import io.github.worldlint.engine.mob.FirstAnimals;
import io.github.worldlint.engine.mob.LitRegion;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.support.Digests;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Light and first animals against the recordings of the game. */
class LightCapturesTest {
    private static World world(Json recorded) {
        Worldgen worldgen = Captures.vanilla().worldgen();
        return World.of(
                worldgen,
                worldgen.worldPreset(Id.minecraft("normal"))
                        .dimensions()
                        .get(recorded.get("dimension").asId()),
                Captures.seed(recorded));
    }

    private static List<LightSources> terrainAround(World world, int x, int z) {
        ChunkArea area = ChunkArea.of(x, z).grown(1);
        return IntStream.range(0, 9)
                .mapToObj(i -> new LightSources(
                        StateTable.of(world.worldgen()),
                        world.decorator()
                                .chunkOf(world.generate(area.x(i), area.z(i)))
                                .view(true)))
                .toList();
    }

    private static LitRegion lit(List<LightSources> around, boolean hasSky) {
        Chunk centre = around.get(4).chunk();
        Lighting lighting = new Lighting(StateTable.of(Captures.vanilla().worldgen()), centre.minY(), centre.height());
        return new LitRegion(
                around.stream()
                        .map(sources -> sources == null ? null : sources.chunk())
                        .toList(),
                hasSky ? lighting.sky(around) : lighting.none(around),
                lighting.block(around));
    }

    private static void assertLight(Json expected, LitRegion region) {
        assertThat(List.of(hash(region.centre(), region.sky()), hash(region.centre(), region.block())))
                .as(Captures.source(expected))
                .containsExactly(
                        expected.asList().get(2).asString(),
                        expected.asList().get(3).asString());
    }

    private static String hash(Chunk chunk, ChunkLight light) {
        byte[] levels = new byte[256 * chunk.height()];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (byte) light.at(i, chunk.minY() + (i >> 8), i >> 4);
        }
        return HexFormat.of().formatHex(Digests.sha256().digest(levels), 0, 4);
    }

    @TestFactory
    Stream<DynamicTest> settledLight() {
        Map<String, Json> scenes = Captures.lines("light/light.jsonl").stream()
                .collect(Collectors.toMap(scene -> scene.get("id").asString(), scene -> scene));
        List<Json> cases = Captures.lines("light/settled.jsonl");
        assertThat(cases).hasSize(39);
        BlockStates blocks = BlockStates.of(Captures.vanilla().worldgen());
        int[] states = new int[blocks.size()];
        for (Json.Member block : Captures.read("captures/light/light-facts.json")
                .get("blocks")
                .asMap()
                .values()) {
            int id = block.value().get("first_id").asInt();
            for (int state :
                    blocks.statesOf(List.of(Id.of(block.key()))).stream().toArray()) {
                states[id++] = state;
            }
        }
        return cases.stream()
                .map(recorded -> DynamicTest.dynamicTest(
                        recorded.find("case")
                                .orElseGet(() -> recorded.get("dimension"))
                                .asString(),
                        () -> {
                            Json scene = recorded.find("case")
                                    .map(id -> scenes.get(id.asString()))
                                    .orElse(null);
                            Map<ChunkPos, LightSources> built = scene == null
                                    ? Map.of()
                                    : build(scene, recorded.get("ops").asInt(), states);
                            for (Json chunk : recorded.get("chunks").asList()) {
                                int x = chunk.asList().get(0).asInt();
                                int z = chunk.asList().get(1).asInt();
                                if (scene == null) {
                                    World world = world(recorded);
                                    assertLight(chunk, lit(terrainAround(world, x, z), world.type.hasSkylight()));
                                } else {
                                    assertLight(
                                            chunk,
                                            lit(
                                                    IntStream.range(0, 9)
                                                            .mapToObj(i -> built.get(
                                                                    new ChunkPos(x + i % 3 - 1, z + i / 3 - 1)))
                                                            .toList(),
                                                    scene.get("sky").asInt() == 1));
                                }
                            }
                        }));
    }

    private static Map<ChunkPos, LightSources> build(Json scene, int opCount, int[] states) {
        Worldgen worldgen = Captures.vanilla().worldgen();
        Palette palette = Palette.ofEveryState(worldgen, BlockStates.of(worldgen));
        Heights heights = new Heights(
                scene.get("min_y").asInt(), 16 * scene.get("sections").asInt(), 0, 0, 0);
        Map<ChunkPos, ProtoChunk> chunks = new HashMap<>();
        BiConsumer<BlockPos, Json> set =
                (pos, state) -> Optional.ofNullable(chunks.get(new ChunkPos(pos.x() >> 4, pos.z() >> 4)))
                        .ifPresent(chunk -> chunk.set(pos.x(), pos.y(), pos.z(), states[state.asInt()]));
        for (Json written : scene.get("ops").asList().subList(0, opCount)) {
            List<Json> op = written.asList();
            switch (op.get(0).asString()) {
                case "chunk" ->
                    chunks.put(
                            new ChunkPos(op.get(1).asInt(), op.get(2).asInt()),
                            new ProtoChunk(op.get(1).asInt(), op.get(2).asInt(), heights, palette, false));
                case "fill" -> new BlockBox(pos(op, 1), pos(op, 4)).forEach(pos -> set.accept(pos, op.get(7)));
                case "random" -> scatter(op, set);
                default -> {}
            }
        }
        return chunks.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> new LightSources(
                                StateTable.of(worldgen), entry.getValue().view(null, true))));
    }

    private static void scatter(List<Json> op, BiConsumer<BlockPos, Json> set) {
        long[] state = {Long.parseLong(op.get(2).asString())};
        IntBinaryOperator draw = (min, max) -> {
            state[0] = state[0] * 6364136223846793005L + 1442695040888963407L;
            return min + (int) ((state[0] >>> 33) % (max - min + 1));
        };
        BlockPos min = pos(op, 5);
        BlockPos max = pos(op, 8);
        List<Json> states = op.get(4).asList();
        for (int i = 0; i < op.get(3).asInt(); i++) {
            set.accept(
                    new BlockPos(
                            draw.applyAsInt(min.x(), max.x()),
                            draw.applyAsInt(min.y(), max.y()),
                            draw.applyAsInt(min.z(), max.z())),
                    states.get(draw.applyAsInt(0, states.size() - 1)));
        }
    }

    private static BlockPos pos(List<Json> op, int from) {
        return new BlockPos(
                op.get(from).asInt(), op.get(from + 1).asInt(), op.get(from + 2).asInt());
    }

    private static List<String> spawns(Json recorded) {
        return recorded.get("spawns").asList().stream()
                .map(Json::asList)
                .map(spawn -> spawn.get(0).asString() + " " + spawn.get(1).asDouble() + " "
                        + spawn.get(2).asDouble() + " " + spawn.get(3).asDouble() + " "
                        + spawn.get(4).asString())
                .toList();
    }

    private static List<String> described(List<Entity> mobs) {
        return mobs.stream()
                .map(mob -> mob.type() + " " + mob.x() + " " + mob.y() + " " + mob.z() + " "
                        + HexFormat.of().toHexDigits(Float.floatToIntBits(mob.yaw())))
                .toList();
    }

    @TestFactory
    Stream<DynamicTest> firstAnimals() {
        List<Json> cases = Captures.lines("light/spawns.jsonl");
        assertThat(cases).hasSize(21);
        Map<Id, World> worlds = new HashMap<>();
        return cases.stream()
                .map(recorded ->
                        DynamicTest.dynamicTest(Captures.source(recorded).substring(0, 70), () -> {
                            World world = worlds.computeIfAbsent(
                                    recorded.get("dimension").asId(), first -> world(recorded));
                            int x = recorded.get("x").asInt();
                            int z = recorded.get("z").asInt();
                            List<FullChunk> full = new ArrayList<>();
                            world.decorator()
                                    .withStructures()
                                    .finish(ChunkArea.of(x, z), 2, DecorationListener.NONE, full::add);
                            assertThat(described(full.get(0).mobs())).isEqualTo(spawns(recorded));

                            // The state of the random also tells of the groups that placed nothing.
                            if (recorded.find("terrain_only").isEmpty()) {
                                LegacyRandom random = FirstAnimals.randomFor(world.seed(), x, z);
                                new FirstAnimals(world.worldgen(), world.type, world.heights())
                                        .place(lit(terrainAround(world, x, z), world.type.hasSkylight()), random);
                                long state = Long.parseLong(
                                        recorded.get("random_state").asString(), 16);
                                assertThat(random.nextLong())
                                        .isEqualTo(new LegacyRandom(state ^ 0x5DEECE66DL).nextLong());
                            }
                        }));
    }
}
