package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.biome.BiomeTemperature;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.template.Mirror;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses a ruined portal's setup, template and height. */
final class RuinedPortals {
    /** How far above the level's bottom it stays. */
    private static final int CLEARANCE = 15;

    private RuinedPortals() {}

    static Plan plan(Attempt attempt, StructureLayout.RuinedPortal portal, Worldgen worldgen) {
        Ground ground = attempt.ground();
        RandomSource random = attempt.random();
        int number = chooseSetup(portal, random);
        StructureLayout.PortalSetup setup = portal.setups().get(number);
        float chance = setup.airPocketChance();
        boolean hasPocket = chance == 1 || (chance != 0 && random.chance(chance));
        String path = "ruined_portal/"
                + (random.chance(0.05f) ? "giant_portal_" + random.between(1, 3) : "portal_" + random.between(1, 10));
        Coordinates size = attempt.pools().outline(Id.minecraft(path)).size();
        Pose low = new Pose(
                attempt.at(0, 0, 0),
                attempt.rotation(),
                random.chance(0.5f) ? Mirror.NONE : Mirror.FRONT_BACK,
                size.x() / 2,
                size.z() / 2);
        Pose pose = low.moved(0, height(attempt, setup.placement(), hasPocket, low.box(size)), 0);
        BlockPos at = pose.position();
        return Plan.of(at, () -> {
            boolean isCold = setup.canBeCold()
                    && BiomeTemperature.at(
                                    worldgen.biome(ground.biomeAt(at.x(), at.y(), at.z())),
                                    ground.heights(),
                                    at.x(),
                                    at.y(),
                                    at.z())
                            < 0.15f;
            List<Processor> processors = List.of(
                    new Processor.BlockAge(portal.at(), setup.mossiness()),
                    new Processor.Builtin(portal.at(), Processor.BuiltinType.LAVA_SUBMERGED_BLOCK),
                    new Processor.Builtin(portal.at(), Processor.BuiltinType.JIGSAW_REPLACEMENT),
                    new Processor.Builtin(
                            portal.at(),
                            setup.isBlackstone()
                                    ? Processor.BuiltinType.BLACKSTONE_REPLACE
                                    : Processor.BuiltinType.NOP));
            return List.of(attempt.piece("rupo", path, pose, hasPocket, processors, List.of(number, isCold ? 1 : 0)));
        });
    }

    private static int chooseSetup(StructureLayout.RuinedPortal portal, RandomSource random) {
        List<StructureLayout.PortalSetup> setups = portal.setups();
        if (setups.size() == 1) {
            return 0;
        }
        float total = 0;
        for (StructureLayout.PortalSetup setup : setups) {
            total += setup.weight();
        }
        float left = random.nextFloat();
        for (int i = 0; i < setups.size(); i++) {
            left -= setups.get(i).weight() / total;
            if (left < 0) {
                return i;
            }
        }
        throw new GenerationException(
                portal.at(), "The weights of this portal's setups choose none, on which the game throws.");
    }

    private static int height(
            Attempt attempt, StructureLayout.PortalPlacement placement, boolean hasPocket, BlockBox box) {
        Ground ground = attempt.ground();
        RandomSource random = attempt.random();
        Heightmap map = placement == StructureLayout.PortalPlacement.ON_OCEAN_FLOOR
                ? Heightmap.OCEAN_FLOOR_WG
                : Heightmap.WORLD_SURFACE_WG;
        int surface = attempt.top(box.middle(), map).y();
        int sunk = surface - box.sizeY();
        int lowest = ground.heights().levelMin() + CLEARANCE;
        int first = switch (placement) {
            case ON_LAND_SURFACE, ON_OCEAN_FLOOR -> surface;
            case PARTLY_BURIED -> sunk + random.between(2, 8);
            case IN_MOUNTAIN -> 70 < sunk ? random.between(70, sunk) : sunk;
            case UNDERGROUND -> lowest < sunk ? random.between(lowest, sunk) : sunk;
            case IN_NETHER ->
                hasPocket
                        ? random.between(32, 100)
                        : random.chance(0.5f) ? random.between(27, 29) : random.between(29, 100);
        };
        List<int[]> corners = Stream.of(box.min(), box.max())
                .flatMap(a -> Stream.of(box.min(), box.max()).map(b -> ground.baseColumn(a.x(), b.z())))
                .toList();
        return IntStream.iterate(first, y -> y - 1)
                .filter(y -> y <= lowest
                        || corners.stream()
                                        .filter(column -> ground.palette().counts(map, attempt.blockOf(column, y)))
                                        .count()
                                >= 3)
                .findFirst()
                .orElseThrow();
    }
}
