package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.PackMetadata;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One file of the result.
 *
 * @param from its path in the source, unless it is new
 * @param bytes its content, unless that is the source's
 */
record Output(Optional<String> from, Optional<ByteBuffer> bytes, List<String> edits) {
    static Output copy(String path) {
        return new Output(Optional.of(path), Optional.empty(), List.of());
    }

    static Output of(Optional<String> from, byte[] bytes, List<String> edits) {
        return new Output(from, Optional.of(ByteBuffer.wrap(bytes)), edits);
    }

    /** The source's pack.mcmeta with new content. */
    static Output metadata(SourcePack source, Json content, String edit) {
        return of(Optional.of(PackMetadata.FILE), source.edited(PackMetadata.FILE, content), List.of(edit));
    }

    /** Whether it is the same source file, ported to the same bytes. */
    boolean equalsInContent(@Nullable Output other) {
        return other != null && from.equals(other.from) && bytes.equals(other.bytes);
    }

    byte[] content(SourcePack source) {
        return bytes.map(ByteBuffer::array).orElseGet(() -> source.read(from.orElseThrow()));
    }
}
