package io.github.worldlint.linter.lsp;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.support.Faults;
import io.github.worldlint.linter.workspace.InputStamp;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.PackFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The editor's folders and open files, and a {@link OpenProject} for each folder or stray file that leads to packs. */
final class OpenProjects {
    private final Function<Path, Request> requests;
    private final Editor editor;
    private final OpenProject.Lanes lanes;
    private final Path cache;
    private final Set<Path> folders = new LinkedHashSet<>();
    private final Map<OpenProject.Scope, OpenProject> projects = new LinkedHashMap<>();
    private final Set<String> told = ConcurrentHashMap.newKeySet();
    private Map<Path, OpenFile> open = Map.of();
    private int changes;

    /** @param requests gives the request for a directory */
    OpenProjects(Function<Path, Request> requests, Editor editor, OpenProject.Lanes lanes) {
        this.requests = requests;
        this.editor = editor;
        this.lanes = lanes;
        cache = Workspace.cacheFolder(requests.apply(Path.of("")));
    }

    synchronized void changeFolders(List<Path> added, List<Path> removed) {
        folders.removeAll(removed);
        folders.addAll(added);
        update(survey(List.copyOf(folders), open.values()), Optional.empty());
    }

    synchronized void opened(Path path, String uri, int version, String text) {
        OpenFile file = new OpenFile(path, uri, version, text, false, Files.exists(path));
        put(path, file);
        if (projects.keySet().stream().flatMap(scope -> scope.packs().stream()).noneMatch(path::startsWith)
                && file.isJson()) {
            update(survey(List.copyOf(folders), open.values()), Optional.empty());
        }
        readers(path).forEach(project -> project.switched(open));
    }

    synchronized void edited(Path path, int version, String text) {
        OpenFile file = open.get(path);
        if (file != null) {
            put(path, new OpenFile(path, file.uri(), version, text, true, Files.exists(path)));
            readers(path).filter(project -> file.isJson()).forEach(project -> project.edited(open));
        }
    }

    synchronized void saved(Path path) {
        OpenFile file = open.get(path);
        if (file != null) {
            put(path, new OpenFile(path, file.uri(), file.version(), file.text(), false, Files.exists(path)));
        }
        update(survey(List.copyOf(folders), open.values()), Optional.of(path));
    }

    synchronized void closed(Path path) {
        OpenFile file = open.get(path);
        put(path, null);
        if (file != null && file.isUnsaved()) {
            saved(path);
        } else {
            readers(path).forEach(project -> project.switched(open));
        }
    }

    /** Checks again where the disk has changed. Edits go on while it looks. */
    void lookAtDisk() {
        List<Path> roots;
        Collection<OpenFile> files;
        int before;
        synchronized (this) {
            roots = List.copyOf(folders);
            files = open.values();
            before = changes;
        }
        Map<OpenProject.Scope, OpenProject.Disk> found = survey(roots, files);
        synchronized (this) {
            if (changes == before) {
                update(found, Optional.empty());
            }
        }
    }

    /** Done once what is shown of a file is about its present text. */
    synchronized CompletableFuture<?> checked(Path file) {
        return CompletableFuture.allOf(readers(file).map(OpenProject::checked).toArray(CompletableFuture<?>[]::new));
    }

    /** Takes the present texts and stacks. The reading is left to whoever asks the result. */
    synchronized Supplier<Optional<Cursor>> cursor(Path path, org.eclipse.lsp4j.Position position) {
        Map<Path, OpenFile> held = open;
        List<Target> targets = projects.values().stream()
                .flatMap(project -> project.targets().stream())
                .toList();
        Optional<String> failure =
                readers(path).flatMap(project -> project.failure().stream()).findFirst();
        return () -> {
            if (failure.isPresent()) {
                throw new WorldlintException(failure.get());
            }
            return Optional.ofNullable(held.get(path))
                    .flatMap(file -> Cursor.at(
                            file,
                            position,
                            targets.stream()
                                    .map(target -> new StackFiles(target, held))
                                    .toList()));
        };
    }

    synchronized void close() {
        projects.values().forEach(OpenProject::close);
    }

    private void put(Path path, @Nullable OpenFile file) {
        Map<Path, OpenFile> next = new HashMap<>(open);
        next.compute(path, (same, earlier) -> file);
        open = Collections.unmodifiableMap(next);
    }

    private Stream<OpenProject> readers(Path file) {
        return projects.values().stream().filter(project -> project.reads(file));
    }

    private void update(Map<OpenProject.Scope, OpenProject.Disk> found, Optional<Path> saved) {
        changes++;
        for (OpenProject.Scope scope : List.copyOf(projects.keySet())) {
            if (!found.containsKey(scope)) {
                OpenProject gone = Objects.requireNonNull(projects.remove(scope));
                gone.close();
                editor.forget(gone, open);
            }
        }
        found.forEach((scope, disk) -> {
            OpenProject project =
                    projects.computeIfAbsent(scope, first -> new OpenProject(scope, request(scope), editor, lanes));
            if (!project.hasSeen(disk) || saved.filter(project::reads).isPresent()) {
                project.saved(disk, open);
            }
        });
    }

    private Map<OpenProject.Scope, OpenProject.Disk> survey(List<Path> roots, Collection<OpenFile> files) {
        Map<OpenProject.Scope, OpenProject.Disk> found = new LinkedHashMap<>();
        Set<Path> covered = new HashSet<>();
        Consumer<OpenProject.Scope> add = scope -> {
            if (covered.addAll(scope.packs())) {
                List<Path> inputs = Stream.concat(scope.packs().stream(), Workspace.inputsOf(request(scope)).stream())
                        .distinct()
                        .toList();
                found.put(scope, new OpenProject.Disk(inputs, InputStamp.of(inputs)));
            }
        };
        roots.forEach(root -> add.accept(new OpenProject.Scope(root, List.of(), packsAt(root, true))));
        for (OpenFile file : files) {
            // The game's files and those of archives are unpacked into the cache, and are nobody's pack.
            if (file.isJson()
                    && !file.path().startsWith(cache)
                    && covered.stream().noneMatch(file.path()::startsWith)) {
                List<Path> packs = packsAt(file.path(), false);
                if (!packs.isEmpty()) {
                    add.accept(new OpenProject.Scope(packs.get(packs.size() - 1), packs, packs));
                }
            }
        }
        return found;
    }

    private List<Path> packsAt(Path path, boolean isFolder) {
        try {
            return PackFinder.find(List.of(path), path).stacks().stream()
                    .flatMap(List::stream)
                    .toList();
        } catch (WorldlintException e) {
            if (isFolder && told.add(Faults.describe(e))) {
                editor.log(Faults.describe(e));
            }
            return List.of();
        }
    }

    private Request request(OpenProject.Scope scope) {
        return requests.apply(scope.directory()).packs(scope.named());
    }
}
