package io.github.worldlint.linter.compare;

import io.github.worldlint.linter.SnapshotResult;
import io.github.worldlint.linter.baseline.BaselineFile;
import io.github.worldlint.linter.check.LoadErrors;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.rules.compare.LiveDimension;
import io.github.worldlint.rules.compare.LiveStack;
import io.github.worldlint.rules.compare.Snapshot;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Words;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Does the work of {@code snapshot}. Nothing is written unless every stack could be recorded. */
public final class Snapshotting {
    private Snapshotting() {}

    public static SnapshotResult run(Workspace workspace) {
        Baseline.requireOwnFiles(workspace);
        Map<Path, String> texts = new LinkedHashMap<>();
        StringBuilder summary = new StringBuilder();
        for (Target target : workspace.targets()) {
            Baseline baseline = Baseline.of(target);
            requireFreePlace(target, baseline);
            Snapshot snapshot = take(target, baseline);
            String text = BaselineFile.write(target.release(), snapshot);
            texts.put(baseline.file(), text);
            summary.append(describe(snapshot, baseline.name(), text.length(), target.release()));
            target.forget();
        }
        texts.forEach(AtomicFiles::write);
        return new SnapshotResult(List.copyOf(texts.keySet()), summary.toString());
    }

    private static Snapshot take(Target target, Baseline baseline) {
        String refusal = "No baseline was written for " + target.name();
        List<Finding> errors = LoadErrors.standing(target, target.loaded().findings());
        if (!errors.isEmpty()) {
            throw new WorldlintException(refusal + ", because it does not load. `worldlint check` says more.\n"
                    + LoadErrors.describe(errors));
        }
        LoadErrors.missingGameData(target).ifPresent(missingGameData -> {
            throw new WorldlintException(refusal + ", because not all of it could be read. " + missingGameData);
        });
        Settings settings = target.settings();
        try {
            LiveStack stack = new LiveStack(target.loaded(), baseline.sampling().preset(), "");
            return Snapshot.take(
                    stack,
                    baseline.sampling(),
                    settings.unprobed(),
                    settings.baseline().map(),
                    Comparing.workers(target));
        } catch (LiveDimension.Unavailable e) {
            throw new WorldlintException(refusal + ". " + e.getMessage(), e);
        }
    }

    /** A slip of the hand must not replace a pack's file, nor put the baseline where the game would read it. */
    private static void requireFreePlace(Target target, Baseline baseline) {
        Path file = baseline.file();
        boolean isTaken = String.valueOf(file.getFileName()).matches("(?i).*\\.(mcmeta|toml|zip|jar)")
                || file.equals(target.acceptedFile())
                || target.packs().stream()
                        .anyMatch(pack -> Stream.concat(
                                        Stream.of(""),
                                        pack.metadata().overlays().stream().map(PackMetadata.Overlay::directory))
                                .anyMatch(layer -> pack.path()
                                        .filter(root -> file.startsWith(
                                                root.resolve(layer).resolve("data")))
                                        .isPresent()));
        if (isTaken) {
            throw new WorldlintException(
                    baseline.name()
                            + " is no place for a baseline: it would be taken for part of a pack or its settings. Choose a name that ends in .baseline, outside `data`.");
        }
    }

    private static String describe(Snapshot snapshot, String name, int bytes, Release release) {
        StringBuilder text = new StringBuilder();
        for (Snapshot.Entry entry : snapshot.dimensions()) {
            if (entry.state() != Snapshot.State.UNTOUCHED) {
                text.append(entry.name() + ": "
                        + entry.terrain()
                                .map(terrain -> Words.count(terrain.chunks().size(), "chunk") + " under "
                                        + Words.count(
                                                terrain.chunks().stream()
                                                        .map(chunk ->
                                                                chunk.spot().seed())
                                                        .distinct()
                                                        .count(),
                                                "seed"))
                                .orElse("not recorded, since the settings say probe = false")
                        + ".\n");
            }
        }
        if (text.isEmpty()) {
            text.append("No dimension is defined or changed, and the baseline records that.\n");
        }
        return text + "Wrote " + Printable.line(name) + " (" + (bytes + 999) / 1000 + " KB) for " + release
                + ". Commit it; `worldlint check` and `worldlint diff` compare with it.\n";
    }
}
