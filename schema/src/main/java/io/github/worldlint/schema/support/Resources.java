package io.github.worldlint.schema.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The text files that ship in the jar. */
public final class Resources {
    private Resources() {}

    /** A file beside a class, with Unix line breaks however it was checked out. */
    public static Optional<String> find(Class<?> beside, String name) {
        String path = name.startsWith("/") ? name : beside.getPackageName().replace('.', '/') + "/" + name;
        // The class's own method would first search every module of the JDK.
        try (InputStream in = beside.getModule().getResourceAsStream(path)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Class<?> beside, String name) {
        return find(beside, name).orElseThrow(() -> new IllegalStateException("The jar lacks " + name + "."));
    }

    /** The names of the folders in one of the jar's, in order. */
    public static List<String> folders(Class<?> beside, String folder) {
        try {
            URL url = Objects.requireNonNull(beside.getResource(folder), folder);
            if (url.openConnection() instanceof JarURLConnection connection) {
                connection.setUseCaches(false);
                try (JarFile jar = connection.getJarFile()) {
                    return jar.stream()
                            .map(entry -> "/" + entry.getName())
                            .filter(name -> name.startsWith(folder) && name.indexOf('/', folder.length()) > 0)
                            .map(name -> name.substring(folder.length(), name.indexOf('/', folder.length())))
                            .distinct()
                            .sorted()
                            .toList();
                }
            }
            try (Stream<Path> entries = Files.list(Path.of(URI.create(url.toString())))) {
                return entries.filter(Files::isDirectory)
                        .map(entry -> entry.getFileName().toString())
                        .sorted()
                        .toList();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
