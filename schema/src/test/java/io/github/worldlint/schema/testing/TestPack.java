package io.github.worldlint.schema.testing;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Builds a tiny pack with a valid pack.mcmeta. In the JSON given to it, single quotes stand for double ones.
 *
 * <pre>{@code
 * TestPack.create().with(Registry.NOISE, "demo:hills", "{'base_octave': -7}").stack()
 * }</pre>
 */
public final class TestPack {
    private final String name;
    private final Map<String, byte[]> files = new TreeMap<>();

    private TestPack(String name) {
        this.name = name;
        metadata("{'pack': {'description': 'Test', 'min_format': 121, 'max_format': 121}}");
    }

    public static TestPack create() {
        return named("pack");
    }

    public static TestPack named(String name) {
        return new TestPack(name);
    }

    public TestPack with(Registry registry, String id, String json) {
        return json(Key.of(registry, Id.of(id)).path(), json);
    }

    /** A tag of required entries, each an id or a {@code #tag}. */
    public TestPack tag(Registry registry, String id, String... values) {
        String list = Stream.of(values).map(value -> "'" + value + "'").collect(Collectors.joining(", "));
        return json(Key.tag(registry, Id.of(id)).path(), "{'values': [" + list + "]}");
    }

    /** Makes it a mod for NeoForge that requires some others. */
    public TestPack onNeoForge(String... required) {
        return text(
                "META-INF/neoforge.mods.toml",
                Stream.of(required)
                        .map("[[dependencies.demo]]\nmodId = \"%s\"\n"::formatted)
                        .collect(Collectors.joining("", "[[mods]]\nmodId = \"demo\"\n", "")));
    }

    public TestPack metadata(String json) {
        return json(PackMetadata.FILE, json);
    }

    public TestPack json(String path, String json) {
        return text(path, json.replace('\'', '"'));
    }

    /** A file with exactly this text. */
    public TestPack text(String path, String text) {
        return bytes(path, text.getBytes(StandardCharsets.UTF_8));
    }

    public TestPack bytes(String path, byte[] bytes) {
        files.put(path, bytes);
        return this;
    }

    public TestPack without(String path) {
        files.remove(path);
        return this;
    }

    public Pack build() {
        return Pack.of(name, SourceFile.Owner.CHECKED, files);
    }

    public Pack asDependency() {
        return Pack.of(name, SourceFile.Owner.DEPENDENCY, files);
    }

    /** Stands in for vanilla. Only files under names that vanilla has are ever read, and any other read finds no data. */
    public GameData asGameData() {
        return GameData.of(Release.newest(), files);
    }

    /** This pack alone, with no game data. */
    public PackStack stack() {
        return stack(GameData.none(Release.newest()));
    }

    public PackStack stack(GameData game) {
        return PackStack.of(List.of(build()), game);
    }

    /** Writes the files directly into the folder, and returns it. */
    public Path writeTo(Path folder) {
        files.forEach((path, bytes) -> AtomicFiles.write(folder.resolve(path), bytes));
        return folder;
    }

    public Path zipTo(Path zip) {
        AtomicFiles.write(zip, zipped());
        return zip;
    }

    public byte[] zipped() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
