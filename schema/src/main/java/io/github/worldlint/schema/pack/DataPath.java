package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.Folders;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file's path below {@code data/}, split at a folder that holds a registry's entries or tags.
 *
 * @param folder such as {@code worldgen/biome} or {@code tags/block}
 * @param name the rest, with subfolders and extension
 */
public record DataPath(String namespace, String folder, String name) {
    private static final String TAGS = "tags/";
    private static final String WORLDGEN = "worldgen/";

    /** The mods that keep registries of their own in a folder of their name. */
    private static final List<String> MODS = Arrays.stream(Registry.values())
            .flatMap(registry -> registry.mod().stream())
            .distinct()
            .toList();

    /** Empty for a file that lies directly in {@code data} or in a namespace. */
    public static Optional<DataPath> of(String belowData) {
        int start = belowData.indexOf('/') + 1;
        int end = start;
        end += belowData.startsWith(TAGS, end) ? TAGS.length() : 0;
        end += belowData.startsWith(WORLDGEN, end) ? WORLDGEN.length() : 0;
        for (String mod : MODS) {
            end += end == start && belowData.startsWith(mod, end) && belowData.startsWith("/", end + mod.length())
                    ? mod.length() + 1
                    : 0;
        }
        int slash = belowData.indexOf('/', end);
        end = slash < 0 ? end - 1 : slash;
        return end < start || start == 0
                ? Optional.empty()
                : Optional.of(new DataPath(
                        belowData.substring(0, start - 1),
                        belowData.substring(start, end),
                        belowData.substring(end + 1)));
    }

    /** Whether the newest release reads its folder. */
    public boolean isInKnownFolder() {
        return isRead(Folders.of(Release.newest()));
    }

    public boolean isRead(Folders folders) {
        return folders.registries().containsKey(folder);
    }

    /** The id of the only mod that would read it. */
    public Optional<String> mod() {
        String first = folder.substring(0, Math.max(0, folder.indexOf('/')));
        return MODS.contains(first) ? Optional.of(first) : Optional.empty();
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

    /** What it defines in the newest release. */
    public Optional<Key> key() {
        return key(Folders.of(Release.newest()));
    }

    /** What the file defines; empty if the release does not read it, or it is no worldgen data. */
    public Optional<Key> key(Folders folders) {
        return key(folders.registries().get(folder));
    }

    public Optional<Key> keyInAnyRelease() {
        return key(Folders.inAnyRelease(folder).orElse(null));
    }

    private Optional<Key> key(@Nullable Registry registry) {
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
}
