package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.structure.Rotation;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Each type's rule for whether a structure starts in a chunk, and with which pieces. Safe to share between threads. */
public final class StartRules {
    private static final int MONUMENT_MARGIN = 29;
    private static final int LEAST_HEIGHT = 60;

    /**
     * A try, up to its verdict.
     *
     * @param testPoint where the biome is tested, or where the try failed before that
     * @param refusal null if it starts
     * @param firstPiece of a jigsaw structure, which then needs no assembly
     */
    public record Verdict(BlockPos testPoint, @Nullable Refusal refusal, Piece.@Nullable Pooled firstPiece) {}

    private final Worldgen worldgen;
    private final Ground ground;
    private final Pools pools;
    private final Map<Structure, Set<Id>> biomes = Collections.synchronizedMap(new IdentityHashMap<>());

    public StartRules(Worldgen worldgen, Ground ground) {
        this.worldgen = worldgen;
        this.ground = ground;
        this.pools = new Pools(worldgen);
    }

    public Set<Id> biomesOf(Structure structure) {
        return biomes.computeIfAbsent(
                structure,
                same -> structure.biomes().refs(worldgen, Registry.BIOME).stream()
                        .map(Ref::id)
                        .collect(Collectors.toSet()));
    }

    /** It takes no notice of the structure's set. */
    public Verdict test(Structure structure, ChunkPos chunk) {
        Plan plan = plan(structure, chunk);
        return new Verdict(plan.testPoint(), refusal(structure, plan), plan.firstPiece());
    }

    /** The pieces that it has there, or would have if its biome and the ground allowed it. */
    public List<Piece> pieces(Structure structure, ChunkPos chunk) {
        Plan plan = plan(structure, chunk);
        return plan.refusal() == null ? List.copyOf(plan.layout().get()) : List.of();
    }

    public Optional<StructureStart> start(Id id, Structure structure, ChunkPos chunk) {
        Plan plan = plan(structure, chunk);
        if (refusal(structure, plan) != null) {
            return Optional.empty();
        }
        List<Piece> pieces = List.copyOf(plan.layout().get());
        return Optional.of(new StructureStart(id, structure, chunk, plan.testPoint(), pieces, Piece.around(pieces)));
    }

    private @Nullable Refusal refusal(Structure structure, Plan plan) {
        if (plan.refusal() != null) {
            return plan.refusal();
        }
        Set<Id> allowed = biomesOf(structure);
        BlockPos point = plan.testPoint();
        Heights heights = ground.heights();
        boolean hasBiome = allowed.contains(ground.biomeAt(point.x(), point.y(), point.z()));
        // The game first looks for the biome in the level's part of the column, which matters only for a point outside
        // it.
        if (hasBiome
                && structure.layout() instanceof StructureLayout.Jigsaw jigsaw
                && jigsaw.projection() != null
                && (point.y() < heights.levelMin() || point.y() >= heights.levelEnd())) {
            hasBiome = IntStream.range(0, heights.levelHeight() / 4)
                    .anyMatch(quart ->
                            allowed.contains(ground.biomeAt(point.x(), heights.levelMin() + 4 * quart, point.z())));
        }
        Refusal own = hasBiome ? plan.condition().get() : Refusal.BIOME;
        return own == null
                        && !structure.conditions().stream()
                                .allMatch(condition -> new StartConditions(ground).holds(condition, point))
                ? Refusal.CONDITION
                : own;
    }

    private Plan plan(Structure structure, ChunkPos chunk) {
        Attempt attempt = Attempt.of(ground, pools, chunk);
        StructureLayout layout = structure.layout();
        if (layout instanceof StructureLayout.Jigsaw jigsaw) {
            return JigsawStart.plan(attempt, jigsaw);
        } else if (layout instanceof StructureLayout.Builtin builtin) {
            return builtin(attempt, builtin.type());
        } else if (layout instanceof StructureLayout.Mineshaft mineshaft) {
            return new Mineshaft(attempt).plan(mineshaft.isMesa());
        } else if (layout instanceof StructureLayout.NetherFossil fossil) {
            return SmallLayouts.fossil(attempt, fossil, BlockStates.of(worldgen));
        } else if (layout instanceof StructureLayout.RuinedPortal portal) {
            return RuinedPortals.plan(attempt, portal, worldgen);
        } else if (layout instanceof StructureLayout.Shipwreck wreck) {
            return Plan.of(
                    middle(attempt, !wreck.isBeached()), () -> SmallLayouts.shipwreck(attempt, wreck.isBeached()));
        } else if (layout instanceof StructureLayout.OceanRuin ruin) {
            return Plan.of(middle(attempt, true), () -> SmallLayouts.oceanRuin(attempt, ruin));
        }
        throw GenerationException.unknown(structure.writtenType());
    }

