package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Location;
import java.util.List;
import java.util.Optional;

/**
 * What a pack.mcmeta says. Where it is faulty, this is what its author most likely meant, so that the files can still
 * be checked.
 *
 * @param description as plain text, without formatting codes; empty if there is none
 * @param formats the declared range; empty if there is no pack.mcmeta or it declares none
 * @param formatsAt where the range is declared, or else the file
 * @param applied the directories of the overlays that the release which read it applies, bottom first
 */
public record PackMetadata(
        String description,
        Optional<FormatRange> formats,
        Location formatsAt,
        List<Overlay> overlays,
        List<String> applied,
        Filter filter) {
    public static final String FILE = "pack.mcmeta";

    /** A folder beside {@code data} whose own {@code data} lies over it in some releases. */
    public record Overlay(String directory, FormatRange formats) {}

    static PackMetadata none(Location at) {
        return new PackMetadata("", Optional.empty(), at, List.of(), List.of(), Filter.NONE);
    }
}
