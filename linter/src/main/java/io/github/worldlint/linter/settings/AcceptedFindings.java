package io.github.worldlint.linter.settings;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.AtomicFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The file of findings that a pack lives with. It has a line per finding, in sorted order, so that a diff shows what
 * came and went.
 */
public record AcceptedFindings(List<Entry> entries) {
    public static final String FILE_NAME = "worldlint-accepted.json";
    private static final int VERSION = 1;

    /** Covers one finding of that key, unless it has become more severe. */
    public record Entry(FindingKey key, Severity severity) {}

    public AcceptedFindings {
        entries = entries.stream()
                .sorted(Comparator.comparing(Entry::key).thenComparing(Entry::severity))
                .toList();
    }

    /**
     * A file that does not exist accepts nothing.
     *
     * @param name what messages call the file
     */
    public static AcceptedFindings read(Path file, String name) {
        if (!UserFiles.isPresent(file)) {
            return new AcceptedFindings(List.of());
        }
        JsonReader.Result read = JsonReader.readStandard(UserFiles.read(file, name));
        Json root = read.root().orElseThrow(() -> damaged(read.findings().get(0).at(), "it is not JSON"));
        if (!(root.find("version").orElse(null) instanceof Json.Num version) || version.asDouble() < 1) {
            throw damaged(root.at(), "it has no version");
        }
        if (version.asDouble() > VERSION) {
            throw new WorldlintException(name + " was written by a newer worldlint; this one reads version " + VERSION
                    + ". Upgrade worldlint.");
        }
        if (!(root.find("accepted").orElse(null) instanceof Json.Arr list)) {
            throw damaged(root.at(), "it has no list \"accepted\"");
        }
        return new AcceptedFindings(
                list.items().stream().map(AcceptedFindings::entry).toList());
    }

    public void write(Path file) {
        String lines = entries.stream().map(entry -> "\n    " + line(entry)).collect(Collectors.joining(","));
        AtomicFiles.write(file, "{\n  \"version\": " + VERSION + ",\n  \"accepted\": [" + lines + "\n  ]\n}\n");
    }

    private static String line(Entry entry) {
        FindingKey key = entry.key();
        return Stream.of(
                        Map.entry("file", key.file()),
                        Map.entry("pointer", key.pointer()),
                        Map.entry("rule", key.rule()),
                        Map.entry("severity", entry.severity().toString()),
                        Map.entry("subject", key.subject()),
                        Map.entry("value", key.value()))
                .filter(member -> !member.getValue().isEmpty())
                .map(member -> '"' + member.getKey() + "\": " + UserFiles.quote(member.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static Entry entry(Json item) {
        FindingKey key = new FindingKey(
                text(item, "file"),
                text(item, "pointer"),
                text(item, "rule"),
                text(item, "subject"),
                text(item, "value"));
        return Arrays.stream(Severity.values())
                .filter(severity -> severity.toString().equals(text(item, "severity")))
                .filter(severity -> !key.rule().isEmpty())
                .findFirst()
                .map(severity -> new Entry(key, severity))
                .orElseThrow(() -> damaged(
                        item.at(), "this entry needs a rule, and a severity of \"error\", \"warning\" or \"info\""));
    }

    private static String text(Json item, String key) {
        return item.find(key).orElse(null) instanceof Json.Str text ? text.value() : "";
    }

    private static WorldlintException damaged(Location at, String why) {
        return new WorldlintException(at + ": The file of accepted findings is damaged: " + why
                + ". Restore it, or delete it and run `worldlint check --accept` again.");
    }
}
