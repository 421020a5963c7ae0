package io.github.worldlint.linter.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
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
}
