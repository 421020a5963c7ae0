package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Rule;
import java.util.List;

/** A check of one rule over one probed dimension. */
public abstract class TerrainCheck implements Check<ProbedDimension> {
    private final Rule rule;
    private final List<Intent> intents;

    /** @param intents each of them turns the check off. Findings suggest the first. */
    TerrainCheck(Rule rule, Intent... intents) {
        this.rule = rule;
        this.intents = List.of(intents);
    }

    @Override
    public final List<Rule> rules() {
        return List.of(rule);
    }

    public final List<Intent> intents() {
        return intents;
    }

    @Override
    public final void run(ProbedDimension probe, Reporter reporter) {
        if (intents.stream().noneMatch(probe::intends) && appliesTo(probe)) {
            judge(
                    probe,
                    new ProbeReporter(reporter, probe, rule, intents.stream().findFirst()));
        }
    }

    /** Whether a fault that was found in a dimension would explain this check's findings there. */
    public boolean isSilencedBy(Rule found, ProbedDimension probe) {
        return rule.silencedBy().contains(found);
    }

    /** By default, to a noise generator that fills some of the level. */
    boolean appliesTo(ProbedDimension probe) {
        return probe.hasNoise() && probe.heights().fillHeight() > 0;
    }

    abstract void judge(ProbedDimension probe, ProbeReporter reporter);
}
