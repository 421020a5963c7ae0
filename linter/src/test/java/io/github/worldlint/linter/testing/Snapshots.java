package io.github.worldlint.linter.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.support.AtomicFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Compares what a user reads with a reviewed copy. Run with {@code -Dworldlint.updateSnapshots=true} to renew them. */
public final class Snapshots {
    private Snapshots() {}

    public static void assertMatches(String name, String actual) {
        Path file = Path.of("src/test/resources/snapshots", name);
        if (Boolean.getBoolean("worldlint.updateSnapshots")) {
            AtomicFiles.write(file, actual);
        }
        assertThat(file).content(StandardCharsets.UTF_8).isEqualTo(actual);
    }
}
