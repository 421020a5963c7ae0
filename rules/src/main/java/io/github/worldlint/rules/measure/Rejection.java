package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.region.BlockTests;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.engine.region.Survival;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.GroundFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.model.feature.PlantFeature;
import io.github.worldlint.schema.model.feature.RetiredFeature;
import io.github.worldlint.schema.support.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What one position met where a modifier dropped it or a feature wrote nothing.
 *
 * @param test the part that failed, such as one predicate of an {@code all_of}
 * @param found a block, or for {@link Sight#BIOME} a biome
 */
public record Rejection(Location test, Sight sight, Id found) {
    /** What was looked at. */
    public enum Sight {
        BLOCK("the block there is"),
        GROUND("the ground is"),
        ABOVE("the block above is"),
        NEARBY("the block that it tests is"),
        SURFACE("the ground lies under"),
        BIOME("the biome is");

        private final String phrase;

        Sight(String phrase) {
            this.phrase = phrase;
        }
    }

    /** Empty for a modifier that looks at nothing, such as a count. */
    static Optional<Rejection> of(RegionView level, Node step, BlockPos pos) {
        if (step instanceof PlacementModifier.BlockPredicateFilter filter) {
            return Optional.of(ofPredicate(level, filter.predicate(), pos));
        } else if (step instanceof PlacementModifier.BiomeFilter) {
            return Optional.of(new Rejection(step.at(), Sight.BIOME, level.biome(pos)));
        } else if (step instanceof PlacementModifier.SurfaceWaterDepthFilter) {
            return Optional.of(seen(level, step, Sight.SURFACE, pos.atY(level.height(Heightmap.OCEAN_FLOOR, pos))));
        } else if (step instanceof PlantFeature.SimpleBlock simple
                && simple.toPlace().ownStates().size() > 0) {
            return Optional.of(ofSupport(
                    level, step, level.state(simple.toPlace().ownStates().get(0)), pos));
        } else if (step instanceof GroundFeature.Disk || (standsOnGround(step) && level.isAir(pos))) {
            return Optional.of(seen(
                    level,
                    step,
                    level.isAirOrWater(pos) ? Sight.GROUND : Sight.BLOCK,
                    level.isAirOrWater(pos) ? pos.below() : pos));
        }
        boolean looks = step instanceof Feature
                || step instanceof PlacementModifier.EnvironmentScan
                || step instanceof PlacementModifier.SurfaceRelativeThresholdFilter
                || step instanceof PlacementModifier.OnHeightmap
                || step instanceof PlacementModifier.CountOnEveryLayer;
        return looks ? Optional.of(seen(level, step, Sight.BLOCK, pos)) : Optional.empty();
    }

    private static boolean standsOnGround(Node step) {
        return (step instanceof PlantFeature && !(step instanceof PlantFeature.BlockColumn))
                || step instanceof GroundFeature.BlockBlob
                || step instanceof Feature.Extension
                || step instanceof GroundFeature.Spike
                || step instanceof RetiredFeature;
    }

    private static Rejection ofPredicate(RegionView level, BlockPredicate predicate, BlockPos pos) {
        if (predicate instanceof BlockPredicate.AllOf all) {
            return ofPredicate(
                    level,
                    all.predicates().stream()
                            .filter(each -> !BlockTests.holds(level, each, pos))
                            .findFirst()
                            .orElseThrow(),
                    pos);
        }
        BlockPredicate first = predicate;
        while (!first.operands().isEmpty()) {
            first = first.operands().get(0);
        }
        BlockPos tested = pos.offset(first.offset());
        if (first instanceof BlockPredicate.MatchingBiomes && level.hasBiome(pos)) {
            return new Rejection(predicate.at(), Sight.BIOME, level.biome(pos));
        } else if (first instanceof BlockPredicate.WouldSurvive survives) {
            return ofSupport(level, predicate, level.state(survives.state()), tested);
        }
        return seen(
                level,
                predicate,
                tested.equals(pos)
                        ? Sight.BLOCK
                        : tested.equals(pos.below())
                                ? Sight.GROUND
                                : tested.equals(pos.above()) ? Sight.ABOVE : Sight.NEARBY,
                tested);
    }

    private static Rejection ofSupport(RegionView level, Node test, int state, BlockPos pos) {
        Direction side = Survival.supportSide(level.blocks(), state);
        return seen(
                level,
                test,
                side == Direction.DOWN ? Sight.GROUND : side == Direction.UP ? Sight.ABOVE : Sight.NEARBY,
                pos.toward(side));
    }

    private static Rejection seen(RegionView level, Node test, Sight sight, BlockPos pos) {
        return new Rejection(
                test.at(), sight, level.blocks().type(level.get(pos)).id());
    }

    /**
     * Such as "the ground is `minecraft:sand` (90%) or `minecraft:water` (10%)".
     *
     * @param counts commonest first; only those that looked at the same as the first are named
     */
    public static String describe(List<Map.Entry<Rejection, Long>> counts) {
        Sight sight = counts.get(0).getKey().sight();
        double total = counts.stream().mapToLong(Map.Entry::getValue).sum();
        Map<Id, Long> found = new LinkedHashMap<>();
        counts.stream()
                .filter(entry -> entry.getKey().sight() == sight)
                .forEach(entry -> found.merge(entry.getKey().found(), entry.getValue(), Long::sum));
        return sight.phrase + " "
                + found.entrySet().stream()
                        .sorted(Map.Entry.<Id, Long>comparingByValue().reversed())
                        .filter(entry -> entry.getValue()
                                >= Math.min(0.05 * total, counts.get(0).getValue()))
                        .limit(3)
                        .map(entry -> "`" + entry.getKey() + "`"
                                + (entry.getValue() == total
                                        ? ""
                                        : " (" + Words.percent(entry.getValue() / total) + ")"))
                        .collect(Collectors.joining(" or "));
    }
}
