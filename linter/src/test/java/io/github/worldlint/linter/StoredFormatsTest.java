package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.schema.pack.FileTree;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Settings, accepted findings and a baseline as worldlint 0.1.0 stored them. If a test fails, mend the code, not the files. */
class StoredFormatsTest {
    private static final Path PROJECT = Path.of("src/test/resources/compatibility/project-v1");
    private static final String ACCEPTED = "known.json";
    private static final String BASELINE = "baselines/pack.baseline";
    private static final String SETTINGS = "worldlint.toml";
    private static final String LAND = "pack/data/kept/worldgen/density_function/land.json";

    @TempDir
    Path root;

    private Cli cli;

    @BeforeEach
    void copyTheProject() {
        try (FileTree tree = FileTree.open(PROJECT, "project")) {
            tree.files("").forEach(file -> AtomicFiles.write(root.resolve(file.path()), tree.read(file.path())));
        }
        cli = Cli.in(root);
    }

    @Test
    void everySettingIsRead() throws IOException {
        JsonNode stored = new TomlMapper().readTree(stored(SETTINGS));
        JsonNode shown = new TomlMapper()
                .readTree(cli.run("check", "pack", "--show-settings").out());

        assertShown(stored, shown, "");
    }

    @Test
    void thePackPassesAndNothingIsRewritten() throws IOException {
        List<String> files = List.of(SETTINGS, ACCEPTED, BASELINE);
        FileTime longAgo = FileTime.fromMillis(1_000_000_000_000L);
        for (String file : files) {
            Files.setLastModifiedTime(root.resolve(file), longAgo);
        }

        Cli.Run check = checkPack();
        assertThat(check.rules()).isEmpty();
        assertThat(check.exitCode()).isZero();
        assertThat(check.json().get("accepted").asInt()).isEqualTo(8);
        assertThat(check.json().get("suppressed").asInt()).isOne();
        assertThat(checkBroken().rules()).isEmpty();
        assertThat(checkBroken().json().get("accepted").asInt()).isEqualTo(5);
        assertThat(cli.run("diff", "pack").out()).contains("identical in 13 chunks");
        for (String file : files) {
            assertThat(root.resolve(file)).hasSameBinaryContentAs(PROJECT.resolve(file));
            assertThat(Files.getLastModifiedTime(root.resolve(file))).isEqualTo(longAgo);
        }
    }

    @Test
    void withoutTheAcceptedFindingsEachOfThemIsBack() throws IOException {
        List<String> accepted = Cli.JSON
                .readTree(stored(ACCEPTED))
                .get("accepted")
                .valueStream()
                .map(entry ->
                        entry.get("severity").asText() + " " + entry.get("rule").asText())
                .toList();
        Files.delete(root.resolve(ACCEPTED));

        assertThat(Stream.concat(checkPack().rules().stream(), checkBroken().rules().stream()))
                .containsExactlyInAnyOrderElementsOf(accepted)
                .contains("error outdated-format", "warning dead-branch", "error void-terrain");
    }

    @Test
    void recordingAgainWritesAllThatWasStored() throws IOException {
        Files.delete(root.resolve(ACCEPTED));
        Files.delete(root.resolve(BASELINE));

        cli.run("snapshot", "pack");
        cli.run("check", "pack", "--accept");
        cli.run("check", "broken", "--no-probe", "--accept");

        // Format 2 adds lines, and lists the files of features under their dimensions.
        List<String> lines = stored(BASELINE).lines().toList();
        assertThat(Files.readAllLines(root.resolve(BASELINE)))
                .containsSubsequence(lines.subList(2, lines.indexOf("other-files")));
        assertThat(root.resolve(ACCEPTED)).content().isEqualTo(stored(ACCEPTED));
    }

    @Test
    void theBaselineStopsAChangeBeyondTheTolerance() throws IOException {
        cli.write(LAND, stored(LAND).replace("0.125", "0.13"));
        assertThat(checkPack().out()).contains("within the tolerance");
        assertThat(checkPack().exitCode()).isZero();

        cli.write(LAND, stored(LAND).replace("0.125", "0.3"));
        assertThat(checkPack().rules()).containsExactly("error terrain-changed");
        assertThat(root.resolve(BASELINE)).hasSameBinaryContentAs(PROJECT.resolve(BASELINE));
    }

    /** Paths are shown in full, and defaults beside what is set. */
    private static void assertShown(JsonNode stored, JsonNode shown, String pointer) {
        if (stored.isObject()) {
            stored.forEachEntry((key, value) -> assertShown(value, shown.path(key), pointer + "/" + key));
        } else if (stored.isArray()) {
            assertThat(shown.size()).as(pointer).isEqualTo(stored.size());
            for (int i = 0; i < stored.size(); i++) {
                assertShown(stored.get(i), shown.get(i), pointer + "/" + i);
            }
        } else if (stored.isNumber()) {
            assertThat(shown.decimalValue()).as(pointer).isEqualByComparingTo(stored.decimalValue());
        } else {
            assertThat(shown.asText().replace('\\', '/')).as(pointer).endsWith(stored.asText());
        }
    }

    private Cli.Run checkPack() {
        return cli.run("check", "pack", "--format", "json");
    }

    private Cli.Run checkBroken() {
        return cli.run("check", "broken", "--no-probe", "--format", "json");
    }

    private static String stored(String file) throws IOException {
        return Files.readString(PROJECT.resolve(file));
    }
}
