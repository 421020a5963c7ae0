package io.github.worldlint.rules;

import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;

/** The rules that belong to no one check. */
public final class SharedRules {
    public static final Rule UNUSED_SUPPRESSION = new Rule("unused-suppression", Rule.Stage.SETTINGS, Severity.WARNING);

    public static final Rule DEAD_BRANCH = LoadRules.DEAD_BRANCH;

    public static final Rule GENERATION_CRASH = new Rule("generation-crash", Rule.Stage.ANALYSIS, Severity.ERROR);

    /** As far as reading finds it. The probes declare it with what silences it. */
    public static final Rule STRUCTURE_NEVER_STARTS =
            new Rule("structure-never-starts", Rule.Stage.PROBE, Severity.WARNING);

    private SharedRules() {}
}
