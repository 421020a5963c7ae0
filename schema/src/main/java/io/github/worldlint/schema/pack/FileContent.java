package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.PaletteReader;
import io.github.worldlint.schema.nbt.Template;
import io.github.worldlint.schema.support.Fingerprint;
import io.github.worldlint.schema.support.Queries;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One file of a pack, for all releases. Its text is decoded once, and parsed once by each kind of reader. */
final class FileContent {
    private final Origin origin;
    private final String path;
    private final Supplier<byte[]> bytes;
    private @Nullable String digest;
    private final Map<Boolean, JsonReader.Result> parsed = new HashMap<>(2);
    private @Nullable SourceFile source;
    private @Nullable List<Json.Str> modTypes;
    private @Nullable Set<Loader> mentioned;
    private @Nullable TemplateOutline outline;
    private @Nullable InvalidNbtException damage;

    private FileContent(Origin origin, String path, Supplier<byte[]> bytes, @Nullable String digest) {
        this.origin = origin;
        this.path = path;
        this.bytes = bytes;
        this.digest = digest;
    }

    /** The same object as before while the file is unchanged, so that what was parsed from it is kept. */
    static FileContent of(Origin origin, String path, byte[] bytes, Queries queries) {
        String digest = digestOf(bytes);
        return queries.ofDigest(
                PackFile.CONTENT,
                origin.owner() + " " + origin.nameOf(path),
                digest,
                () -> new FileContent(origin, path, () -> bytes, digest));
    }

    /** A template, whose bytes are read when they are asked for. */
    static FileContent onDemand(Origin origin, String path, Supplier<byte[]> bytes) {
        return new FileContent(origin, path, bytes, null);
    }

    static String digestOf(byte[] bytes) {
        return new Fingerprint().add(bytes).toHex();
    }

    Origin origin() {
        return origin;
    }

    String path() {
        return path;
    }

    byte[] bytes() {
        return bytes.get();
    }

    synchronized String digest() {
        if (digest == null) {
            digest = digestOf(bytes());
        }
        return digest;
    }

    synchronized TemplateOutline outline() throws InvalidNbtException {
        if (!isOutlined()) {
            readOutline(bytes(), new PaletteReader());
        }
        if (damage != null) {
            throw damage;
        }
        return Objects.requireNonNull(outline);
    }

    synchronized boolean isDigested() {
        return digest != null;
    }

    synchronized boolean isOutlined() {
        return outline != null || damage != null;
    }

    /** @param file its bytes */
    synchronized void readOutline(byte[] file, PaletteReader palettes) {
        digest = digestOf(file);
        try {
            outline = TemplateOutline.of(Template.read(file), palettes);
        } catch (InvalidNbtException e) {
            damage = e;
        }
    }

    synchronized SourceFile source() {
        if (source == null) {
            source = origin.file(path, path.endsWith(".nbt") ? "" : JsonReader.decode(bytes()));
        }
        return source;
    }

    synchronized JsonReader.Result json(Release release) {
        return parsed.computeIfAbsent(JsonReader.isLenient(release), reader -> JsonReader.read(source(), release));
    }

    synchronized List<Json.Str> modTypes() {
        if (modTypes == null) {
            modTypes = path.endsWith(".json") ? ModTypes.in(this) : List.of();
        }
        return modTypes;
    }

    /** Whether it has a loader's load conditions or one of its types. */
    synchronized boolean mentions(Loader loader) {
        if (mentioned == null) {
            mentioned = EnumSet.noneOf(Loader.class);
            for (Loader each : path.endsWith(".json") ? Loader.MODDED : List.<Loader>of()) {
                if (source().text().contains(each.conditions)
                        || modTypes().stream().anyMatch(type -> type.value().startsWith(each + ":"))) {
                    mentioned.add(each);
                }
            }
        }
        return mentioned.contains(loader);
    }
}
