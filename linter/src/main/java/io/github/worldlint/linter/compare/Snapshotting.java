package io.github.worldlint.linter.compare;

import io.github.worldlint.linter.SnapshotResult;
import io.github.worldlint.linter.baseline.BaselineFile;
import io.github.worldlint.linter.check.LoadErrors;
import io.github.worldlint.linter.check.UnknownDimensions;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.OwnFiles;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.rules.compare.ContentRecord;
import io.github.worldlint.rules.compare.LiveDimension;
import io.github.worldlint.rules.compare.LiveStack;
import io.github.worldlint.rules.compare.Snapshot;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Does the work of {@code snapshot}. Nothing is written unless every stack could be recorded. */
public final class Snapshotting {
    private static final int START_BYTES = 4096;
    private static final Pattern BASELINE_START =
            Pattern.compile("(?:\\s*+(?:#|<<<<<<<).*+)*+\\s*worldlint\\s+baseline\\s+\\d");

    private Snapshotting() {}

    public static SnapshotResult run(Workspace workspace) {
        Baseline.requireOwnFiles(workspace);
        Map<Path, String> texts = new LinkedHashMap<>();
        StringBuilder summary = new StringBuilder();
        for (Target target : workspace.targets()) {
            Baseline baseline = Baseline.of(target);
            Path place = placeFor(target, baseline);
            List<Finding> unknown = UnknownDimensions.in(List.of(target));
            requirePlaces(unknown);
            LiveStack stack = load(target, baseline);
            Snapshot snapshot = take(target, stack, baseline);
            String text = BaselineFile.write(new BaselineFile.Content(
                    target.release(),
                    target.setup().named(),
                    target.setup().standIns().digest(),
                    snapshot));
            texts.put(place, text);
            summary.append(describe(snapshot, stack, baseline.name(), text.length(), target.release()));
            unknown.forEach(finding -> summary.append(Printable.line(finding.at() + ": " + finding.message()) + "\n"));
            target.forget();
        }
        texts.forEach(AtomicFiles::write);
        return new SnapshotResult(
                workspace.targets().stream().map(Target::baselineFile).toList(), summary.toString());
    }

    /** A place in no pack's dimension would go unsampled. One in another pack's is that pack's business. */
    private static void requirePlaces(List<Finding> unknown) {
        for (Finding finding : unknown) {
            if (finding.at().pointer().startsWith("/baseline/")) {
                throw new WorldlintException(finding.at() + ": No baseline was written. " + finding.message());
            }
        }
    }

    private static String refusal(Target target) {
        return "No baseline was written for " + target.name();
    }

    private static LiveStack load(Target target, Baseline baseline) {
        String refusal = refusal(target);
        List<Finding> errors = LoadErrors.standing(
                target,
                Stream.concat(
                                target.workspace().dropped(target).values().stream(),
                                LoadErrors.of(target.loaded()).stream())
                        .toList());
        if (!errors.isEmpty()) {
            throw new WorldlintException(refusal + ", because it does not load. `worldlint check` says more.\n"
                    + LoadErrors.describe(errors));
        }
        LoadErrors.missingGameData(target).ifPresent(missingGameData -> {
            throw new WorldlintException(refusal + ", because not all of it could be read. " + missingGameData);
        });
        return new LiveStack(target.loaded(), baseline.sampling().preset(), "");
    }

    private static Snapshot take(Target target, LiveStack stack, Baseline baseline) {
        Settings settings = target.settings();
        try {
            return Snapshot.take(
                    stack,
                    baseline.sampling(),
                    settings.unprobed(),
                    settings.baseline().map(),
                    Comparing.workers(target));
        } catch (LiveDimension.Unavailable e) {
            throw new WorldlintException(refusal(target) + ". " + e.getMessage(), e);
        }
    }

    /** The file to write, which is new, empty or a baseline already. */
    private static Path placeFor(Target target, Baseline baseline) {
        Path file = OwnFiles.vetted(
                target,
                baseline.file(),
                "a baseline",
                target.workspace().choices().baseline.isPresent());
        if (Files.isRegularFile(file) && !isBaseline(file, baseline.name())) {
            throw new WorldlintException(
                    baseline.name() + " is not a baseline, so it was left as it is. Choose another path, or"
                            + " delete it if it is a damaged baseline.");
        }
        return file;
    }

    /** Only its start counts, so that one with a merge conflict or other damage can be renewed. */
    private static boolean isBaseline(Path file, String name) {
        try (InputStream in = Files.newInputStream(file)) {
            String start = JsonReader.decode(in.readNBytes(START_BYTES));
            return start.isBlank() || BASELINE_START.matcher(start).lookingAt();
        } catch (IOException e) {
            throw new WorldlintException(name + " cannot be read: " + AtomicFiles.reason(e) + ".", e);
        }
    }

    private static String describe(Snapshot snapshot, LiveStack stack, String name, int bytes, Release release) {
        List<String> unread = stack.unread();
        StringBuilder text = new StringBuilder();
        for (Snapshot.Entry entry : snapshot.dimensions()) {
            if (!entry.state().isUntouched()) {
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
                        + entry.contents().map(Snapshotting::describe).orElse("") + ".\n");
                entry.contents().stream()
                        .flatMap(contents -> contents.omissions().stream())
                        .forEach(omission -> text.append("  Left out: " + Printable.line(omission) + ".\n"));
                entry.terrain()
                        .ifPresent(recorded -> stack.basis(entry.name())
                                .forEach(sentence -> text.append("  " + Printable.line(sentence) + "\n")));
            }
        }

        if (text.isEmpty()) {
            text.append(
                    unread.isEmpty()
                            ? "No dimension is defined or changed, and the baseline records that.\n"
                            : "No dimension is recorded.\n");
        }
        unread.forEach(sentence -> text.append(sentence + "\n"));
        Releases.caveats(List.of(release), true).forEach(caveat -> text.append("Note: " + caveat + "\n"));
        return text + "Wrote " + Printable.line(name) + " (" + (bytes + 999) / 1000 + " KB) for " + release
                + ". Commit it; `worldlint check` and `worldlint diff` compare with it.\n";
    }

    private static String describe(ContentRecord contents) {
        return contents.counts().isEmpty() ? "" : ", with " + Words.list(contents.counts(), 2);
    }
}
