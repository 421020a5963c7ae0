package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Threads;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The port of one pack.
 *
 * @param from the release that it was written for; that of the port if nothing needs porting
 * @param to the release that it is ported to
 * @param changes every file that is not simply copied, by path
 * @param copied how many files are copied as they are
 * @param notes what is not ported exactly, or not at all
 */
public record Migration(String pack, Release from, Release to, List<PortedFile> changes, int copied, List<Note> notes) {

    public Migration {
        changes = List.copyOf(changes);
        notes = List.copyOf(notes);
    }

    /**
     * Ports a pack, which is never written to.
     *
     * @param below its dependencies, already ported, over the vanilla of 26.3
     * @param destination the same over the vanilla of the release to port to
     * @param from the release that it was written for, if that should not be detected
     * @param asOverlay whether to keep the old files, and add the ported ones as an overlay
     * @param out an absolute path, new or empty; without one, nothing is written
     * @param base what the paths in messages are relative to
     * @throws WorldlintException if the pack or the game's data cannot be read, or the result cannot be written
     */
    public static Migration run(
            Pack pack,
            PackStack below,
            PackStack destination,
            Optional<Release> from,
            boolean asOverlay,
            Optional<Path> out,
            Path base) {
        Optional<OutputFolder> folder = out.map(path ->
                new OutputFolder(path, Pack.displayName(path, base), pack.path().orElseThrow()));
        try (SourcePack source = new SourcePack(pack)) {
            Planner planner = new Planner(source, below, new Destination(destination), from, asOverlay);
            Release release = plan(planner);
            folder.ifPresent(target -> target.write(
                    planner.outputs.keySet(),
                    path -> Objects.requireNonNull(planner.outputs.get(path)).content(source)));
            return summarize(pack.name(), release, destination.game().release(), planner);
        }
    }

    /** Ports a pack to 26.3. */
    public static Migration run(
            Pack pack, PackStack below, Optional<Release> from, boolean asOverlay, Optional<Path> out, Path base) {
        return run(pack, below, below, from, asOverlay, out, base);
    }

    private static Migration summarize(String pack, Release release, Release to, Planner planner) {
        List<PortedFile> changes = new ArrayList<>();
        planner.outputs.forEach((path, output) -> {
            if (output.bytes().isPresent() || !output.from().equals(Optional.of(path))) {
                changes.add(new PortedFile(output.from(), Optional.of(path), output.edits()));
            }
        });
        int copied = planner.outputs.size() - changes.size();
        changes.addAll(planner.removals);
        changes.sort(Comparator.comparing(PortedFile::path));
        Set<String> seen = new HashSet<>();
        List<Note> notes = planner.notes.stream()
                .sorted(Comparator.comparing((Note note) -> note.at().file().name())
                        .thenComparing(note -> note.at().start()))
                .filter(note -> seen.add(note.at() + note.problem()))
                .toList();
        return new Migration(pack, release, to, changes, copied, notes);
    }

    private static Release plan(Planner planner) {
        try {
            return Threads.call(planner::plan);
        } catch (StackOverflowError e) {
            throw new WorldlintException(
                    "The pack's references are chained too deeply to follow. Shorten the longest chain.", e);
        }
    }
}
