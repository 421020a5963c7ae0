package io.github.worldlint.linter;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A stack of small packs, and the findings that a check of it must give. */
record AcceptanceCase(JsonNode definition, List<Json> packs) {
    private static final String MCMETA =
            "{\"pack\": {\"description\": \"case\", \"min_format\": 121, \"max_format\": 121}}";

    static AcceptanceCase read(Path file) throws IOException {
        String text = Files.readString(file);
        return new AcceptanceCase(
                Cli.JSON.readTree(text),
                JsonReader.parse(file.toString(), text).get("packs").asList());
    }

    /** Checks its packs in an empty folder, and gives what is wrong with the answer. */
    List<String> run(Path root) throws IOException {
        for (JsonNode want : definition.get("expect")) {
            String file = want.path("file").asText();
            assumeTrue(
                    !file.matches("data/(?!minecraft/).*\\.json")
                            || packs.stream()
                                    .flatMap(pack -> pack.asMap().keySet().stream())
                                    .anyMatch(path -> path.endsWith(file)),
                    () -> "No tool can pass this case: it expects a finding in " + file
                            + ", which none of its packs has.");
        }
        List<String> args = new ArrayList<>(List.of("check", "--format", "json"));
        args.addAll(writePacks(root));
        args.addAll(texts(definition.path("args")));
        Cli.Run run = Cli.in(root)
                .with("WORLDLINT_GAME_DATA", gameData(root).toString())
                .run(args.toArray(String[]::new));
        // JUnit warns of each link that it has to delete itself.
        for (String release : texts(definition.path("game"))) {
            Files.delete(root.resolve("game/" + release));
        }
        return run.out().isEmpty() ? List.of("no report: " + run.err()) : judge(run);
    }

    private Path gameData(Path root) throws IOException {
        if (!definition.has("game")) {
            return Shared.gameData();
        }
        Path folder = Files.createDirectory(root.resolve("game"));
        for (String release : texts(definition.get("game"))) {
            Files.createSymbolicLink(folder.resolve(release), Shared.path("game/" + release));
        }
        return folder;
    }

    /** Gives the packs' names, bottom first. */
    private List<String> writePacks(Path root) {
        List<String> names = new ArrayList<>();
        for (Json pack : packs) {
            Map<String, byte[]> files =
                    new LinkedHashMap<>(Map.of("pack.mcmeta", indented(MCMETA).getBytes(StandardCharsets.UTF_8)));
            pack.asMap().forEach((path, member) -> files.put(path, content(member.value())));
            String name = "pack" + names.size();
            String zip = definition.path("zip").asText("false");
            if (zip.equals("false")) {
                files.forEach((path, bytes) -> AtomicFiles.write(root.resolve(name + "/" + path), bytes));
                names.add(name);
            } else {
                writeZip(root.resolve(name + ".zip"), zip.equals("wrapped") ? name + "/" : "", files);
                names.add(name + ".zip");
            }
        }
        return names;
    }

    /** What is wrong with a run's answer. */
    private List<String> judge(Cli.Run run) {
        List<String> problems = new ArrayList<>();
        List<JsonNode> rest = new ArrayList<>(run.findings());
        for (JsonNode want : definition.get("expect")) {
            rest.stream()
                    .filter(finding -> matches(want, finding))
                    .findFirst()
                    .ifPresentOrElse(rest::remove, () -> problems.add("missing " + want));
        }
        List<String> allowed = texts(definition.path("allow"));
        for (JsonNode finding : rest) {
            String rule = finding.get("rule").asText();
            if (!finding.get("severity").asText().equals("info") && !allowed.contains(rule)) {
                problems.add("unexpected " + rule + " at " + finding.get("file").asText() + "#"
                        + finding.get("pointer").asText() + ": " + finding.get("message"));
            }
        }
        boolean hasError = run.rules().stream().anyMatch(rule -> rule.startsWith("error "));
        if (run.exitCode() != (hasError ? 1 : 0)) {
            problems.add("exit code " + run.exitCode() + " does not fit the findings: " + run.err());
        }
        return problems;
    }

    private static boolean matches(JsonNode want, JsonNode finding) {
        String file = finding.get("file").asText().replaceAll("/+$", "");
        return Stream.of("rule", "severity", "pointer", "line")
                        .filter(want::has)
                        .allMatch(key ->
                                texts(want.get(key)).contains(finding.get(key).asText()))
                && (!want.has("file")
                        || texts(want.get("file")).stream().anyMatch(end -> file.endsWith(end.replaceAll("/+$", ""))))
                && (!want.has("releases")
                        || Set.copyOf(texts(want.get("releases"))).equals(Set.copyOf(texts(finding.path("releases")))))
                && texts(want.path("mentions")).stream()
                        .allMatch(finding.get("message").asText()::contains);
    }

    private static List<String> texts(JsonNode oneOrMany) {
        return oneOrMany.isValueNode()
                ? List.of(oneOrMany.asText())
                : oneOrMany.valueStream().map(JsonNode::asText).toList();
    }

    private static byte[] content(Json value) {
        if (value.find("$base64").isPresent()) {
            return Base64.getDecoder().decode(value.get("$base64").asString());
        }
        Location at = value.at();
        return value.find("$text")
                .map(Json::asString)
                .orElseGet(() -> indented(at.file().text().substring(at.start(), at.end())))
                .getBytes(StandardCharsets.UTF_8);
    }

    /** A value a line, which the cases' line numbers assume, and with each number spelt as it was. */
    private static String indented(String json) {
        StringWriter text = new StringWriter();
        JsonOutput.print(new PrintWriter(text), generator -> copy(json, generator));
        return text.toString();
    }

    private static void copy(String json, JsonGenerator generator) throws IOException {
        try (JsonParser parser = Cli.JSON.createParser(json)) {
            while (parser.nextToken() != null) {
                if (parser.currentToken().isNumeric()) {
                    generator.writeNumber(parser.getText());
                } else {
                    generator.copyCurrentEvent(parser);
                }
            }
        }
    }

    private static void writeZip(Path file, String prefix, Map<String, byte[]> files) {
        AtomicFiles.write(file, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            for (Map.Entry<String, byte[]> entry : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(prefix + entry.getKey()));
                zip.write(entry.getValue());
            }
            zip.finish();
        });
    }
}
