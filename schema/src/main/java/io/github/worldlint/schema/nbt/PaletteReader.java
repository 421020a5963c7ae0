package io.github.worldlint.schema.nbt;

import io.github.worldlint.schema.nbt.Template.PaletteEntry;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Decodes palettes, and gives one object for entries that are written alike. The templates of a pack repeat a few
 * thousand block states many times over. For one thread.
 */
public final class PaletteReader {
    /** In bytes. Several times what all of vanilla's templates need. */
    private static final int MOST_KEPT = 1 << 22;

    private static final PaletteEntry EMPTY = new PaletteEntry("", Map.of(), false);

    private final Map<String, PaletteEntry> underOldKeys = new HashMap<>();
    private final Map<String, PaletteEntry> underNewKeys = new HashMap<>();
    private long kept;

    /** @param hasNewKeys whether the template is from {@link Template#NEW_KEYS_SINCE} on */
    List<PaletteEntry> read(Nbt list, boolean hasNewKeys) {
        if (list.type() != NbtType.LIST) {
            return List.of();
        }
        return list.decode(cursor -> {
            boolean holdsCompounds = cursor.type() == NbtType.COMPOUND;
            PaletteEntry[] entries = new PaletteEntry[cursor.count()];
            for (int i = 0; i < entries.length; i++) {
                entries[i] = holdsCompounds ? next(cursor, hasNewKeys) : EMPTY;
            }
            return List.of(entries);
        });
    }

    private PaletteEntry next(NbtCursor cursor, boolean hasNewKeys) throws InvalidNbtException {
        Nbt written = cursor.value(NbtType.COMPOUND);
        String spelling = cursor.since(written.start);
        Map<String, PaletteEntry> known = hasNewKeys ? underNewKeys : underOldKeys;
        PaletteEntry entry = known.get(spelling);
        if (entry == null) {
            entry = decode(written.members(), hasNewKeys);
            kept += spelling.length();
            if (kept <= MOST_KEPT) {
                known.put(spelling, entry);
            }
        }
        return entry;
    }

    private static PaletteEntry decode(Map<String, Nbt> entry, boolean hasNewKeys) {
        boolean hasOldKeys = entry.containsKey("Name") && !(hasNewKeys && entry.containsKey("id"));
        Map<String, String> properties = new TreeMap<>();
        Nbt written = entry.get(hasOldKeys ? "Properties" : "properties");
        if (written != null) {
            written.members().forEach((name, value) -> value.text().ifPresent(text -> properties.put(name, text)));
        }
        String block = Optional.ofNullable(entry.get(hasOldKeys ? "Name" : "id"))
                .flatMap(Nbt::text)
                .orElse("");
        return new PaletteEntry(block, Collections.unmodifiableMap(properties), hasOldKeys);
    }
}
