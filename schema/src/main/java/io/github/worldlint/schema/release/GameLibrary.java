package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The game's data of every release. Closing it lets go of the jars. Safe to share between threads. */
public final class GameLibrary implements AutoCloseable {
    private final GameSources sources;
    private final @Nullable NamedData named;
    private final Map<Release, Game> games = new ConcurrentHashMap<>();

    private GameLibrary(GameSources sources) {
        this.sources = sources;
        this.named = sources.namedPath().map(NamedData::new).orElse(null);
    }

    /** @throws WorldlintException if the path that the user named does not exist */
    public static GameLibrary from(GameSources sources) {
        return new GameLibrary(sources);
    }

    /**
     * The releases that the data which the user named holds, oldest first. Empty if none was named.
     *
     * @throws WorldlintException if it holds none that is supported
     */
    public Optional<List<Release>> named() {
        return Optional.ofNullable(named).map(NamedData::releases);
    }

    /** As {@link #named}, or every release if none was named and a preview is installed. The others can be downloaded. */
    public Optional<List<Release>> atHand() {
        return named().or(() -> Optional.of(Release.all())
                .filter(all -> game(Release.latest()).data().isAtHand()));
    }

    /** Nothing is downloaded until a file is read. Where data was named, no other is used. */
    public Game game(Release release) {
        return games.computeIfAbsent(release, key -> Game.of(new GameData(release, sources, named, Map.of())));
    }

    @Override
    public void close() {
        games.values().forEach(game -> game.data().close());
    }
}
