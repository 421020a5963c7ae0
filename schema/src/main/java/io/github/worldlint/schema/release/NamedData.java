package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The copies of the game's data at a path that the user named. They are looked for once, when first asked for. */
final class NamedData {
    private static final String SERVER_JAR = "server.jar";
    private static final int FAULTS_SHOWN = 3;

    private final Path path;
    private final List<String> faults = new ArrayList<>();
    private @Nullable Map<Release, Path> copies;

    /** @throws WorldlintException if the path does not exist */
    NamedData(Path path) {
        if (!Files.exists(path)) {
            throw new WorldlintException("The game data " + path + " does not exist. " + remedy());
        }
        this.path = path;
    }

    Path path() {
        return path;
    }

    /**
     * Oldest first.
     *
     * @throws WorldlintException if it holds none that is supported
     */
    synchronized List<Release> releases() {
        if (copies().isEmpty()) {
            String why = faults.isEmpty()
                    ? "The game data " + path + " holds no " + GameFiles.VANILLA
                            + ", and no jar or folder of a release."
                    : String.join(" ", faults.subList(0, Math.min(faults.size(), FAULTS_SHOWN)));
            throw new WorldlintException(why + " " + remedy());
        }
        return List.copyOf(copies().keySet());
    }

    /** The jar, or the folder that holds {@code data}. */
    Optional<Path> copyOf(Release release) {
        return Optional.ofNullable(copies().get(release));
    }

    private synchronized Map<Release, Path> copies() {
        if (copies == null) {
            Map<Release, Path> found = new EnumMap<>(Release.class);
            for (Path candidate : candidates()) {
                try {
                    // Of two folders with the same files, each serves the release that it is named after.
                    for (Release release : GameFiles.releases(candidate)) {
                        if (!found.containsKey(release) || candidate.endsWith(release.toString())) {
                            found.put(release, candidate);
                        }
                    }
                } catch (WorldlintException e) {
                    faults.add(String.valueOf(e.getMessage()));
                }
            }
            copies = found;
        }
        return copies;
    }

    private List<Path> candidates() {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> own = copiesIn(path);
        // A launcher's or server's folder is not searched further: it holds worlds and mods, which may look like the
        // game's data.
        if (own.contains(path) || own.stream().anyMatch(jar -> !path.equals(jar.getParent()))) {
            return own;
        }
        try (Stream<Path> children = Files.list(path)) {
            return children.sorted()
                    .flatMap(child -> Files.isDirectory(child)
                            ? copiesIn(child).stream()
                            : Stream.of(child).filter(NamedData::isArchive))
                    .toList();
        } catch (IOException e) {
            faults.add("Cannot read the game data " + path + ": " + AtomicFiles.reason(e) + ".");
            return List.of();
        }
    }

    /** The folder itself if it holds {@code data}; else the jars of a launcher's, a version's or a server's folder. */
    private static List<Path> copiesIn(Path folder) {
        if (Files.isDirectory(folder.resolve(GameFiles.VANILLA))) {
            return List.of(folder);
        }
        List<Path> jars = new ArrayList<>(InstalledJars.in(folder, Release.all()));
        jars.add(folder.resolve(folder.getFileName() + ".jar"));
        jars.add(folder.resolve(SERVER_JAR));
        return jars.stream().filter(Files::isRegularFile).toList();
    }

    private static boolean isArchive(Path file) {
        return Files.isRegularFile(file)
                && (file.toString().endsWith(".jar") || file.toString().endsWith(".zip"));
    }

    private static String remedy() {
        return "Name the client jar, the server jar or a folder that holds the `data` of a release from "
                + Release.oldest().first() + " to " + Release.latest()
                + ", or name none and let worldlint download it.";
    }
}
