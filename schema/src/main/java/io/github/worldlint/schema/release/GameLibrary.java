package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The game's data of every release. Closing it lets go of the jars. Safe to share between threads. */
public final class GameLibrary implements AutoCloseable {
    private final GameSources sources;
    private final Map<Release, GameData> opened = new ConcurrentHashMap<>();

    private GameLibrary(GameSources sources) {
        this.sources = sources;
    }

    /** @throws WorldlintException if the path that the user named does not exist */
    public static GameLibrary from(GameSources sources) {
        sources.namedPath().ifPresent(GameFiles::requireExists);
        return new GameLibrary(sources);
    }

    /** The releases that the data which the user named holds, oldest first. Empty if none was named. */
    public Optional<List<Release>> named() {
        return sources.namedPath().map(path -> {
            List<Release> inside = Release.all().stream()
                    .filter(release -> Files.isDirectory(path.resolve(release.toString())))
                    .toList();
            return inside.isEmpty()
                    ? List.of(Release.named(String.valueOf(path.getFileName())).orElse(Release.newest()))
                    : inside;
        });
    }

    /** Nothing is opened or downloaded until a file is read. */
    public Game game(Release release) {
        return Game.of(opened.computeIfAbsent(
                release,
                key -> GameData.from(
                        release,
                        sources.namedPath()
                                .map(path -> path.resolve(release.toString()))
                                .filter(Files::isDirectory)
                                .map(sources::withPath)
                                .orElse(sources))));
    }

    @Override
    public void close() {
        opened.values().forEach(GameData::close);
    }
}
