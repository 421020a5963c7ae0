package io.github.worldlint.maven;

import static org.assertj.core.api.Assertions.assertThat;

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

    public Fixture pom() throws IOException {
        return pom(".", "project", "", "");
    }

    /** A project that runs the check goal. */
    public Fixture pom(String folder, String artifactId, String elements, String configuration) throws IOException {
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
                    write(root.resolve(folder).resolve(source.relativize(file)), Files.readAllBytes(file));
                }
            }
        }
        return this;
    }

    /** Marks the test's folder as a repository's top, which would otherwise be worldlint's own. */
    public Fixture repository() throws IOException {
        Files.createDirectories(root.resolve(".git"));
        return this;
    }

    public Fixture write(String file, String text) throws IOException {
        write(root.resolve(file), text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.normalize().getParent());
        Files.write(file.normalize(), bytes);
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
