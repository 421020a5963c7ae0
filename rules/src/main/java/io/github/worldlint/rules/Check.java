package io.github.worldlint.rules;

import io.github.worldlint.schema.Rule;
import java.util.List;

/**
 * Looks for one kind of fault. A check may report several rules, and a rule may have several checks.
 *
 * @param <C> what it looks at: one document, the stack, or one probed dimension
 */
public interface Check<C> {
    List<Rule> rules();

    void run(C context, Reporter reporter);
}
