package io.github.worldlint.engine.feature.built;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.schema.model.feature.BuiltFeature;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.List;
import java.util.stream.IntStream;

/** What stands in the End and in the void. */
public final class EndBuildings {
    private static final int SPIKES = 10;

    private EndBuildings() {}

    public static boolean island(FeatureContext level, BlockPos origin) {
        BlockPos centre = origin;
        for (float radius = level.random().nextInt(3) + 4f;
                radius > 0.5f;
                radius -= level.random().nextInt(2) + 0.5f) {
            int reach = (int) Math.ceil(radius);
            for (BlockPos pos : BlockBox.around(centre, reach, 0, reach)) {
                if (pos.squaredDistance(centre) <= (radius + 1) * (radius + 1)) {
                    level.set(pos, "end_stone");
                }
            }
            centre = centre.below();
        }
        return true;
    }

    public static boolean spikes(FeatureContext level, BuiltFeature.EndSpike feature, BlockPos origin) {
        for (BuiltFeature.Pillar spike : feature.spikes().isEmpty() ? worldSpikes(level.seed()) : feature.spikes()) {
            if (spike.x() >> 4 == origin.x() >> 4 && spike.z() >> 4 == origin.z() >> 4) {
                spike(level, feature, spike);
            }
        }
        return true;
    }

    private static List<BuiltFeature.Pillar> worldSpikes(long seed) {
        List<Integer> sizes = new LegacyRandom(new LegacyRandom(seed).nextLong() & 65535)
                .shuffled(IntStream.range(0, SPIKES).boxed().toList());
        return IntStream.range(0, SPIKES)
                .mapToObj(i -> {
                    double angle = 2 * (-Math.PI + Math.PI / SPIKES * i);
                    int size = sizes.get(i);
                    return new BuiltFeature.Pillar(
                            (int) Math.floor(42 * StrictMath.cos(angle)),
                            (int) Math.floor(42 * StrictMath.sin(angle)),
                            2 + size / 3,
                            76 + 3 * size,
                            size == 1 || size == 2);
                })
                .toList();
    }

    private static void spike(FeatureContext level, BuiltFeature.EndSpike feature, BuiltFeature.Pillar spike) {
        BlockPos top = new BlockPos(spike.x(), spike.height(), spike.z());
        int radius = spike.radius();
        for (BlockPos pos :
                new BlockBox(top.offset(-radius, 0, -radius).atY(level.minY()), top.offset(radius, 10, radius))) {
            level.charge(1);
            if (pos.y() < top.y() && pos.squaredDistance(top.atY(pos.y())) <= radius * radius + 1) {
                level.set(pos, "obsidian");
            } else if (pos.y() > 65) {
                level.set(pos, BlockStates.AIR);
            }
        }
        if (spike.isGuarded()) {
            cage(level, top);
        }
        level.listener().spawnedCrystal(top.above(), level.random().nextFloat() * 360f, feature);
        level.set(top, "bedrock");
        level.set(top.above(), "fire");
    }

    private static void cage(FeatureContext level, BlockPos top) {
        BlockStates blocks = level.blocks();
        BlockBox cage = new BlockBox(top.offset(-2, 0, -2), top.offset(2, 3, 2));
        for (BlockPos pos : cage) {
            boolean isRoof = pos.y() == cage.max().y();
            boolean runsAlongZ = isRoof || Math.abs(pos.x() - top.x()) == 2;
            boolean runsAlongX = isRoof || Math.abs(pos.z() - top.z()) == 2;
            int bars = blocks.named("iron_bars");
            for (Direction side : Direction.SIDES) {
                bars = blocks.with(
                        bars,
                        side.word(),
                        (side.x() == 0 ? runsAlongZ : runsAlongX) && cage.contains(pos.toward(side)));
            }
            if (runsAlongX || runsAlongZ) {
                level.set(pos, bars);
            }
        }
    }

    public static boolean gateway(FeatureContext level, BuiltFeature.EndGateway gateway, BlockPos origin) {
        for (BlockPos pos : BlockBox.around(origin, 1, 2, 1)) {
            int up = Math.abs(pos.y() - origin.y());
            level.set(pos, pos.equals(origin) ? "end_gateway" : up > 0 && pos.taxicab(origin) <= 2 ? "bedrock" : "air");
        }
        if (gateway.exit() != null) {
            level.listener().filled(origin, new BlockEntity.Gateway(gateway.exit(), gateway.isExact()));
        }
        return true;
    }

    public static boolean platform(FeatureContext level, BlockPos origin) {
        for (BlockPos pos : new BlockBox(origin.offset(-2, -1, -2), origin.offset(2, 2, 2))) {
            level.set(pos, pos.y() < origin.y() ? "obsidian" : "air");
        }
        return true;
    }

    public static boolean podium(FeatureContext level, BuiltFeature.EndPodium podium, BlockPos origin) {
        for (BlockPos pos : new BlockBox(origin.offset(-4, -1, -4), origin.offset(4, 4, 4))) {
            boolean isInner = pos.squaredDistance(origin) < 6.25;
            String block = "air";
            if (pos.y() < origin.y()) {
                block = isInner ? "bedrock" : "end_stone";
            } else if (pos.y() == origin.y()) {
                block = !isInner ? "bedrock" : podium.isActive() ? "end_portal" : "air";
            }
            if (pos.squaredDistance(origin) < 12.25) {
                level.set(pos, block);
            }
        }
        for (int up = 0; up < 4; up++) {
            level.set(origin.above(up), "bedrock");
        }
        for (Direction side : Direction.SIDES) {
            level.set(
                    origin.above(2).toward(side),
                    level.blocks().with(level.blocks().named("wall_torch"), "facing", side.word()));
        }
        return true;
    }

    public static boolean voidPlatform(FeatureContext level, BlockPos origin) {
        BlockPos centre = new BlockPos(8, origin.y() + 3, 8);
        BlockPos corner = new BlockPos(origin.x() & ~15, centre.y(), origin.z() & ~15);
        for (BlockPos pos : new BlockBox(corner, corner.offset(15, 0, 15))) {
            if (BlockBox.around(centre, 16, 0, 16).contains(pos)) {
                level.set(pos, pos.equals(centre) ? "cobblestone" : "stone");
            }
        }
        return true;
    }
}
