package io.github.worldlint.schema.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.schema.WorldlintException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() {
        Path file = folder.resolve("new/file.txt");
        AtomicFiles.write(file, "old");
        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("the disk is full");
                }))
                .isInstanceOf(WorldlintException.class)
                .hasMessageContainingAll("file.txt", "the disk is full");
        assertThat(file).hasContent("old");
        assertThat(folder.resolve("new").toFile().list()).containsExactly("file.txt");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsLinksAndPermissions() throws IOException {
        Path script = Files.writeString(folder.resolve("script"), "old");
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-x---"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), script);
        AtomicFiles.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(script).hasContent("new").isExecutable();
    }

    @Test
    void refusesAFolder() {
        assertThatThrownBy(() -> AtomicFiles.write(folder, "text")).hasMessageContaining("it is a folder");
    }

    @Test
    void aWriteRemovesWhatKilledRunsLeft() throws IOException {
        String live = ".worldlint-" + ProcessHandle.current().pid() + "-1f.tmp";
        for (String name : List.of(".worldlint-2000000001-1f.tmp", live, "notes.tmp")) {
            Files.setLastModifiedTime(
                    Files.createFile(folder.resolve(name)),
                    FileTime.from(Instant.now().minusSeconds(600)));
        }
        AtomicFiles.write(folder.resolve("file"), "text");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file", live, "notes.tmp");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void refusesALinkThatLeavesTheRepository() throws IOException {
        Files.createDirectories(folder.resolve("repo/.git"));
        Path other = Files.writeString(folder.resolve("index.html"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("repo/report.html"), other);
        assertThatThrownBy(() -> AtomicFiles.write(link, "new")).hasMessageContaining("symbolic link");
        assertThat(other).hasContent("old");
    }
}
