package io.github.worldlint.engine.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The order in which the game's hash set gives back the chunks that were put into it. The starts of one structure are written in it. */
final class KeyOrder {
    private static final int FIRST_SLOTS = 32;

    private KeyOrder() {}

    static List<ChunkPos> of(List<ChunkPos> added) {
        List<ChunkPos> order = new ArrayList<>();
        int slots = FIRST_SLOTS;
        for (ChunkPos chunk : added) {
            order.add(chunk);
            if (4 * order.size() > 3 * slots) {
                order = read(order, slots);
                slots *= 2;
            }
        }
        return read(order, slots);
    }

    /** A key takes the next free slot from its own. The key 0 is read first, and then the slots from the highest down. */
    private static List<ChunkPos> read(List<ChunkPos> added, int slots) {
        NavigableMap<Integer, ChunkPos> table = new TreeMap<>();
        for (ChunkPos chunk : added) {
            long hash = chunk.key() * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
            int slot = chunk.key() == 0 ? slots : (int) (hash ^ hash >>> 16) & (slots - 1);
            while (table.putIfAbsent(slot, chunk) != null) {
                slot = (slot + 1) & (slots - 1);
            }
        }
        return new ArrayList<>(table.descendingMap().values());
    }
}
