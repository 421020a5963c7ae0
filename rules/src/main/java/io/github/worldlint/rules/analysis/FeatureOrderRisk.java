package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.Holder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code feature-order-risk}: a biome lists vanilla's features against the order that vanilla's biomes agree on. */
public final class FeatureOrderRisk implements Check<StackContext> {
    public static final Rule RULE =
            new Rule("feature-order-risk", Rule.Stage.ANALYSIS, Severity.WARNING).silencedBy(FeatureOrderCycle.RULE);

    /** One of vanilla's dimensions, as it is without the packs. */
    private record Vanilla(Set<Id> biomes, Set<String> features, Map<Integer, FeatureOrder> steps) {}

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        List<Vanilla> vanilla = new ArrayList<>();
        for (Document document : context.stack().documents(Registry.BIOME)) {
            if (!document.isChecked() || context.isSilenced(RULE, document.key())) {
                continue;
            }
            Id biome = document.key().id();
            List<FeatureStep> steps = FeatureStep.of(context, biome).stream()
                    .filter(step -> step.features().stream()
                                    .filter(name -> name.startsWith(Id.MINECRAFT + ":"))
                                    .count()
                            > 1)
                    .toList();
            if (!steps.isEmpty() && meetsOtherPacks(context, biome)) {
                if (vanilla.isEmpty()) {
                    vanillaSources(document.at()).forEach(source -> vanilla.add(read(context, source)));
                }
                Vanilla home = home(vanilla, biome, steps);
                steps.forEach(step -> check(step, home).ifPresent(reporter::report));
            }
        }
    }

    /** Other packs add biomes only to vanilla's dimensions. A mod puts its own there in code. */
    private static boolean meetsOtherPacks(StackContext context, Id biome) {
        List<StackDimension> holders = context.dimensions().stream()
                .filter(dimension -> context.get(dimension.findDefinition()).isPresent()
                        && dimension.biomes().contains(biome))
                .toList();
        return holders.isEmpty()
                ? context.stack().packs().hasMod()
                : holders.stream()
                        .map(StackDimension::id)
                        .anyMatch(context.catalogue().presetDimensions(Id.minecraft("normal"))::contains);
    }

    private static Optional<Finding> check(FeatureStep step, Vanilla home) {
        FeatureOrder order = home.steps().getOrDefault(step.index(), new FeatureOrder());
        List<String> features = step.features();
        return order.moveFor(step)
                .flatMap(move -> features.stream()
                        .flatMap(listed -> features.subList(features.indexOf(listed), features.size()).stream()
                                .filter(later -> order.precedes(later, listed))
                                .map(later -> listed + " before " + later))
                        .findFirst()
                        .map(pair -> finding(move, pair)));
    }

    private static Finding finding(FeatureMove move, String pair) {
        Finding finding = RULE.at(
                move.at(),
                move.step().biome() + " lists " + pair + " in " + move.step().title()
                        + ", and vanilla has them the other way round. "
                        + "The game crashes once another pack brings a biome with vanilla's order into the same dimension.",
                FeatureMove.instructions(List.of(move), Finding.LONGEST_MESSAGE / 2));
        return FeatureMove.fix(List.of(move)).map(finding::withFix).orElse(finding);
    }

    /** The vanilla dimension that has the biome, or else the most of its features. */
    private static Vanilla home(List<Vanilla> vanilla, Id biome, List<FeatureStep> steps) {
        return Collections.max(
                vanilla,
                Comparator.comparing((Vanilla dimension) -> dimension.biomes().contains(biome))
                        .thenComparingLong(dimension -> steps.stream()
                                .flatMap(step -> step.features().stream())
                                .filter(dimension.features()::contains)
                                .count()));
    }

    private static Stream<BiomeSource> vanillaSources(Location anywhere) {
        return Stream.concat(
                Stream.of(ClimatePreset.values())
                        .map(preset ->
                                new BiomeSource.MultiNoisePreset(anywhere, new Holder.Inline<>(anywhere, preset))),
                Stream.of(new BiomeSource.TheEnd(anywhere)));
    }

    private static Vanilla read(StackContext context, BiomeSource source) {
        Vanilla dimension = new Vanilla(new HashSet<>(), new HashSet<>(), new HashMap<>());
        for (Id biome : BiomeSources.possibleBiomes(context.worldgen(), source)) {
            dimension.biomes().add(biome);
            for (FeatureStep step : FeatureStep.ofVanilla(context, biome)) {
                dimension.features().addAll(step.features());
                dimension
                        .steps()
                        .computeIfAbsent(step.index(), index -> new FeatureOrder())
                        .fit(step);
            }
        }
        return dimension;
    }
}
