package io.github.worldlint.linter.workspace;

import io.github.worldlint.engine.World;
import io.github.worldlint.linter.settings.AcceptedFindings;
import io.github.worldlint.linter.settings.BaselineSettings;
import io.github.worldlint.linter.settings.ModIds;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.ReleaseChoice;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.pack.InnerPacks;
import io.github.worldlint.schema.pack.ModNotes;
import io.github.worldlint.schema.pack.ModSetup;
import io.github.worldlint.schema.pack.ModSetups;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Game;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.support.Inputs;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Reads;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One stack to work on, under one release at a time. Its packs are read, and then loaded, when first asked for. Each
 * accessor notes what it hands out, for the cache. Safe to share between threads.
 */
public final class Target {
    private final TargetSources sources;
    private final Optional<Release> pinned;
    private final Optional<ModSetup> pinnedMods;

    Target(TargetSources sources) {
        this(sources, Optional.empty(), Optional.empty());
    }

    private Target(TargetSources sources, Optional<Release> pinned, Optional<ModSetup> pinnedMods) {
        this.pinnedMods = pinnedMods;
        this.sources = sources;
        this.pinned = pinned;
    }

    /** The same stack under a release, whether or not it is among {@link #releases}. */
    public Target under(Release release) {
        return new Target(sources, Optional.of(release), Optional.empty());
    }

    /** The same release under another set-up of mods. */
    public Target under(ModSetup setup) {
        return new Target(sources, Optional.of(release()), Optional.of(setup));
    }

    /** What the packs and the user say of mods. */
    public ModSetups mods() {
        packs();
        modIds();
        return sources.mods();
    }

    /** One for each loader. */
    public List<ModSetup> setups() {
        mods();
        return sources.setups(release());
    }

    /** The one that it is loaded under: unless one was chosen, the first. */
    public ModSetup setup() {
        return pinnedMods.orElseGet(() -> setups().get(0));
    }

    /** Other packs over the same dependencies, settings and game data. With none, what lies below these. */
    public Target withPacks(List<Path> others) {
        return new Target(sources.withPacks(others));
    }

    /** The dependencies and then the checked packs. */
    public List<Pack> packs() {
        Reads.note(TargetSources.PACKS, "");
        return sources.packs();
    }

    public ReleaseChoice releases() {
        packs();
        Reads.note(TargetSources.SETTING, TargetSources.Setting.RELEASES);
        return sources.releases();
    }

    /** Those whose game data can be had, unless that is just what can be downloaded. */
    public Optional<List<Release>> releasesAtHand() {
        Reads.note(TargetSources.SETTING, TargetSources.Setting.RELEASES);
        return sources.library.atHand();
    }

    /** The release that it is loaded for: unless one was chosen with {@link #under}, the newest of its releases. */
    public Release release() {
        return pinned.orElseGet(() -> releases().newest());
    }

    public Game game() {
        Release release = release();
        Reads.note(TargetSources.GAME, release);
        return sources.library.game(release);
    }

    /** With the request's choices applied. A cached result that asks for this rests on all of them. */
    public Settings settings() {
        return settings(TargetSources.Setting.ALL);
    }

    public Options options() {
        return settings(TargetSources.Setting.OPTIONS).options();
    }

    public ModIds modIds() {
        return settings(TargetSources.Setting.MODS).modIds();
    }

    /** Whether a check generates chunks. */
    public boolean probes() {
        return settings(TargetSources.Setting.PROBES).probe();
    }

    /** The dimensions that are not to be generated. */
    public Set<Id> unprobed() {
        return settings(TargetSources.Setting.PROBES).unprobed();
    }

    public BaselineSettings baselineSettings() {
        return settings(TargetSources.Setting.BASELINE).baseline();
    }

    public LoadedStack loaded() {
        packs();
        modIds();
        return sources.loaded(game(), setup());
    }

    /** The packs as a release reads them without its game data, so that nothing is downloaded for it. */
    public LoadedStack loadedWithoutData(Release release) {
        return StackLoader.load(
                PackStack.of(
                        packs(), Game.of(GameData.none(release)), under(release).setup(), queries()),
                modIds(),
                options().threads());
    }

    /** @throws WorldlintException if the options name a preset that does not exist */
    public StackDimensions dimensions() {
        return sources.dimensions(loaded(), options());
    }

