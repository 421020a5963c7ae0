package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.Providers;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.template.Mirror;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.Rotation;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The structures that are a few of vanilla's templates. Those at y 90 move to the ground when they are written. */
final class SmallLayouts {
    private static final int UNSETTLED = 90;

    /** For each site of a cluster of ruins: the least and the greatest x, then z. */
    private static final int[][] RUIN_SITES = {
        {-15, -8, 17, 23},
        {-15, -8, 1, 7},
        {-15, -8, -12, -8},
        {1, 7, 17, 23},
        {1, 7, -12, -10},
        {17, 23, 19, 24},
        {17, 23, 1, 7},
        {17, 23, -12, -8}
    };

    private SmallLayouts() {}

    static Plan fossil(Attempt attempt, StructureLayout.NetherFossil fossil, BlockStates blocks) {
        Ground ground = attempt.ground();
        RandomSource random = attempt.random();
        BlockPos column = attempt.at(random.nextInt(16), 0, random.nextInt(16));
        int height = Providers.sample(fossil.height(), ground.heights(), random);
        int[] states = ground.baseColumn(column.x(), column.z());
        for (int y = Math.min(height, ground.heights().fillEnd()) - 1;
                y > Math.max(ground.heights().seaLevel(), ground.heights().fillMin() - 1);
                y--) {
            int floor = blocks.of(ground.palette().state(attempt.blockOf(states, y)));
            if (ground.palette().isAir(attempt.blockOf(states, y + 1))
                    && (blocks.is(floor, "soul_sand") || blocks.isSturdy(floor, Direction.UP))) {
                Pose pose = new Pose(column.atY(y), attempt.rotation());
                return Plan.of(
                        pose.position(),
                        () -> List.of(
                                attempt.piece("nefos", "nether_fossils/fossil_" + random.between(1, 14), pose, false)));
            }
        }
        return Plan.refused(column.atY(height), Refusal.NO_FLOOR);
    }

    static List<Piece> igloo(Attempt attempt) {
        Rotation rotation = attempt.rotation();
        List<Piece> pieces = new ArrayList<>();
        if (attempt.random().nextDouble() < 0.5) {
            int depth = attempt.random().between(4, 11);
            pieces.add(attempt.piece(
                    "iglu",
                    "igloo/bottom",
                    new Pose(attempt.at(0, UNSETTLED - 3 - 3 * depth, -2), rotation, Mirror.NONE, 3, 7),
                    true));
            for (int i = 1; i < depth; i++) {
                pieces.add(attempt.piece(
                        "iglu",
                        "igloo/middle",
                        new Pose(attempt.at(2, UNSETTLED - 3 * i, 4), rotation, Mirror.NONE, 1, 1),
                        true));
            }
        }
        pieces.add(attempt.piece(
                "iglu", "igloo/top", new Pose(attempt.at(0, UNSETTLED, 0), rotation, Mirror.NONE, 3, 5), true));
        return pieces;
    }

    static List<Piece> shipwreck(Attempt attempt, boolean isBeached) {
        List<String> names = new ArrayList<>();
        for (String wear : List.of("", "_degraded")) {
            names.add("with_mast" + wear);
            for (String lie : List.of("upsidedown_", "sideways_", "rightsideup_")
                    .subList(isBeached ? wear.isEmpty() ? 1 : 2 : 0, 3)) {
                Stream.of("full", "fronthalf", "backhalf").forEach(part -> names.add(lie + part + wear));
            }
        }
        Pose pose = new Pose(attempt.at(0, UNSETTLED, 0), attempt.rotation(), Mirror.NONE, 4, 15);
        return List.of(
                attempt.piece("shipwreck", "shipwreck/" + attempt.random().pick(names), pose, false));
    }

    static List<Piece> oceanRuin(Attempt attempt, StructureLayout.OceanRuin ruin) {
        RandomSource random = attempt.random();
        Pose pose = new Pose(attempt.at(0, UNSETTLED, 0), attempt.rotation());
        boolean isLarge = random.nextFloat() <= ruin.largeChance();
        List<Piece> pieces = new ArrayList<>(ruin(attempt, ruin, pose, isLarge));
        if (isLarge && random.nextFloat() <= ruin.clusterChance()) {
            BlockBox large = pose.box(new Coordinates(16, 1, 16));
            List<BlockPos> sites = new ArrayList<>();
            for (int[] site : RUIN_SITES) {
                sites.add(large.min().offset(random.between(site[0], site[1]), 0, random.between(site[2], site[3])));
            }
            for (int left = random.between(4, 8); left > 0; left--) {
                Pose small = new Pose(sites.remove(random.nextInt(sites.size())), attempt.rotation());
                if (!small.box(new Coordinates(6, 1, 7)).meets(large)) {
                    pieces.addAll(ruin(attempt, ruin, small, false));
                }
            }
        }
        return pieces;
    }

    private static List<Piece> ruin(Attempt attempt, StructureLayout.OceanRuin ruin, Pose pose, boolean isLarge) {
        RandomSource random = attempt.random();
        int number = !isLarge
                ? random.between(1, 8)
                : ruin.isWarm() ? random.between(4, 7) : random.pick(List.of(1, 2, 3, 8));
        BiFunction<String, Float, Piece> layer = (name, integrity) -> attempt.piece(
                "orp",
                "underwater_ruin/" + (isLarge ? "big_" : "") + name + "_" + number,
                pose,
                false,
                List.of(new Processor.BlockRot(ruin.at(), integrity, null)),
                List.of());
        float integrity = isLarge ? 0.9f : 0.8f;
        return ruin.isWarm()
                ? List.of(layer.apply("warm", integrity))
                : List.of(layer.apply("brick", integrity), layer.apply("cracked", 0.7f), layer.apply("mossy", 0.5f));
    }
}
