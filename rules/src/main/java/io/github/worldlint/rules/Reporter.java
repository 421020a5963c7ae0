package io.github.worldlint.rules;

import io.github.worldlint.schema.Finding;

/** Takes the findings of a check. */
@FunctionalInterface
public interface Reporter {
    void report(Finding finding);
}
