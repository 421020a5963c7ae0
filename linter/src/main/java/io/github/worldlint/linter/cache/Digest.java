package io.github.worldlint.linter.cache;

import io.github.worldlint.schema.support.Digests;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;

/** A SHA-256 hash of a sequence of values. Each is prefixed with its length, so that no two sequences run together. */
public final class Digest {
    private final MessageDigest sha = Digests.sha256();

    public Digest add(long number) {
        sha.update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
        return this;
    }

    public Digest add(byte[] bytes) {
        add(bytes.length);
        sha.update(bytes);
        return this;
    }

    public Digest add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Ends the sequence. */
    public String hex() {
        return HexFormat.of().formatHex(sha.digest());
    }
}
