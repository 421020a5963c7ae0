package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.biome.BiomeTemperature;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.random.IntBounds;
import io.github.worldlint.engine.random.Providers;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What each placement modifier makes of a position. All its draws are made before any of the results goes on. */
final class Modifiers {
    private static final int MOST_WITH_LUCK = 16;

    private Modifiers() {}

    static List<BlockPos> apply(FeatureContext level, PlacementModifier modifier, BlockPos pos) {
        RandomSource random = level.random();
        if (modifier instanceof PlacementModifier.InSquare) {
            return List.of(pos.offset(random.nextInt(16), 0, random.nextInt(16)));
        } else if (modifier instanceof PlacementModifier.Offset offset) {
            return List.of(pos.offset(level.sample(offset.x()), level.sample(offset.y()), level.sample(offset.z())));
        } else if (modifier instanceof PlacementModifier.BlockPredicateFilter filter) {
            return keepIf(level.holds(filter.predicate(), pos), pos);
        } else if (modifier instanceof PlacementModifier.BiomeFilter) {
            return keepIf(level.isListedAt(pos), pos);
        } else if (modifier instanceof PlacementModifier.HeightRange range) {
            return List.of(pos.atY(Providers.sample(range.height(), level.heights(), random)));
        } else if (modifier instanceof PlacementModifier.OnHeightmap surface) {
            int y = level.height(surface.heightmap(), pos);
            return keepIf(y > level.minY(), pos.atY(y));
        } else if (modifier instanceof PlacementModifier.SurfaceRelativeThresholdFilter filter) {
            long above = (long) pos.y() - level.height(filter.heightmap(), pos);
            return keepIf(above >= filter.minInclusive() && above <= filter.maxInclusive(), pos);
        } else if (modifier instanceof PlacementModifier.SurfaceWaterDepthFilter filter) {
            return keepIf(
                    level.height(Heightmap.WORLD_SURFACE, pos) - level.height(Heightmap.OCEAN_FLOOR, pos)
                            <= filter.maxWaterDepth(),
                    pos);
        } else if (modifier instanceof PlacementModifier.EnvironmentScan scan) {
            return scan(level, scan, pos);
        } else if (modifier instanceof PlacementModifier.CountOnEveryLayer layers) {
            return onEveryLayer(level, layers.count(), pos);
        } else if (modifier instanceof PlacementModifier.Cuboid cuboid) {
            return cuboid(level, cuboid, pos);
        } else if (modifier instanceof PlacementModifier.RandomlySelected choice) {
            return apply(level, random.pick(choice.placements()), pos);
        } else if (modifier instanceof PlacementModifier.FixedPlacement fixed) {
            level.charge(fixed.positions().size());
            return fixed.positions().stream()
                    .filter(at -> at.x() >> 4 == pos.x() >> 4 && at.z() >> 4 == pos.z() >> 4)
                    .map(at -> new BlockPos(at.x(), at.y(), at.z()))
                    .toList();
        } else if (modifier instanceof PlacementModifier.CarvingMask mask) {
            // No carver of 1.21.1 belongs to the liquid step.
            return mask.isLiquid() ? List.of() : level.carved(pos);
        }
        int count = Math.max(0, count(level, modifier, pos));
        return Collections.nCopies(
                level.isLucky() ? Math.min(Math.max(count, canGiveAny(modifier) ? 1 : 0), MOST_WITH_LUCK) : count, pos);
    }

    private static List<BlockPos> keepIf(boolean isKept, BlockPos pos) {
        return isKept ? List.of(pos) : List.of();
    }

    /** For the types that only repeat or drop a position, whatever the blocks are. */
    private static int count(FeatureContext level, PlacementModifier modifier, BlockPos pos) {
        if (modifier instanceof PlacementModifier.Count count) {
            return level.sample(count.count());
        } else if (modifier instanceof PlacementModifier.RarityFilter rarity) {
            return level.random().chance(1f / rarity.chance()) ? 1 : 0;
        } else if (modifier instanceof PlacementModifier.RandomChance chance) {
            return level.random().chance(chance.chance()) ? 1 : 0;
        } else if (modifier instanceof PlacementModifier.NoiseBasedCount noisy) {
            return noisyCount(
                    noisy, BiomeTemperature.infoNoise(pos.x() / noisy.noiseFactor(), pos.z() / noisy.noiseFactor()));
        } else if (modifier instanceof PlacementModifier.NoiseThresholdCount noisy) {
            return BiomeTemperature.infoNoise(pos.x() / 200.0, pos.z() / 200.0) < noisy.noiseLevel()
                    ? noisy.belowNoise()
                    : noisy.aboveNoise();
        }
        throw GenerationException.unknown(modifier);
    }

