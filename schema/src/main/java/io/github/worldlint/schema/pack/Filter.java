package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Location;
import java.util.List;
import java.util.regex.Pattern;

/** The patterns with which a pack hides files of the packs below it. */
public record Filter(List<Entry> entries) {
    static final Filter NONE = new Filter(List.of());

    public record Entry(Part namespace, Part path) {}

    /** An omitted pattern is the empty one, which is found in everything. */
    public record Part(Pattern pattern, Location at) {}
}
