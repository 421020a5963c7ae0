package io.github.worldlint.schema;

import org.jspecify.annotations.Nullable;

/** Names one entry of a registry, or one of its tags. */
public record Key(Registry registry, Id id, boolean isTag) implements Comparable<Key> {
    public static Key of(Registry registry, Id id) {
        return new Key(registry, id, false);
    }

    public static Key tag(Registry registry, Id id) {
        return new Key(registry, id, true);
    }

    /** The path inside a pack for the newest release of the file that would define it. */
    public String path() {
        return pathIn(registry.folder());
    }

    /** @param folder what some release calls its registry's folder */
    public String pathIn(String folder) {
        String extension = registry == Registry.TEMPLATE && !isTag ? ".nbt" : ".json";
        return "data/" + id.namespace() + (isTag ? "/tags/" : "/") + folder + "/" + id.path() + extension;
    }

    // Written out for the same reason as in Id, and so that hash order is the same in every run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key key && registry == key.registry && isTag == key.isTag && id.equals(key.id);
    }

    @Override
    public int hashCode() {
        return 61 * id.hashCode() + 2 * registry.ordinal() + (isTag ? 1 : 0);
    }

    @Override
    public int compareTo(Key other) {
        if (registry != other.registry) {
            return registry.compareTo(other.registry);
        }
        return isTag != other.isTag ? Boolean.compare(isTag, other.isTag) : id.compareTo(other.id);
    }

    /** As an author writes it: the id, after a {@code #} for a tag. */
    @Override
    public String toString() {
        return isTag ? "#" + id : id.toString();
    }
}
