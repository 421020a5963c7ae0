package io.github.worldlint.linter;

import io.github.worldlint.rules.Options;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Loader;
import io.github.worldlint.schema.pack.ModChoices;
import java.net.ProxySelector;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What to work on, and the choices that override {@code worldlint.toml}. Immutable: each method gives a changed copy.
 */
public final class Request {
    private final Path directory;
    private final Choices choices;

    /** Internal. Changed only between being copied and being stored in a request's final field. */
    public static final class Choices implements Cloneable {
        public List<Path> packs = List.of();
        public List<Path> dependencies = List.of();
        public List<Release> releases = List.of();
        public List<Loader> loaders = List.of();
        public List<String> mods = List.of();
        public Optional<Path> config = Optional.empty();
        public Optional<Path> gameData = Optional.empty();
        public Optional<Path> baseline = Optional.empty();
        public boolean offline;
        public Optional<Severity> failOn = Optional.empty();
        public Optional<Boolean> probe = Optional.empty();
        public UnaryOperator<Options> options = UnaryOperator.identity();
        public boolean cache = true;
        public Map<String, String> environment = System.getenv();
        public Optional<ProxySelector> proxy = Optional.empty();
        public Progress progress = Progress.NONE;

        /** The loaders and mods as a command line gives them. */
        public List<String> modFlags() {
            return Stream.concat(
                            loaders.stream().map(loader -> "--loader=" + loader),
                            mods.stream().map(mod -> "--mod=" + mod))
                    .toList();
        }

        @Override
        protected Choices clone() {
            try {
                return (Choices) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private Request(Path directory, Choices choices) {
        this.directory = directory;
        this.choices = choices;
    }

    /** @param directory where relative paths start, both those given here and those in findings */
    public static Request in(Path directory) {
        return new Request(directory.toAbsolutePath().normalize(), new Choices());
    }

    /** The packs, as on the command line. With none, a check searches the directory and terrain is vanilla's. */
    public Request packs(List<Path> paths) {
        return changed(copy -> copy.packs = paths.stream().map(this::resolve).toList());
    }

    /** Packs to stack below, above those of the settings. Their own faults are not reported. */
    public Request dependencies(List<Path> paths) {
        return changed(
                copy -> copy.dependencies = paths.stream().map(this::resolve).toList());
    }

    /** The releases to check for, in place of those that the packs declare. Terrain is generated for the newest. */
    public Request releases(List<Release> releases) {
        return changed(copy -> copy.releases = List.copyOf(releases));
    }

    /**
     * The mod loaders to check for, in place of those of the settings or the packs. Terrain is generated for the first.
     *
     * @param ids each {@code fabric}, {@code neoforge} or {@code none}
     */
    public Request loaders(List<String> ids) {
        List<Loader> loaders = ids.stream()
                .map(id -> Stream.of(Loader.values())
                        .filter(loader -> loader.toString().equals(id))
                        .findFirst()
                        .orElseThrow(() -> new WorldlintException(
                                "There is no loader `" + id + "`. Choose fabric, neoforge or none.")))
                .toList();
        return changed(copy -> copy.loaders = loaders);
    }

    /** Mods that are installed besides those of the settings and the packs, each as {@code ID} or {@code ID=VERSION}. */
    public Request mods(List<String> mods) {
        mods.stream().filter(mod -> !ModChoices.isMod(mod)).findFirst().ifPresent(mod -> {
            throw new WorldlintException(
                    "`" + mod + "` is not a mod's id. Write one such as terralith, or tectonic=2.4.");
        });
        return changed(copy -> copy.mods = List.copyOf(mods));
    }

    /** A settings file to use in place of the one found upward from each pack. */
    public Request config(Path file) {
        return changed(copy -> copy.config = Optional.of(resolve(file)));
    }

    /** The game's client jar, its server jar, a folder that holds {@code data/}, or a folder of those. */
    public Request gameData(Path path) {
        return changed(copy -> copy.gameData = Optional.of(resolve(path)));
    }

    /** The baseline to write or compare with, in place of the settings' or the one in the top pack's folder. */
    public Request baseline(Path file) {
        return changed(copy -> copy.baseline = Optional.of(resolve(file)));
    }

    /** Forbids downloading the game's data. False leaves that to the environment and the settings. */
    public Request offline(boolean offline) {
        return changed(copy -> copy.offline = offline);
    }

    public Request failOn(Severity least) {
        return changed(copy -> copy.failOn = Optional.of(least));
    }

    /** Whether a check generates chunks and judges them. */
    public Request probe(boolean probe) {
        return changed(copy -> copy.probe = Optional.of(probe));
    }

    public Request seeds(List<Long> seeds) {
        List<Long> kept = List.copyOf(seeds);
        return option(options -> options.withSeeds(kept));
    }

    /** How many chunks to probe per dimension and seed. */
    public Request chunks(int chunks) {
        return option(options -> options.withChunks(chunks));
    }

    /** The only world preset to look at. */
    public Request preset(Id preset) {
        return option(options -> options.withPreset(preset));
    }

    public Request threads(int threads) {
        return option(options -> options.withThreads(threads));
    }

    /** Whether earlier results are reused, and new ones stored. */
    public Request cache(boolean cache) {
        return changed(copy -> copy.cache = cache);
    }

    /** The variables to obey in place of this process's, such as {@code WORLDLINT_CACHE_DIR}. */
    public Request environment(Map<String, String> variables) {
        return changed(copy -> copy.environment = Map.copyOf(variables));
    }

    /** The proxy through which to download the game's data, in place of the environment's. */
    public Request proxy(ProxySelector proxy) {
        return changed(copy -> copy.proxy = Optional.of(proxy));
    }

    public Request progress(Progress progress) {
        return changed(copy -> copy.progress = progress);
    }

    /** Internal. */
    public Path directory() {
        return directory;
    }

    /** Internal. */
    public Choices choices() {
        return choices;
    }

    /** Internal. */
    public Path resolve(Path path) {
        return directory.resolve(path).normalize();
    }

    private Request option(UnaryOperator<Options> change) {
        return changed(copy -> copy.options = options -> change.apply(choices.options.apply(options)));
    }

    private Request changed(Consumer<Choices> change) {
        Choices copy = choices.clone();
        change.accept(copy);
        return new Request(directory, copy);
    }
}
