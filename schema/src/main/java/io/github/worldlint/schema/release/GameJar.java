package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A client jar, or the server jar, which is a bundler around the real one. */
final class GameJar implements Closeable {
    private static final String BUNDLE_LIST = "META-INF/versions.list";

    /** Many times what any release holds. */
    private static final int LARGEST_CONTENT = 256 << 20;

    private final ZipFile zip;
    private @Nullable Map<String, byte[]> bundled;

    // A zip file system would be closed for good by an interrupt, and is slower to open.
    GameJar(Path file) throws IOException {
        this.zip = new ZipFile(file.toFile());
    }

    /** Empty if the jar has no such file. */
    Optional<byte[]> find(String path) throws IOException {
        Optional<byte[]> outer = entry(path);
        return outer.isPresent() || zip.getEntry(BUNDLE_LIST) == null
                ? outer
                : Optional.ofNullable(bundled().get(path));
    }

    /** The paths of its files. Of a bundled jar, only those that are ever read. */
    Stream<String> paths() throws IOException {
        return zip.getEntry(BUNDLE_LIST) == null
                ? zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName)
                : bundled().keySet().stream();
    }

    /** Writes a jar of the files that are ever read, which are a small part of a client jar. */
    static void trim(Path whole, Path trimmed) throws IOException {
        Map<String, byte[]> files;
        try (InputStream in = new BufferedInputStream(Files.newInputStream(whole))) {
            files = readFiles(in);
        }
        AtomicFiles.write(trimmed, out -> {
            try (ZipOutputStream jar = new ZipOutputStream(out)) {
                for (Map.Entry<String, byte[]> file : files.entrySet()) {
                    jar.putNextEntry(new ZipEntry(file.getKey()));
                    jar.write(file.getValue());
                }
            }
        });
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private Optional<byte[]> entry(String path) throws IOException {
        ZipEntry entry = zip.getEntry(path);
        if (entry == null) {
            return Optional.empty();
        }
        try (InputStream in = zip.getInputStream(entry)) {
            return Optional.of(bounded(in, LARGEST_CONTENT));
        }
    }

    private synchronized Map<String, byte[]> bundled() throws IOException {
        if (bundled == null) {
            // The list has three fields: hash, version and path.
            String line = JsonReader.decode(entry(BUNDLE_LIST).orElseThrow())
                    .lines()
                    .findFirst()
                    .orElse("");
            ZipEntry inner = zip.getEntry("META-INF/versions/" + line.substring(line.lastIndexOf('\t') + 1));
            if (inner == null) {
                throw new IOException("it lacks the jar that its " + BUNDLE_LIST + " names");
            }
            bundled = readFiles(zip.getInputStream(inner));
        }
        return bundled;
    }

    private static Map<String, byte[]> readFiles(InputStream jar) throws IOException {
        List<String> folders = Release.all().stream()
                .flatMap(release -> GameFiles.folders(release).stream())
                .distinct()
                .map(folder -> folder + "/")
                .toList();
        Map<String, byte[]> files = new TreeMap<>();
        int room = LARGEST_CONTENT;
        try (ZipInputStream in = new ZipInputStream(jar)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                String path = entry.getName();
                if (path.equals(GameFiles.VERSION)
                        || (!entry.isDirectory() && folders.stream().anyMatch(path::startsWith))) {
                    byte[] bytes = bounded(in, room);
                    room -= bytes.length;
                    files.put(path, bytes);
                }
            }
        } catch (IllegalArgumentException e) {
            throw new IOException("a name in it is not UTF-8", e);
        }
        return files;
    }

    private static byte[] bounded(InputStream in, int room) throws IOException {
        byte[] bytes = in.readNBytes(room + 1);
        if (bytes.length > room) {
            throw new IOException("it unpacks to far more than the game's data");
        }
        return bytes;
    }
}
