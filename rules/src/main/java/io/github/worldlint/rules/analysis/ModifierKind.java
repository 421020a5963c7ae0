package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.random.IntBounds;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a placement modifier does to a position, as far as its place in the list matters. */
enum ModifierKind {
    /** Chooses a column, of the chunk or near the position. */
    SCATTERS,

    /** Moves it sideways, at random or not. */
    MOVES_SIDEWAYS,

    /** Gives it a height, whatever it had. */
    SETS_HEIGHT,

    /** Moves it up or down from where it is. */
    SHIFTS_HEIGHT,

    /** Keeps or drops it by the blocks there. */
    TESTS_BLOCKS,

    /** Keeps or drops it at random. */
    THINS,

    /** Keeps it only in some biomes or places. */
    CONFINES;

    /** An unknown modifier may do anything. */
    static Set<ModifierKind> of(PlacementModifier modifier) {
        if (modifier instanceof PlacementModifier.InSquare) {
            return EnumSet.of(SCATTERS, MOVES_SIDEWAYS);
        } else if (modifier instanceof PlacementModifier.HeightRange
                || modifier instanceof PlacementModifier.OnHeightmap) {
            return EnumSet.of(SETS_HEIGHT);
        } else if (modifier instanceof PlacementModifier.CountOnEveryLayer
                || modifier instanceof PlacementModifier.CarvingMask) {
            return EnumSet.of(SCATTERS, MOVES_SIDEWAYS, SETS_HEIGHT);
        } else if (modifier instanceof PlacementModifier.FixedPlacement) {
            return EnumSet.of(MOVES_SIDEWAYS, SETS_HEIGHT, CONFINES);
        } else if (modifier instanceof PlacementModifier.Cuboid) {
            return EnumSet.of(SCATTERS, MOVES_SIDEWAYS, SHIFTS_HEIGHT);
        } else if (modifier instanceof PlacementModifier.Offset offset) {
            return ofOffset(IntBounds.of(offset.x()), IntBounds.of(offset.y()), IntBounds.of(offset.z()));
        } else if (modifier instanceof PlacementModifier.EnvironmentScan) {
            return EnumSet.of(SHIFTS_HEIGHT, TESTS_BLOCKS);
        } else if (modifier instanceof PlacementModifier.BlockPredicateFilter filter) {
            return EnumSet.of(namesBiomes(filter.predicate()) ? CONFINES : TESTS_BLOCKS);
        } else if (modifier instanceof PlacementModifier.SurfaceRelativeThresholdFilter) {
            return EnumSet.of(TESTS_BLOCKS);
        } else if (modifier instanceof PlacementModifier.RarityFilter
                || modifier instanceof PlacementModifier.RandomChance) {
            return EnumSet.of(THINS);
        } else if (modifier instanceof PlacementModifier.BiomeFilter) {
            return EnumSet.of(CONFINES);
        } else if (modifier instanceof PlacementModifier.RandomlySelected choice) {
            Set<ModifierKind> kinds = choice.placements().stream()
                    .flatMap(each -> of(each).stream())
                    .collect(Collectors.toCollection(() -> EnumSet.noneOf(ModifierKind.class)));
            kinds.addAll(kinds.contains(MOVES_SIDEWAYS) ? Set.of(SCATTERS) : Set.of());
            return kinds;
        }
        return modifier instanceof PlacementModifier.Unknown
                ? EnumSet.allOf(ModifierKind.class)
                : EnumSet.noneOf(ModifierKind.class);
    }

    /** Whether any of some modifiers is of this kind. */
    boolean isAmong(List<PlacementModifier> modifiers) {
        return modifiers.stream().anyMatch(modifier -> of(modifier).contains(this));
    }

    private static Set<ModifierKind> ofOffset(IntBounds x, IntBounds y, IntBounds z) {
        Set<ModifierKind> kinds = EnumSet.noneOf(ModifierKind.class);
        if (x.min() != x.max() || z.min() != z.max()) {
            kinds.add(SCATTERS);
        }
        if (x.farthest() > 0 || z.farthest() > 0) {
            kinds.add(MOVES_SIDEWAYS);
        }
        if (y.farthest() > 0) {
            kinds.add(SHIFTS_HEIGHT);
        }
        return kinds;
    }

    private static boolean namesBiomes(BlockPredicate predicate) {
        return predicate instanceof BlockPredicate.MatchingBiomes
                || predicate instanceof BlockPredicate.Unknown
                || predicate.operands().stream().anyMatch(ModifierKind::namesBiomes);
    }
}
