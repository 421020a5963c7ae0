package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import java.util.Optional;

/**
 * A file that looks like worldgen data but that a release does not read.
 *
 * @param path its path inside the pack
 * @param folder below its namespace, such as {@code worldgen/configured_feature}
 * @param meant what it would define if it were named and placed rightly
 * @param finding shared by all the files of an ignored folder
 */
public record IgnoredFile(String path, String folder, Cause cause, Optional<Key> meant, Finding finding) {
    public enum Cause {
        /** No release reads it. */
        MISPLACED,
        /** An earlier release read its folder. */
        OLD_FOLDER,
        /** A later release reads its folder. */
        NEW_FOLDER
    }
}
