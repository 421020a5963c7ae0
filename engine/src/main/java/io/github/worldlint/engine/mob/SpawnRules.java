package io.github.worldlint.engine.mob;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.block.StateTable;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.random.IntBounds;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.mob.MobType;
import io.github.worldlint.schema.model.mob.SpawnCondition;
import io.github.worldlint.schema.model.mob.StateFacts;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one kind of mob may stand in one dimension, under the packs' tags. Every chance counts as passed. A position is the block
 * of its feet, in a decorated chunk. Safe to share between threads.
 */
public final class SpawnRules {
    private static final List<String> HARMFUL = List.of("wither_rose", "sweet_berry_bush", "cactus", "powder_snow");

    /** @param ground null for any */
    private record Bound(SpawnCondition condition, @Nullable BitSet ground, BitSet notGround, Predicate<Id> biome) {}

    private final MobType mob;
    private final DimensionType.Mobs dimension;
    private final int seaLevel;
    private final BlockStates blocks;
    private final StateTable table;
    private final BitSet immuneTo;
    private final BitSet harmful;
    private final BitSet barred;
    private final BitSet comfortable;
    private final List<Bound> anyOf;

    /** @throws UnusableException if a tag needs game data that is not at hand */
    public SpawnRules(Worldgen worldgen, MobType mob, DimensionType type, Heights heights) {
        this.mob = mob;
        dimension = type.mobs();
        seaLevel = seaLevel(worldgen, heights);
        blocks = BlockStates.of(worldgen);
        table = StateTable.of(worldgen);
        immuneTo = blocks.statesOfTag(worldgen.codeTag(Registry.BLOCK, mob.immuneTo()));
        harmful = blocks.statesOfTag(HARMFUL.stream().map(Id::minecraft).toList());
        barred = blocks.statesOfTag(worldgen.codeTag(Registry.BLOCK, Id.minecraft("prevent_mob_spawning_inside")));
        comfortable = blocks.statesOfTag(members(worldgen, mob.comfortableGround()));
        anyOf = mob.anyOf().stream()
                .map(condition -> new Bound(
                        condition,
                        condition.ground().isEmpty() ? null : blocks.statesOfTag(members(worldgen, condition.ground())),
                        blocks.statesOfTag(members(worldgen, condition.notGround())),
                        biomeTest(worldgen, condition)))
                .toList();
    }

    /** The sea level from which mobs count. */
    public static int seaLevel(Worldgen worldgen, Heights heights) {
        return worldgen.mobFacts().fixedSeaLevel().orElse(heights.seaLevel());
    }

    /** The blocks that some blocks and tags stand for. */
    public static List<Id> members(Worldgen worldgen, List<Key> keys) {
        return keys.stream()
                .flatMap(key -> key.isTag() ? worldgen.codeTag(Registry.BLOCK, key.id()).stream() : Stream.of(key.id()))
                .distinct()
                .toList();
    }

    private static Predicate<Id> biomeTest(Worldgen worldgen, SpawnCondition condition) {
        Id tag = condition.biome() == null ? condition.notBiome() : condition.biome();
        Set<Id> members = tag == null ? Set.of() : Set.copyOf(worldgen.codeTag(Registry.BIOME, tag));
        return biome -> members.contains(biome) == (condition.biome() != null);
    }

    public MobType mob() {
        return mob;
    }

    /** Those of its conditions that can hold in a biome. */
    public List<SpawnCondition> conditionsIn(Id biome) {
        return anyOf.stream()
                .filter(bound -> bound.biome().test(biome))
                .map(Bound::condition)
                .toList();
    }

    /** Air outside the level. */
    static int state(Chunk chunk, int x, int y, int z) {
        return y < chunk.minY() || y >= chunk.minY() + chunk.height() ? BlockStates.AIR : chunk.get(x, y, z);
    }