    private static int noisyCount(PlacementModifier.NoiseBasedCount count, double noise) {
        return (int) Math.ceil((noise + count.noiseOffset()) * count.noiseToCountRatio());
    }

    /** Whether a count is above 0 anywhere. The noise lies between -1 and 1. */
    private static boolean canGiveAny(PlacementModifier modifier) {
        if (modifier instanceof PlacementModifier.Count count) {
            return IntBounds.of(count.count()).max() > 0;
        } else if (modifier instanceof PlacementModifier.NoiseBasedCount noisy) {
            return noisyCount(noisy, -1) > 0 || noisyCount(noisy, 1) > 0;
        } else if (modifier instanceof PlacementModifier.NoiseThresholdCount noisy) {
            return (noisy.noiseLevel() > -1 && noisy.belowNoise() > 0)
                    || (noisy.noiseLevel() < 1 && noisy.aboveNoise() > 0);
        }
        return !(modifier instanceof PlacementModifier.RandomChance chance) || chance.chance() > 0;
    }

    private static List<BlockPos> scan(FeatureContext level, PlacementModifier.EnvironmentScan scan, BlockPos start) {
        BlockPredicate allowed = scan.allowed();
        if (allowed != null && !level.holds(allowed, start)) {
            return List.of();
        }
        BlockPos pos = start;
        for (int step = 0; step < scan.maxSteps(); step++) {
            if (level.holds(scan.target(), pos)) {
                return List.of(pos);
            }
            pos = pos.toward(scan.direction());
            if (!level.isInLevel(pos.y())) {
                return List.of();
            }
            if (allowed != null && !level.holds(allowed, pos)) {
                break;
            }
        }
        return keepIf(level.holds(scan.target(), pos), pos);
    }

    private static List<BlockPos> onEveryLayer(FeatureContext level, IntProvider count, BlockPos pos) {
        List<BlockPos> floors = new ArrayList<>();
        int least = level.isLucky() && IntBounds.of(count).max() > 0 ? 1 : 0;
        for (int layer = 0, found = -1; found < floors.size(); layer++) {
            found = floors.size();
            // The count is drawn again at every test.
            for (int i = 0; i < Math.max(least, level.sample(count)); i++) {
                addFloor(
                        level,
                        pos.x() + level.random().nextInt(16),
                        pos.z() + level.random().nextInt(16),
                        layer,
                        floors);
            }
        }
        return floors;
    }

    private static void addFloor(FeatureContext level, int x, int z, int layer, List<BlockPos> floors) {
        int top = level.height(Heightmap.MOTION_BLOCKING, x, z);
        boolean isOpen = isOpen(level.blocks(), level.get(x, top, z));
        int passed = 0;
        for (int y = top; y > level.minY(); y--) {
            int below = level.get(x, y - 1, z);
            boolean isOpenBelow = isOpen(level.blocks(), below);
            if (isOpen && !isOpenBelow && !level.blocks().is(below, "bedrock") && passed++ == layer) {
                floors.add(new BlockPos(x, y, z));
                return;
            }
            isOpen = isOpenBelow;
        }
    }

    private static boolean isOpen(BlockStates blocks, int state) {
        return BlockStates.isAir(state) || blocks.is(state, "water") || blocks.is(state, "lava");
    }

    private static List<BlockPos> cuboid(FeatureContext level, PlacementModifier.Cuboid cuboid, BlockPos pos) {
        int height = level.sample(cuboid.ySize()) + cuboid.surplus() - 1;
        int width = level.sample(cuboid.xzSize()) + cuboid.surplus() - 1;
        int length = level.sample(cuboid.xzSize()) + cuboid.surplus() - 1;
        List<BlockPos> positions = new ArrayList<>();
        for (int x = 0; x <= width; x++) {
            for (int y = 0; y <= height; y++) {
                for (int z = 0; z <= length; z++) {
                    int ends = (x == 0 || x == width ? 1 : 0)
                            + (y == 0 || y == height ? 1 : 0)
                            + (z == 0 || z == length ? 1 : 0);
                    if (ends == 1 || (ends == 0 ? cuboid.includeInterior() : cuboid.includeEdges())) {
                        positions.add(pos.offset(x, y, z));
                    }
                }
            }
        }
        return positions;
    }
}
