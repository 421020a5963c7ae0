package io.github.worldlint.linter.workspace;

import io.github.worldlint.engine.World;
import io.github.worldlint.linter.cache.Digest;
import io.github.worldlint.linter.settings.AcceptedFindings;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.support.Queries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One stack to work on. Its packs are read, and then loaded, when first asked for. Safe to share between threads. */
public final class Target {
    private final Workspace workspace;
    private final List<Path> paths;
    private final List<Path> dependencies;
    private final Settings settings;
    private final GameData gameData;
    private @Nullable List<Pack> packs;
    private @Nullable LoadedStack loaded;
    private @Nullable StackDimensions dimensions;
    private @Nullable String gameFingerprint;

    Target(Workspace workspace, List<Path> paths, List<Path> dependencies, Settings settings, GameData gameData) {
        this.workspace = workspace;
        this.paths = List.copyOf(paths);
        this.dependencies = dependencies;
        this.settings = settings;
        this.gameData = gameData;
    }

    /** Other packs over the same dependencies, settings and game data. With none, what lies below these. */
    public Target withPacks(List<Path> others) {
        return new Target(workspace, others, dependencies, settings, gameData);
    }

    public Workspace workspace() {
        return workspace;
    }

    /** The checked packs' folders and zips, bottom first. Empty for vanilla. */
    public List<Path> paths() {
        return paths;
    }

    /** The folders and zips that lie between vanilla and the checked packs, bottom first. */
    public List<Path> dependencies() {
        return dependencies;
    }

    /** The top pack's path as messages show it. */
    public String name() {
        return paths.isEmpty() ? "vanilla" : workspace.nameOf(top());
    }

    /** With the request's choices applied. */
    public Settings settings() {
        return settings;
    }

    public Options options() {
        return settings.options();
    }

    public GameData gameData() {
        return gameData;
    }

    /** Where the files that worldlint keeps for this stack belong: beside its settings, else in its top pack. */
    public Path home() {
        Path anchor = settings.file().orElseGet(this::top);
        return Files.isDirectory(anchor) ? anchor : Objects.requireNonNull(anchor.getParent());
    }

    /** The dependencies and then the checked packs. */
    public synchronized List<Pack> packs() {
        if (packs == null) {
            packs = Stream.concat(
                            dependencies.stream().map(path -> open(path, SourceFile.Owner.DEPENDENCY)),
                            paths.stream().map(path -> open(path, SourceFile.Owner.CHECKED)))
                    .toList();
        }
        return packs;
    }

    public synchronized LoadedStack loaded() {
        if (loaded == null) {
            loaded = StackLoader.load(
                    PackStack.of(packs(), gameData),
                    settings.modIds(),
                    options().threads());
        }
        return loaded;
    }

    /** @throws WorldlintException if the options name a preset that does not exist */
    public synchronized StackDimensions dimensions() {
        if (dimensions == null) {
            dimensions = StackDimensions.of(loaded(), options());
        }
        return dimensions;
    }

    /**
     * One dimension under one seed.
     *
     * @throws WorldlintException if there is no such dimension, or it cannot be generated
     */
    public World world(Id dimension, long seed) {
        LoadedStack stack = loaded();
        for (Finding finding : stack.findings()) {
            if (finding.is(LoadRules.GAME_VERSION)) {
                throw new WorldlintException(finding.at() + ": " + finding.message());
            }
        }
        StackDimension found = dimensions().find(dimension);
        if (found.obstacle().isPresent()) {
            throw new WorldlintException(
                    found + " cannot be generated. " + explain(found.obstacle().get()));
        }
        return World.of(stack.worldgen(), found.definition(), seed);
    }

    /** Why something of this stack cannot be used, with the place and the remedy. */
    public String explain(Obstacle obstacle) {
        if (obstacle.cause() == Obstacle.Cause.NO_GAME_DATA) {
            return gameData.problem().orElse(obstacle.explanation());
        }
        return obstacle.explanation()
                + (obstacle.at() == null ? "" : " See " + obstacle.at() + ".")
                + (obstacle.reported() ? " `worldlint check` says more." : "");
    }

    /** Frees the memory of the packs, which are read anew if they are needed again. */
    public synchronized void release() {
        packs = null;
        loaded = null;
        dimensions = null;
    }

    public synchronized String gameFingerprint() {
        if (gameFingerprint == null) {
            gameFingerprint = gameData.fingerprint();
        }
        return gameFingerprint;
    }

    public Path top() {
        return paths.isEmpty() ? workspace.directory() : paths.get(paths.size() - 1);
    }

    public Path baselineFile() {
        return workspace.choices().baseline.orElseGet(() -> settings.baseline().fileFor(top()));
    }

    public Path acceptedFile() {
        return settings.accepted().orElseGet(() -> home().resolve(AcceptedFindings.FILE_NAME));
    }

    /** A finding's file as seen from a folder. One of vanilla or a dependency counts as the top pack's. */
    public String pathFrom(Path folder, Finding finding) {
        SourceFile file = finding.at().file();
        for (Path pack : paths) {
            // A name inside a zip need not be a valid path, so only the pack's part is resolved.
            String name = workspace.nameOf(pack);
            if (finding.at().isChecked() && file.name().equals(join(name, file.pathInPack()))) {
                return join(Pack.displayName(pack, folder), file.pathInPack());
            }
        }
        return join(Pack.displayName(top(), folder), file.pathInPack());
    }

    List<Path> inputs() {
        return Stream.of(
                        paths.stream(),
                        dependencies.stream(),
                        settings.file().stream(),
                        Stream.of(acceptedFile(), baselineFile()))
                .flatMap(Function.identity())
                .toList();
    }

    private static String join(String pack, String path) {
        return path.isEmpty() ? pack : pack.equals(".") ? path : pack + "/" + path;
    }

    private Pack open(Path path, SourceFile.Owner owner) {
        return Pack.open(path, owner, workspace.directory(), workspace.patchFor(path), new Queries());
    }

    /** All but what is applied to the outcome afterwards, such as severities, and the number of threads. */
    public void addInputs(Digest digest) {

        digest.add("stack").add(gameFingerprint());
        for (Pack pack : packs()) {
            digest.add(pack.fingerprint());
        }
        digest.add(settings.modIds().patterns().toString())
                .add(String.valueOf(settings.probe()))
                .add(settings.unprobed().toString())
                .add(settings.options().withThreads(1).toString());
    }
}
