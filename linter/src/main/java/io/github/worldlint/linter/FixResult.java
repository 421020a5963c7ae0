package io.github.worldlint.linter;

import io.github.worldlint.schema.Finding;
import java.util.List;

/**
 * What {@code check --fix} did.
 *
 * @param fixed each with its place before its own fix was made
 * @param notFixed for each file or archive with certain fixes that was left as it was, why
 */
public record FixResult(List<Finding> fixed, List<String> notFixed) {
    public FixResult {
        fixed = List.copyOf(fixed);
        notFixed = List.copyOf(notFixed);
    }
}
