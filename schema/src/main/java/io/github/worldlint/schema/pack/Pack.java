package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.nbt.PaletteReader;
import io.github.worldlint.schema.support.Fingerprint;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Reads;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One pack as it was when it was read, with every overlay. It holds no file open, and is safe to share between threads. */
public final class Pack {
    /** The input that stands for the files which are read only when a rule asks: functions and templates. */
    public static final String LATE_FILES = "functions and templates";

    private final Origin origin;
    private final @Nullable Path path;
    private final Supplier<FileTree> tree;
    private final Patch patch;
    private final PackReader.Contents contents;
    private final Map<List<Object>, PackView> views = new ConcurrentHashMap<>();
    private final Object outlining = new Object();
    private @Nullable String fingerprint;

    private Pack(
            Origin origin, @Nullable Path path, Supplier<FileTree> tree, Patch patch, PackReader.Contents contents) {
        this.origin = origin;
        this.path = path;
        this.tree = tree;
        this.patch = patch;
        this.contents = contents;
    }

    private static Pack read(
            Origin origin, @Nullable Path path, Supplier<FileTree> tree, Patch patch, Queries queries) {
        try (FileTree files = patch.over(tree.get(), origin.name())) {
            PackReader reader = new PackReader(origin, path, files, file -> readOne(origin, tree, file), queries);
            return new Pack(origin, path, tree, patch, reader.read());
        }
    }

    /**
     * Reads a folder, a zip or a mod's jar.
     *
     * @param base the folder that the names in findings are relative to
     * @throws WorldlintException if it cannot be read, is no pack at all or is beyond a limit
     */
    public static Pack open(Path path, SourceFile.Owner owner, Path base) {
        return open(path, owner, base, Patch.NONE, new Queries());
    }

    /**
     * As {@link #open(Path, SourceFile.Owner, Path)}, with some files in another version.
     *
     * @param queries keep what was parsed of the files that have not changed since an earlier reading
     */
    public static Pack open(Path path, SourceFile.Owner owner, Path base, Patch patch, Queries queries) {
        Path absolute = base.resolve(path).toAbsolutePath().normalize();
        String name = displayName(absolute, base);
        return read(new Origin(name, owner), absolute, () -> FileTree.open(absolute, name), patch, queries);
    }

    /** A pack from its files' contents, by forward-slash path. */
    public static Pack of(String name, SourceFile.Owner owner, Map<String, byte[]> files) {
        FileTree tree = FileTree.of(files, name);
        return read(new Origin(name, owner), null, () -> tree, Patch.NONE, new Queries());
    }

    /**
     * The same pack under another patch, without a look at the disk.
     *
     * @return empty unless the patches differ only in the text of documents and tags that the pack has
     */
    public Optional<Pack> with(Patch next, Queries queries) {
        if (!next.files().keySet().containsAll(patch.files().keySet())) {
            return Optional.empty();
        }
        List<FileContent> edited = next.files().entrySet().stream()
                .filter(file -> !Arrays.equals(file.getValue(), patch.files().get(file.getKey())))
                .map(file -> FileContent.of(origin, file.getKey(), file.getValue(), queries))
                .toList();
        if (edited.isEmpty()) {
            return Optional.of(this);
        }
        Optional<PackReader.Contents> changed = Optional.of(contents);
        for (FileContent file : edited) {
            changed = changed.flatMap(read -> read.with(file));
        }
        return changed.map(read -> {
            Pack pack = new Pack(origin, path, tree, next, read);
            views.forEach((key, view) -> view.edited(pack, edited).ifPresent(same -> pack.views.put(key, same)));
            return pack;
        });
    }

    /** A path as findings show it: relative where it can be, with forward slashes. */
    public static String displayName(Path path, Path base) {
        Path from = base.toAbsolutePath().normalize();
        Path to = from.resolve(path).normalize();
        Path shown = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        return to.equals(from) ? "." : shown.toString().replace(File.separatorChar, '/');
    }

    /** What the names of its files start with. */
    public String name() {
        return origin.name();
    }

    public SourceFile.Owner owner() {
        return origin.owner();
    }

    /** The absolute path of its folder or archive; empty for a pack in memory. */
    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    public PackView under(Release release) {
        return under(release, ModSetup.NONE);
    }

    public PackView under(Release release, ModSetup mods) {
        return under(release, FormatRange.Format.of(release), mods);
    }

    PackView under(Release release, FormatRange.Format format, ModSetup mods) {
        return views.computeIfAbsent(
                List.of(release, format.major(), format.minor(), mods),
                first -> new PackView(this, release, format, mods, contents));
    }

    PackReader.Contents contents() {
        return contents;
    }

    /** What its author declares, as the most tolerant reader has it. */
    public PackMetadata metadata() {
        return contents.metadata()
                .map(MetadataReader::intended)
                .orElseGet(() -> PackMetadata.none(contents.metadataAt()));
    }

    /** Mod loaders do not look at pack.mcmeta's formats, so a mod's descriptor counts before them. */
    public Declaration declaration() {
        return contents.descriptor().map(Declaration::of).orElseGet(() -> Declaration.of(metadata()));
    }

    /** The paths of the documents and tag files that any release reads. */
    public List<String> jsonPaths() {
        return contents.layers().values().stream()
                .flatMap(layer -> layer.contents().keySet().stream())
                .filter(file -> file.endsWith(".json"))
                .toList();
    }

