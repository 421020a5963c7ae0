package io.github.worldlint.rules.compare;

import io.github.worldlint.rules.JsonContent;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.NbtReader;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.MissingGameDataException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A digest of what each file of a stack's packs means, so that layout, key order and line endings do not count.
 *
 * <p>A file is named by its path in a pack. A biome's features have an entry of their own, since they do not shape the terrain.
 */
final class Inventory {
    static final String FEATURES = "#features";

    private final PackStack stack;
    private final boolean hasTags;
    private final Map<String, String> digests = new TreeMap<>();
    private final Map<String, PackFile> files = new HashMap<>();

    Inventory(PackStack stack) {
        this.stack = stack;
        for (Key key : stack.keys()) {
            List<PackFile> layers = stack.layers(key);
            if (!layers.isEmpty() && isTemplate(key)) {
                files.put(name(key), layers.get(layers.size() - 1));
            } else if (!layers.isEmpty()) {
                add(key, key.isTag() ? layers : layers.subList(layers.size() - 1, layers.size()));
            }
        }
        hasTags = stack.keys().stream().anyMatch(Key::isTag);
        stack.packs()
                .forEach(pack -> pack.readTemplates((key, bytes) -> digests.put(name(key), digestTemplate(bytes))));
    }

    boolean holds(String name) {
        return digests.containsKey(name);
    }

    /** Whether a digest is that of vanilla's own file. Without the game's data that is not known. */
    boolean isVanillas(Key key, String digest) {
        try {
            return stack.vanillaFile(key)
                    .map(file -> isTemplate(key)
                            ? digestTemplate(file.bytes())
                            : new Hash()
                                    .add(Hash.of(file.json()
                                            .root()
                                            .map(JsonContent::of)
                                            .orElse("")))
                                    .toString())
                    .equals(Optional.of(digest));
        } catch (MissingGameDataException e) {
            return false;
        }
    }

    boolean hasTags() {
        return hasTags;
    }

    /** Whether a checked pack has the file of a name. */
    boolean isChecked(String name) {
        PackFile file = files.get(name.replace(FEATURES, ""));
        return file != null && file.owner() == SourceFile.Owner.CHECKED;
    }

    Map<String, String> digests() {
        return Collections.unmodifiableMap(digests);
    }

    /** A key's path in the folders of the stack's release. */
    String name(Key key) {
        return stack.game().folders().path(key);
    }

    Optional<SourceFile> file(String name) {
        return Optional.ofNullable(files.get(name.replace(FEATURES, ""))).map(PackFile::source);
    }

    List<FileChange> changesSince(Map<String, String> before) {
        return changes(before, digests);
    }

    /** Since a baseline of format 1, in which the templates of one folder share a digest of their bytes. */
    List<FileChange> changesByFolderSince(Map<String, String> before) {
        Map<String, String> now = new HashMap<>(digests);
        now.keySet().removeIf(name -> name.endsWith(".nbt"));
        now.putAll(templateFolders());
        return changes(before, now);
    }

    private List<FileChange> changes(Map<String, String> before, Map<String, String> now) {
        Set<String> names = new TreeSet<>(before.keySet());
        names.addAll(now.keySet());
        return names.stream()
                .filter(name -> !Objects.equals(before.get(name), now.get(name)))
                .map(name -> new FileChange(
                        name,
                        !before.containsKey(name)
                                ? FileChange.Kind.ADDED
                                : now.containsKey(name) ? FileChange.Kind.EDITED : FileChange.Kind.REMOVED,
                        Objects.requireNonNull(now.getOrDefault(name, before.get(name))),
                        file(name)))
                .toList();
    }

    private void add(Key key, List<PackFile> layers) {
        Hash hash = new Hash();
        for (PackFile file : layers) {
            files.put(name(key), file);
            Optional<Json> json = file.json().root();
            if (key.registry() == Registry.BIOME && !key.isTag() && json.orElse(null) instanceof Json.Obj biome) {
                Map<String, Json.Member> rest = new HashMap<>(biome.members());
                Optional.ofNullable(rest.remove("features"))
                        .ifPresent(features -> digests.put(
                                name(key) + FEATURES,
                                new Hash()
                                        .add(Hash.of(JsonContent.of(features.value())))
                                        .toString()));
                json = Optional.of(new Json.Obj(biome.at(), rest));
            }
            hash.add(Hash.of(json.map(JsonContent::of).orElse("")));
        }
        digests.put(name(key), hash.toString());
    }

    private static String digestTemplate(byte[] file) {
        try {
            return new Hash()
                    .add(NbtReader.read(file).digest())
                    .add(NbtReader.isGzipped(file) ? 0 : 1)
                    .toString();
        } catch (InvalidNbtException damaged) {
            return new Hash().add(Hash.of(file)).toString();
        }
    }

    private Map<String, String> templateFolders() {
        Map<Key, Long> templates = new TreeMap<>();
        stack.packs().forEach(pack -> pack.readTemplates((key, bytes) -> templates.put(key, Hash.of(bytes))));
        Map<String, Hash> folders = new HashMap<>();
        templates.forEach((key, content) -> {
            String path = name(key);
            int slash = key.id().path().indexOf('/');
            String name = slash < 0
                    ? path
                    : path.substring(
                                    0,
                                    path.length()
                                            - ".nbt".length()
                                            - key.id().path().length()
                                            + slash) + "/*";
            folders.computeIfAbsent(name, folder -> new Hash())
                    .add(Hash.of(path))
                    .add(content);
        });
        return folders.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().toString()));
    }

    private static boolean isTemplate(Key key) {
        return key.registry() == Registry.TEMPLATE && !key.isTag();
    }
}
