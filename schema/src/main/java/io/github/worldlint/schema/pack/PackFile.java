package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.support.Queries;
import org.jspecify.annotations.Nullable;

/** One file that defines an entry or adds to a tag, as one release reads it. */
public final class PackFile {
    static final Queries.Query<FileContent> CONTENT = new Queries.Query<>(1);

    /** Beside NeoForge's conditions, this key holds the document. */
    public static final String WRAPPER = "neoforge:value";

    private final Key key;
    private final Release release;
    private final FileContent content;
    private final boolean isWrapped;
    private volatile @Nullable String digest;

    PackFile(Key key, Release release, FileContent content) {
        this(key, release, content, false);
    }

    private PackFile(Key key, Release release, FileContent content, boolean isWrapped) {
        this.isWrapped = isWrapped;
        this.key = key;
        this.release = release;
        this.content = content;
    }

    public Key key() {
        return key;
    }

    public SourceFile.Owner owner() {
        return content.origin().owner();
    }

    /** The {@link Pack#name} of its pack. */
    public String packName() {
        return content.origin().name();
    }

    /** The path inside the pack, an overlay's directory included. */
    public String path() {
        return content.path();
    }

    /** A template's text is empty. */
    public SourceFile source() {
        return content.source();
    }

    public JsonReader.Result json() {
        JsonReader.Result whole = content.json(release);
        return isWrapped
                ? new JsonReader.Result(
                        whole.root().map(root -> root.find(WRAPPER).orElse(root)), whole.findings())
                : whole;
    }

    /** As NeoForge reads it. */
    PackFile unwrapped() {
        return source().text().contains(WRAPPER) ? new PackFile(key, release, content, true) : this;
    }

    /** A template's are read anew at each call. */
    public byte[] bytes() {
        return content.bytes();
    }

    /** For a tag's file: whether it drops the entries of those below it. */
    public boolean replacesTag() {
        return json().root().flatMap(root -> root.find("replace")).orElse(null) instanceof Json.Bool flag
                && flag.value();
    }

    /** For a template. */
    public TemplateOutline outline() throws InvalidNbtException {
        return content.outline();
    }

    /** Changes with its content, and tells it from every other file. */
    public String digest() {
        if (digest == null) {
            digest = owner() + " " + this + " " + content.digest() + (isWrapped ? WRAPPER : "");
        }
        return digest;
    }

    @Override
    public String toString() {
        return content.origin().nameOf(path());
    }

    FileContent content() {
        return content;
    }

    String contentDigest() {
        return content.digest();
    }

    /** The same file under another release's reader. */
    public PackFile as(Release other) {
        return new PackFile(key, other, content);
    }

    /** Its outermost value, or else its start. */
    public Location at() {
        return json().root().map(Json::at).orElseGet(() -> Location.of(source()));
    }
}
