package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Goes through the usual commands once, so that the launcher's class-data archive holds the classes that they use. */
final class ClassListWriter {
    private ClassListWriter() {}

    /** @param args the folder of the sample packs */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Path scratch = Files.createTempDirectory("worldlint");
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(Map.of("WORLDLINT_OFFLINE", "1", "WORLDLINT_CACHE_DIR", scratch.toString()));
        Terminal terminal = new Terminal(nowhere, nowhere, Path.of(args[0]).toAbsolutePath(), environment, true, true);
        Path settings = Files.writeString(scratch.resolve(Settings.FILE_NAME), "[probe]\nseeds = [1]\nchunks = 4\n");
        // The second check is answered from the cache.
        for (String format : List.of("text", "json")) {
            Main.run(terminal, "check", "--format", format, "--config", settings.toString());
        }
        Terminal.ofProcess();
        loadOwnClasses();
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** Those that the samples do not reach. */
    private static void loadOwnClasses() throws IOException, ClassNotFoundException {
        try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.startsWith("io/github/worldlint/") && name.endsWith(".class")) {
                    Class.forName(
                            name.replace(".class", "").replace('/', '.'),
                            false,
                            ClassListWriter.class.getClassLoader());
                }
            }
        }
    }
}
