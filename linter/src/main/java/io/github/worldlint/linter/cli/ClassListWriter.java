package io.github.worldlint.linter.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.support.Scratch;
import io.github.worldlint.schema.release.GameSources;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Resources;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Goes through the usual commands once, so that the launcher's class-data archive holds the classes that they use. */
final class ClassListWriter {
    private ClassListWriter() {}

    /** @param args the folder of the sample packs */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        try (Scratch scratch = Scratch.create()) {
            PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
            Map<String, String> environment = new HashMap<>(System.getenv());
            environment.putAll(Map.of(
                    "WORLDLINT_OFFLINE",
                    "1",
                    "WORLDLINT_CACHE_DIR",
                    scratch.folder().toString()));

            Terminal terminal =
                    new Terminal(nowhere, nowhere, Path.of(args[0]).toAbsolutePath(), environment, true, true);
            String config = "--config="
                    + Files.writeString(
                            scratch.folder().resolve(Settings.FILE_NAME), "[probe]\nseeds = [1]\nchunks = 4\n");
            Main.run(terminal, "check", config);
            // This one is answered from the cache.
            Main.run(terminal, "check", config, "--format=json");
            // Named game data may lack the older releases, which would then be left out.
            environment.remove(GameSources.PATH_VARIABLE);
            // Listing a class does not list its lambdas, so the code for older releases must run too.
            Main.run(
                    terminal,
                    "check",
                    config,
                    writeOldPack(scratch.folder().resolve("old")).toString());
        }
        Terminal.ofProcess();
        ProcessHandle.current().parent().ifPresent(ProcessHandle::isAlive);
        loadOwnClasses();
    }

    /** A pack for the oldest releases, which goes through most format changes on its way to the model. */
    static Path writeOldPack(Path folder) throws IOException {
        new ObjectMapper()
                .readTree(Resources.text(ClassListWriter.class, "old-pack.json"))
                .properties()
                .forEach(file -> AtomicFiles.write(
                        folder.resolve(file.getKey()), file.getValue().toString()));
        return folder;
    }

    /** Loads the classes that those checks do not reach. */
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
