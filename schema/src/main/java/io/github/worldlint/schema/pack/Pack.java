package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.Fingerprint;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pack as it was when it was read. It holds no file open, and is safe to share between threads. */
public final class Pack {
    private final Origin origin;
    private final @Nullable Path path;
    private final Supplier<FileTree> tree;
    private final PackReader.Contents contents;

    private Pack(String name, SourceFile.Owner owner, @Nullable Path path, Supplier<FileTree> tree) {
        this.origin = new Origin(name, owner);
        this.path = path;
        this.tree = tree;
        try (FileTree files = tree.get()) {
            contents = new PackReader(origin, path, files).read();
        }
    }

    /**
     * Reads a folder, a zip or a mod's jar.
     *
     * @param base the folder that the names in findings are relative to
     * @throws WorldlintException if it cannot be read, is no pack at all or is beyond a limit
     */
    public static Pack open(Path path, SourceFile.Owner owner, Path base) {
        return open(path, owner, base, Patch.NONE);
    }

    /** As {@link #open(Path, SourceFile.Owner, Path)}, with some files in another version. */
    public static Pack open(Path path, SourceFile.Owner owner, Path base, Patch patch) {
        Path absolute = base.resolve(path).toAbsolutePath().normalize();
        String name = displayName(absolute, base);
        return new Pack(name, owner, absolute, () -> patch.over(FileTree.open(absolute, name), name));
    }

    /** A pack from its files' contents, by forward-slash path. */
    public static Pack of(String name, SourceFile.Owner owner, Map<String, byte[]> files) {
        FileTree tree = FileTree.of(files, name);
        return new Pack(name, owner, null, () -> tree);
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

    public PackMetadata metadata() {
        return contents.metadata();
    }

    /** Its documents, templates and tag files, with overlays applied. */
    public Map<Key, PackFile> files() {
        return contents.files();
    }

    public List<IgnoredFile> ignoredFiles() {
        return contents.ignored();
    }

    /** Whether it belongs to a mod or holds data for one, so that code may use what no document names. */
    public boolean isForMod() {
        return contents.isForMod();
    }

    /** Whether a file is one of this pack's. */
    public boolean holds(SourceFile file) {
        return file.owner() == owner() && file.name().equals(origin.nameOf(file.pathInPack()));
    }

    /** Reads the text of each of its {@code .mcfunction} files in turn. */
    public void readFunctions(Consumer<String> reader) {
        read(contents.functions().keySet(), (file, bytes) -> reader.accept(JsonReader.decode(bytes)));
    }

    /** Reads the bytes of each of its templates in turn. */
    public void readTemplates(BiConsumer<Key, byte[]> reader) {
        Map<String, Key> templates = new HashMap<>();
        files().forEach((key, file) -> {
            if (key.registry() == Registry.TEMPLATE && !key.isTag()) {
                templates.put(file.path(), key);
            }
        });
        read(templates.keySet(), (file, bytes) -> reader.accept(Objects.requireNonNull(templates.get(file)), bytes));
    }

    private void read(Set<String> paths, BiConsumer<String, byte[]> reader) {
        if (paths.isEmpty()) {
            return;
        }
        try (FileTree files = tree.get()) {
            for (String layer : contents.layers()) {
                for (FileTree.Entry file : files.files(layer)) {
                    if (paths.contains(file.path())) {
                        reader.accept(file.path(), files.read(file.path()));
                    }
                }
            }
        }
    }

    /** A digest of its name and of everything in it that can affect a result. */
    public String fingerprint() {
        Fingerprint digest = new Fingerprint().add(name()).add(owner().name()).add(isForMod() ? 1 : 0);
        for (Map.Entry<String, byte[]> file : contents.bytes().entrySet()) {
            digest.add(file.getKey()).add(file.getValue());
        }
        for (long stamp : contents.functions().values()) {
            digest.add(stamp);
        }
        for (Finding finding : contents.findings()) {
            digest.add(finding.at().file().name()).add(finding.message());
        }
        return digest.toHex();
    }

    /** The faults of its metadata and layout, those of {@link #ignoredFiles} aside. */
    List<Finding> findings() {
        return contents.findings();
    }

    @Override
    public String toString() {
        return name();
    }
}
