package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.MaterialRule;
import java.util.List;

/**
 * {@code dead-branch} in material rules. Each file is walked on its own, so a rule that several files share is dead only
 * if it is dead in all of them.
 */
public final class DeadMaterial implements Check<DocumentContext> {
    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.DEAD_BRANCH);
    }

    @Override
    public void run(DocumentContext context, Reporter reporter) {
        for (MaterialRule rule : context.nodes().outermost(MaterialRule.class)) {
            new MaterialWalk(context, reporter).walk(rule, false);
        }
    }
}
