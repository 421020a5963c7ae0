package io.github.worldlint.schema.support;

import java.util.Map;

/** A result with what it read, each input with its digest at that time, in the order of reading. */
public record Recorded<V>(V value, Map<Input, String> reads) {
    /** Whether the work would give the same again. */
    public boolean holdsFor(Inputs inputs) {
        return Reads.unrecorded(() -> {
            for (Map.Entry<Input, String> read : reads.entrySet()) {
                if (!inputs.digest(read.getKey()).equals(read.getValue())) {
                    return false;
                }
            }
            return true;
        });
    }
}
