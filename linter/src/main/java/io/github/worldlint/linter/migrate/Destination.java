package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.FormatRange;
import io.github.worldlint.schema.pack.PackStack;
import java.util.List;

/**
 * The release that a port is for.
 *
 * @param below the pack's dependencies over that release's vanilla
 */
record Destination(PackStack below) {
    Release release() {
        return below.game().release();
    }

    /** The highest major format to declare. That of a preview's game data may be above the known one. */
    int lastFormat() {
        return FormatRange.Format.of(below.game()).major();
    }

    /** The value of {@code min_format}. */
    Json firstFormat() {
        Json major = Nodes.whole(release().format());
        return release().minorFormat() == 0
                ? major
                : Nodes.list(List.of(major, Nodes.whole(release().minorFormat())));
    }

    boolean isIn(FormatRange range) {
        return range.includes(FormatRange.Format.of(below.game()));
    }

    /** Whether a range holds it and no earlier release. */
    boolean isAloneIn(FormatRange range) {
        return isIn(range) && range.min().major() > release().previous().format();
    }

    /** The directory that holds the port of a loader's overlay. */
    String twinOf(String overlay) {
        return overlay + "_" + toString().replace('.', '_');
    }

    @Override
    public String toString() {
        return release().toString();
    }
}
