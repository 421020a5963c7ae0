package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.BuiltFeature;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.GroundFeature;
import io.github.worldlint.schema.model.feature.NetherFeature;
import io.github.worldlint.schema.model.feature.PlantFeature;
import io.github.worldlint.schema.model.feature.RetiredFeature;
import io.github.worldlint.schema.model.feature.RuleTest;
import java.util.Optional;

/** What a type of feature does with the position that it is given. */
final class FeatureTraits {
    private FeatureTraits() {}

    /** Whether it covers its chunk or has places of its own. */
    static boolean ignoresColumn(Feature feature) {
        return feature instanceof GroundFeature.FillLayer
                || feature instanceof BuiltFeature.EndSpike
                || feature.is(Feature.BuiltinType.FREEZE_TOP_LAYER)
                || feature.is(Feature.BuiltinType.VOID_START_PLATFORM)
                || feature.is(Feature.BuiltinType.BONUS_CHEST);
    }

    /** Whether it finds its own height, or may well be meant for the bottom of the world. */
    static boolean mayStartAtBottom(Feature feature) {
        return ignoresColumn(feature)
                || feature instanceof GroundFeature.Iceberg
                || isOnSeaFloor(feature)
                || feature instanceof GroundFeature.Disk
                || feature instanceof GroundFeature.ReplaceSingleBlock
                || feature instanceof PlantFeature.BlockColumn
                || feature instanceof NetherFeature.SingleBlockPillar
                || feature instanceof PlantFeature.VegetationPatch
                || (feature instanceof GroundFeature.Ore ore
                        && ore.targets().stream()
                                .anyMatch(target -> target.test() instanceof RuleTest.BlockMatch match
                                        && match.block().id().path().equals("bedrock")));
    }

    private static boolean isOnSeaFloor(Feature feature) {
        return feature instanceof RetiredFeature.Seagrass
                || feature instanceof RetiredFeature.SeaPickle
                || (feature instanceof RetiredFeature.Fixed fixed && fixed.type() == RetiredFeature.FixedType.KELP);
    }

    /** Whether each run at one position reaches other blocks around it. */
    static boolean scattersItself(Feature feature) {
        return (feature instanceof GroundFeature.Ore ore && ore.isScattered())
                || feature instanceof RetiredFeature
                || feature instanceof PlantFeature.BlockPile
                || feature instanceof PlantFeature.VegetationPatch
                || feature instanceof NetherFeature.NeighborSpread
                || feature instanceof CaveFeature.SculkPatch;
    }

    /** Whether it sets a block that the next attempt in its column can stand on. */
    static boolean stacks(Feature feature, Worldgen worldgen) {
        if (!(feature instanceof PlantFeature.SimpleBlock simple)) {
            return feature instanceof PlantFeature.BlockColumn;
        }
        BlockStates blocks = BlockStates.of(worldgen);
        return simple.toPlace().ownStates().stream()
                .map(written -> blocks.find(written.state().block()))
                .allMatch(
                        state -> state == BlockStates.NONE || blocks.form(state).isSolid());
    }

    /** How far from its position it surely writes, where one field says so. */
    static Optional<IntProvider> radius(Feature feature) {
        if (feature instanceof GroundFeature.Disk disk) {
            return Optional.of(disk.radius());
        } else if (feature instanceof PlantFeature.VegetationPatch patch) {
            return Optional.of(patch.xzRadius());
        } else if (feature instanceof CaveFeature.SpeleothemCluster cluster) {
            return Optional.of(cluster.radius());
        } else if (feature instanceof NetherFeature.PatchySquare square) {
            return Optional.of(square.size());
        } else if (feature instanceof NetherFeature.ReplaceBlobs blobs) {
            return Optional.of(blobs.radius());
        }
        return feature instanceof PlantFeature.HugeMushroom mushroom
                ? Optional.of(new IntProvider.Constant(mushroom.at(), mushroom.foliageRadius()))
                : Optional.empty();
    }
}
