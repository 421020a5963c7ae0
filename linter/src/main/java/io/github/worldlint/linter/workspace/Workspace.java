package io.github.worldlint.linter.workspace;

import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.cache.Cache;
import io.github.worldlint.linter.cache.Digest;
import io.github.worldlint.linter.git.Revision;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.settings.UserFiles;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.Patch;
import io.github.worldlint.schema.release.GameLibrary;
import io.github.worldlint.schema.release.GameSources;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.RealPaths;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stacks that a request names, each with its settings and its game data. It may live as long as an editor or
 * {@code --watch}: after {@link #refresh}, only what read a changed input is worked out again. Closing it lets go of the
 * game's jars.
 */
public final class Workspace implements AutoCloseable {
    /** The name under which a download reports its progress. */
    public static final String DOWNLOAD = "Downloading game data (kB)";

    private final Request request;
    private final RevisionReader reader;
    private final Supplier<PackFinder.Found> finder;
    private final Map<List<Path>, Queries> queries;
    private final Map<Path, String> buffers;
    private final Map<List<Object>, Pack> packs;
    private final Map<Optional<Path>, Settings> settingsByFile = new HashMap<>();
    private final Map<Settings.GameSource, GameLibrary> games;
    private PackFinder.Found found;
    private List<Target> targets;
    private @Nullable List<Target> checked;
    private final boolean isEdited;
    private boolean isLongLived;
    private Set<Path> changed = Set.of();

    private Workspace(RevisionReader reader, Supplier<PackFinder.Found> finder) {
        this.request = reader.request();
        this.reader = reader;
        this.finder = finder;
        queries = new ConcurrentHashMap<>();
        buffers = Map.of();
        isEdited = false;
        packs = new ConcurrentHashMap<>();
        games = new HashMap<>();
        found = finder.get();
        targets = found.stacks().stream().map(this::target).toList();
    }

    private Workspace(Workspace earlier, Request request, Map<Path, String> buffers, boolean rereads) {
        this.request = request;
        this.buffers = Map.copyOf(buffers);
        reader = new RevisionReader(request, earlier.reader.revision());
        finder = earlier.finder;
        queries = earlier.queries;
        isEdited = true;
        isLongLived = true;
        packs = rereads ? new ConcurrentHashMap<>() : earlier.packs;
        games = rereads ? new HashMap<>() : earlier.games;
        found = rereads ? finder.get() : earlier.found;
        changed = earlier.changed;
        if (!rereads && request.equals(earlier.request)) {
            settingsByFile.putAll(earlier.settingsByFile);
        }
        targets = (rereads ? found.stacks().stream() : earlier.targets.stream().map(Target::paths))
                .map(this::target)
                .toList();
        queries.keySet().retainAll(checked().stream().map(Target::paths).toList());
    }

    private static PackFinder.Found only(List<List<Path>> stacks) {
        return new PackFinder.Found(stacks, List.of(), List.of(), Map.of());
    }

    /**
     * Without packs in the request, those of its directory.
     *
     * @throws WorldlintException if a path leads to no pack, or the settings are faulty
     */
    public static Workspace open(Request request) {
        return new Workspace(new RevisionReader(request, Revision.DISK), () -> find(request));
    }

    private static PackFinder.Found find(Request request) {
        List<Path> paths = request.choices().packs.isEmpty() ? List.of(request.directory()) : request.choices().packs;
        PackFinder.Found found = PackFinder.find(paths, request.directory());
        if (found.stacks().isEmpty()) {
            throw new WorldlintException(Pack.displayName(paths.get(0), request.directory())
                    + " is not a pack and lies in none. Name a folder or zip that holds a pack.mcmeta, or a file"
                    + " inside one.");
        }
        return found;
    }

    /** As {@link #open}, but without packs in the request it is vanilla under the request's dependencies. */
    public static Workspace openOrVanilla(Request request) {
        return request.choices().packs.isEmpty()
                ? new Workspace(new RevisionReader(request, Revision.DISK), () -> only(List.of(List.of())))
                : open(request);
    }

    /**
     * The stacks of a repository whose packs, dependencies, settings or baseline are among some changed files. There may be
     * none.
     */
    public static Workspace touchedBy(Request request, Path repository, List<Path> files, Revision revision) {
        RevisionReader reader = new RevisionReader(request, revision);
        Workspace workspace =
                new Workspace(reader, () -> files.isEmpty() ? only(List.of()) : reader.near(files, repository));
        Set<Path> dependencies = workspace.targets.stream()
                .flatMap(target -> target.dependencies().stream())
                .collect(Collectors.toSet());
        workspace.changed = Set.copyOf(files);
        workspace.targets = workspace.targets.stream()
                .filter(workspace::isTouched)
                // A zip that packs depend on is someone else's work.
                .filter(target -> target.paths().size() > 1
                        || !PackFinder.isArchive(revision.outline(target.top()))
                        || !(dependencies.contains(target.top())
                                || PackFinder.isOtherZip(revision.source(target.top()))))
                .toList();
        return workspace;
    }

    private boolean isTouched(Target target) {
        // Files that were deleted leave no trace in the target, so every place that they could have is counted.
        return Stream.of(
                        target.inputs(),
                        Settings.placesUpward(target.top()),
                        OwnFiles.formerAccepted(target),
                        dropped(target).keySet())
                .flatMap(Collection::stream)
                .flatMap(input -> Stream.of(input, reader.revision().original(linkedBy(input))))
                .anyMatch(input -> changed.stream().anyMatch(file -> file.startsWith(input) || input.startsWith(file)));
    }

    private Path linkedBy(Path input) {
        Path outline = reader.revision().outline(input);
        return Files.isSymbolicLink(outline) ? RealPaths.of(outline) : outline;
    }

    /** Whether the changes that a hook looks at delete a file. */
    public boolean isDeleted(Path file) {
        return changed.contains(file) && !UserFiles.isPresent(source(file));
    }

    /** What the game leaves out of the world that a stack belongs to, and why. */
    public Map<Path, Finding> dropped(Target target) {
        Map<Path, Finding> dropped = new LinkedHashMap<>(found.dropped());
        dropped.keySet()
                .removeIf(child ->
                        target.paths().stream().noneMatch(pack -> Objects.equals(pack.getParent(), child.getParent())));
        return dropped;
    }

    /** Reads the version of the files that is being checked. */
    public RevisionReader reader() {
        return reader;
    }

    /** Where to read a file: in a commit's hook, its staged copy. */
    public Path source(Path file) {
        return reader.revision().source(file);
    }

    /**
     * Looks at the disk again. The targets are new, and what was worked out for the old ones is used where it still holds.
     *
     * @throws WorldlintException as {@link #open}
     */
    public void refresh() {
        close();
        games.clear();
        packs.clear();
        settingsByFile.clear();
        isLongLived = request.choices().cache;
        found = finder.get();
        targets = found.stacks().stream().map(this::target).toList();
        checked = null;
        queries.keySet()
                .retainAll(isLongLived ? checked().stream().map(Target::paths).toList() : List.of());
    }

    /**
     * A copy that reads some files as an editor holds them, and takes the others as this one read them. Both stay usable,
     * and share what they work out and the game's jars.
     *
     * @param other a request for the same packs
     * @param texts by absolute path
     * @throws WorldlintException if the settings are faulty
     */
    public Workspace edited(Request other, Map<Path, String> texts) {
        return new Workspace(this, other, texts, false);
    }

    /**
     * As {@link #edited}, but it looks at the disk again, and opens the game's jars for itself.
     *
     * @throws WorldlintException as {@link #open}
     */
    public Workspace reread(Request other, Map<Path, String> texts) {
        return new Workspace(this, other, texts, true);
    }

    /** @param kept the queries of the stack that it is read for */
    Pack read(Path path, SourceFile.Owner owner, Queries kept) {
        Patch patch = patchFor(path);
        if (!isEdited) {
            return reader.open(path, owner, patch, kept);
        }
        return packs.compute(
                List.of(path, owner, kept),
                (same, earlier) -> Optional.ofNullable(earlier)
                        .flatMap(pack -> pack.with(patch, kept))
                        .orElseGet(() -> reader.open(path, owner, patch, kept)));
    }

    private Patch patchFor(Path folder) {
        Map<String, byte[]> files = new HashMap<>();
        buffers.forEach((file, text) -> {
            if (file.startsWith(folder)) {
                files.put(Pack.displayName(file, folder), text.getBytes(StandardCharsets.UTF_8));
            }
        });
        return new Patch(files);
    }

    /** Whether it is a copy that reads an editor's texts. Its packs and settings stay the same objects while they are unchanged. */
    public boolean isEdited() {
        return isEdited;
    }

    Queries queriesFor(List<Path> stack) {
        return queries.computeIfAbsent(stack, first -> new Queries(isEdited));
    }

    /** A workspace that is asked once need not hold one stack while it checks the next. */
    void forget(List<Path> stack) {
        if (!isLongLived) {
            queries.remove(stack);
        }
    }

    /** One for each stack. */
    public List<Target> targets() {
        return targets;
    }

    /** What {@code check} judges: the targets, and then each pack that one of their mods carries. */
    public synchronized List<Target> checked() {
        if (checked == null) {
            List<Path> known =
                    targets.stream().flatMap(target -> target.paths().stream()).toList();
            checked = Stream.concat(
                            targets.stream(),
                            known.stream()
                                    .flatMap(pack -> reader.innerPacks(pack).stream())
                                    .distinct()
                                    .filter(inner -> !known.contains(inner))
                                    .map(inner -> target(List.of(inner))))
                    .toList();
        }
        return checked;
    }

    /** The named files that lie in no pack, as a hook passes them along with those that do. */
    public List<Path> outside() {
        return found.outside();
    }

    /** The level.dat of each world whose own order of packs could not be read. */
    public List<Path> unreadable() {
        return found.unreadable();
    }

    /** For work that needs exactly one stack. */
    public Target single() {
        if (targets.size() > 1) {
            throw new WorldlintException("This command takes one stack, but there are " + targets.size()
                    + " separate packs: " + targets.stream().map(Target::name).collect(Collectors.joining(", "))
                    + ". Name one, or name several folders to stack them, bottom first.");
        }
        return targets.get(0);
    }

    /** A path as messages show it. */
    public String nameOf(Path path) {
        return Pack.displayName(path, request.directory());
    }

    public Path directory() {
        return request.directory();
    }

    public Request.Choices choices() {
        return request.choices();
    }

    /** Passes on one update at a time, since a release's data may be downloaded while another is probed. */
    public Progress progress() {
        Progress listener = request.choices().progress;
        return (task, done, total) -> {
            synchronized (listener) {
                listener.update(task, done, total);
            }
        };
    }

    /** Keeps nothing if the request turned it off. */
    public Cache cache() {
        return request.choices().cache ? Cache.in(cacheFolder().resolve("results")) : Cache.NONE;
    }

    @Override
    public void close() {
        games.values().forEach(GameLibrary::close);
    }

    /** The files and folders that a request reads, as far as they can be told. */
    public static List<Path> inputsOf(Request request) {
        Request.Choices choices = request.choices();
        Set<Path> inputs = new LinkedHashSet<>(choices.packs);
        inputs.addAll(choices.dependencies);
        choices.config.ifPresent(inputs::add);
        for (Path start : choices.packs.isEmpty() ? List.of(request.directory()) : choices.packs) {
            inputs.addAll(Settings.placesUpward(start));
        }
        try (Workspace workspace = open(request)) {
            workspace.targets.forEach(target -> {
                inputs.addAll(target.inputs());
                inputs.addAll(workspace.dropped(target).keySet());
                OwnFiles.formerAccepted(target).stream().filter(Files::exists).forEach(inputs::add);
            });
        } catch (WorldlintException e) {
            // The run itself reports this, and a save to any of the paths above may mend it.
            inputs.add(choices.packs.isEmpty() ? request.directory() : choices.packs.get(0));
        }
        return List.copyOf(inputs);
    }

    private Target target(List<Path> packs) {
        Settings settings = settingsByFile.computeIfAbsent(reader.settingsFileOf(packs), this::settings);
        List<Path> dependencies = reader.dependencies(settings.dependencies(), packs);
        return new Target(new TargetSources(
                this, packs, dependencies, settings, games.computeIfAbsent(settings.game(), this::library)));
    }

    private Settings settings(Optional<Path> file) {
        Settings written = reader.settings(file, reader.revision()::exists);
        Request.Choices choices = request.choices();
        Optional<Path> gameData = choices.gameData
                .or(() -> variable(request, GameSources.PATH_VARIABLE))
                .or(() -> written.game().data());
        // Without a pack the subject is vanilla, not the dependencies of whatever pack is nearby.
        return written.overridden(
                Stream.concat(
                                found.stacks().contains(List.of()) ? Stream.empty() : written.dependencies().stream(),
                                choices.dependencies.stream())
                        .toList(),
                choices.releases.isEmpty() ? written.releases() : choices.releases,
                choices.failOn.orElse(written.failOn()),
                new Settings.GameSource(
                        gameData,
                        written.game().manifest(),
                        choices.offline || written.game().offline()),
                written.mods().overridden(choices.loaders, choices.mods),
                choices.probe.orElse(written.probe()),
                choices.options.apply(written.options()));
    }

    private GameLibrary library(Settings.GameSource game) {
        // What a mirror serves is kept apart, so that one repository's settings cannot change another's verdict.
        Path cache = game.manifest()
                .filter(address -> !address.equals(GameSources.MOJANG_MANIFEST))
                .map(address -> cacheFolder()
                        .resolve("mirror-"
                                + new Digest().add(address.toString()).hex().substring(0, 16)))
                .orElseGet(this::cacheFolder);
        return GameLibrary.from(GameSources.of(request.choices().environment, cache)
                .withPath(game.data().orElse(null))
                .withOffline(game.offline())
                .withManifest(game.manifest().orElse(GameSources.MOJANG_MANIFEST))
                .withProxies(request.choices().proxy.orElse(null))
                .withProgress((bytes, total) -> progress().update(DOWNLOAD, bytes / 1000, total / 1000)));
    }

    public Path cacheFolder() {
        return cacheFolder(request);
    }

    public static Path cacheFolder(Request request) {
        return variable(request, "WORLDLINT_CACHE_DIR")
                .orElseGet(() -> variable(request, "LOCALAPPDATA")
                        .or(() -> variable(request, "XDG_CACHE_HOME"))
                        .orElseGet(() -> variable(request, "HOME")
                                .orElseGet(() -> request.resolve(Path.of(System.getProperty("user.home"))))
                                .resolve(".cache"))
                        .resolve("worldlint"));
    }

    private static Optional<Path> variable(Request request, String name) {
        return Optional.ofNullable(request.choices().environment.get(name))
                .filter(value -> !value.isBlank())
                .map(value -> request.resolve(Path.of(value)));
    }
}
