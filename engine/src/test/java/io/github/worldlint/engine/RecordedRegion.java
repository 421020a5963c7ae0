package io.github.worldlint.engine;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.engine.region.RegionChunk;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.feature.BuiltFeature;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.nbt.TestNbt;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Keeps what the recordings hash beside the blocks, and writes chunks in their form. */
final class RecordedRegion implements DecorationListener {
    private static final List<Fluid> FLUID_IDS =
            List.of(Fluid.EMPTY, Fluid.FLOWING_WATER, Fluid.WATER, Fluid.FLOWING_LAVA, Fluid.LAVA);

    /** The game's numbers for a state, its block and its point of interest. */
    private record Numbers(int state, int block, int poi) {}

    private record Tick(int type, BlockPos pos) {}

    private static Numbers[] numbers;

    final class Extras {
        final RegionChunk chunk;
        final List<BlockPos> marks;
        final SortedMap<BlockPos, Map<String, Object>> blockEntities = new TreeMap<>();
        final Set<Tick> blockTicks = new LinkedHashSet<>();
        final Set<Tick> fluidTicks = new LinkedHashSet<>();
        final List<Map<String, Object>> entities = new ArrayList<>();

        Extras(Chunk terrain) {
            chunk = world.decorator().chunkOf(terrain);
            marks = new ArrayList<>(terrain.marks());
        }
    }

    final List<int[]> poiChanges = new ArrayList<>();
    private final World world;
    private final BlockStates blocks;
    private final Map<List<Integer>, Extras> chunks = new HashMap<>();
    private final Map<BlockPos, String> entityTypes = new HashMap<>();

    private final boolean hasStructures;

    RecordedRegion(World world, boolean hasStructures) {
        this.world = world;
        this.hasStructures = hasStructures;
        blocks = BlockStates.of(Captures.vanilla().worldgen());
        readNumbers(blocks);
    }

    private static synchronized void readNumbers(BlockStates blocks) {
        if (numbers == null) {
            Json facts = Captures.read("captures/features/block-facts.json");
            numbers = new Numbers[blocks.size()];
            for (int state = 0; state < numbers.length; state++) {
                boolean isFirst = state == 0 || !blocks.isSameBlock(state, state - 1);
                Json block = facts.get(blocks.type(state).id().toString());
                numbers[state] = new Numbers(
                        isFirst ? block.get("first_state").asInt() : numbers[state - 1].state() + 1,
                        block.get("id").asInt(),
                        blocks.value(state, "part").equals("head")
                                ? 13
                                : blocks.name(state).endsWith("cauldron")
                                        ? 7
                                        : block.find("poi").map(Json::asInt).orElse(-1));
            }
        }
    }

    Extras at(int chunkX, int chunkZ) {
        return chunks.computeIfAbsent(
                List.of(chunkX, chunkZ),
                key -> new Extras(world.plain(
                                chunkX,
                                chunkZ,
                                starts(chunkX, chunkZ).beardifier(new ChunkPos(chunkX, chunkZ)),
                                Ties.HISTORY_FREE,
                                Work.bounded())
                        .run(Stage.CARVERS, Stage.CARVERS)
                        .get(0)));
    }

    Starts starts(int chunkX, int chunkZ) {
        return hasStructures ? world.structures().reaching(new ChunkPos(chunkX, chunkZ)) : Starts.NONE;
    }

    private Extras at(BlockPos pos) {
        return at(pos.x() >> 4, pos.z() >> 4);
    }

    @Override
    public void wrote(int x, int y, int z, int old, int state, boolean isDirect) {
        BlockPos pos = new BlockPos(x, y, z);
        if (isDirect) {
            return;
        }
        if (numbers[old].poi() != numbers[state].poi()) {
            poiChanges.add(new int[] {x, y, z, numbers[old].poi(), numbers[state].poi()});
        }
        String type = blocks.type(state).blockEntity();
        if (!type.isEmpty()) {
            entityTypes.put(pos, type);
            at(pos).blockEntities.putIfAbsent(pos, compound("x", x, "y", y, "z", z, "id", "DUMMY"));
        } else if (!blocks.type(old).blockEntity().isEmpty()) {
            at(pos).blockEntities.remove(pos);
        }
    }

