package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.JsonReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the files of one pack that matter to worldgen, and sorts out those that the game would not read. */
final class PackReader {
    private static final byte[] UNREAD = new byte[0];

    /**
     * @param layers the {@code data} folders that apply, bottom first
     * @param bytes every file of those folders, with its content if that was read
     * @param functions the stamp of each function file
     */
    record Contents(
            PackMetadata metadata,
            List<String> layers,
            Map<Key, PackFile> files,
            List<IgnoredFile> ignored,
            List<Finding> findings,
            Map<String, byte[]> bytes,
            Map<String, Long> functions,
            boolean isForMod) {}

    private final Origin origin;
    private final FileTree tree;
    private final PackLayout layout;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, byte[]> bytes = new LinkedHashMap<>();
    private final Map<String, Long> functions = new LinkedHashMap<>();
    private final Map<Key, PackFile> files = new LinkedHashMap<>();
    private final List<IgnoredFile> ignored = new ArrayList<>();
    private boolean hasForeignData;
    private long textSize;
    private long values;

    PackReader(Origin origin, @Nullable Path path, FileTree tree) {
        this.origin = origin;
        this.tree = tree;
        this.layout = new PackLayout(origin, path, tree);
    }

    Contents read() {
        PackMetadata metadata = readMetadata(layout.root() + PackMetadata.FILE);
        List<String> layers = layout.layers(metadata);
        Map<String, String> strays = new LinkedHashMap<>();
        for (String layer : layers) {
            readLayer(layer, strays);
        }
        if (!strays.isEmpty()) {
            judge(strays);
        }
        findings.addAll(
                layout.findings(bytes.keySet(), metadata.formatsAt().file().text()));
        return new Contents(
                metadata,
                layers,
                Collections.unmodifiableMap(files),
                List.copyOf(ignored),
                List.copyOf(findings),
                bytes,
                functions,
                layout.isMod() || !layout.hasMetadata() || hasForeignData);
    }

    private PackMetadata readMetadata(String path) {
        if (!layout.hasMetadata()) {
            return PackMetadata.none(origin.place(path));
        }
        SourceFile file = origin.file(path, JsonReader.decode(load(path)));
        if (layout.isMod()
                && file.text().contains("${")
                && JsonReader.readFirstValue(file).root().isEmpty()) {
            findings.add(LoadRules.PACK_METADATA.info(
                    Location.of(file),
                    "This is a template that the mod's build fills in, so it was not checked.",
                    "Check the built jar to cover it."));
            return PackMetadata.none(Location.of(file));
        }
        return MetadataReader.read(file, findings);
    }

    private void readLayer(String data, Map<String, String> strays) {
        for (FileTree.Entry file : tree.files(data)) {
            String path = file.path();
            bytes.put(path, UNREAD);
            if (path.equals(data) || PackLayout.isAppleDouble(path)) {
                continue;
            }
            Key key = DataPath.of(path.substring(data.length() + 1))
                    .flatMap(DataPath::key)
                    .orElse(null);
            if (key != null) {
                files.put(
                        key,
                        new PackFile(key, origin, path, key.registry() == Registry.TEMPLATE ? UNREAD : load(path)));
            } else if (path.endsWith(".mcfunction") && path.contains("/function")) {
                functions.put(path, file.stamp());
            } else {
                strays.put(path, data + "/");
            }
        }
    }

    private void judge(Map<String, String> strays) {
        IgnoredFiles judge = new IgnoredFiles(origin, bytes.keySet());
        strays.forEach((path, data) -> DataPath.of(path.substring(data.length()))
                .ifPresent(file -> {
                    Optional<IgnoredFile> verdict = judge.judge(data, file);
                    verdict.ifPresent(ignored::add);
                    hasForeignData |= verdict.isEmpty() && path.endsWith(".json") && judge.isForeign(file);
                }));
    }

    private byte[] load(String path) {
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
                    "With " + path + ", " + origin.name() + " holds more than "
                            + PackLimits.count(PackLimits.JSON_VALUES) + " JSON values",
                    "for one pack");
        }
        bytes.put(path, content);
        return content;
    }
}
