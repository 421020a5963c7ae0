package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import java.util.Optional;

/**
 * A file that looks like worldgen data but that the game does not read.
 *
 * @param path its path inside the pack
 * @param meant what it would define if it were named and placed rightly
 * @param finding shared by all the files of an ignored folder
 * @param oldFolder its folder, such as {@code worldgen/configured_feature}, if an earlier release did read that
 */
public record IgnoredFile(String path, Optional<Key> meant, Finding finding, Optional<String> oldFolder) {}