    @Override
    public void marked(BlockPos pos) {
        at(pos).marks.add(pos);
    }

    @Override
    public void tickedBlock(BlockPos pos, int state) {
        at(pos).blockTicks.add(new Tick(numbers[state].block(), pos));
    }

    @Override
    public void tickedFluid(BlockPos pos, Fluid fluid) {
        at(pos).fluidTicks.add(new Tick(FLUID_IDS.indexOf(fluid), pos));
    }

    @Override
    public void filled(BlockPos pos, BlockEntity entity) {
        String type = entityTypes.getOrDefault(pos, "potent_sulfur");
        Map<String, Object> tag = entity instanceof BlockEntity.Saved saved ? saved(type, saved) : compound();
        put(
                tag,
                "id",
                "minecraft:" + type,
                "x",
                pos.x(),
                "y",
                pos.y(),
                "z",
                pos.z(),
                "components",
                tag.getOrDefault("components", compound()));
        if (entity instanceof BlockEntity.Loot loot) {
            put(tag, "LootTable", loot.table().toString(), "LootTableSeed", loot.seed());
        } else if (entity instanceof BlockEntity.Beehive hive) {
            put(
                    tag,
                    "bees",
                    hive.bees().stream()
                            .map(ticks -> compound(
                                    "entity_data",
                                    compound("id", "minecraft:bee"),
                                    "ticks_in_hive",
                                    ticks,
                                    "min_ticks_in_hive",
                                    600))
                            .toList());
        } else if (entity instanceof BlockEntity.Spawner spawner) {
            put(tag, "Delay", (short) 20, "MinSpawnDelay", (short) 200, "MaxSpawnDelay", (short) 800);
            put(tag, "SpawnCount", (short) 4, "MaxNearbyEntities", (short) 6);
            put(tag, "RequiredPlayerRange", (short) 16, "SpawnRange", (short) 4, "SpawnPotentials", List.of());
            put(
                    tag,
                    "SpawnData",
                    compound("entity", compound("id", spawner.mob().toString())));
        } else if (entity instanceof BlockEntity.Gateway gateway) {
            put(
                    tag,
                    "Age",
                    0L,
                    "exit_portal",
                    ints(gateway.exit()),
                    "ExactTeleport",
                    gateway.isExact() ? Byte.valueOf((byte) 1) : null);
        } else if (type.equals("potent_sulfur")) {
            put(tag, "countdown", -1);
        }
        at(pos).blockEntities.put(pos, tag);
    }

    @Override
    public void spawnedCrystal(BlockPos pos, float yaw, BuiltFeature.EndSpike spike) {
        Map<String, Object> tag =
                compound("id", "minecraft:end_crystal", "Pos", List.of(pos.x() + 0.5, (double) pos.y(), pos.z() + 0.5));
        put(tag, "Motion", List.of(0.0, 0.0, 0.0), "Rotation", List.of(yaw, 0f), "fall_distance", 0.0);
        put(tag, "Fire", (short) 0, "Air", (short) 300, "OnGround", (byte) 0);
        put(
                tag,
                "Invulnerable",
                (byte) (spike.isCrystalInvulnerable() ? 1 : 0),
                "PortalCooldown",
                0,
                "UUID",
                new int[4]);
        put(tag, "ShowBottom", (byte) 1, "beam_target", spike.beamTarget() == null ? null : ints(spike.beamTarget()));
        at(pos).entities.add(tag);
    }

