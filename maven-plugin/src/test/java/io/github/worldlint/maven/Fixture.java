package io.github.worldlint.maven;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.support.AtomicFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lays out and inspects the project of one test under src/it, for its setup and verify scripts. */
public final class Fixture {
    public static final String NOISE = "data/downs/worldgen/noise/hills.json";
    public static final String FUNCTION = "data/downs/worldgen/density_function/hills.json";

    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>test</groupId>
              <artifactId>%s</artifactId>
              <version>1</version>
              <packaging>pom</packaging>
              %s
              <build><plugins><plugin>
                <groupId>io.github.worldlint</groupId>
                <artifactId>worldlint-maven-plugin</artifactId>
                <version>${worldlint.version}</version>
                <executions><execution><goals><goal>check</goal></goals></execution></executions>
                <configuration>%s</configuration>
              </plugin></plugins></build>
            </project>
            """;

    private final Path root;

    /** @param basedir the test's folder under target/it */
    public Fixture(File basedir) {
        root = basedir.toPath();
    }

    public Fixture pom() {
        return pom(".", "project", "", "");
    }

    /** A project that runs the check goal. */
    public Fixture pom(String folder, String artifactId, String elements, String configuration) {
        return write(folder + "/pom.xml", POM.formatted(artifactId, elements, configuration));
    }

    /** A healthy pack that needs no game data. */
    public Fixture pack(String folder) throws IOException {
        return copy("pack-repository/pack", folder);
    }

    /** @param sample a path under samples */
    public Fixture copy(String sample, String folder) throws IOException {
        Path source = root.resolve("../../../../samples").resolve(sample).normalize();
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.startsWith(source.resolve("target"))) {
                    AtomicFiles.write(root.resolve(folder).resolve(source.relativize(file)), Files.readAllBytes(file));
                }
            }
        }
        return this;
    }

    public Fixture write(String file, String text) {
        AtomicFiles.write(root.resolve(file).normalize(), text);
        return this;
    }

    public Fixture edit(String file, String before, String after) throws IOException {
        assertThat(read(file)).contains(before);
        return write(file, read(file).replace(before, after));
    }

    public Fixture move(String from, String to) throws IOException {
        write(to, read(from));
        Files.delete(root.resolve(from));
        return this;
    }

    public String read(String file) throws IOException {
        return new String(Files.readAllBytes(root.resolve(file)), StandardCharsets.UTF_8);
    }

    public boolean has(String file) {
        return Files.exists(root.resolve(file));
    }

    /** A file's absolute path, as the log spells it. */
    public String path(String file) throws IOException {
        return root.toRealPath().resolve(file).toString().replace(File.separatorChar, '/');
    }

    /** The log of each build, in order. */
    public List<String> builds() throws IOException {
        return Stream.of(read("build.log").split("Scanning for projects"))
                .skip(1)
                .toList();
    }
}
