package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.FloatProvider;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Geodes, speleothems and sculk. */
public sealed interface CaveFeature extends Feature {
    record Geode(
            Location at,
            GeodeBlocks blocks,
            GeodeLayers layers,
            GeodeCrack crack,
            int invalidBlocksThreshold,
            double placementChance,
            double alternateChance,
            double noiseMultiplier,
            boolean placementsRequireAlternate,
            IntProvider outerWallDistance,
            IntProvider distributionPoints,
            IntProvider pointOffset,
            int minGenOffset,
            int maxGenOffset)
            implements CaveFeature {}

    record GeodeBlocks(
            StateProvider filling,
            StateProvider inner,
            StateProvider alternateInner,
            StateProvider middle,
            StateProvider outer,
            List<WrittenState> innerPlacements,
            HolderSet<Id> cannotReplace,
            HolderSet<Id> invalid) {}

    record GeodeLayers(double filling, double inner, double middle, double outer) {}

    record GeodeCrack(double chance, double baseSize, int pointOffset) {}

    record SpeleothemBlocks(WrittenState base, WrittenState pointed, HolderSet<Id> replaceable) {}

    /** The two types that grow pointed blocks. */
    sealed interface Pointed extends CaveFeature {
        SpeleothemBlocks blocks();
    }

    record Speleothem(
            Location at,
            SpeleothemBlocks blocks,
            float tallerChance,
            float spreadChance,
            float spreadChance2,
            float spreadChance3)
            implements Pointed {}

    /**
     * @param edgeChance the chance of a speleothem at the rim
     * @param edgeWidth how far from the rim that chance reaches 1
     * @param heightBiasDistance how far from the centre the mean length reaches 0
     */
    record SpeleothemCluster(
            Location at,
            SpeleothemBlocks blocks,
            int searchRange,
            IntProvider height,
            IntProvider radius,
            IntProvider layerThickness,
            FloatProvider density,
            FloatProvider wetness,
            float edgeChance,
            int edgeWidth,
            int maxHeightDifference,
            int heightDeviation,
            int heightBiasDistance)
            implements Pointed {}

    record LargeDripstone(
            Location at,
            HolderSet<Id> replaceable,
            int searchRange,
            IntProvider columnRadius,
            FloatProvider heightScale,
            float maxRadiusToHeightRatio,
            FloatProvider stalactiteBluntness,
            FloatProvider stalagmiteBluntness,
            FloatProvider windSpeed,
            int minRadiusForWind,
            float minBluntnessForWind)
            implements CaveFeature {}

    /** @param extras null from 26.3, where features of their own place them */
    record SculkPatch(
            Location at,
            int chargeCount,
            int amountPerCharge,
            int spreadAttempts,
            int growthRounds,
            int spreadRounds,
            @Nullable SculkExtras extras)
            implements CaveFeature {}

    record SculkExtras(float catalystChance, IntProvider rareGrowths) {}
}
