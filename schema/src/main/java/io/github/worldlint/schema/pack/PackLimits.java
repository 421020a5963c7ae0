package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Words;

/** How much of a pack is read. Each limit is far above any real pack, and keeps a run within a 1 GiB heap. */
final class PackLimits {
    private static final int MIB = 1 << 20;

    static final int FILE_BYTES = 128 * MIB;
    static final long TEXT_BYTES = 192L * MIB;
    static final long JSON_VALUES = 2_500_000;
    static final long UNPACKED_BYTES = 1024L * MIB;
    static final int ENTRIES = 250_000;

    private PackLimits() {}

    static void checkSize(long bytes, String pack, String path) {
        if (bytes > FILE_BYTES) {
            throw exceeded(FolderTree.join(pack, path) + " is larger than " + mebibytes(FILE_BYTES), "for one file");
        }
    }

    static void checkEntries(int count, String pack) {
        if (count > ENTRIES) {
            throw exceeded(pack + " holds more than " + Words.grouped(ENTRIES) + " files and folders", "for one pack");
        }
    }

    static WorldlintException exceeded(String fact, String scope) {
        return new WorldlintException(fact + ", which is worldlint's limit " + scope
                + ". Remove what does not belong there, or split it up.");
    }

    static String mebibytes(long bytes) {
        return Words.grouped(bytes / MIB) + " MiB";
    }
}
