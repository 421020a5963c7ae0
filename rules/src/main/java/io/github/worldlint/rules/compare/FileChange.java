package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.support.Words;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A file whose meaning differs between two versions.
 *
 * @param entry its name in the {@link Inventory}
 * @param digest as it is now, or was if it is removed
 * @param file as it is now, unless it was removed or stands for a folder of templates
 */
public record FileChange(String entry, Kind kind, String digest, Optional<SourceFile> file) {
    private static final Pattern PLACED = Pattern.compile(
            "data/[^/]+/(tags/)?(structure|worldgen/((configured_|placed_)?feature|block_state_provider|structure|structure_set|template_pool|processor_list|biome/has_structure))/.*");

    /** What became of it. */
    public enum Kind {
        ADDED,
        EDITED,
        REMOVED;

        @Override
        public String toString() {
            return Words.name(this);
        }
    }

    /** As findings name it, or by its path in the pack if it is gone. */
    public String path() {
        return file.map(SourceFile::name).orElse(entry.replace(Inventory.FEATURES, ""));
    }

    /** Whether it is about features or structures. */
    public boolean isPlaced() {
        return isBiomeFeatures() || PLACED.matcher(entry).matches();
    }

    /** Such as "edited", or "features edited" for that part of a biome. */
    public String change() {
        return (isBiomeFeatures() ? "features " : "") + kind;
    }

    /** Whether it is the features of a biome that came or went as a whole. */
    boolean isPartOf(FileChange other) {
        return kind != Kind.EDITED
                && kind == other.kind
                && isBiomeFeatures()
                && entry.equals(other.entry + Inventory.FEATURES);
    }

    private boolean isBiomeFeatures() {
        return entry.endsWith(Inventory.FEATURES);
    }

    @Override
    public String toString() {
        return path() + " (" + change() + ")";
    }
}
