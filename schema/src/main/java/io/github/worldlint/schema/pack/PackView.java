package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.release.Folders;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A pack as one release sees it under one set-up of mods: with their overlays, folders and reading of pack.mcmeta. */
public final class PackView {
    /** A placeholder that a mod's build fills in, or a section that only a mod loader reads. */
    private static final Pattern MOD_METADATA = Pattern.compile("\\$\\{[\\w.]+}|\"(fabric|neoforge|forge):\\w+\"\\s*:");

    private final Pack pack;
    private final Release release;
    private final PackMetadata metadata;
    private final List<PackReader.Layer> layers = new ArrayList<>();
    private final Map<Key, PackFile> files = new LinkedHashMap<>();
    private final List<IgnoredFile> ignored = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Key, Absence> skipped = new HashMap<>();
    private final List<Guards.Off> overlaysOff = new ArrayList<>();
    private final boolean isGuarded;
    private boolean isForMod;

    PackView(Pack pack, Release release, FormatRange.Format format, ModSetup mods, PackReader.Contents contents) {
        this.pack = pack;
        this.release = release;
        metadata = contents.metadata()
                .map(file -> MetadataReader.read(file, release, format, findings))
                .orElseGet(() -> PackMetadata.none(contents.metadataAt()));
        findings.addAll(contents.findings());
        isForMod = contents.isMod()
                || !contents.hasMetadata()
                || contents.metadata()
                        .filter(file -> MOD_METADATA.matcher(file.text()).find())
                        .isPresent();
        Loader loader = mods.loader().orElse(null);
        Guards guards = loader == null ? null : new Guards(mods, loader, release, findings);
        isGuarded = guards != null;
        Json root = guards == null
                ? null
                : contents.metadata()
                        .flatMap(
                                file -> JsonReader.readFirstValue(file, release).root())
                        .orElse(null);
        Set<String> directories = new LinkedHashSet<>(List.of(""));
        for (String directory :
                guards == null || root == null ? metadata.applied() : guards.overlays(root, metadata.applied())) {
            directories.remove(directory);
            directories.add(directory);
        }
        directories.stream()
                .map(contents.layers()::get)
                .filter(Objects::nonNull)
                .forEach(layers::add);
        sortFiles(mods);
        if (guards != null) {
            guards.off.stream()
                    .filter(off ->
                            contents.layers().containsKey(off.directory()) && !directories.contains(off.directory()))
                    .forEach(overlaysOff::add);
            guard(guards, loader == Loader.NEOFORGE);
        }
    }

    /** An earlier view, for its pack with other texts in some files. */
    private PackView(PackView earlier, Pack pack, Collection<FileContent> edited) {
        this.pack = pack;
        release = earlier.release;
        metadata = earlier.metadata;
        isForMod = earlier.isForMod;
        isGuarded = false;
        earlier.layers.forEach(layer -> pack.contents().layers().values().stream()
                .filter(same -> same.data().equals(layer.data()))
                .forEach(layers::add));
        ignored.addAll(earlier.ignored);
        findings.addAll(earlier.findings);
        files.putAll(earlier.files);
        for (FileContent content : edited) {
            keyOf(content.path())
                    .ifPresent(key -> files.computeIfPresent(
                            key,
                            (same, file) ->
                                    file.path().equals(content.path()) ? new PackFile(key, release, content) : file));
        }
    }

    /** Empty under a mod loader, where a file's text decides whether it is read. */
    Optional<PackView> edited(Pack next, Collection<FileContent> edited) {
        return isGuarded ? Optional.empty() : Optional.of(new PackView(this, next, edited));
    }

    private Optional<Key> keyOf(String path) {
        return layers.stream()
                .filter(layer -> path.startsWith(layer.data()))
                .findFirst()
                .flatMap(layer -> DataPath.of(path.substring(layer.data().length())))
                .flatMap(place -> place.key(Folders.of(release)));
    }

    private void guard(Guards guards, boolean unwraps) {
        for (PackFile file : List.copyOf(files.values())) {
            if (!file.key().isTag() && file.key().registry().kind() == Registry.Kind.DOCUMENT) {
                guards.skips(file)
                        .ifPresentOrElse(
                                why -> {
                                    files.remove(file.key());
                                    skipped.put(file.key(), why);
                                },
                                () -> files.put(file.key(), unwraps ? file.unwrapped() : file));
            }
        }
    }

    /** The documents that a false load condition removes. They hide those below all the same. */
    Map<Key, Absence> skipped() {
        return skipped;
    }

    List<Guards.Off> overlaysOff() {
        return overlaysOff;
    }

    /** Its {@code data} folders that are read, bottom first. */
    List<String> dataFolders() {
        return layers.stream().map(PackReader.Layer::data).toList();
    }

