package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.pack.ModLibrary;
import io.github.worldlint.schema.pack.StandIn;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What exists in the stack that a document is read against. */
public interface Names {
    enum Presence {
        PRESENT,
        /** Only a mod could supply it, or the settings say that one does. */
        MOD,
        MISSING
    }

    Presence presence(Key key);

    /** Whether a type outside vanilla's namespace may be a mod's. One in a plain pack's own namespace is not. */
    default boolean mayBeModType(Id type, Key document) {
        return true;
    }

    /** Whether NeoForge's further forms of set are read. */
    default boolean isNeoForge() {
        return true;
    }

    /** In the game's order. */
    default List<Id> entries(Registry registry) {
        return List.of();
    }

    /** Empty if the tag is missing or a mod's, or needs game data that is not at hand. */
    default Optional<List<Id>> members(Key tag) {
        return Optional.empty();
    }

    /** What to say of a reference to something missing; nothing if another finding already accounts for it. */
    Optional<Finding> unbound(Reference reference);

    /** For a library with several. Empty leaves it to each node's own fields. */
    default Optional<String> version(ModLibrary library) {
        return Optional.empty();
    }

    /** The user's values of a library's settings. */
    default Map<String, Double> config(ModLibrary library) {
        return Map.of();
    }

    default Optional<StandIn> standIn(StandInKind kind, Id type) {
        return Optional.empty();
    }

    /** Whether stand-ins take the place of what they stand for. If not, that stays unknown, and only the fields that they take are checked. */
    default boolean substitutes() {
        return false;
    }
}
