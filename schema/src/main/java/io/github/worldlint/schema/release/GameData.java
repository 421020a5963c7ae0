package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The content of vanilla's files in one release. Nothing is opened or downloaded until the first is read, and the search is made only
 * once. Safe to share between threads.
 */
public final class GameData implements AutoCloseable {

    private final Release release;
    private final @Nullable GameSources sources;
    private final @Nullable NamedData named;
    private final Map<String, byte[]> inMemory;
    private @Nullable GameFiles files;
    private @Nullable WorldlintException failure;
    private volatile boolean wasNeeded;

    GameData(Release release, @Nullable GameSources sources, @Nullable NamedData named, Map<String, byte[]> inMemory) {
        this.release = release;
        this.sources = sources;
        this.named = named;
        this.inMemory = Map.copyOf(inMemory);
    }

    /**
     * Looks at the named path, else in the environment, the cache and the launcher's folder, else downloads.
     *
     * @throws WorldlintException if the named path does not exist
     */
    public static GameData from(Release release, GameSources sources) {
        return GameLibrary.from(sources).game(release).data();
    }

    /** A client jar, a server jar, a folder that holds {@code data}, or a folder of those. */
    public static GameData at(Release release, Path path) {
        return from(release, GameSources.of(Map.of(), path).withPath(path).withOffline(true));
    }

    /** These files, by path from {@code data/} on, and no others. */
    public static GameData of(Release release, Map<String, byte[]> files) {
        return new GameData(release, null, null, files);
    }

    public static GameData none(Release release) {
        return of(release, Map.of());
    }

    public Release release() {
        return release;
    }

    /**
     * @param path a file that vanilla has, such as {@code data/minecraft/worldgen/biome/plains.json}
     * @throws MissingGameDataException if no game data can be had
     * @throws WorldlintException if the data that the user named is unreadable, incomplete or of no supported release
     */
    public byte[] read(String path) {
        wasNeeded = true;
        if (sources != null) {
            return open(sources).read(path, release);
        }
        byte[] bytes = inMemory.get(path);
        if (bytes == null) {
            throw remember(missing("none was given"));
        }
        return bytes;
    }

    /** Whether a copy is named, cached or installed. Nothing is opened or downloaded. */
    public boolean isAtHand() {
        return !copiesAtHand().isEmpty();
    }

    /** The major and the minor number of the data pack format that the copy at hand states. */
    public Optional<List<Integer>> format() {
        return sources != null && isAtHand() ? open(sources).format() : Optional.empty();
    }

    /** The paths of vanilla's files below a folder of {@code data/minecraft}, from there on. */
    List<String> list(String folder) {
        return open(Objects.requireNonNull(sources)).list(GameFiles.VANILLA + "/" + folder);
    }

    /** Whether anything has tried to read a file. */
    public boolean wasNeeded() {
        return wasNeeded;
    }

    /** Why a read has failed, and how to supply the data. */
    public synchronized Optional<String> problem() {
        return Optional.ofNullable(failure).map(WorldlintException::getMessage);
    }

    /** Changes when the data at hand does. It comes from sizes and times, and nothing is downloaded. */
    public String fingerprint() {
        Fingerprint digest = new Fingerprint().add(release.toString());
        new TreeMap<>(inMemory).forEach((path, bytes) -> digest.add(path).add(bytes));
        for (Path copy : copiesAtHand()) {
            GameFiles.stamp(copy, release, digest);
        }
        return digest.toHex();
    }

    @Override
    public synchronized void close() {
        if (files != null) {
            files.close();
            files = null;
        }
    }

    private synchronized GameFiles open(GameSources from) {
        if (failure != null) {
            throw failure;
        }
        if (files == null) {
            try {
                files = named != null ? openNamed(named) : search(from);
            } catch (WorldlintException e) {
                // A search that was interrupted says nothing of the next.
                throw Thread.currentThread().isInterrupted() ? e : remember(e);
            }
        }
        return files;
    }

    private synchronized WorldlintException remember(WorldlintException e) {
        failure = e;
        return e;
    }

    private GameFiles openNamed(NamedData data) {
        List<String> held = data.releases().stream().map(Release::toString).toList();
        Path copy = data.copyOf(release)
                .orElseThrow(() -> missing("the game data " + data.path() + " holds only " + String.join(", ", held)));
        return GameFiles.open(copy, release);
    }

    private GameFiles search(GameSources from) {
        StringBuilder unusable = new StringBuilder();
        for (Path candidate : copiesAtHand()) {
            try {
                return GameFiles.open(candidate, release);
            } catch (WorldlintException e) {
                unusable.append(" (").append(e.getMessage()).append(")");
            }
        }
        if (release.isPreview()) {
            throw missing(
                    "no usable copy is in a launcher's folder" + unusable + ", and a pre-release is never downloaded");
        }
        if (!from.mayDownload()) {
            throw missing("no usable copy is in the cache or a launcher's folder" + unusable
                    + ", and downloads are turned off");
        }
        try {
            return GameFiles.open(new Download(from, release).fetch(), release);
        } catch (IOException | WorldlintException e) {
            String reason = e instanceof IOException io ? AtomicFiles.reason(io) : String.valueOf(e.getMessage());
            throw missing("the download failed: " + reason.replaceFirst("\\.$", ""));
        }
    }

    private List<Path> copiesAtHand() {
        if (named != null) {
            return named.copyOf(release).stream().toList();
        }
        return sources == null
                ? List.of()
                : Stream.concat(Stream.of(sources.cachedJar(release)), InstalledJars.find(sources, release).stream())
                        .filter(Files::isRegularFile)
                        .toList();
    }

    private MissingGameDataException missing(String reason) {
        return new MissingGameDataException("The files of Minecraft " + release + " are needed, but " + reason
                + ". Pass --game-data, or set " + GameSources.PATH_VARIABLE + ", with the " + release
                + " client jar, the server jar or a folder that holds its `data`.");
    }
}
