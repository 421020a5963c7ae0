package io.github.worldlint.rules.registry;

import static io.github.worldlint.rules.analysis.StaticRules.eachDocument;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.analysis.DeadDensity;
import io.github.worldlint.rules.analysis.DeadJigsawRule;
import io.github.worldlint.rules.analysis.DeadMaterial;
import io.github.worldlint.rules.analysis.DeepBandlands;
import io.github.worldlint.rules.analysis.EmptyRange;
import io.github.worldlint.rules.analysis.FeatureCrash;
import io.github.worldlint.rules.analysis.FeatureOrderCycle;
import io.github.worldlint.rules.analysis.FeatureOrderRisk;
import io.github.worldlint.rules.analysis.FeatureReach;
import io.github.worldlint.rules.analysis.HeightMismatch;
import io.github.worldlint.rules.analysis.InvalidTemplate;
import io.github.worldlint.rules.analysis.JigsawLimits;
import io.github.worldlint.rules.analysis.JigsawNeverConnects;
import io.github.worldlint.rules.analysis.LayersAboveTop;
import io.github.worldlint.rules.analysis.LegacyClimate;
import io.github.worldlint.rules.analysis.LostStrongholds;
import io.github.worldlint.rules.analysis.MissingBeardifier;
import io.github.worldlint.rules.analysis.MissingLootTables;
import io.github.worldlint.rules.analysis.MissingPools;
import io.github.worldlint.rules.analysis.MobCategory;
import io.github.worldlint.rules.analysis.NestedBiomeFilter;
import io.github.worldlint.rules.analysis.PackConflict;
import io.github.worldlint.rules.analysis.PlacementOrder;
import io.github.worldlint.rules.analysis.ProviderCrash;
import io.github.worldlint.rules.analysis.SharedOverride;
import io.github.worldlint.rules.analysis.StackContext;
import io.github.worldlint.rules.analysis.StaticRules;
import io.github.worldlint.rules.analysis.StructureCrash;
import io.github.worldlint.rules.analysis.TemplateBlockNames;
import io.github.worldlint.rules.analysis.TerrainCrash;
import io.github.worldlint.rules.analysis.UnsortedSpline;
import io.github.worldlint.rules.analysis.UnusedDefinition;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.List;

/** The checks that generate nothing. */
public final class StaticChecks {
    /** Two groups of about equal work. A check comes after those whose rules silence its own, in their group. */
    private static final List<List<Check<StackContext>>> ALL = List.of(
            List.of(
                    new FeatureOrderCycle(),
                    new FeatureOrderRisk(),
                    new TerrainCrash(),
                    eachDocument(new ProviderCrash()),
                    eachDocument(new FeatureCrash()),
                    new NestedBiomeFilter(),
                    new PlacementOrder(),
                    new FeatureReach(),
                    eachDocument(new DeadDensity()),
                    eachDocument(new DeadMaterial())),
            List.of(
                    new DeepBandlands(),
                    new HeightMismatch(),
                    new LayersAboveTop(),
                    eachDocument(new EmptyRange()),
                    eachDocument(new UnsortedSpline()),
                    eachDocument(new MobCategory()),
                    new MissingBeardifier(),
                    eachDocument(new LegacyClimate()),
                    new InvalidTemplate(),
                    new TemplateBlockNames(),
                    new MissingLootTables(),
                    new JigsawNeverConnects(),
                    new JigsawLimits(),
                    new MissingPools(),
                    new StructureCrash(),
                    eachDocument(new DeadJigsawRule()),
                    new LostStrongholds(),
                    new PackConflict(),
                    new SharedOverride(),
                    new UnusedDefinition()));

    private StaticChecks() {}

    static List<Rule> rules() {
        return ALL.stream()
                .flatMap(List::stream)
                .flatMap(check -> check.rules().stream())
                .filter(rule -> rule.stage() == Rule.Stage.ANALYSIS)
                .distinct()
                .toList();
    }

    public static StaticRules.Result run(LoadedStack stack, StackDimensions dimensions) {
        return run(stack, dimensions, 1);
    }

    public static StaticRules.Result run(LoadedStack stack, StackDimensions dimensions, int threads) {
        return StaticRules.run(ALL, stack, dimensions, threads);
    }
}
