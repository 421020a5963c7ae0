package io.github.worldlint.linter.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @Test
    void anInterruptedPortPublishesNothing(@TempDir Path source, @TempDir Path parent) {
        OutputFolder folder = new OutputFolder(parent.resolve("out"), "out", source);
        assertThatThrownBy(() -> folder.write(new TreeSet<>(List.of("a", "b")), path -> {
                    if (path.equals("b")) {
                        folder.abandon(parent.toFile().listFiles()[0].toPath());
                    }
                    return new byte[1];
                }))
                .hasMessageContaining("interrupted");
        assertThat(parent).isEmptyDirectory();
    }

    @Test
    void clearsWhatAKilledPortLeftAndNothingElse(@TempDir Path source, @TempDir Path parent) throws IOException {
        Files.createDirectories(parent.resolve(".worldlint-1f.tmp/pack/data"));
        Files.createDirectories(parent.resolve("empty/.worldlint-2f.tmp/pack"));
        Files.createDirectories(parent.resolve(".worldlint-notes.tmp"));

        new OutputFolder(parent.resolve("out"), "out", source).write(Set.of("a"), path -> new byte[1]);
        new OutputFolder(parent.resolve("empty"), "empty", source).write(Set.of("a"), path -> new byte[1]);

        assertThat(parent.toFile().list()).containsOnly("out", "empty", ".worldlint-notes.tmp");
        assertThat(parent.resolve("empty").toFile().list()).containsOnly("a");
    }

    @Test
    void leavesTheWorkOfARunningPortAlone(@TempDir Path source, @TempDir Path parent) {
        new OutputFolder(parent.resolve("one"), "one", source).write(new TreeSet<>(List.of("a", "b")), path -> {
            if (path.equals("b")) {
                new OutputFolder(parent.resolve("two"), "two", source).write(Set.of("c"), other -> new byte[1]);
            }
            return new byte[1];
        });

        assertThat(parent.resolve("one").toFile().list()).containsOnly("a", "b");
    }
}
