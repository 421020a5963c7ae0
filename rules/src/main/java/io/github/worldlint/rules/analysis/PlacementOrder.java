package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.engine.random.IntBounds;
import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code placement-order}: the modifiers of a feature that a biome lists, in an order or a combination that defeats them. */
public final class PlacementOrder implements Check<StackContext> {
    public static final Rule RULE = new Rule("placement-order", Rule.Stage.ANALYSIS, Severity.WARNING);

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (PlacedFeatures.Own feature : context.placedFeatures().own()) {
            Chain chain = new Chain(context, feature, feature.placed().placement());
            if (chain.modifiers().stream().noneMatch(PlacementModifier.Unknown.class::isInstance)
                    && !context.placedFeatures().biomesOf(feature).isEmpty()) {
                chain.fault().filter(finding -> !chain.isTurnedOff()).ifPresent(reporter::report);
            }
        }
    }

    private record Chain(StackContext context, PlacedFeatures.Own feature, List<PlacementModifier> modifiers) {
        /** Only the first, since mending one often mends the rest. */
        Optional<Finding> fault() {
            return noColumn()
                    .or(this::noHeight)
                    .or(this::heightBeforeColumn)
                    .or(this::lostHeight)
                    .or(this::testBeforeHeight)
                    .or(this::countOnOneSpot)
                    .or(this::biomeTooEarly)
                    .or(this::noBiome);
        }

        /** Packs take a feature out of vanilla's biomes by making it do nothing. */
        boolean isTurnedOff() {
            return !places(leaf -> true)
                    || modifiers.stream()
                            .anyMatch(modifier -> (modifier instanceof PlacementModifier.Count count
                                            && IntBounds.of(count.count()).max() <= 0)
                                    || (modifier instanceof PlacementModifier.RandomChance chance
                                            && chance.chance() == 0));
        }

        private Optional<Finding> noColumn() {
            if (ModifierKind.MOVES_SIDEWAYS.isAmong(modifiers)
                    || nests(ModifierKind.MOVES_SIDEWAYS)
                    || places(FeatureTraits::ignoresColumn)) {
                return Optional.empty();
            }
            return finding(
                    list(),
                    "Nothing chooses a column for " + feature.name()
                            + ", so it stands on the north-west corner of each chunk, in a grid of 16 blocks.",
                    "Add `in_square` after the count and before the height.");
        }

        private Optional<Finding> noHeight() {
            if (ModifierKind.SETS_HEIGHT.isAmong(modifiers)
                    || ModifierKind.SHIFTS_HEIGHT.isAmong(modifiers)
                    || nests(ModifierKind.SETS_HEIGHT)
                    || places(FeatureTraits::mayStartAtBottom)) {
                return Optional.empty();
            }
            return finding(
                    list(),
                    "Nothing gives " + feature.name()
                            + " a height, so every attempt is made at the very bottom of the world.",
                    "Add `heightmap` for the surface or `height_range` for the rock, after `in_square`.");
        }

        private Optional<Finding> heightBeforeColumn() {
            int height = last(PlacementModifier.OnHeightmap.class::isInstance);
            int column = last(PlacementModifier.InSquare.class::isInstance);
            if (height < 0
                    || height > column
                    || ModifierKind.SETS_HEIGHT.isAmong(after(height))
                    || ModifierKind.SHIFTS_HEIGHT.isAmong(after(height))
                    || nests(ModifierKind.SETS_HEIGHT)) {
                return Optional.empty();
            }
            return moved(
                    height,
                    column,
                    "This `heightmap` comes before `in_square`, so every attempt takes the height of its chunk's corner. On a slope it hangs in the air or lies in the hill.",
                    "Put `in_square` first.");
        }

        private Optional<Finding> lostHeight() {
            for (int i = 0; i + 1 < modifiers.size(); i++) {
                boolean isRange = modifiers.get(i) instanceof PlacementModifier.HeightRange;
                boolean isPair = isRange
                        ? modifiers.get(i + 1) instanceof PlacementModifier.OnHeightmap
                        : modifiers.get(i) instanceof PlacementModifier.OnHeightmap
                                && modifiers.get(i + 1) instanceof PlacementModifier.HeightRange;
                if (isPair) {
                    return finding(
                            modifiers.get(i).at(),
                            "The `" + (isRange ? "heightmap" : "height_range")
                                    + "` that follows replaces this height, whatever it is.",
                            "Keep one of the two. To keep a `height_range` near the surface, follow it with `surface_relative_threshold_filter`.");
                }
            }
            return Optional.empty();
        }

        private Optional<Finding> testBeforeHeight() {
            int test = first(modifier -> ModifierKind.of(modifier).contains(ModifierKind.TESTS_BLOCKS));
            int height = firstHeight();
            if (test < 0
                    || test >= height
                    || !ModifierKind.of(modifiers.get(height)).contains(ModifierKind.SETS_HEIGHT)) {
                return Optional.empty();
            }
            return moved(
                    test,
                    height,
                    "This test comes before the height, so it looks at the very bottom of the world and not at where the feature goes.",
                    "Put it after the height.");
        }

        private Optional<Finding> countOnOneSpot() {
            int index = last(modifier -> modifier instanceof PlacementModifier.Count count
                    && IntBounds.of(count.count()).max() > 1);
            if (index < 0 || !ModifierKind.SCATTERS.isAmong(modifiers.subList(0, index))) {
                return Optional.empty();
            }
            List<PlacementModifier> rest = after(index);
            boolean hasHeight = ModifierKind.SETS_HEIGHT.isAmong(rest);
            boolean searchesColumn = rest.stream().anyMatch(PlacementModifier.HeightRange.class::isInstance)
                    && ModifierKind.TESTS_BLOCKS.isAmong(rest);
            if (ModifierKind.SCATTERS.isAmong(rest)
                    || ModifierKind.SHIFTS_HEIGHT.isAmong(rest)
                    || ModifierKind.THINS.isAmong(rest)
                    || searchesColumn
                    || nests(ModifierKind.MOVES_SIDEWAYS)
                    || nests(ModifierKind.SHIFTS_HEIGHT)
                    || nests(ModifierKind.SETS_HEIGHT)
                    || places(FeatureTraits::scattersItself)
                    || (hasHeight && places(leaf -> FeatureTraits.stacks(leaf, context.worldgen())))) {
                return Optional.empty();
            }
            return finding(
                    modifiers.get(index).at(),
                    "This `count` comes after the column is chosen, and nothing spreads its copies. So all of them are tried in "
                            + (hasHeight ? "one column." : "one spot."),
                    "Put it before `in_square`, or follow it with a random offset for a patch.");
        }

        private Optional<Finding> biomeTooEarly() {
            int biome = last(PlacementModifier.BiomeFilter.class::isInstance);
            int column = first(PlacementModifier.InSquare.class::isInstance);
            int height = firstHeight();
            if (biome >= 0 && biome < height && mixedDimensions().anyMatch(this::hasLayers)) {
                return moved(
                        biome,
                        height,
                        "This `biome` comes before the height, so it tests the very bottom of the world. Where a cave biome lies there, the feature is lost.",
                        "Put it last.");
            }
            return biome >= 0 && biome < column && mixedDimensions().findAny().isPresent()
                    ? moved(
                            biome,
                            column,
                            "This `biome` comes before `in_square`, so it tests the chunk's corner, and the feature follows chunk borders and not the biome's.",
                            "Put it last.")
                    : Optional.empty();
        }

        private Optional<Finding> noBiome() {
            if (ModifierKind.CONFINES.isAmong(modifiers) || nests(ModifierKind.CONFINES)) {
                return Optional.empty();
            }
            return mixedDimensions()
                    .findFirst()
                    .flatMap(dimension -> finding(
                            list(),
                            feature.name()
                                    + " has no `biome` modifier, so it runs in every chunk at or next to one of its biomes. In "
                                    + dimension + " it spills up to two chunks into the others.",
                            "Add {\"type\": \"minecraft:biome\"} as the last modifier."));
        }

        /** Those that have biomes both with it and without it. */
        private Stream<StackDimension> mixedDimensions() {
            Set<Id> own = context.placedFeatures().biomesOf(feature);
            return context.dimensions().stream()
                    .filter(dimension -> context.get(dimension.findBiomes())
                            .filter(all -> !own.containsAll(all) && !Collections.disjoint(all, own))
                            .isPresent());
        }

        /** Whether a biome without the feature lies at a depth of its own. */
        private boolean hasLayers(StackDimension dimension) {
            List<ClimateBox> boxes = dimension
                    .biomeSource()
                    .map(source -> BiomeSources.climateBoxes(context.worldgen(), source))
                    .orElse(List.of());
            return boxes.stream()
                            .map(box -> box.ranges().get(ClimateBox.AXES.indexOf("depth")))
                            .distinct()
                            .limit(2)
                            .count()
                    > 1;
        }

        private boolean nests(ModifierKind kind) {
            return context.placedFeatures().withChoices(feature.placed()).stream()
                    .skip(1)
                    .anyMatch(nested -> kind.isAmong(nested.placement()));
        }

        /** Whether any feature that it comes to in the end passes a test, or is unknown. */
        private boolean places(Predicate<Feature> test) {
            PlacedFeatures all = context.placedFeatures();
            return all.withChoices(feature.placed()).stream()
                    .map(all::featureOf)
                    .anyMatch(leaf -> leaf instanceof Feature.Unknown
                            || (!leaf.isSelector() && !leaf.is(Feature.BuiltinType.NO_OP) && test.test(leaf)));
        }

        private int firstHeight() {
            return first(modifier -> ModifierKind.SETS_HEIGHT.isAmong(List.of(modifier))
                    || ModifierKind.SHIFTS_HEIGHT.isAmong(List.of(modifier)));
        }

        private int first(Predicate<PlacementModifier> test) {
            return IntStream.range(0, modifiers.size())
                    .filter(i -> test.test(modifiers.get(i)))
                    .findFirst()
                    .orElse(-1);
        }

        private int last(Predicate<PlacementModifier> test) {
            return IntStream.range(0, modifiers.size())
                    .filter(i -> test.test(modifiers.get(i)))
                    .max()
                    .orElse(-1);
        }

        private List<PlacementModifier> after(int index) {
            return modifiers.subList(index + 1, modifiers.size());
        }

        private Location list() {
            return feature.document().nodes().placeOf(feature.placed(), "placement");
        }

        /** With a fix that puts one modifier after a later one. */
        private Optional<Finding> moved(int from, int to, String problem, String remedy) {
            List<Location> places =
                    modifiers.subList(from, to + 1).stream().map(Node::at).toList();
            List<Location> wanted = new ArrayList<>(places);
            Collections.rotate(wanted, -1);
            return finding(places.get(0), problem, remedy)
                    .map(finding ->
                            finding.withFix(new Fix("Move the modifier", false, TextFixes.reorder(places, wanted))));
        }

        private Optional<Finding> finding(Location at, String problem, String remedy) {
            return Optional.of(RULE.at(at, problem, remedy));
        }
    }
}
