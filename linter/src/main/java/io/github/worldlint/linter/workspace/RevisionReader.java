package io.github.worldlint.linter.workspace;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.git.Revision;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.settings.UserFiles;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.pack.InnerPacks;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.Patch;
import io.github.worldlint.schema.support.Queries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the settings and dependencies of stacks, and reads packs, in one version of the files. All paths are the work tree's. */
public record RevisionReader(Request request, Revision revision) {
    /** The one that the request names. Otherwise, of the packs that have settings, the topmost decides. */
    public Optional<Path> settingsFileOf(List<Path> packs) {
        return request.choices().config.or(() -> nearestSettings(packs));
    }

    /** The settings file that the packs have by their place. Without packs, the directory's. */
    public Optional<Path> nearestSettings(List<Path> packs) {
        return (packs.isEmpty() ? List.of(request.directory()) : packs)
                .stream()
                        .flatMap(pack -> Settings.placesUpward(pack).stream()
                                .filter(this::isFile)
                                .limit(1))
                        .reduce((lower, upper) -> upper);
    }

    /**
     * As they are written, without the request's choices.
     *
     * @param exists tells whether a dependency does
     */
    public Settings settings(Optional<Path> file, Predicate<Path> exists) {
        return file.map(path ->
                        Settings.read(path, revision.source(path), Pack.displayName(path, request.directory()), exists))
                .orElseGet(Settings::defaults);
    }

    /** The packs below a stack, bottom first, from the paths that the settings and the flags name, and then the mod that carries one. */
    public List<Path> dependencies(List<Path> named, List<Path> packs) {
        return Stream.concat(
                        named.stream().flatMap(path -> packsAt(path).stream()),
                        packs.stream().flatMap(this::dataOfMod))
                // Where one file serves a repository, a pack that others depend on rests only on those before it.
                .takeWhile(path -> packs.isEmpty() || !path.equals(packs.get(0)))
                .filter(path -> !packs.contains(path))
                .distinct()
                .toList();
    }

    private Stream<Path> dataOfMod(Path pack) {
        return InnerPacks.modOf(revision.outline(pack)).stream()
                .map(mod -> revision.source(revision.original(mod)))
                .flatMap(mod -> PackFinder.withSiblings(mod).stream())
                .filter(InnerPacks::hasData)
                .map(revision::original);
    }

    /** The packs that a mod carries. */
    List<Path> innerPacks(Path mod) {
        return originals(InnerPacks.in(revision.source(mod)));
    }

    /** @throws WorldlintException if there are none */
    public List<Path> packsAt(Path path) {
        return originals(PackFinder.packsAt(revision.source(path), baseFor(path)));
    }

    /** The packs in a folder or below it. There may be none. */
    public List<Path> packsIn(Path folder) {
        return originals(PackFinder.packsIn(revision.outline(folder)));
    }

    /** As {@link PackFinder#near}. */
    PackFinder.Found near(List<Path> files, Path repository) {
        PackFinder.Found found =
                PackFinder.near(files.stream().map(revision::outline).toList(), revision.outline(repository));
        Map<Path, Finding> dropped = new LinkedHashMap<>();
        found.dropped().forEach((path, why) -> dropped.put(revision.original(path), why));
        return new PackFinder.Found(
                found.stacks().stream().map(this::originals).toList(),
                List.of(),
                originals(found.unreadable()),
                dropped);
    }

    /** Its findings name the files as the work tree has them. */
    public Pack open(Path path, SourceFile.Owner owner, Patch patch, Queries queries) {
        return Pack.open(revision.source(path), owner, baseFor(path), patch, queries);
    }

    private Path baseFor(Path path) {
        return revision.outline(path).equals(path) ? request.directory() : revision.outline(request.directory());
    }

    private boolean isFile(Path file) {
        Path source = revision.source(file);
        return UserFiles.isPresent(source) && !Files.isDirectory(source);
    }

    private List<Path> originals(List<Path> paths) {
        return paths.stream().map(revision::original).toList();
    }
}
