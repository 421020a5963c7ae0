package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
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
import java.util.Set;

/** {@code feature-order-risk}: a biome lists vanilla's features against the order that vanilla's biomes agree on. */
public final class FeatureOrderRisk {
    public static final Rule RULE = new Rule("feature-order-risk", Rule.Stage.ANALYSIS, Severity.WARNING);

    /** One of vanilla's dimensions, as it is without the packs. */
    private record Vanilla(Set<Id> biomes, Set<String> features, Map<Integer, FeatureOrder> steps) {}

    private final Analysis analysis;
    private final List<Vanilla> vanilla = new ArrayList<>();

    private FeatureOrderRisk(Analysis analysis) {
        this.analysis = analysis;
    }

    /** @param silenced the biomes of the dimensions that have a cycle already */
    static void check(Analysis analysis, Set<Id> silenced) {
        FeatureOrderRisk rule = new FeatureOrderRisk(analysis);
        for (Document document : analysis.stack().documents(Registry.BIOME)) {
            Id biome = document.key().id();
            if (document.isChecked() && !silenced.contains(biome)) {
                List<FeatureStep> steps = FeatureStep.of(analysis, RULE, biome).stream()
                        .filter(step -> step.features().stream()
                                        .filter(name -> name.startsWith(Id.MINECRAFT + ":"))
                                        .count()
                                > 1)
                        .toList();
                if (!steps.isEmpty()) {
                    Vanilla home = rule.home(biome, steps, document.at());
                    steps.forEach(step -> rule.check(step, home));
                }
            }
        }
    }

    private void check(FeatureStep step, Vanilla home) {
        FeatureOrder order = home.steps().getOrDefault(step.index(), new FeatureOrder());
        List<String> features = step.features();
        order.moveFor(step)
                .ifPresent(move -> features.stream()
                        .flatMap(listed -> features.subList(features.indexOf(listed), features.size()).stream()
                                .filter(later -> order.precedes(later, listed))
                                .map(later -> listed + " before " + later))
                        .findFirst()
                        .ifPresent(pair -> analysis.report(RULE.at(
                                move.at(),
                                step.biome() + " lists " + pair + " in " + step.title()
                                        + ", and vanilla has them the other way round. "
                                        + "The game crashes once another pack brings a biome with vanilla's order into the same dimension.",
                                move.instruction()))));
    }

    /** The vanilla dimension that has the biome, or else the most of its features. */
    private Vanilla home(Id biome, List<FeatureStep> steps, Location anywhere) {
        if (vanilla.isEmpty()) {
            for (ClimatePreset preset : ClimatePreset.values()) {
                vanilla.add(read(new BiomeSource.MultiNoisePreset(anywhere, new Holder.Inline<>(anywhere, preset))));
            }
            vanilla.add(read(new BiomeSource.TheEnd(anywhere)));
        }
        return Collections.max(
                vanilla,
                Comparator.comparing((Vanilla dimension) -> dimension.biomes().contains(biome))
                        .thenComparingLong(dimension -> steps.stream()
                                .flatMap(step -> step.features().stream())
                                .filter(dimension.features()::contains)
                                .count()));
    }

    private Vanilla read(BiomeSource source) {
        Vanilla dimension = new Vanilla(new HashSet<>(), new HashSet<>(), new HashMap<>());
        for (Id biome : BiomeSources.possibleBiomes(analysis.worldgen(), source)) {
            dimension.biomes().add(biome);
            for (FeatureStep step : analysis.vanilla(RULE, Key.of(Registry.BIOME, biome))
                    .map(json -> FeatureStep.read(biome, json, (tag, at) -> List.of()))
                    .orElse(List.of())) {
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