    /** What the game makes of a template's data when it has loaded it and saves it again. */
    private static Map<String, Object> saved(String type, BlockEntity.Saved saved) {
        Map<String, Object> tag = saved.data() == null ? compound() : TestNbt.compound(saved.data());
        tag.keySet().removeAll(List.of("id", "x", "y", "z"));
        put(
                tag,
                "LootTable",
                saved.lootTable() == null ? null : saved.lootTable().toString());
        if (tag.containsKey("LootTable") && saved.lootSeed() != 0) {
            tag.put("LootTableSeed", saved.lootSeed());
        }
        if (type.equals("sculk_sensor")) {
            put(
                    tag,
                    "last_vibration_frequency",
                    0,
                    "listener",
                    compound("selector", compound("tick", -1L), "event_delay", 0));
        } else if (type.equals("vault")) {
            ((Map<?, ?>) tag.get("config")).remove("loot_table", "minecraft:chests/trial_chambers/reward");
            put(tag, "shared_data", compound(), "server_data", compound());
        } else if (type.equals("decorated_pot")) {
            List<?> sherds = (List<?>) tag.getOrDefault("sherds", Collections.nCopies(4, "minecraft:brick"));
            Map<String, Object> sides = compound();
            List<String> names = List.of("back", "left", "right", "front");
            names.forEach(side -> sides.put(side, compound("id", sherds.get(names.indexOf(side)))));
            tag.put("sherds", sides);
        }
        tag.putIfAbsent("components", compound());
        return tag;
    }

    @Override
    public void spawned(Entity entity) {
        at((int) Math.floor(entity.x()) >> 4, (int) Math.floor(entity.z()) >> 4)
                .entities
                .add(compound(
                        "id",
                        entity.type(),
                        "Pos",
                        List.of(entity.x(), entity.y(), entity.z()),
                        "Rotation",
                        List.of(entity.yaw(), entity.pitch())));
    }

    private static int[] ints(Coordinates at) {
        return new int[] {at.x(), at.y(), at.z()};
    }

    static Map<String, Object> compound(Object... pairs) {
        return put(new HashMap<>(), pairs);
    }

    static Map<String, Object> put(Map<String, Object> tag, Object... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i + 1] != null) {
                tag.put((String) pairs[i], pairs[i + 1]);
            }
        }
        return tag;
    }

    void write(int chunkX, int chunkZ, DataOutputStream blob) throws IOException {
        Extras extras = at(chunkX, chunkZ);
        Chunk chunk = extras.chunk.view(false);
        ChunkCapturesTest.writeBlocks(chunk, state -> numbers[state].state(), blob);
        writeHeights(extras.chunk, blob, Heightmap.OCEAN_FLOOR_WG, Heightmap.WORLD_SURFACE_WG);
        ChunkCapturesTest.writeMarks(chunk, extras.marks, blob);
        writeHeights(
                extras.chunk,
                blob,
                Heightmap.WORLD_SURFACE,
                Heightmap.OCEAN_FLOOR,
                Heightmap.MOTION_BLOCKING,
                Heightmap.MOTION_BLOCKING_NO_LEAVES);
        blob.writeInt(extras.blockEntities.size());
        for (Map.Entry<BlockPos, Map<String, Object>> entity : extras.blockEntities.entrySet()) {
            write(
                    blob,
                    entity.getKey().x(),
                    entity.getKey().y(),
                    entity.getKey().z());
            writeTag(entity.getValue(), blob);
        }
        for (Set<Tick> ticks : List.of(extras.blockTicks, extras.fluidTicks)) {
            blob.writeInt(ticks.size());
            for (Tick tick : ticks) {
                write(
                        blob,
                        tick.type(),
                        tick.pos().x(),
                        tick.pos().y(),
                        tick.pos().z(),
                        0);
            }
        }
        blob.writeInt(extras.entities.size());
        for (Map<String, Object> entity : extras.entities) {
            writeTag(entity, blob);
        }
    }

    void writePoiChanges(DataOutputStream blob) throws IOException {
        blob.writeInt(poiChanges.size());
        for (int[] change : poiChanges) {
            write(blob, change);
        }
        poiChanges.clear();
    }

    static void write(DataOutputStream blob, int... values) throws IOException {
        for (int value : values) {
            blob.writeInt(value);
        }
    }

    private static void writeHeights(RegionChunk chunk, DataOutputStream blob, Heightmap... maps) throws IOException {
        for (Heightmap map : maps) {
            for (int column = 0; column < 256; column++) {
                blob.writeInt(chunk.height(map, column, column >> 4));
            }
        }
    }

    static void writeTag(Map<String, Object> tag, DataOutputStream blob) throws IOException {
        blob.writeByte(10);
        TestNbt.write(tag, blob);
    }
}
