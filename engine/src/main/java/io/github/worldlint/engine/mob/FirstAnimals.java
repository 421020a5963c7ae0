package io.github.worldlint.engine.mob;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.StateTable;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.Providers;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.mob.MobFacts;
import io.github.worldlint.schema.model.mob.MobType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Places the animals that a new chunk of a noise generator starts with. One thread at a time may use it. */
public final class FirstAnimals {
    private static final float DEFAULT_PROBABILITY = 0.1f;
    private static final float GREATEST_PROBABILITY = 0.9999999f;
    private static final int ATTEMPTS = 4;
    private static final int STRIDE = 5;

    /** What a member of a group is charged, which allows 100,000 in a chunk. */
    private static final int MEMBER_WORK = 20 * Work.PLACEMENT;

    private final Worldgen worldgen;
    private final DimensionType type;
    private final Heights heights;
    private final MobFacts facts;
    private final BlockStates blocks;
    private final StateTable table;
    private final Map<Id, SpawnRules> rules = new HashMap<>();

    public FirstAnimals(Worldgen worldgen, DimensionType type, Heights heights) {
        this.worldgen = worldgen;
        this.type = type;
        this.heights = heights;
        facts = worldgen.mobFacts();
        blocks = BlockStates.of(worldgen);
        table = StateTable.of(worldgen);
    }

    /** The random that the game gives a chunk for its animals. */
    public static LegacyRandom randomFor(long seed, int chunkX, int chunkZ) {
        LegacyRandom random = new LegacyRandom(seed);
        long a = random.nextLong() | 1;
        long b = random.nextLong() | 1;
        random.reseed(((chunkX << 4) * a + (chunkZ << 4) * b) ^ seed);
        return random;
    }

    /** In the order in which they are placed. */
    public List<Entity> place(LitRegion region, RandomSource random) {
        int top = heights.levelEnd() - 1;
        BiomeSpawns own = spawnsOf(region.centre().biome(0, top, 0));
        List<Weighted<BiomeSpawns.Spawn>> creatures = creatures(own);
        List<Entity> placed = new ArrayList<>();
        if (creatures.stream().allMatch(entry -> entry.weight() == 0)) {
            return placed;
        }
        BiomeSpawns stored =
                facts.hasSpawners() ? own : spawnsOf(region.centre().storedBiome(0, top, 0));
        float probability = Math.min(
                GREATEST_PROBABILITY,
                stored.probability().applyTo(type.mobs().spawns().probability().applyTo(DEFAULT_PROBABILITY)));
        Work work = Work.bounded();
        while (random.chance(probability)) {
            BiomeSpawns.Spawn spawn = random.pickWeighted(creatures);
            int count = Providers.sample(spawn.count(), random);
            if (facts.hasSpawners() && spawn.count() instanceof IntProvider.Constant) {
                random.skip(1);
            }
            work.charge(spawn, (long) MEMBER_WORK * Math.max(1, count));
            Group group = new Group(region, rulesOf(spawn.entity().id()), random);
            for (int member = 0; member < count; member++) {
                group.placeMember().ifPresent(placed::add);
            }
        }
        return placed;
    }

    private BiomeSpawns spawnsOf(Id biome) {
        return worldgen.find(BiomeSpawns.class, biome).orElseThrow();
    }

    private List<Weighted<BiomeSpawns.Spawn>> creatures(BiomeSpawns biome) {
        List<BiomeSpawns.Spawn> inherited =
                biome.replaces() ? List.of() : type.mobs().spawns().byCategory().getOrDefault("creature", List.of());
        return biome.byCategory().getOrDefault("creature", inherited).stream()
                .map(spawn -> new Weighted<>(spawn, spawn.weight()))
                .toList();
    }

    /** The game takes a pig for whatever is of the category {@code misc}. */
    private SpawnRules rulesOf(Id entity) {
        Id mob = facts.mobs().containsKey(entity) ? entity : Id.minecraft("pig");
        return rules.computeIfAbsent(
                mob,
                first -> new SpawnRules(
                        worldgen, Objects.requireNonNull(facts.mobs().get(mob)), type, heights));
    }