    /**
     * One dimension under one seed.
     *
     * @throws WorldlintException if there is no such dimension, or it cannot be generated
     */
    public World world(Id dimension, long seed) {
        requireOwnRelease();
        return world(dimensions().find(dimension), seed);
    }

    private void requireOwnRelease() {
        loaded().otherReleases().stream().findFirst().ifPresent(finding -> {
            throw new WorldlintException(finding.at() + ": " + finding.message());
        });
    }

    /** As {@link #world(Id, long)}, for a dimension of any preset. */
    public World world(StackDimension found, long seed) {
        requireOwnRelease();
        if (found.obstacle().isPresent()) {
            throw new WorldlintException(
                    found + " cannot be generated. " + explain(found.obstacle().get()) + found.standInsToAdd());
        }
        return World.of(loaded().worldgen(), found.definition(), seed);
    }

    /** What is kept in memory of this stack's earlier versions. */
    public Queries queries() {
        return sources.queries();
    }

    /** The present state of all that its accessors hand out. */
    public Inputs state() {
        return sources;
    }

    /** Frees the memory of the packs, which are read anew if they are needed again. */
    public void forget() {
        sources.forget();
    }

    public Workspace workspace() {
        return sources.workspace;
    }

    /** The checked packs' folders and zips, bottom first. Empty for vanilla. */
    public List<Path> paths() {
        return sources.paths;
    }

    /** The folders and zips that lie between vanilla and the checked packs, bottom first. */
    public List<Path> dependencies() {
        return sources.dependencies;
    }

    /** The top pack's path as messages show it. */
    public String name() {
        return sources.paths.isEmpty() ? "vanilla" : sources.workspace.nameOf(top());
    }

    /** Where the files that worldlint keeps for this stack belong: beside its settings, else in its top pack. */
    public Path home() {
        Path anchor = sources.settings.file().or(() -> InnerPacks.jarOf(top())).orElseGet(this::top);
        return Files.isDirectory(anchor) ? anchor : Objects.requireNonNull(anchor.getParent());
    }

    /** Why something of this stack cannot be used, with the place and the remedy. */
    public String explain(Obstacle obstacle) {
        if (obstacle.cause() == Obstacle.Cause.NO_GAME_DATA) {
            return game().data().problem().orElse(obstacle.explanation());
        }
        return obstacle.explanation()
                + (obstacle.at() == null ? "" : " See " + obstacle.at() + ".")
                + (obstacle.reported() ? " `worldlint check` says more." : "");
    }

    public Path top() {
        return sources.paths.isEmpty() ? sources.workspace.directory() : sources.paths.get(sources.paths.size() - 1);
    }

    public Path baselineFile() {
        return sources.workspace
                .choices()
                .baseline
                .orElseGet(() -> sources.settings.baseline().fileFor(top()));
    }

    public Path acceptedFile() {
        return sources.settings.accepted().orElseGet(() -> home().resolve(AcceptedFindings.FILE_NAME));
    }

    /** A finding's file as seen from a folder. One of vanilla or a dependency counts as the top pack's. */
    public String pathFrom(Path folder, Finding finding) {
        SourceFile file = finding.at().file();
        for (Path pack : sources.paths) {
            // A name inside a zip need not be a valid path, so only the pack's part is resolved.
            String name = sources.workspace.nameOf(pack);
            if (finding.at().isChecked() && file.name().equals(join(name, file.pathInPack()))) {
                return join(Pack.displayName(pack, folder), file.pathInPack());
            }
        }
        return join(Pack.displayName(top(), folder), file.pathInPack());
    }

    List<Path> inputs() {
        return Stream.of(
                        sources.paths.stream(),
                        sources.dependencies.stream(),
                        sources.settings.file().stream(),
                        Stream.of(acceptedFile(), baselineFile()))
                .flatMap(Function.identity())
                .toList();
    }

    private static String join(String pack, String path) {
        return path.isEmpty() ? pack : pack.equals(".") ? path : pack + "/" + path;
    }

    private Settings settings(TargetSources.Setting part) {
        Reads.note(TargetSources.SETTING, part);
        return sources.settings;
    }

    public Optional<String> describeMods() {
        return ModNotes.describe(mods(), setups());
    }

    /** The same on the loader of an id, if that is one of its own. */
    public Target on(Optional<String> loader) {
        return under(ModSetups.preferring(loader, setups()));
    }
}
