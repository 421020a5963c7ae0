package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Cli.Run;
import io.github.worldlint.schema.pack.FileTree;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A folder with two copies of the fixture's pack, {@code pack} to edit and {@code old} to compare with, sampled lightly. */
final class Project {
    static final Path FIXTURE = Path.of("src/test/resources/baseline-v1");
    /** The same terrain, with features and structures. */
    static final Path FURNISHED = Path.of("src/test/resources/baseline-v2");

    static final String DATA = "pack/data/tiny/";
    static final String DEPTH = DATA + "worldgen/density_function/depth.json";
    static final String SURFACE = DATA + "worldgen/material_rule/surface.json";
    /** It is no template, which {@code check} reports. */
    static final String STAND_IN = DATA + "structure/hut/door.nbt";

    static final String BASELINE = "pack/worldlint.baseline";

    final Path root;
    final Cli cli;

    Project(Path root) {
        this(root, FIXTURE);
    }

    Project(Path root, Path fixture) {
        this.root = root;
        this.cli = Cli.in(root);
        for (String pack : List.of("pack", "old")) {
            copy(fixture, root.resolve(pack));
            delete(pack + "/worldlint.toml").delete(pack + "/worldlint.baseline");
        }
        settings("");
    }

    static void copy(Path from, Path to) {
        try (FileTree tree = FileTree.open(from, "pack")) {
            tree.files("").forEach(file -> AtomicFiles.write(to.resolve(file.path()), tree.read(file.path())));
        }
    }

    /** @param more continues the table {@code [baseline]} */
    Project settings(String more) {
        cli.write(
                "worldlint.toml",
                "[probe]\nchunks = 1\nseeds = [1]\n[baseline]\nseeds = [7]\nchunks = 10\nmap = false\n" + more);
        return this;
    }

    Project snapshot(String... flags) {
        Run run = run("snapshot", flags);
        assertThat(run.exitCode()).as("%s", run).isZero();
        return this;
    }

    Project edit(String file, String from, String to) {
        assertThat(read(file)).contains(from);
        cli.write(file, read(file).replace(from, to));
        return this;
    }

    /** Adds to the depth, whose gradient is vanilla's: 0.024 is three blocks. */
    Project raise(double depth) {
        cli.write(DEPTH, "{\"type\": \"add\", \"left\": " + depth + ", \"right\": " + read(DEPTH) + "}");
        return this;
    }

    Project delete(String file) {
        assertThat(root.resolve(file).toFile().delete()).isTrue();
        return this;
    }

    String read(String file) {
        try {
            return Files.readString(root.resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Run run(String command, String... flags) {
        return cli.run(
                Stream.concat(Stream.of(command, "pack"), Stream.of(flags)).toArray(String[]::new));
    }

    /** With the baseline if {@code against} is empty. */
    Run json(String against) {
        return against.isEmpty() ? run("diff", "--format=json") : run("diff", "--format=json", "--against=" + against);
    }

    /** The features or the structures of tiny:land, on which the baseline and the old pack must agree. */
    JsonNode part(String name, int exitCode) {
        Run recorded = json("");
        assertThat(recorded.exitCode()).as("%s", recorded).isEqualTo(exitCode);
        assertThat(land(json("old")).get(name)).isEqualTo(land(recorded).get(name));
        return land(recorded).get(name);
    }

    static JsonNode dimension(Run run, String id) {
        return run.json()
                .at("/comparisons/0/dimensions")
                .valueStream()
                .filter(dimension -> dimension.get("id").asText().equals(id))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + id + " in " + run));
    }

    static JsonNode land(Run run) {
        return dimension(run, "tiny:land");
    }

    /** Some members of each object of a list, joined by spaces. */
    static List<String> each(JsonNode list, String... members) {
        return list.valueStream()
                .map(item -> Stream.of(members)
                        .map(member -> item.get(member).asText())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
