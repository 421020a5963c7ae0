package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import java.util.Optional;

/** How a library skips files of its own registries. {@code LibraryCode} finds it as the part {@code Predicates}. */
public interface LibraryGuard {
    /** The value of a file that says when it is read. */
    Optional<Json> writtenIn(Registry registry, Json root);

    /** Empty if it is malformed. The file is then read, and its schema tells why. */
    Optional<LoadCondition> condition(Json written, Loader loader);
}