    /** Those files, in the order of their paths. */
    public List<SourceFile> sources() {
        return contents.layers().values().stream()
                .flatMap(layer -> layer.contents().values().stream())
                .filter(file -> file.path().endsWith(".json"))
                .sorted(Comparator.comparing(FileContent::path))
                .map(FileContent::source)
                .toList();
    }

    /** The path of every file in its {@code data} folders. */
    public List<String> paths() {
        return contents.layers().values().stream()
                .flatMap(layer -> layer.stamps().keySet().stream())
                .toList();
    }

    /** Whether a file is one of this pack's. */
    public boolean holds(SourceFile file) {
        return file.owner() == owner() && file.name().equals(origin.nameOf(file.pathInPack()));
    }

    void read(Set<String> paths, BiConsumer<String, byte[]> reader) {
        // One listing of a namespace's folder costs less than a look at each file.
        List<String> folders = contents.layers().values().stream()
                .flatMap(layer ->
                        paths.stream().filter(layer.stamps()::containsKey).map(layer::upToFolder))
                .distinct()
                .toList();
        read(origin, tree, folders, paths, reader);
    }

    /** @param places the files and folders among which the paths lie */
    private static void read(
            Origin origin,
            Supplier<FileTree> tree,
            List<String> places,
            Set<String> paths,
            BiConsumer<String, byte[]> reader) {
        if (paths.isEmpty()) {
            return;
        }
        Reads.note(LATE_FILES, origin.name());
        try (FileTree files = tree.get()) {
            Set<String> present = places.stream()
                    .flatMap(place -> files.files(place).stream())
                    .map(FileTree.Entry::path)
                    .collect(Collectors.toSet());
            for (String wanted : new TreeSet<>(paths)) {
                if (!present.contains(wanted)) {
                    throw new WorldlintException(
                            origin.nameOf(wanted) + " was removed while the pack was being checked. Check it again.");
                }
                reader.accept(wanted, files.read(wanted));
            }
        }
    }

    /** Static, so that a template which outlives this reading of the pack does not hold on to it. */
    private static byte[] readOne(Origin origin, Supplier<FileTree> tree, String file) {
        List<byte[]> read = new ArrayList<>();
        read(origin, tree, List.of(file), Set.of(file), (same, bytes) -> read.add(bytes));
        return read.get(0);
    }

    /** Reads the outlines of all its templates. One by one, each would open the pack's archive anew. */
    public void readOutlines() {
        Map<String, FileContent> templates = new HashMap<>();
        contents.layers()
                .values()
                .forEach(layer -> layer.contents().forEach((file, content) -> {
                    if (file.endsWith(".nbt")) {
                        templates.put(file, content);
                    }
                }));
        if (!templates.isEmpty()) {
            Reads.note(LATE_FILES, name());
        }
        synchronized (outlining) {
            templates.values().removeIf(FileContent::isOutlined);
            PaletteReader palettes = new PaletteReader();
            read(
                    templates.keySet(),
                    (file, bytes) -> Objects.requireNonNull(templates.get(file)).readOutline(bytes, palettes));
        }
    }

    /** A digest of the content of its functions and templates. It reads those that were not digested yet. */
    public String lateFingerprint() {
        Map<String, String> digests = new TreeMap<>();
        Set<String> unread = new HashSet<>();
        for (PackReader.Layer layer : contents.layers().values()) {
            for (String file : layer.stamps().keySet()) {
                FileContent template = file.endsWith(".nbt") ? layer.contents().get(file) : null;
                if (template != null && template.isDigested()) {
                    digests.put(file, template.digest());
                } else if (template != null || PackView.isFunction(file)) {
                    unread.add(file);
                }
            }
        }
        read(unread, (file, bytes) -> digests.put(file, FileContent.digestOf(bytes)));
        Fingerprint whole = new Fingerprint();
        digests.forEach((file, digest) -> whole.add(file).add(digest));
        return whole.toHex();
    }

    /** A digest of its name and of everything in it that can affect a result, {@link #LATE_FILES} aside. */
    public synchronized String fingerprint() {
        if (fingerprint == null) {
            Fingerprint digest = new Fingerprint()
                    .add(name())
                    .add(owner().name())
                    .add(contents.isMod() ? 1 : 0)
                    .add(contents.metadataAt().file().text());
            contents.descriptor()
                    .ifPresent(mod -> digest.add(mod.at().file().name())
                            .add(mod.at().file().text()));
            contents.manifests().forEach(manifest -> digest.add(manifest.toString()));
            for (PackReader.Layer layer : contents.layers().values()) {
                layer.stamps().forEach((file, stamp) -> {
                    FileContent content = layer.contents().get(file);
                    boolean isTemplate = file.endsWith(".nbt");
                    digest.add(file)
                            .add(content == null || isTemplate ? "" : content.digest())
                            .add(isTemplate ? stamp : layer.notes().contains(file) ? 1 : 0);
                });
            }
            for (Finding finding : contents.findings()) {
                digest.add(finding.at().file().name()).add(finding.message());
            }
            fingerprint = digest.toHex();
        }
        return fingerprint;
    }

    Origin origin() {
        return origin;
    }

    @Override
    public String toString() {
        return name();
    }
}
