package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the files of one pack that matter to worldgen in any release, those of every overlay included. */
final class PackReader {
    private static final byte GZIP_MAGIC = 0x1f;

    /** In bytes, by one edit. */
    private static final int LARGEST_GROWTH = 1 << 16;

    /** An object after any comments, or a lone number, as a density function may be. */
    private static final Pattern DATA_START =
            Pattern.compile("(?s)(?:\\s++|//[^\\n]*+|/\\*.*?\\*/){0,200}+(?:\\{|-?[0-9.]++\\s*+\\z)");

    /**
     * One {@code data} folder.
     *
     * @param data its path, with a final slash
     * @param stamps every file, with a number that changes when it does
     * @param notes the files among them that have a foreign extension and hold no data
     * @param contents the files that some release reads
     * @param folders the {@link #folderOf} of each file
     */
    record Layer(
            String data,
            Map<String, Long> stamps,
            Map<String, FileContent> contents,
            Set<String> notes,
            Set<String> folders) {
        /** The first folder below a namespace's; empty for a file outside any. */
        String folderOf(String path) {
            int start = path.indexOf('/', data.length()) + 1;
            return path.substring(start, Math.max(start, path.indexOf('/', start)));
        }

        /** The path of that folder, or of the file itself if it is outside any. */
        String upToFolder(String path) {
            int end = path.indexOf('/', path.indexOf('/', data.length()) + 1);
            return end < data.length() ? path : path.substring(0, end);
        }
    }

    /**
     * @param metadata empty if there is no pack.mcmeta, or only a template of one
     * @param layers by overlay directory, with the pack's own under the empty name
     * @param findings those that hold in every release
     */
    record Contents(
            Optional<SourceFile> metadata,
            Location metadataAt,
            Map<String, Layer> layers,
            List<Finding> findings,
            Optional<ModDescriptor> descriptor,
            List<ModManifest> manifests,
            boolean isMod,
            boolean hasMetadata) {
        /** With another text for one of its documents or tags. Empty for any other file, and if the limits need a new count. */
        Optional<Contents> with(FileContent file) {
            Map<String, Layer> changed = new LinkedHashMap<>(layers);
            for (Map.Entry<String, Layer> each : layers.entrySet()) {
                Layer layer = each.getValue();
                FileContent earlier = layer.contents().get(file.path());
                if (earlier != null
                        && file.path().endsWith(".json")
                        && file.bytes().length < earlier.bytes().length + LARGEST_GROWTH) {
                    Map<String, FileContent> files = new HashMap<>(layer.contents());
                    files.put(file.path(), file);
                    changed.put(
                            each.getKey(),
                            new Layer(layer.data(), layer.stamps(), files, layer.notes(), layer.folders()));
                    return Optional.of(new Contents(
                            metadata, metadataAt, changed, findings, descriptor, manifests, isMod, hasMetadata));
                }
            }
            return Optional.empty();
        }
    }

    private final Origin origin;
    private final @Nullable Path location;
    private final FileTree tree;
    private final Function<String, byte[]> later;
    private final Queries queries;
    private final PackLayout layout;
    private final List<Finding> findings = new ArrayList<>();
    private long textSize;
    private long values;

    /** @param later reads a file once the tree is closed */
    PackReader(Origin origin, @Nullable Path path, FileTree tree, Function<String, byte[]> later, Queries queries) {
        this.origin = origin;
        this.location = path;
        this.tree = tree;
        this.later = later;
        this.queries = queries;
        this.layout = new PackLayout(origin, path, tree);
    }

