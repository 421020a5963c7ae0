package io.github.worldlint.schema.v26_3.change;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import java.util.Optional;

/** The table of what changed between 1.21 and 26.3. */
public final class FormatChanges {
    private FormatChanges() {}

    /** The old spellings in a node of the named kind, its children aside. */
    public static Hints at(String kind, Json node) {
        return Hints.NONE;
    }

    /** Explains a missing entry or tag that an earlier release had. */
    public static Optional<Finding> unbound(Key key, Location at) {
        return Optional.empty();
    }

    /** Explains a tag file under a name that the game no longer looks at. */
    public static Optional<Finding> oldTagFile(Key tag, Location at) {
        return Optional.empty();
    }
}
