package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The plants other than standing trees. */
public sealed interface PlantFeature extends Feature {
    record SimpleBlock(Location at, StateProvider toPlace, boolean scheduleTick) implements PlantFeature {}

    record ColumnLayer(IntProvider height, StateProvider provider) {}

    record BlockColumn(
            Location at,
            List<ColumnLayer> layers,
            Direction direction,
            BlockPredicate allowedPlacement,
            boolean prioritizeTip)
            implements PlantFeature {}

    record BlockPile(Location at, StateProvider provider) implements PlantFeature {}

    /** @param inward down for a floor and up for a ceiling */
    record VegetationPatch(
            Location at,
            boolean isWaterlogged,
            HolderSet<Id> replaceable,
            StateProvider groundState,
            Holder<PlacedFeature> vegetation,
            Direction inward,
            IntProvider depth,
            int verticalRange,
            IntProvider xzRadius,
            float extraBottomBlockChance,
            float extraEdgeColumnChance,
            float vegetationChance)
            implements PlantFeature {
        @Override
        public List<HolderSet<PlacedFeature>> nested() {
            return Feature.sets(Stream.of(vegetation));
        }
    }

    record FallenTree(
            Location at,
            StateProvider trunkProvider,
            IntProvider logLength,
            List<TreeDecorator> stumpDecorators,
            List<TreeDecorator> logDecorators)
            implements PlantFeature {}

    /** @param isRed whether its cap is a dome, and not flat */
    record HugeMushroom(
            Location at,
            boolean isRed,
            StateProvider capProvider,
            StateProvider stemProvider,
            BlockPredicate canPlaceOn,
            int foliageRadius)
            implements PlantFeature {}

    record HugeFungus(
            Location at,
            WrittenState validBaseBlock,
            WrittenState stem,
            WrittenState hat,
            WrittenState decor,
            BlockPredicate replaceableBlocks,
            boolean isPlanted)
            implements PlantFeature {}

    record Bamboo(Location at, float podzolProbability) implements PlantFeature {}

    /** @param directions those in which it may find its support, in the game's order */
    record MultifaceGrowth(
            Location at, Id block, HolderSet<Id> canBePlacedOn, float chanceOfSpreading, List<Direction> directions)
            implements PlantFeature {}

    record RootSystem(
            Location at,
            Holder<PlacedFeature> feature,
            BlockPredicate allowedTreePosition,
            int requiredVerticalSpace,
            int allowedVerticalWater,
            int levelTestDistance,
            int maxLevelDeviation,
            int columnMaxHeight,
            HolderSet<Id> rootReplaceable,
            Roots roots,
            Roots hangingRoots,
            int hangingRootsVerticalSpan)
            implements PlantFeature {
        @Override
        public List<HolderSet<PlacedFeature>> nested() {
            return Feature.sets(Stream.of(feature));
        }
    }

    record Roots(StateProvider provider, int radius, int attempts) {}

    /**
     * A {@code coral_claw} or a {@code coral_tree}.
     *
     * @param feature null before 26.3, where the game chose the blocks
     */
    record Coral(Location at, boolean isClaw, @Nullable Holder<PlacedFeature> feature) implements PlantFeature {
        @Override
        public List<HolderSet<PlacedFeature>> nested() {
            return Feature.sets(Stream.ofNullable(feature));
        }
    }
}
