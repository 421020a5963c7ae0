package io.github.worldlint.rules.compare;

import io.github.worldlint.rules.JsonContent;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A digest of what each file of a stack's packs means, so that layout, key order and line endings do not count.
 *
 * <p>A file is named by its path in a pack. A biome's features have an entry of their own, since no chunk shows them,
 * and the templates of one folder share one.
 */
final class Inventory {
    static final String FEATURES = "#features";

    private final PackStack stack;
    private final Map<String, String> digests = new TreeMap<>();
    private final Map<String, PackFile> files = new HashMap<>();

    Inventory(PackStack stack) {
        this.stack = stack;
        for (Key key : stack.keys()) {
            List<PackFile> layers = stack.layers(key);
            if (!layers.isEmpty() && !isTemplate(key)) {
                add(key, key.isTag() ? layers : layers.subList(layers.size() - 1, layers.size()));
            }
        }
        addTemplates();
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
        Set<String> names = new TreeSet<>(before.keySet());
        names.addAll(digests.keySet());
        return names.stream()
                .filter(name -> !Objects.equals(before.get(name), digests.get(name)))
                .map(name -> new FileChange(
                        name,
                        !before.containsKey(name)
                                ? FileChange.Kind.ADDED
                                : digests.containsKey(name) ? FileChange.Kind.EDITED : FileChange.Kind.REMOVED,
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

    private void addTemplates() {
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
        folders.forEach((name, hash) -> digests.put(name, hash.toString()));
    }

    private static boolean isTemplate(Key key) {
        return key.registry() == Registry.TEMPLATE && !key.isTag();
    }
}