    private Plan builtin(Attempt attempt, StructureLayout.BuiltinType type) {
        BlockPos corner = attempt.at(0, 64, 0);
        return switch (type) {
            case BURIED_TREASURE ->
                Plan.of(
                        middle(attempt, true),
                        () -> List.of(new Piece.Coded(
                                "btp", BlockBox.around(attempt.at(9, 90, 9), 0, 0, 0), Direction.NORTH, 0, List.of())));
            case IGLOO -> Plan.of(middle(attempt, false), () -> SmallLayouts.igloo(attempt));
            case SWAMP_HUT ->
                Plan.of(middle(attempt, false), () -> List.of(Rooms.upright(attempt, "tesh", corner, 7, 7, 9)));
            case DESERT_PYRAMID -> temple(attempt, "tedp", 21, 15, 21);
            case JUNGLE_TEMPLE -> temple(attempt, "tejp", 12, 10, 15);
            case OCEAN_MONUMENT ->
                Plan.of(
                                middle(attempt, true),
                                () -> List.of(Rooms.upright(
                                        attempt,
                                        "omb",
                                        attempt.at(
                                                -MONUMENT_MARGIN,
                                                39 + ground.heights().changes().monumentOffset(),
                                                -MONUMENT_MARGIN),
                                        58,
                                        23,
                                        58)))
                        .unless(
                                Refusal.SURROUNDINGS,
                                () -> !isAtSea(attempt.at(9, ground.heights().seaLevel(), 9)));
            case FORTRESS -> Plan.of(corner, () -> new Fortress(attempt).layOut());
            case STRONGHOLD -> Plan.of(corner.atY(0), () -> Stronghold.layOut(attempt));
            case END_CITY -> onHighGround(attempt, origin -> new EndCity(attempt).layOut(origin));
            case WOODLAND_MANSION -> onHighGround(attempt, origin -> new Mansion(attempt, origin).layOut());
        };
    }

    private static BlockPos middle(Attempt attempt, boolean isUnderWater) {
        return attempt.top(attempt.at(8, 0, 8), isUnderWater ? Heightmap.OCEAN_FLOOR_WG : Heightmap.WORLD_SURFACE_WG);
    }

    private Plan temple(Attempt attempt, String type, int width, int height, int length) {
        BlockPos corner = attempt.at(0, 64, 0);
        return Plan.of(
                        middle(attempt, false),
                        () -> List.of(Rooms.upright(attempt, type, corner, width, height, length)))
                .unless(
                        Refusal.BELOW_SEA,
                        () -> attempt.lowest(corner, width, length)
                                < ground.heights().seaLevel());
    }

    private static Plan onHighGround(Attempt attempt, Function<Pose, List<? extends Piece>> layout) {
        Rotation rotation = attempt.rotation();
        Coordinates reach = rotation.turn(new Coordinates(5, 0, 5));
        BlockPos origin = attempt.at(7, attempt.lowest(attempt.at(7, 0, 7), reach.x(), reach.z()), 7);
        return Plan.of(origin, () -> layout.apply(new Pose(origin, rotation)))
                .unless(Refusal.BELOW_60, () -> origin.y() < LEAST_HEIGHT);
    }

    private boolean isAtSea(BlockPos centre) {
        List<Id> seas = worldgen.tag(Registry.BIOME, Id.minecraft("required_ocean_monument_surrounding"));
        BlockBox near = BlockBox.around(centre, MONUMENT_MARGIN, MONUMENT_MARGIN, MONUMENT_MARGIN);
        for (BlockPos quart : new BlockBox(quart(near.min()), quart(near.max()))) {
            if (!seas.contains(ground.biomeAt(4 * quart.x(), 4 * quart.y(), 4 * quart.z()))) {
                return false;
            }
        }
        return true;
    }

    private static BlockPos quart(BlockPos pos) {
        return new BlockPos(pos.x() >> 2, pos.y() >> 2, pos.z() >> 2);
    }
}
