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
public final class DeadMaterial implements Check<StackContext> {
    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.DEAD_BRANCH);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        MaterialWalk walk = new MaterialWalk(context, reporter);
        for (DocumentContext document : context.checked()) {
            document.nodes().outermost(MaterialRule.class).forEach(rule -> walk.walk(document.key(), rule, false));
        }
    }
}
