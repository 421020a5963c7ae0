package io.github.worldlint.schema;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A resource identifier, {@code namespace:path}. */
public record Id(String namespace, String path) implements Comparable<Id> {
    public static final String MINECRAFT = "minecraft";

    public static Id minecraft(String path) {
        return new Id(MINECRAFT, path);
    }

    /** Reads an id that is known to be well formed. */
    public static Id of(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("not an id: " + text));
    }

    /** Reads an id as the game does: nothing is trimmed or lower-cased, and the namespace defaults to minecraft. */
    public static Optional<Id> parse(String text) {
        int colon = text.indexOf(':');
        // Nearly all ids share the one string, which saves memory and makes them quick to compare.
        boolean isMinecraft = colon <= 0 || (colon == MINECRAFT.length() && text.startsWith(MINECRAFT));
        String namespace = isMinecraft ? MINECRAFT : text.substring(0, colon);
        String path = text.substring(colon + 1);
        return (isMinecraft || isNamespace(namespace)) && isPath(path)
                ? Optional.of(new Id(namespace, path))
                : Optional.empty();
    }

    public static boolean isNamespace(String text) {
        return isPath(text) && text.indexOf('/') < 0 && !text.equals("..");
    }

    public static boolean isPath(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '_' && c != '.' && c != '-' && c != '/') {
                return false;
            }
        }
        return true;
    }

    public boolean isMinecraft() {
        return namespace.equals(MINECRAFT);
    }

    // Written out because a record's own equals and hashCode are slow before they are optimised, and ids are compared
    // all the time.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Id id && path.equals(id.path) && namespace.equals(id.namespace);
    }

    @Override
    public int hashCode() {
        return 31 * namespace.hashCode() + path.hashCode();
    }

    /** The game's order: by path, then namespace. */
    @Override
    public int compareTo(Id other) {
        int byPath = path.compareTo(other.path);
        return byPath != 0 ? byPath : namespace.compareTo(other.namespace);
    }

    @Override
    public String toString() {
        return namespace + ":" + path;
    }
}
