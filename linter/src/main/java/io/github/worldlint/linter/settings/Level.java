package io.github.worldlint.linter.settings;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.support.Words;
import java.util.Optional;

/** What the settings may make of a rule's findings. */
public enum Level {
    OFF,
    INFO,
    WARNING,
    ERROR;

    /** The finding at this level, or nothing if its rule is off. */
    public Optional<Finding> apply(Finding finding) {
        return this == OFF ? Optional.empty() : Optional.of(finding.withSeverity(Severity.valueOf(name())));
    }

    @Override
    public String toString() {
        return Words.name(this);
    }
}
