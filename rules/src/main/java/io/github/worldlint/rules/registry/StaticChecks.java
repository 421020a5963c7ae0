package io.github.worldlint.rules.registry;

import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.analysis.EmptyRange;
import io.github.worldlint.rules.analysis.FeatureOrderCycle;
import io.github.worldlint.rules.analysis.FeatureOrderRisk;
import io.github.worldlint.rules.analysis.HeightMismatch;
import io.github.worldlint.rules.analysis.MissingBeardifier;
import io.github.worldlint.rules.analysis.PackConflict;
import io.github.worldlint.rules.analysis.StaticRules;
import io.github.worldlint.rules.analysis.UnsortedSpline;
import io.github.worldlint.rules.analysis.UnusedDefinition;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.List;

/** The checks that generate nothing. */
public final class StaticChecks {
    private StaticChecks() {}

    static List<Rule> rules() {
        return List.of(
                FeatureOrderCycle.RULE,
                FeatureOrderRisk.RULE,
                SharedRules.GENERATION_CRASH,
                HeightMismatch.RULE,
                EmptyRange.RULE,
                SharedRules.DEAD_BRANCH,
                UnsortedSpline.RULE,
                MissingBeardifier.RULE,
                PackConflict.RULE,
                UnusedDefinition.RULE);
    }

    public static StaticRules.Result run(LoadedStack stack, StackDimensions dimensions) {
        return StaticRules.check(stack, dimensions);
    }
}
