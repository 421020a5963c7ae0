package io.github.worldlint.linter.workspace;

import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.cache.Cache;
import io.github.worldlint.linter.cache.Digest;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.Patch;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.release.GameSources;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The stacks that a request names, each with its settings and its game data. Closing it lets go of the game's jar. */
public final class Workspace implements AutoCloseable {
    /** The name under which a download reports its progress. */
    public static final String DOWNLOAD = "Downloading game data (kB)";

    private final Request request;
    private final PackFinder.Found found;
    private final Map<Optional<Path>, Settings> settingsByFile = new HashMap<>();
    private final Map<Settings.Game, GameData> games = new HashMap<>();
    private final boolean isVanilla;
    private List<Target> targets;
    private Function<Path, Patch> patches = pack -> Patch.NONE;

    private Workspace(Request request, List<List<Path>> stacks) {
        this(request, new PackFinder.Found(stacks, List.of(), List.of()));
    }

    private Workspace(Request request, PackFinder.Found found) {
        List<List<Path>> stacks = found.stacks();
        this.request = request;
        this.found = found;
        this.isVanilla = stacks.contains(List.of());
        this.targets = stacks.stream().map(this::target).toList();
    }

    /**
     * Without packs in the request, those of its directory.
     *
     * @throws WorldlintException if a path leads to no pack, or the settings are faulty
     */
    public static Workspace open(Request request) {
        List<Path> paths = request.choices().packs.isEmpty() ? List.of(request.directory()) : request.choices().packs;
        PackFinder.Found found = PackFinder.find(paths, request.directory());
        if (found.stacks().isEmpty()) {
            throw new WorldlintException(Pack.displayName(paths.get(0), request.directory())
                    + " is not a pack and lies in none. Name a folder or zip that holds a pack.mcmeta, or a file"
                    + " inside one.");
        }
        return new Workspace(request, found);
    }

    /** As {@link #open}, but without packs in the request it is vanilla under the request's dependencies. */
    public static Workspace openOrVanilla(Request request) {
        return request.choices().packs.isEmpty() ? new Workspace(request, List.of(List.of())) : open(request);
    }

    /**
     * The stacks of a repository whose packs, dependencies, settings or baseline are among some files. There may be none.
     *
     * @param patches how to read each pack
     */
    public static Workspace touchedBy(
            Request request, Path repository, List<Path> files, Function<Path, Patch> patches) {
        Workspace workspace =
                new Workspace(request, files.isEmpty() ? List.of() : PackFinder.around(files, repository));
        workspace.patches = patches;
        workspace.targets = workspace.targets.stream()
                .filter(target -> isTouched(target, files))
                .toList();
        return workspace;
    }

    private static boolean isTouched(Target target, List<Path> files) {
        // Settings that were deleted leave no trace in the target, so every place that they could have is counted.
        return Stream.concat(target.inputs().stream(), Settings.placesUpward(target.top()).stream())
                .anyMatch(input -> files.stream().anyMatch(file -> file.startsWith(input) || input.startsWith(file)));
    }

    public Patch patchFor(Path pack) {
        return patches.apply(pack);
    }

    /** One for each stack. */
    public List<Target> targets() {
        return targets;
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

    public Progress progress() {
        return request.choices().progress;
    }

    /** Keeps nothing if the request turned it off. */
    public Cache cache() {
        return request.choices().cache ? Cache.in(cacheFolder().resolve("results")) : Cache.NONE;
    }

    /** Adds all that the analysis of its stacks depends on. */
    public void addInputs(Digest digest) {
        targets.forEach(target -> target.addInputs(digest.add(target.top().toString())));
    }

    @Override
    public void close() {
        games.values().forEach(GameData::close);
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
            workspace.targets.forEach(target -> inputs.addAll(target.inputs()));
        } catch (WorldlintException e) {
            // The run itself reports this, and a save to any of the paths above may mend it.
            inputs.add(choices.packs.isEmpty() ? request.directory() : choices.packs.get(0));
        }
        return List.copyOf(inputs);
    }

    private Target target(List<Path> packs) {
        Optional<Path> file = request.choices().config.or(() -> settingsFileOf(packs));
        Settings settings = settingsByFile.computeIfAbsent(file, this::settings);
        List<Path> dependencies = settings.dependencies().stream()
                .flatMap(path -> PackFinder.packsAt(path, request.directory()).stream())
                // Where one file serves a repository, a pack that others depend on rests only on those before it.
                .takeWhile(path -> packs.isEmpty() || !path.equals(packs.get(0)))
                .filter(path -> !packs.contains(path))
                .distinct()
                .toList();
        return new Target(this, packs, dependencies, settings, games.computeIfAbsent(settings.game(), this::gameData));
    }

    /** Of the packs that have settings, the topmost decides. */
    private Optional<Path> settingsFileOf(List<Path> packs) {
        if (packs.isEmpty()) {
            return Settings.findUpward(request.directory());
        }
        return packs.stream()
                .flatMap(pack -> Settings.findUpward(pack).stream())
                .reduce((lower, upper) -> upper);
    }

    private Settings settings(Optional<Path> file) {
        Settings written = file.map(path -> Settings.read(path, nameOf(path))).orElseGet(Settings::defaults);
        Request.Choices choices = request.choices();
        Optional<Path> gameData = choices.gameData
                .or(() -> variable(GameSources.PATH_VARIABLE))
                .or(() -> written.game().data());
        // Without a pack the subject is vanilla, not the dependencies of whatever pack is nearby.
        return written.overridden(
                Stream.concat(
                                isVanilla ? Stream.empty() : written.dependencies().stream(),
                                choices.dependencies.stream())
                        .toList(),
                choices.failOn.orElse(written.failOn()),
                new Settings.Game(
                        gameData,
                        written.game().manifest(),
                        choices.offline || written.game().offline()),
                choices.probe.orElse(written.probe()),
                choices.options.apply(written.options()));
    }

    private GameData gameData(Settings.Game game) {
        // What a mirror serves is kept apart, so that one repository's settings cannot change another's verdict.
        Path cache = game.manifest()
                .filter(address -> !address.equals(GameSources.MOJANG_MANIFEST))
                .map(address -> cacheFolder()
                        .resolve("mirror-"
                                + new Digest().add(address.toString()).hex().substring(0, 16)))
                .orElseGet(this::cacheFolder);
        return GameData.from(
                Release.newest(),
                GameSources.of(request.choices().environment, cache)
                        .withPath(game.data().orElse(null))
                        .withOffline(game.offline())
                        .withManifest(game.manifest().orElse(GameSources.MOJANG_MANIFEST))
                        .withProxies(request.choices().proxy.orElse(null))
                        .withProgress((bytes, total) -> progress().update(DOWNLOAD, bytes / 1000, total / 1000)));
    }

    private Path cacheFolder() {
        return variable("WORLDLINT_CACHE_DIR")
                .orElseGet(() -> variable("LOCALAPPDATA")
                        .or(() -> variable("XDG_CACHE_HOME"))
                        .orElseGet(() -> variable("HOME")
                                .orElseGet(() -> request.resolve(Path.of(System.getProperty("user.home"))))
                                .resolve(".cache"))
                        .resolve("worldlint"));
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(request.choices().environment.get(name))
                .filter(value -> !value.isBlank())
                .map(value -> request.resolve(Path.of(value)));
    }
}
