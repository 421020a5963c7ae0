package io.github.worldlint.schema.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The text files that ship in the jar. */
public final class Resources {
    private Resources() {}

    /** A file beside a class, with Unix line breaks however it was checked out. */
    public static Optional<String> find(Class<?> beside, String name) {
        try (InputStream in = beside.getResourceAsStream(name)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Class<?> beside, String name) {
        return find(beside, name).orElseThrow(() -> new IllegalStateException("The jar lacks " + name + "."));
    }
}
