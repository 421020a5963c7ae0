package io.github.worldlint.engine.core;

import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * What has lately been worked out for some chunks, for their neighbours to use. Each place of a fixed table holds the last value that fell
 * on it. A value is charged at what it took to make, whether or not it was at hand, so work does not depend on the order of calls. Safe
 * to share between threads.
 */
public final class ChunkMemo<T> {
    /** Its value and its work must depend on the position alone. */
    public interface Maker<T> {
        T make(int chunkX, int chunkZ, Work work);
    }

    private record Entry<T>(int chunkX, int chunkZ, T value, long units) {}

    private final int width;
    private final int depth;
    private final Maker<T> maker;
    private final AtomicReferenceArray<Entry<T>> entries;

    /** It holds all of any rectangle of this size. */
    public ChunkMemo(int width, int depth, Maker<T> maker) {
        this.width = width;
        this.depth = depth;
        this.maker = maker;
        this.entries = new AtomicReferenceArray<>(width * depth);
    }

    public T get(int chunkX, int chunkZ, Work work) {
        int place = Math.floorMod(chunkX, width) * depth + Math.floorMod(chunkZ, depth);
        Entry<T> entry = entries.get(place);
        if (entry == null || entry.chunkX != chunkX || entry.chunkZ != chunkZ) {
            Work own = Work.bounded();
            entry = new Entry<>(chunkX, chunkZ, maker.make(chunkX, chunkZ, own), own.units());
            entries.set(place, entry);
        }
        work.chargeShared(entry.units);
        return entry.value;
    }
}
