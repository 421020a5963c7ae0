package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import java.util.List;
import java.util.Optional;

/**
 * The releases that a pack says it is for.
 *
 * @param at the declaration, or where one would be
 * @param text such as "format 48"; empty if there is none
 * @param releases the supported ones among them, oldest first
 * @param formats the range, if it is declared by formats
 */
public record Declaration(Location at, String text, List<Release> releases, Side side, Optional<FormatRange> formats) {
    /** Where a declaration lies that names no supported release. */
    public enum Side {
        OLDER,
        NEWER,
        NEITHER
    }

    static Declaration of(PackMetadata metadata) {
        Optional<FormatRange> formats = metadata.formats();
        Side side = formats.map(range -> range.max().major() < Release.oldest().format()
                        ? Side.OLDER
                        : range.min().major() > Release.latest().format() ? Side.NEWER : Side.NEITHER)
                .orElse(Side.NEITHER);
        return new Declaration(
                metadata.formatsAt(),
                formats.map(FormatRange::toString).orElse(""),
                formats.map(FormatRange::releases).orElse(List.of()),
                side,
                formats);
    }

    static Declaration of(ModDescriptor mod) {
        Side side = mod.isBeforeSupported() ? Side.OLDER : mod.isAfterSupported() ? Side.NEWER : Side.NEITHER;
        return new Declaration(mod.at(), "Minecraft `" + mod.text() + "`", mod.releases(), side, Optional.empty());
    }

    /** The fields of pack.mcmeta that declare one release. */
    public static String fieldsFor(Release release) {
        return release.format() <= FormatRange.LAST_WITHOUT_MINORS
                ? "`\"pack_format\": " + release.format() + "`"
                : "`\"min_format\": " + release.format() + ", \"max_format\": " + release.format() + "`";
    }
}
