package io.github.worldlint.engine.feature.plant;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.Survival;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlantFeature;

/** The feature {@code root_system}: a feature on the surface, with roots down to the cave that it started in. */
public final class RootSystems {
    private RootSystems() {}

    public static boolean place(FeatureContext level, PlantFeature.RootSystem system, BlockPos origin) {
        if (!level.isAir(origin)) {
            return false;
        }
        for (int up = 0; up < system.columnMaxHeight(); up++) {
            BlockPos pos = origin.above(up + 1);
            if (level.height(Heightmap.WORLD_SURFACE, pos) < pos.y()) {
                break;
            }
            if (level.holds(system.allowedTreePosition(), pos) && hasRoom(level, system, pos)) {
                if (level.fluid(pos.below()).isLava() || !level.isSolid(pos.below())) {
                    break;
                }
                if (level.place(system.feature(), pos)) {
                    growRoots(level, system, origin, up);
                    break;
                }
            }
        }
        return true;
    }

    private static boolean hasRoom(FeatureContext level, PlantFeature.RootSystem system, BlockPos pos) {
        for (int up = 1; up <= system.requiredVerticalSpace(); up++) {
            if (!level.isAir(pos.above(up))
                    && !(up < system.allowedVerticalWater()
                            && level.fluid(pos.above(up)).isWater())) {
                return false;
            }
        }
        int deviation = system.maxLevelDeviation();
        return system.levelTestDistance() == 0
                || Direction.SIDES.stream()
                        .map(side -> pos.toward(side, system.levelTestDistance()))
                        .allMatch(far -> level.isAir(far.above(deviation)) && !level.isAir(far.above(-deviation)));
    }

    private static void growRoots(FeatureContext level, PlantFeature.RootSystem system, BlockPos origin, int height) {
        RandomSource random = level.random();
        PlantFeature.Roots roots = system.roots();
        for (int i = 0; i < height * roots.attempts(); i++) {
            BlockPos pos =
                    origin.offset(random.spread(roots.radius()), i / roots.attempts(), random.spread(roots.radius()));
            if (level.is(pos, system.rootReplaceable())) {
                level.set(pos, roots.provider());
            }
        }
        PlantFeature.Roots hanging = system.hangingRoots();
        for (int i = 0; i < hanging.attempts(); i++) {
            BlockPos pos = origin.offset(
                    random.spread(hanging.radius()),
                    random.spread(system.hangingRootsVerticalSpan()),
                    random.spread(hanging.radius()));
            if (level.isAir(pos)) {
                int state = level.provide(hanging.provider(), pos);
                if (Survival.survives(level, state, pos) && level.isSupported(pos, Direction.UP)) {
                    level.set(pos, state);
                }
            }
        }
    }
}
