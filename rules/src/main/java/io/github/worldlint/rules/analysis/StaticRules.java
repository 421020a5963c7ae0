package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.pack.PackView;
import java.util.List;

/** The rules that judge a loaded stack without generating anything. */
public final class StaticRules {
    /**
     * @param findings all in the checked packs' own files; those of loading are not among them
     * @param notChecked the rules that could not run in full for lack of the game's data, a phrase each
     */
    public record Result(List<Finding> findings, List<String> notChecked) {}

    private StaticRules() {}

    public static Result check(LoadedStack stack, StackDimensions dimensions) {
        Analysis analysis = new Analysis(stack, dimensions.affected());
        FeatureOrderRisk.check(analysis, FeatureOrderCycle.check(analysis));
        TerrainCrash.check(analysis);
        ProviderCrash.check(analysis);
        FeatureCrash.check(analysis);
        NestedBiomeFilter.check(analysis);
        DeepBandlands.check(analysis);
        HeightMismatch.check(analysis);
        LayersAboveTop.check(analysis);
        EmptyRange.check(analysis);
        DeadDensity.check(analysis);
        DeadMaterial.check(analysis);
        UnsortedSpline.check(analysis);
        MissingBeardifier.check(analysis);
        PackConflict.check(analysis);
        UnusedDefinition.check(analysis);
        return new Result(withoutOtherReleases(stack, analysis.findings()), analysis.notChecked());
    }

    /** A pack for another release has one finding, which stands for all the rest. */
    private static List<Finding> withoutOtherReleases(LoadedStack stack, List<Finding> findings) {
        List<PackView> outdated = stack.findings().stream()
                .filter(finding -> finding.is(LoadRules.GAME_VERSION))
                .flatMap(finding -> stack.packs().packs().stream()
                        .filter(pack -> pack.holds(finding.at().file())))
                .toList();
        return findings.stream()
                .filter(finding -> outdated.stream()
                        .noneMatch(pack -> pack.holds(finding.at().file())))
                .toList();
    }
}
