package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.Check;

/** A check that looks at all probed dimensions together, since a structure or a feature need occur in only one. */
public interface StackCheck extends Check<ProbedStack> {
    /** What it looks for, to name it if it cannot run: "the starts of structures". */
    String topic();
}
