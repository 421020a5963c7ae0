package io.github.worldlint.linter;

import java.nio.file.Path;
import java.util.List;

/**
 * What {@link Worldlint#snapshot} recorded.
 *
 * @param files the baselines, one for each stack
 * @param text whole lines that say what each holds
 */
public record SnapshotResult(List<Path> files, String text) {
    public SnapshotResult {
        files = List.copyOf(files);
    }
}
