package io.github.worldlint.linter.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.cli.Main;
import io.github.worldlint.linter.cli.Terminal;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.Shared;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs commands in this process: offline, with no game data unless it is given, and with a home and cache of its own. */
public final class Cli {
    public static final ObjectMapper JSON = new ObjectMapper();

    private final Path directory;
    private final Map<String, String> environment = new HashMap<>();
    private boolean isLive;

    public record Run(int exitCode, String out, String err) {
        public JsonNode json() {
            try {
                return JSON.readTree(out);
            } catch (JsonProcessingException e) {
                throw new AssertionError("No JSON from " + this, e);
            }
        }

        /** The findings of a JSON report. */
        public List<JsonNode> findings() {
            assertThat(json().has("findings")).as("a report from %s", this).isTrue();
            return json().get("findings").valueStream().toList();
        }

        /** Each finding of a JSON report as {@code "severity rule"}. */
        public List<String> rules() {
            return findings().stream()
                    .map(finding -> finding.get("severity").asText() + " "
                            + finding.get("rule").asText())
                    .toList();
        }
    }

    private Cli(Path directory) {
        this.directory = directory;
        String home = directory.resolve(".home").toString();
        environment.putAll(Map.of("WORLDLINT_OFFLINE", "1", "HOME", home, "USERPROFILE", home, "APPDATA", home));
        environment.put("WORLDLINT_CACHE_DIR", cacheFolder().toString());
    }

    /** @param directory a temporary folder, which becomes the working directory and holds the cache */
    public static Cli in(Path directory) {
        return new Cli(directory);
    }

    public Cli with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    /** Skips the test where the shared folder is not at hand. */
    public Cli withGameData() {
        return with("WORLDLINT_GAME_DATA", Shared.gameData().toString());
    }

    /** As if both streams were terminals. */
    public Cli live() {
        isLive = true;
        return this;
    }

    public Path cacheFolder() {
        return directory.resolve(".home/cache");
    }

    /** For the Java API, under the same conditions. */
    public Request request() {
        return Request.in(directory).environment(environment);
    }

    public Run run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = run(out, err, args);
        return new Run(exitCode, out.toString(), err.toString());
    }

    public int run(Writer out, Writer err, String... args) {
        Terminal terminal = new Terminal(
                new PrintWriter(out), new PrintWriter(err), directory, Map.copyOf(environment), isLive, isLive);
        return Main.run(terminal, args);
    }

    /** Writes a file below the working directory. */
    public Cli write(String path, String text) {
        AtomicFiles.write(directory.resolve(path), text);
        return this;
    }
}
