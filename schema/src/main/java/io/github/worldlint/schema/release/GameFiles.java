package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Fingerprint;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** One copy of the game's data, opened: a jar, or a folder that holds {@code data}. */
final class GameFiles implements Closeable {
    static final String VANILLA = "data/minecraft";
    static final String VERSION = "version.json";

    private static final String NORMAL_PRESET = VANILLA + "/worldgen/world_preset/normal.json";

    private final Path path;
    private final @Nullable GameJar jar;

    private GameFiles(Path path, @Nullable GameJar jar) {
        this.path = path;
        this.jar = jar;
    }

    /** @throws WorldlintException if it is unreadable or of another release */
    static GameFiles open(Path path, Release release) {
        List<Release> held = releases(path);
        if (!held.contains(release)) {
            throw new WorldlintException(
                    "The game data " + path + " is that of Minecraft " + held.get(0) + ", not " + release + ".");
        }
        return open(path);
    }

    /**
     * The releases that a copy serves, by its {@code version.json} or else by its {@link Landmarks}.
     *
     * @throws WorldlintException if it is unreadable or of no supported release
     */
    static List<Release> releases(Path path) {
        try (GameFiles files = open(path)) {
            Optional<String> version = files.version();
            List<Release> releases = version.isPresent()
                    ? releaseOf(version.get()).stream().toList()
                    : Landmarks.releases(file -> files.find(file).isPresent());
            if (releases.isEmpty()) {
                throw new WorldlintException("The game data " + path
                        + version.map(id -> " is that of Minecraft " + id + ", which is not supported.")
                                .orElse(" has no " + VERSION
                                        + ", and its files are not those of a supported release."));
            }
            // A preview's names are read from its files, so a part of them would pass for the whole.
            if (releases.get(0).isPreview() && files.find(NORMAL_PRESET).isEmpty()) {
                throw new WorldlintException("The game data " + path + " lacks " + NORMAL_PRESET
                        + ", so it is only a part of " + releases.get(0) + "'s.");
            }
            return releases;
        }
    }

    /** The folders whose files are read, from {@code data/} on. */
    static List<String> folders(Release release) {
        return Folders.of(release).registries().keySet().stream()
                .sorted()
                .map(folder -> VANILLA + "/" + folder)
                .toList();
    }

    byte[] read(String file, Release release) {
        return find(file)
                .orElseThrow(() -> new WorldlintException("The game data " + path + " lacks " + file
                        + ", so it is incomplete or not that of " + release + ". Name an unchanged jar instead."));
    }

    /** Adds the size and time of a jar, or of each file in a folder that may be read. */
    static void stamp(Path path, Release release, Fingerprint digest) {
        digest.add(path.toAbsolutePath().toString());
        if (!Files.isDirectory(path)) {
            digest.add(stamp(path));
            return;
        }
        digest.add(stamp(path.resolve(VERSION)));
        for (String folder : folders(release)) {
            digest.add(stamp(path.resolve(folder)));
        }
    }

    /** A sum over the files at or below a path, so that the order in which the system lists them does not matter. */
    private static long stamp(Path start) {
        long[] sum = {0};
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                sum[0] += mix(mix(mix(file.hashCode()) + attributes.size())
                        + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException e) {
            throw new WorldlintException("Cannot read the game data " + start + ": " + AtomicFiles.reason(e) + ".", e);
        }
        return sum[0];
    }

    /** Spreads each bit over the word, so that changes to two files do not cancel in the sum. */
    private static long mix(long bits) {
        long spread = (bits ^ bits >>> 32) * 0x9E3779B97F4A7C15L;
        return spread ^ spread >>> 29;
    }

    @Override
    public void close() {
        try {
            if (jar != null) {
                jar.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static GameFiles open(Path path) {
        try {
            return new GameFiles(path, Files.isDirectory(path) ? null : new GameJar(path));
        } catch (IOException e) {
            String reason = e instanceof ZipException ? "it is not a whole zip" : AtomicFiles.reason(e);
            throw new WorldlintException(
                    "The game data " + path + " cannot be read as a jar or folder: " + reason + ".", e);
        }
    }

    private Optional<byte[]> find(String file) {
        try {
            return jar != null ? jar.find(file) : Optional.of(Files.readAllBytes(path.resolve(file)));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new WorldlintException(
                    "Cannot read " + file + " in the game data " + path + ": " + AtomicFiles.reason(e)
                            + ". Delete or replace that copy.",
                    e);
        }
    }

    /** The paths of the files below a folder, from there on. */
    List<String> list(String folder) {
        try {
            if (jar != null) {
                return jar.paths()
                        .filter(file -> file.startsWith(folder + "/"))
                        .map(file -> file.substring(folder.length() + 1))
                        .toList();
            }
            Path root = path.resolve(folder);
            if (!Files.isDirectory(root)) {
                return List.of();
            }
            try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                return files.filter(Files::isRegularFile)
                        .map(file -> root.relativize(file).toString().replace('\\', '/'))
                        .toList();
            }
        } catch (IOException | UncheckedIOException e) {
            throw new WorldlintException(
                    "Cannot list " + folder + " in the game data " + path + ". Delete or replace that copy.", e);
        }
    }

    /** The major and the minor number of the data pack format, if it is stated. */
    Optional<List<Integer>> format() {
        List<Integer> numbers = Stream.of("data_major", "data_minor")
                .flatMap(key ->
                        about().flatMap(json -> json.find("pack_version")).flatMap(json -> json.find(key)).stream())
                .filter(Json.Num.class::isInstance)
                .map(number -> (int) number.asDouble())
                .toList();
        return numbers.size() == 2 ? Optional.of(numbers) : Optional.empty();
    }

    private Optional<String> version() {
        return about().flatMap(json -> json.find("id"))
                .filter(Json.Str.class::isInstance)
                .map(Json::asString);
    }

    private Optional<Json> about() {
        return find(VERSION)
                .flatMap(bytes -> JsonReader.readStandard(
                                new SourceFile(VERSION, VERSION, SourceFile.Owner.VANILLA, JsonReader.decode(bytes)))
                        .root());
    }

    /** A hotfix that is newer than worldlint, such as 26.3.1, counts as its release. So do a preview's pre-releases. */
    private static Optional<Release> releaseOf(String version) {
        return Release.named(version)
                .or(() -> Release.all().stream()
                        .filter(release -> version.matches(Pattern.quote(release.toString())
                                + (release.isPreview() ? "(\\.\\d+|-(pre|rc)-?\\d+)" : "\\.\\d+")))
                        .findFirst());
    }
}
