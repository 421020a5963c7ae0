package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.JsonReader;
import org.jspecify.annotations.Nullable;

/** One file that defines an entry or adds to a tag. Its text is decoded and parsed once, when first asked for. */
public final class PackFile {
    private final Key key;
    private final Origin origin;
    private final String path;
    private final byte[] bytes;
    private @Nullable SourceFile source;
    private JsonReader.@Nullable Result json;

    PackFile(Key key, Origin origin, String path, byte[] bytes) {
        this.key = key;
        this.origin = origin;
        this.path = path;
        this.bytes = bytes;
    }

    public Key key() {
        return key;
    }

    public SourceFile.Owner owner() {
        return origin.owner();
    }

    /** The {@link Pack#name} of its pack. */
    public String packName() {
        return origin.name();
    }

    /** The path inside the pack, an overlay's directory included. */
    public String path() {
        return path;
    }

    /** A template is not read, so its text is empty. */
    public synchronized SourceFile source() {
        if (source == null) {
            source = origin.file(path, JsonReader.decode(bytes));
        }
        return source;
    }

    public synchronized JsonReader.Result json() {
        if (json == null) {
            json = JsonReader.read(source());
        }
        return json;
    }

    @Override
    public String toString() {
        return origin.nameOf(path);
    }
}
