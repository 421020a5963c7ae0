package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Registry;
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
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One copy of the game's data, opened and known to be of the right release. */
final class GameFiles implements Closeable {
    private static final String VANILLA = "data/minecraft";
    private static final String BUNDLE_LIST = "META-INF/versions.list";

    /** A folder that no earlier release has, by which data without a version.json is recognised. */
    private static final String LANDMARK = VANILLA + "/" + Registry.MATERIAL_RULE.folder();

    private final Path path;
    private final Deque<FileSystem> archives = new ArrayDeque<>();
    private Path root;

    private GameFiles(Path path) {
        this.path = path;
        this.root = path;
    }

    static GameFiles open(Path path) {
        return open(path, Release.newest());
    }

    static GameFiles open(Path path, Release release) {
        requireExists(path);
        GameFiles files = new GameFiles(jarOrFolder(path));
        try {
            files.enter();
            if (release == Release.newest()) {
                files.checkRelease();
            }
            return files;
        } catch (IOException | ProviderNotFoundException e) {
            files.close();
            String reason = e instanceof IOException io ? AtomicFiles.reason(io) : "it is not a zip";
            throw new WorldlintException(
                    "The game data " + path + " cannot be read as a jar or folder: " + reason + ".", e);
        } catch (WorldlintException e) {
            files.close();
            throw e;
        }
    }

    static void requireExists(Path path) {
        if (!Files.exists(path)) {
            throw new WorldlintException("The game data " + path + " does not exist. Name the " + Release.newest()
                    + " client jar, the server jar or a folder that holds its `data`.");
        }
    }

    /** A launcher's folder, or a version's folder in it, stands for the jar there. */
    private static Path jarOrFolder(Path path) {
        return Files.isDirectory(path.resolve(VANILLA))
                ? path
                : Stream.of(
                                GameSources.jarIn(path),
                                path.resolve(Release.newest() + ".jar"),
                                path.resolve("server.jar"))
                        .filter(Files::isRegularFile)
                        .findFirst()
                        .orElse(path);
    }

    byte[] read(String file) {
        try {
            return Files.readAllBytes(root.resolve(file));
        } catch (NoSuchFileException e) {
            throw new WorldlintException(
                    "The game data " + path + " lacks " + file + ", so it is incomplete or not that of "
                            + Release.newest() + ". Name an unchanged jar instead.",
                    e);
        } catch (IOException e) {
            throw new WorldlintException(
                    "Cannot read " + file + " in the game data " + path + ": " + AtomicFiles.reason(e)
                            + ". Delete or replace that copy.",
                    e);
        }
    }

    /** Adds the size and time of a jar, or of each file in a folder that may be read. */
    static void stamp(Path path, Fingerprint digest) {
        Path source = jarOrFolder(path).toAbsolutePath();
        List<Path> starts = new ArrayList<>(List.of(source));
        if (Files.isDirectory(source)) {
            starts.set(0, source.resolve("version.json"));
            for (Registry registry : Registry.values()) {
                starts.add(source.resolve(VANILLA + "/tags/" + registry.folder()));
                if (registry.kind() == Registry.Kind.DOCUMENT) {
                    starts.add(source.resolve(VANILLA + "/" + registry.folder()));
                }
            }
        }
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                digest.add(file.toString())
                        .add(attributes.size())
                        .add(attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            for (Path start : starts) {
                Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
            }
        } catch (IOException e) {
            throw new WorldlintException("Cannot read the game data " + path + ": " + AtomicFiles.reason(e) + ".", e);
        }
    }

    @Override
    public void close() {
        try {
            while (!archives.isEmpty()) {
                archives.pop().close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void enter() throws IOException {
        if (!Files.isDirectory(root)) {
            enterArchive(root);
        }
        // The server jar is a bundler around the real one. Its list has three fields: hash, version and path.
        if (Files.isRegularFile(root.resolve(BUNDLE_LIST))) {
            String[] fields = text(BUNDLE_LIST).lines().findFirst().orElse("").split("\t");
            enterArchive(root.resolve("META-INF/versions/" + fields[fields.length - 1]));
        }
    }

    private void enterArchive(Path jar) throws IOException {
        FileSystem archive = FileSystems.newFileSystem(jar);
        archives.push(archive);
        root = archive.getPath("/");
    }

    private void checkRelease() throws IOException {
        String wanted = " Name the jar of " + Release.newest() + ", or name none and let worldlint download it.";
        Optional<Json> version = Files.isRegularFile(root.resolve("version.json"))
                ? JsonReader.readStandard(new SourceFile(
                                "version.json", "version.json", SourceFile.Owner.VANILLA, text("version.json")))
                        .root()
                : Optional.empty();
        if (version.flatMap(json -> json.find("id")).orElse(null) instanceof Json.Str id
                && !id.value().equals(Release.newest().toString())
                && !id.value().startsWith(Release.newest() + ".")) {
            throw new WorldlintException("The game data " + path + " is that of Minecraft " + id.value() + ", not "
                    + Release.newest() + "." + wanted);
        }
        if (!Files.isDirectory(root.resolve(VANILLA))) {
            throw new WorldlintException("The game data " + path + " holds no " + VANILLA + "." + wanted);
        }
        if (!Files.isDirectory(root.resolve(LANDMARK))) {
            throw new WorldlintException("The game data " + path + " is not that of Minecraft " + Release.newest()
                    + ": it has no " + LANDMARK + "." + wanted);
        }
    }

    private String text(String file) throws IOException {
        return JsonReader.decode(Files.readAllBytes(root.resolve(file)));
    }
}
