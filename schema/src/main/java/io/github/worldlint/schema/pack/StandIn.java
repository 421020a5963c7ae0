package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.StandInKind;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One entry of the settings that says what to take for a mod's type or block.
 *
 * @param key an id or a pattern, as written
 * @param covers whether the key matches an id
 * @param value in a file of its own, which is named {@link #FILE}
 * @param place finds its line in the settings, which is too slow to do unasked
 */
public record StandIn(StandInKind kind, String key, Predicate<Id> covers, Json value, Supplier<Location> place) {
    /** No file of a pack has this name. */
    public static final String FILE = "the stand-in";

    /** @param why completes a sentence that starts with the stand-in */
    public WorldlintException refused(String why) {
        Location at = place.get();
        return new WorldlintException(at.file().name() + ":" + at.line() + ": The stand-in for `" + key + "` " + why);
    }

    @Override
    public String toString() {
        return kind + " " + key + " = " + value.at().file().text();
    }
}
