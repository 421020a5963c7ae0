package io.github.worldlint.linter.workspace;

import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.settings.SettingsPrinter;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.ReleaseChoice;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.ModSetup;
import io.github.worldlint.schema.pack.ModSetups;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Game;
import io.github.worldlint.schema.release.GameLibrary;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.support.Input;
import io.github.worldlint.schema.support.Inputs;
import io.github.worldlint.schema.support.Queries;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a stack is made from, and what has been read of it, for all its releases. */
final class TargetSources implements Inputs {
    static final String PACKS = "stack";
    static final String GAME = "game data";
    static final String SETTING = "setting";

    /** The parts of the settings that a result can rest on apart from the rest. */
    enum Setting {
        RELEASES,
        OPTIONS,
        MODS,
        PROBES,
        BASELINE,
        ALL
    }

    final Workspace workspace;
    final List<Path> paths;
    final List<Path> dependencies;
    final Settings settings;
    final GameLibrary library;

    private final Map<List<Object>, LoadedStack> loaded = new HashMap<>();
    private final Map<LoadedStack, StackDimensions> dimensions = new HashMap<>();
    private final Map<Release, List<ModSetup>> setups = new EnumMap<>(Release.class);
    private @Nullable ModSetups mods;
    private final Map<Input, String> digests = new ConcurrentHashMap<>();
    private @Nullable List<Pack> packs;
    private @Nullable ReleaseChoice releases;

    TargetSources(
            Workspace workspace, List<Path> paths, List<Path> dependencies, Settings settings, GameLibrary library) {
        this.workspace = workspace;
        this.paths = List.copyOf(paths);
        this.dependencies = dependencies;
        this.settings = settings;
        this.library = library;
    }

    TargetSources withPacks(List<Path> others) {
        return new TargetSources(workspace, others, dependencies, settings, library);
    }

    Queries queries() {
        return workspace.queriesFor(paths);
    }

    synchronized List<Pack> packs() {
        if (packs == null) {
            packs = Stream.concat(
                            dependencies.stream().map(path -> open(path, SourceFile.Owner.DEPENDENCY)),
                            paths.stream().map(path -> open(path, SourceFile.Owner.CHECKED)))
                    .toList();
        }
        return packs;
    }

    synchronized ReleaseChoice releases() {
        if (releases == null) {
            releases = ReleaseChoice.of(packs(), settings.releases(), library.atHand(), queries());
        }
        return releases;
    }

    synchronized ModSetups mods() {
        if (mods == null) {
            mods = new ModSetups(packs(), settings.mods());
        }
        return mods;
    }

    synchronized List<ModSetup> setups(Release release) {
        return setups.computeIfAbsent(release, mods()::under);
    }

    synchronized LoadedStack loaded(Game game, ModSetup setup) {
        return loaded.computeIfAbsent(List.of(game.release(), setup), first -> {
            PackStack stack = PackStack.of(packs(), game, setup, queries());
            // The mods that an overlay waits for are not at hand, and their namespaces need not be their ids.
            return StackLoader.load(
                    stack,
                    setup.assumptions().isEmpty()
                            ? settings.modIds()
                            : settings.modIds()
                                    .or(key -> setup.assumes(key.id().namespace())
                                            || !(key.id().isMinecraft()
                                                    || stack.hasNamespace(
                                                            key.id().namespace()))),
                    settings.options().threads());
        });
    }

    synchronized StackDimensions dimensions(LoadedStack stack, Options options) {
        return dimensions.computeIfAbsent(stack, first -> StackDimensions.of(stack, options));
    }

    synchronized void forget() {
        packs = null;
        mods = null;
        setups.clear();
        loaded.clear();
        dimensions.clear();
        digests.clear();
        workspace.forget(paths);
    }

    @Override
    public boolean covers(String kind) {
        return kind.equals(PACKS) || kind.equals(GAME) || kind.equals(SETTING) || kind.equals(Pack.LATE_FILES);
    }

    @Override
    public String digest(Input input) {
        String digest = digests.get(input);
        if (digest == null) {
            String name = input.name().toString();
            digest = switch (input.kind()) {
                case PACKS -> packs().stream().map(Pack::fingerprint).collect(Collectors.joining(" "));
                case Pack.LATE_FILES ->
                    packs().stream()
                            .filter(pack -> pack.name().equals(name))
                            .map(Pack::lateFingerprint)
                            .collect(Collectors.joining(" "));
                case GAME -> library.game(Releases.parse(name)).data().fingerprint();
                default -> spell(Setting.valueOf(name));
            };
            digests.put(input, digest);
        }
        return digest;
    }

    /** No result depends on the number of threads. */
    private String spell(Setting part) {
        return switch (part) {
            case RELEASES -> settings.releases() + " " + library.atHand();
            case OPTIONS -> settings.options().withThreads(1).toString();
            case MODS ->
                settings.modIds().patterns() + " " + settings.mods().loaders()
                        + settings.mods().installed() + settings.mods().config()
                        + settings.mods().standIns().all();
            case PROBES -> settings.probe() + " " + settings.unprobed();
            case BASELINE -> settings.baseline().toString();
            case ALL -> SettingsPrinter.print(settings);
        };
    }

    private Pack open(Path path, SourceFile.Owner owner) {
        return workspace.read(path, owner, queries());
    }
}