    /** Its members share a cursor, which wanders from where the group starts. */
    private final class Group {
        private final LitRegion region;
        private final Chunk chunk;
        private final SpawnRules rules;
        private final MobType mob;
        private final RandomSource random;
        private final int startX;
        private final int startZ;
        private int x;
        private int z;

        Group(LitRegion region, SpawnRules rules, RandomSource random) {
            this.region = region;
            this.chunk = region.centre();
            this.rules = rules;
            this.mob = rules.mob();
            this.random = random;
            startX = (chunk.x() << 4) + random.nextInt(16);
            startZ = (chunk.z() << 4) + random.nextInt(16);
            x = startX;
            z = startZ;
        }

        Optional<Entity> placeMember() {
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                int y = height();
                Entity placed = null;
                if (rules.hasMedium(chunk, x, y, z)) {
                    double atX = clamp(x);
                    double atZ = clamp(z);
                    BlockPos pos = new BlockPos((int) Math.floor(atX), y, (int) Math.floor(atZ));
                    // The game tests an ocelot's ground only once it stands there.
                    boolean isTestedLate = mob.is("ocelot");
                    if (new MobBox(atX, y, atZ, mob.width() * mob.boxScale(), mob.height() * mob.boxScale())
                                    .collides(region, table)
                            || (!isTestedLate && !meetsConditions(pos))) {
                        // The cursor stays, so every further attempt fails in the same way.
                        return Optional.empty();
                    }
                    float yaw = random.nextFloat() * 360f;
                    if (rules.isComfortable(
                                    region.state(pos.x(), y - 1, pos.z()),
                                    Math.max(
                                            region.sky().at(pos.x(), y, pos.z()),
                                            region.block().at(pos.x(), y, pos.z())))
                            && (mob.mayBeWet()
                                    || !new MobBox(atX, y, atZ, mob.width(), mob.height()).isWet(region, blocks))
                            && (!isTestedLate || meetsConditions(pos))) {
                        placed = new Entity(mob.id().toString(), atX, y, atZ, yaw, 0);
                    }
                }
                move();
                if (placed != null) {
                    return Optional.of(placed);
                }
            }
            return Optional.empty();
        }

        private boolean meetsConditions(BlockPos pos) {
            int sky = region.sky().at(pos.x(), pos.y(), pos.z());
            int block = region.block().at(pos.x(), pos.y(), pos.z());
            return rules.meets(
                    chunk,
                    pos,
                    chunk.biome(pos.x(), pos.y(), pos.z()),
                    condition -> rules.allowsHeight(condition, pos.y()) && rules.allowsLight(condition, sky, block));
        }

        /** Keeps the mob its own width from the chunk's border. */
        private double clamp(int coordinate) {
            double corner = coordinate & ~15;
            return coordinate < corner + mob.width()
                    ? corner + mob.width()
                    : Math.min(coordinate, corner + 16 - mob.width());
        }

        private int height() {
            int y = chunk.heightmap(mob.heightmap(), x, z);
            if (type.hasCeiling()) {
                do {
                    y--;
                } while (!BlockStates.isAir(region.state(x, y, z)));
                do {
                    y--;
                } while (BlockStates.isAir(region.state(x, y, z)) && y > chunk.minY());
            }
            return mob.medium() == MobType.Medium.ON_GROUND && isWalkable(region.state(x, y - 1, z)) ? y - 1 : y;
        }

        private boolean isWalkable(int state) {
            return blocks.is(state, "snow")
                    ? Integer.parseInt(blocks.value(state, "layers")) < 5
                    : !blocks.form(state).isSolid() && !blocks.is(state, "lava");
        }

        private void move() {
            x += random.spread(STRIDE);
            z += random.spread(STRIDE);
            while (x >> 4 != chunk.x() || z >> 4 != chunk.z()) {
                x = startX + random.spread(STRIDE);
                z = startZ + random.spread(STRIDE);
            }
        }
    }
}
