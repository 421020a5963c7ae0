package io.github.worldlint.schema.support;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A 64-bit digest that tells whether content has changed. It is two checksums with different polynomials, which the
 * processor computes at once where SHA-256 needs the JVM to warm up. It does not resist forgery.
 */
public final class Fingerprint {
    private final CRC32 first = new CRC32();
    private final CRC32C second = new CRC32C();

    public Fingerprint add(byte[] bytes) {
        return add(bytes.length).update(bytes);
    }

    public Fingerprint add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    public Fingerprint add(long number) {
        return update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
    }

    public String toHex() {
        return HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue());
    }

    private Fingerprint update(byte[] bytes) {
        first.update(bytes, 0, bytes.length);
        second.update(bytes, 0, bytes.length);
        return this;
    }
}
