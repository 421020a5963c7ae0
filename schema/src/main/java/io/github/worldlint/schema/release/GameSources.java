package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import java.net.ProxySelector;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where to look for the game's data. Nothing is read from the process's own environment.
 *
 * @param path a jar or folder that the user named, which outranks everything else
 * @param cache the folder below which a download is kept
 * @param environment gives {@code WORLDLINT_GAME_DATA}, {@code WORLDLINT_OFFLINE}, the home folder and proxies
 * @param proxies null to follow the environment, and then the JVM's settings
 * @param timeout how long a connection may stay silent
 */
public record GameSources(
        @Nullable Path path,
        boolean offline,
        URI manifest,
        Path cache,
        Map<String, String> environment,
        @Nullable ProxySelector proxies,
        Duration timeout,
        Progress progress) {
    public static final String PATH_VARIABLE = "WORLDLINT_GAME_DATA";
    public static final String OFFLINE_VARIABLE = "WORLDLINT_OFFLINE";
    public static final URI MOJANG_MANIFEST =
            URI.create("https://piston-meta.mojang.com/mc/game/version_manifest_v2.json");

    /** Told of a download as it goes; first with 0, last with the total. */
    @FunctionalInterface
    public interface Progress {
        void downloaded(long bytes, long total);
    }

    public static GameSources of(Map<String, String> environment, Path cache) {
        return new GameSources(
                null, false, MOJANG_MANIFEST, cache, environment, null, Duration.ofSeconds(30), (bytes, total) -> {});
    }

    public GameSources withPath(@Nullable Path changed) {
        return new GameSources(changed, offline, manifest, cache, environment, proxies, timeout, progress);
    }

    /** The environment can forbid downloads too, and this does not overrule it. */
    public GameSources withOffline(boolean changed) {
        return new GameSources(path, changed, manifest, cache, environment, proxies, timeout, progress);
    }

    public GameSources withManifest(URI changed) {
        return new GameSources(path, offline, changed, cache, environment, proxies, timeout, progress);
    }

    public GameSources withProxies(@Nullable ProxySelector changed) {
        return new GameSources(path, offline, manifest, cache, environment, changed, timeout, progress);
    }

    public GameSources withTimeout(Duration changed) {
        return new GameSources(path, offline, manifest, cache, environment, proxies, changed, progress);
    }

    public GameSources withProgress(Progress changed) {
        return new GameSources(path, offline, manifest, cache, environment, proxies, timeout, changed);
    }

    Optional<Path> namedPath() {
        return Optional.ofNullable(path).or(() -> variable(PATH_VARIABLE).map(Path::of));
    }

    boolean mayDownload() {
        return !offline
                && variable(OFFLINE_VARIABLE)
                        .filter(value -> !value.equals("0") && !value.equalsIgnoreCase("false"))
                        .isEmpty();
    }

    Path cachedJar(Release release) {
        return cache.resolve("game").resolve(release + ".jar");
    }

    /** The version that the catalogue was made from comes first. */
    static List<String> versionsOf(Release release) {
        return Stream.concat(Stream.of(release.toString()), release.versions().stream())
                .distinct()
                .toList();
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }
}