    Contents read() {
        String metadataPath = layout.root() + PackMetadata.FILE;
        Optional<SourceFile> written =
                layout.hasMetadata() ? Optional.of(load(metadataPath).source()) : Optional.empty();
        Optional<SourceFile> metadata = written.filter(file -> !isTemplate(file));
        Map<String, Layer> layers = new LinkedHashMap<>();
        layout.layers(metadata.map(MetadataReader::overlayDirectories).orElse(List.of()))
                .forEach((directory, data) -> layers.put(directory, readLayer(data)));
        Set<String> paths = new LinkedHashSet<>();
        layers.values().forEach(layer -> paths.addAll(layer.stamps().keySet()));
        findings.addAll(layout.findings(paths, written.map(SourceFile::text).orElse("")));
        if (findings.isEmpty()
                && layers.values().stream().allMatch(layer -> layer.contents().isEmpty())) {
            layout.nothingRead().ifPresent(findings::add);
        }
        List<ModManifest> manifests = ModManifest.find(tree, origin, location);
        return new Contents(
                metadata,
                written.map(Location::of).orElseGet(() -> origin.place(metadataPath)),
                layers,
                List.copyOf(findings),
                layout.isMod() ? ModDescriptor.read(tree, origin) : Optional.empty(),
                manifests,
                layout.isMod() || !manifests.isEmpty(),
                layout.hasMetadata());
    }

    private boolean isTemplate(SourceFile file) {
        if (!layout.isMod()
                || !file.text().contains("${")
                || JsonReader.readFirstValue(file, Release.oldest()).root().isPresent()) {
            return false;
        }
        findings.add(LoadRules.PACK_METADATA.info(
                Location.of(file),
                "This is a template that the mod's build fills in, so it was not checked.",
                "Check the built jar to cover it."));
        return true;
    }

    private Layer readLayer(String data) {
        Map<String, Long> stamps = new LinkedHashMap<>();
        Map<String, FileContent> contents = new HashMap<>();
        Set<String> notes = new HashSet<>();
        for (FileTree.Entry file : tree.files(data)) {
            String path = file.path();
            stamps.put(path, file.stamp());
            Optional<Key> key = path.equals(data) || PackLayout.isAppleDouble(path)
                    ? Optional.empty()
                    : DataPath.of(path.substring(data.length() + 1)).flatMap(DataPath::keyInAnyRelease);
            if (key.isPresent()) {
                contents.put(
                        path, key.get().registry() == Registry.TEMPLATE ? template(path, file.stamp()) : load(path));
            } else if (isNote(data, path)) {
                notes.add(path);
            }
        }
        Layer layer = new Layer(data + "/", stamps, contents, notes, new HashSet<>());
        stamps.keySet().forEach(path -> layer.folders().add(layer.folderOf(path)));
        return layer;
    }

    /** The same object as before while its stamp is unchanged, so that its outline is kept. */
    private FileContent template(String path, long stamp) {
        Function<String, byte[]> reader = later;
        return queries.ofDigest(
                PackFile.CONTENT,
                origin.owner() + " " + origin.nameOf(path),
                Long.toString(stamp),
                () -> FileContent.onDemand(origin, path, () -> reader.apply(path)));
    }

    /** Whether a file in a registry's folder would break the pack if it were given that registry's extension. */
    private boolean isNote(String data, String path) {
        Optional<DataPath> place =
                path.equals(data) ? Optional.empty() : DataPath.of(path.substring(data.length() + 1));
        if (place.filter(file -> Folders.inAnyRelease(file.folder()).isPresent() && !IgnoredFiles.isLoose(file))
                        .isEmpty()
                || path.matches("(?i).*\\.(json|nbt)")) {
            return false;
        }
        byte[] bytes = tree.read(path);
        boolean isCompressed = bytes.length > 1 && bytes[0] == GZIP_MAGIC;
        return !isCompressed && !DATA_START.matcher(JsonReader.decode(bytes)).lookingAt();
    }

    private FileContent load(String path) {
        byte[] content = tree.read(path);
        textSize += content.length;
        if (textSize > PackLimits.TEXT_BYTES) {
            throw PackLimits.exceeded(
                    origin.name() + " holds more than " + PackLimits.mebibytes(PackLimits.TEXT_BYTES)
                            + " of worldgen JSON",
                    "for one pack");
        }
        // A parsed value takes far more memory than its text, so they are counted before any is parsed.
        for (byte b : content) {
            if (b == ',' || b == '[' || b == '{') {
                values++;
            }
        }
        if (values > PackLimits.JSON_VALUES) {
            throw PackLimits.exceeded(
                    "With " + path + ", " + origin.name() + " holds more than " + Words.grouped(PackLimits.JSON_VALUES)
                            + " JSON values",
                    "for one pack");
        }

        return FileContent.of(origin, path, content, queries);
    }
}
