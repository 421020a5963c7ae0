package io.github.worldlint.linter.cache;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Fingerprint;
import io.github.worldlint.schema.support.Inputs;
import io.github.worldlint.schema.support.Reads;
import io.github.worldlint.schema.support.Recorded;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Results of earlier runs. A file holds the latest few for one key, each with what it read. It is written whole or not
 * at all, and carries a checksum. So any number of processes may share the folder, and whatever happens to it can
 * only cost time.
 */
public final class Cache {
    public static final Cache NONE = new Cache(null, 0);
    private static final long CAPACITY = 32L << 20;

    /** The least that an entry counts for, which bounds their number too. */
    private static final long BLOCK = 16 << 10;

    /** Enough to switch between a few branches. */
    private static final int VERSIONS = 4;

    private static final int SEAL_LENGTH = 16;
    private static final Pattern OWN_FILE = Pattern.compile("[0-9a-f]{64}|\\.worldlint-\\w+\\.tmp");

    private final @Nullable Path folder;
    private final long capacity;

    private record Stored(Path file, long size, FileTime used) {}

    Cache(@Nullable Path folder, long capacity) {
        this.folder = folder;
        this.capacity = capacity;
    }

    public static Cache in(Path folder) {
        return new Cache(folder, CAPACITY);
    }

    /**
     * A stored outcome whose reads still hold, or else that of the work, which is stored unless some of it could not be done.
     *
     * @param key all that the work is given, apart from what it reads and the tool's own build
     */
    public Recorded<Outcome> get(String key, Inputs inputs, Supplier<Outcome> work) {
        return get(
                key,
                inputs,
                work,
                outcome -> outcome.notChecked().isEmpty(),
                OutcomeCodec::encode,
                OutcomeCodec::decode);
    }

    /** As {@link #get(String, Inputs, Supplier)}, for a text that is costly to make. */
    public String text(String key, Inputs inputs, Supplier<String> work) {
        return get(
                        key,
                        inputs,
                        work,
                        text -> true,
                        text -> text.getBytes(StandardCharsets.UTF_8),
                        bytes -> new String(bytes, StandardCharsets.UTF_8))
                .value();
    }

    private interface Decoder<T> {
        T decode(byte[] content) throws IOException;
    }

    private <T> Recorded<T> get(
            String key,
            Inputs inputs,
            Supplier<T> work,
            Predicate<T> isWhole,
            Function<T, byte[]> encoder,
            Decoder<T> decoder) {
        Optional<String> build = folder == null ? Optional.empty() : Build.fingerprint();
        if (folder == null || build.isEmpty()) {
            return Reads.record(inputs, work);
        }
        Path file = folder.resolve(new Digest().add(build.get()).add(key).hex());
        List<Recorded<byte[]>> stored = read(file, RecordCodec::decode).orElse(List.of());
        for (Recorded<byte[]> earlier : stored) {
            if (earlier.holdsFor(inputs)) {
                try {
                    return new Recorded<>(decoder.decode(earlier.value()), earlier.reads());
                } catch (IOException damaged) {
                    break;
                }
            }
        }
        Recorded<T> result = Reads.record(inputs, work);
        if (isWhole.test(result.value())) {
            Recorded<byte[]> latest = new Recorded<>(encoder.apply(result.value()), result.reads());
            if (!write(
                    file,
                    RecordCodec.encode(Stream.concat(Stream.of(latest), stored.stream())
                            .limit(VERSIONS)
                            .toList()))) {
                write(file, RecordCodec.encode(List.of(latest)));
            }
        }
        return result;
    }

    private <T> Optional<T> read(Path file, Decoder<T> decoder) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) < SEAL_LENGTH || Files.size(file) > capacity) {
                return Optional.empty();
            }
            byte[] bytes = Files.readAllBytes(file);
            byte[] content = Arrays.copyOfRange(bytes, SEAL_LENGTH, bytes.length);
            if (!Arrays.equals(seal(file, content), Arrays.copyOf(bytes, SEAL_LENGTH))) {
                return Optional.empty();
            }
            T value = decoder.decode(content);
            if (Files.isWritable(file)) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            }
            return Optional.of(value);
        } catch (IOException | RuntimeException e) {
            return Optional.empty();
        }
    }

    /** Whether it was stored. A cache that cannot be written is no reason to stop. */
    private boolean write(Path file, byte[] content) {
        if (content.length > capacity / 4) {
            return false;
        }
        try {
            AtomicFiles.write(file, out -> {
                out.write(seal(file, content));
                out.write(content);
            });
            trim(Objects.requireNonNull(file.getParent()));
            return true;
        } catch (IOException | UncheckedIOException | WorldlintException e) {
            return false;
        }
    }

    /** Ties the content to its name, so that an entry copied over another is not believed either. */
    private static byte[] seal(Path file, byte[] content) {
        return new Fingerprint()
                .add(String.valueOf(file.getFileName()))
                .add(content)
                .toHex()
                .getBytes(StandardCharsets.US_ASCII);
    }

    /** Deletes the entries that were used longest ago, beyond the capacity. */
    private void trim(Path entries) throws IOException {
        List<Stored> stored = new ArrayList<>();
        try (Stream<Path> files = Files.list(entries)) {
            for (Path file : files.toList()) {
                if (OWN_FILE.matcher(String.valueOf(file.getFileName())).matches()) {
                    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                    stored.add(new Stored(file, Math.max(BLOCK, attributes.size()), attributes.lastModifiedTime()));
                }
            }
        }
        stored.sort(Comparator.comparing(Stored::used).reversed());
        long total = 0;
        for (Stored entry : stored) {
            total += entry.size();
            if (total > capacity) {
                Files.deleteIfExists(entry.file());
            }
        }
    }
}