    private void sortFiles(ModSetup mods) {
        Folders folders = Folders.of(release);
        IgnoredFiles judge = null;
        Set<String> unread = new HashSet<>();
        for (PackReader.Layer layer : layers) {
            for (String path : layer.stamps().keySet()) {
                DataPath place = path.startsWith(layer.data())
                                && !PackLayout.isAppleDouble(path)
                                && !isFunction(path)
                                && !layer.notes().contains(path)
                        ? DataPath.of(path.substring(layer.data().length())).orElse(null)
                        : null;
                Key key = place == null ? null : place.key(folders).orElse(null);
                String reader = place == null ? null : place.mod().orElse(null);
                isForMod |= reader != null;
                if (reader != null && !mods.has(reader)) {
                    if (key != null
                            && mods.loader().isPresent()
                            && ModLibrary.ofNamespace(reader).isPresent()
                            && unread.add(reader)) {
                        findings.add(LoadRules.MOD_CONTENT
                                .info(
                                        pack.origin().place(path),
                                        "Only the mod `" + reader
                                                + "` reads the files in this folder, and it is not installed, so they were not checked.",
                                        "To check them, add `--mod " + reader + "`.")
                                .withSubject(reader));
                    }
                } else if (key != null) {
                    files.put(
                            key,
                            new PackFile(
                                    key,
                                    release,
                                    Objects.requireNonNull(layer.contents().get(path))));
                } else if (place != null) {
                    judge = judge == null ? new IgnoredFiles(pack.origin(), release, this::has) : judge;
                    Optional<IgnoredFile> verdict = judge.judge(layer.data(), place);
                    verdict.ifPresent(ignored::add);
                    isForMod |= verdict.isEmpty() && path.endsWith(".json") && judge.isForeign(place);
                }
            }
        }
    }

    public Pack pack() {
        return pack;
    }

    public String name() {
        return pack.name();
    }

    public SourceFile.Owner owner() {
        return pack.owner();
    }

    public PackMetadata metadata() {
        return metadata;
    }

    /** Its documents, templates and tag files, with overlays applied. */
    public Map<Key, PackFile> files() {
        return Collections.unmodifiableMap(files);
    }

    public List<IgnoredFile> ignoredFiles() {
        return Collections.unmodifiableList(ignored);
    }

    /** Whether it belongs to a mod or holds data for one, so that code may use what no document names. */
    public boolean isForMod() {
        return isForMod;
    }

    /** Whether a file is one of this pack's. */
    public boolean holds(SourceFile file) {
        return pack.holds(file);
    }

    /** Whether the release reads this file of the pack, or would read a file of this folder. */
    public boolean reads(String path) {
        Folders folders = Folders.of(release);
        for (PackReader.Layer layer : layers) {
            if (path.startsWith(layer.data())) {
                String below = path.substring(layer.data().length());
                return layer.stamps().containsKey(path)
                        ? DataPath.of(below)
                                .flatMap(place -> place.key(folders))
                                .map(files::get)
                                .filter(file -> file.path().equals(path))
                                .isPresent()
                        : DataPath.of(below + "/any")
                                .filter(place -> place.isRead(folders))
                                .isPresent();
            }
        }
        return false;
    }

    /** Reads the text of each of its {@code .mcfunction} files in turn. */
    public void readFunctions(Consumer<String> reader) {
        Set<String> paths = layers.stream()
                .flatMap(layer -> layer.stamps().keySet().stream())
                .filter(PackView::isFunction)
                .collect(Collectors.toSet());
        pack.read(paths, (file, bytes) -> reader.accept(JsonReader.decode(bytes)));
    }

    /** Reads the bytes of each of its templates in turn. */
    public void readTemplates(BiConsumer<Key, byte[]> reader) {
        Map<String, Key> templates = new HashMap<>();
        files.forEach((key, file) -> {
            if (key.registry() == Registry.TEMPLATE && !key.isTag()) {
                templates.put(file.path(), key);
            }
        });
        pack.read(
                templates.keySet(), (file, bytes) -> reader.accept(Objects.requireNonNull(templates.get(file)), bytes));
    }

    /** The ids that the JSON files in a folder of each namespace would have, for a folder that is not read, such as {@code loot_table}. */
    public Set<Id> idsIn(String folder) {
        Set<Id> ids = new HashSet<>();
        for (PackReader.Layer layer : layers) {
            for (String path : layer.folders().contains(folder) ? layer.stamps().keySet() : Set.<String>of()) {
                if (path.endsWith(".json") && path.startsWith(layer.data()) && path.contains(folder)) {
                    DataPath.of(path.substring(layer.data().length(), path.length() - ".json".length()))
                            .filter(place -> place.folder().equals(folder))
                            .flatMap(place -> Id.parse(place.namespace() + ":" + place.name()))
                            .ifPresent(ids::add);
                }
            }
        }
        return ids;
    }

    /** The faults of its metadata and layout, those of {@link #ignoredFiles} aside. */
    List<Finding> findings() {
        return findings;
    }

    static boolean isFunction(String path) {
        return path.endsWith(".mcfunction") && path.contains("/function");
    }

    private boolean has(String path) {
        return layers.stream().anyMatch(layer -> layer.stamps().containsKey(path));
    }

    @Override
    public String toString() {
        return name();
    }
}
