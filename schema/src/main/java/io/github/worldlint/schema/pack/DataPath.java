package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A file's path below {@code data/}, split at a folder that holds a registry's entries or tags.
 *
 * @param folder such as {@code worldgen/biome} or {@code tags/block}
 * @param name the rest, with subfolders and extension
 */
public record DataPath(String namespace, String folder, String name) {
    private static final String TAGS = "tags/";
    private static final String WORLDGEN = "worldgen/";

    /** The folders that are read, with the registry of each. */
    static final Map<String, Registry> FOLDERS = folders();

    /** Empty for a file that lies directly in {@code data} or in a namespace. */
    public static Optional<DataPath> of(String belowData) {
        int start = belowData.indexOf('/') + 1;
        int end = start;
        end += belowData.startsWith(TAGS, end) ? TAGS.length() : 0;
        end += belowData.startsWith(WORLDGEN, end) ? WORLDGEN.length() : 0;
        int slash = belowData.indexOf('/', end);
        end = slash < 0 ? end - 1 : slash;
        return end < start || start == 0
                ? Optional.empty()
                : Optional.of(new DataPath(
                        belowData.substring(0, start - 1),
                        belowData.substring(start, end),
                        belowData.substring(end + 1)));
    }

    public boolean isInKnownFolder() {
        return FOLDERS.containsKey(folder);
    }

    boolean isTag() {
        return folder.startsWith(TAGS);
    }

    String extension() {
        return folder.equals(Registry.TEMPLATE.folder()) ? ".nbt" : ".json";
    }

    String fileName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    public DataPath in(String otherFolder) {
        return new DataPath(namespace, otherFolder, name);
    }

    /** What the file defines; empty if the game does not read it, or it is no worldgen data. */
    public Optional<Key> key() {
        Registry registry = FOLDERS.get(folder);
        if (registry == null
                || namespace.isEmpty()
                || !Id.isNamespace(namespace)
                || !Id.isPath(name)
                || !name.endsWith(extension())) {
            return Optional.empty();
        }
        return Optional.of(new Key(
                registry,
                new Id(namespace, name.substring(0, name.length() - extension().length())),
                isTag()));
    }

    private static Map<String, Registry> folders() {
        Map<String, Registry> folders = new HashMap<>();
        for (Registry registry : Registry.values()) {
            if (registry.kind() != Registry.Kind.BUILT_IN) {
                folders.put(registry.folder(), registry);
            }
            if (registry.kind() != Registry.Kind.TEMPLATE) {
                folders.put(TAGS + registry.folder(), registry);
            }
        }
        return Collections.unmodifiableMap(folders);
    }
}
