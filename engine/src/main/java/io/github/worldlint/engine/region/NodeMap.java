package io.github.worldlint.engine.region;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A map by identity that tries its latest keys first. A feature asks for the same few again and again, and under the quick compiler an identity hash is a slow call. */
final class NodeMap {
    private static final int RECENT = 8;

    private final IdentityHashMap<Object, Object> all = new IdentityHashMap<>(256);
    private final @Nullable Object[] keys = new Object[RECENT];
    private final @Nullable Object[] values = new Object[RECENT];
    private int newest;

    @Nullable
    Object get(Object key) {
        for (int i = 0; i < RECENT; i++) {
            if (keys[i] == key) {
                return values[i];
            }
        }
        Object value = all.get(key);
        if (value != null) {
            newest = (newest + 1) % RECENT;
            keys[newest] = key;
            values[newest] = value;
        }
        return value;
    }

    void put(Object key, Object value) {
        all.put(key, value);
    }
}
