package io.github.worldlint.linter;

import java.nio.file.Path;

/** The older terrain that {@link Worldlint#diff} compares the packs with. */
public final class Against {
    /** Internal. */
    public enum Kind {
        BASELINE,
        VANILLA,
        PACK,
        GIT,
        /** A pack or a git ref, whichever there is. */
        EITHER
    }

    private final Kind kind;
    private final String name;

    private Against(Kind kind, String name) {
        this.kind = kind;
        this.name = name;
    }

    /** The baseline that the request or the settings name, or else the one in its default place. */
    public static Against baseline() {
        return new Against(Kind.BASELINE, "");
    }

    /** The world without the checked packs. Their dependencies stay. */
    public static Against vanilla() {
        return new Against(Kind.VANILLA, "");
    }

    /** Another pack's folder or zip, or a world's packs, over the same dependencies. */
    public static Against pack(Path path) {
        return new Against(Kind.PACK, path.toString());
    }

    /** The same packs as a commit of their repository has them. */
    public static Against git(String ref) {
        return new Against(Kind.GIT, ref);
    }

    /** As {@code --against} reads it: the word {@code vanilla}, a pack's path or a git ref. */
    public static Against named(String text) {
        return text.equals("vanilla") ? vanilla() : new Against(Kind.EITHER, text);
    }

    /** Internal. */
    public Kind kind() {
        return kind;
    }

    /** Internal. */
    public String name() {
        return name;
    }
}
