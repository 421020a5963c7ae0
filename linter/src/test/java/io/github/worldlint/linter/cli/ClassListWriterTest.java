package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassListWriterTest {
    @Test
    void itsOldPackLoadsAndIsProbedWithoutGameData(@TempDir Path root) throws IOException {
        ClassListWriter.writeOldPack(root.resolve("old"));
        Cli.Run run = Cli.in(root).run("check", "old", "--chunks=4");
        assertThat(run.out()).contains("old:realm: ", "dry land", "for 1.21.1 to 1.21.4");
        assertThat(run.exitCode()).as("%s", run).isZero();
    }
}
