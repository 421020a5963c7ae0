package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Digests;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** The digest that baselines store, which must never change. It is the same on every machine. */
final class Hash {
    private long state;

    /** The first 64 bits of a text's SHA-256. */
    static long of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    static long of(byte[] bytes) {
        return ByteBuffer.wrap(Digests.sha256().digest(bytes)).getLong();
    }

    Hash add(long value) {
        state = Sketch.mix(state + value + 0x9E3779B97F4A7C15L);
        return this;
    }

    long value() {
        return state;
    }

    /** Eight hex digits. */
    @Override
    public String toString() {
        return HexFormat.of().toHexDigits((int) (state >>> 32));
    }
}