    /** Whether the position has the ground, the water or the lava that the mob lives on or in. */
    public boolean hasMedium(Chunk chunk, int x, int y, int z) {
        return switch (mob.medium()) {
            case ON_GROUND ->
                isFloor(state(chunk, x, y - 1, z))
                        && isFree(state(chunk, x, y, z))
                        && isFree(state(chunk, x, y + 1, z));
            case IN_WATER ->
                blocks.fluid(state(chunk, x, y, z)).isWater()
                        && !table.facts(state(chunk, x, y + 1, z)).isConductor();
            case IN_LAVA -> blocks.fluid(state(chunk, x, y, z)).isLava();
            case NO_RESTRICTIONS -> true;
        };
    }

    /** Whether a condition holds as far as blocks decide it, and passes a test of its heights or its light. */
    public boolean meets(Chunk chunk, BlockPos pos, Id biome, Predicate<SpawnCondition> rest) {
        int ground = state(chunk, pos.x(), pos.y() - 1, pos.z());
        for (Bound bound : anyOf) {
            if ((bound.ground() == null || bound.ground().get(ground))
                    && !bound.notGround().get(ground)
                    && rest.test(bound.condition())
                    && bound.biome().test(biome)
                    && hasNeeds(bound.condition(), chunk, pos)) {
                return true;
            }
        }
        return false;
    }

    public boolean allowsHeight(SpawnCondition condition, int y) {
        return condition.allowsHeight(y, seaLevel);
    }

    /** While a chunk is generated, when nothing darkens the sky. */
    boolean allowsLight(SpawnCondition condition, int sky, int block) {
        int raw = Math.max(sky, block);
        return condition.rawLight().holds(raw)
                && block <= condition.maxBlockLight()
                && (sky == 15 || !condition.needs().contains(SpawnCondition.Need.SEES_SKY))
                && (!condition.needs().contains(SpawnCondition.Need.DARK)
                        || (block <= dimension.monsterBlockLight()
                                && raw <= IntBounds.of(dimension.monsterLight()).max()));
    }

    boolean isComfortable(int ground, int light) {
        float share = light / 15f;
        float curved = share / (4 - 3 * share);
        float brightness = curved + dimension.ambientLight().get() * (1 - curved);
        return comfortable.get(ground)
                || switch (mob.comfort()) {
                    case BRIGHT -> brightness >= 0.5f;
                    case DIM -> brightness <= 0.5f;
                    case ANY -> true;
                };
    }

    private boolean hasNeeds(SpawnCondition condition, Chunk chunk, BlockPos pos) {
        int x = pos.x();
        int y = pos.y();
        int z = pos.z();
        for (SpawnCondition.Need need : condition.needs()) {
            boolean holds = switch (need) {
                case FLOOR -> isFloor(state(chunk, x, y - 1, z));
                case BELOW_SURFACE -> y < chunk.heightmap(Heightmap.WORLD_SURFACE, x, z);
                case WATER_HERE -> blocks.is(state(chunk, x, y, z), "water");
                case WATER_ABOVE -> blocks.is(state(chunk, x, y + 1, z), "water");
                case WATER_BELOW -> blocks.fluid(state(chunk, x, y - 1, z)).isWater();
                case AIR_OVER_LAVA -> hasAirOverLava(chunk, x, y, z);
                case DARK, SEES_SKY -> true;
            };
            if (!holds) {
                return false;
            }
        }
        return true;
    }

    private boolean hasAirOverLava(Chunk chunk, int x, int y, int z) {
        int above = y + 1;
        while (blocks.fluid(state(chunk, x, above, z)).isLava()) {
            above++;
        }
        return BlockStates.isAir(state(chunk, x, above, z));
    }

    private boolean isFloor(int state) {
        return switch (table.facts(state).floor()) {
            case NONE -> false;
            case EVERY_MOB -> true;
            case FIRE_IMMUNE -> mob.isFireImmune();
            case POLAR_BEAR -> mob.is("polar_bear");
            case OCELOT_AND_PARROT -> mob.is("ocelot", "parrot");
        };
    }

    private boolean isFree(int state) {
        StateFacts facts = table.facts(state);
        boolean harms = (harmful.get(state) || (facts.isBurning() && !mob.isFireImmune())) && !immuneTo.get(state);
        return !table.isFullCube(state)
                && !facts.isSignal()
                && blocks.fluid(state) == Fluid.EMPTY
                && !barred.get(state)
                && !harms;
    }
}
