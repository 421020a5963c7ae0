package io.github.worldlint.linter.settings;

import io.github.worldlint.schema.Key;
import java.util.List;
import java.util.function.Predicate;

/** The ids that a mod supplies: entries and tags that exist in the game although no pack of the stack has them. */
public record ModIds(List<Glob> patterns) implements Predicate<Key> {
    public ModIds {
        patterns = List.copyOf(patterns);
    }

    /** A pattern covers the entry and the tag of a name, or with a leading {@code #} the tag only. */
    @Override
    public boolean test(Key key) {
        return patterns.stream()
                .anyMatch(pattern -> pattern.covers(key.id().toString()) || pattern.covers(key.toString()));
    }
}
