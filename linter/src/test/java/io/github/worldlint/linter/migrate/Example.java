package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * One entry of a file of examples. {@code terrain.txt} describes the format.
 *
 * @param before each file of the old pack, by its path below {@code data/}
 * @param after each file that the port changes or adds; {@code gone} for one that it removes
 */
record Example(
        String name,
        int format,
        Map<String, String> before,
        Map<String, String> after,
        List<String> notes,
        List<String> hints) {
    static final String GONE = "gone";

    static List<Example> read(String resource) {
        try (InputStream in = Objects.requireNonNull(Example.class.getResourceAsStream(resource))) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8).replaceAll("\\R +", " ");
            return Arrays.stream(text.split("(?m)^= "))
                    .skip(1)
                    .map(Example::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Example parse(String block) {
        List<String> lines = block.lines().filter(line -> !line.isBlank()).toList();
        String[] head = lines.get(0).split(" ", 2);
        Example example = new Example(
                head[1],
                Integer.parseInt(head[0]),
                new TreeMap<>(),
                new TreeMap<>(),
                new ArrayList<>(),
                new ArrayList<>());
        for (String line : lines.subList(1, lines.size())) {
            String[] words = line.split(" ", 3);
            switch (words[0]) {
                case "-" -> example.before.put(path(words[1]), Terse.json(words[2]));
                case "+" -> example.after.put(path(words[1]), words[2].equals(GONE) ? GONE : Terse.json(words[2]));
                case "note" -> example.notes.add(line.substring("note ".length()));
                case "hint" -> example.hints.add(line.substring("hint ".length()));
                default -> throw new IllegalArgumentException(line);
            }
        }
        return example;
    }

    /** {@code noise/a} is in {@code demo}, {@code @noise/a} in {@code minecraft}, and {@code worldgen/} is implied. */
    private static String path(String shorthand) {
        String rest = shorthand.replace("@", "");
        boolean isWorldgen =
                !rest.matches("(tags|dimension|dimension_type|timeline|enchantment|neoforge|lithostitched)/.*");
        return "data/" + (shorthand.startsWith("@") ? "minecraft/" : "demo/") + (isWorldgen ? "worldgen/" : "") + rest
                + ".json";
    }

    /** @param newFolders whether to move the files to 26.3's folders, as someone porting by hand would first */
    TestPack pack(int declared, boolean newFolders) {
        TestPack pack = TestPack.create()
                .metadata(
                        declared > 81
                                ? "{'pack': {'description': '', 'min_format': " + declared + ", 'max_format': "
                                        + declared + "}}"
                                : "{'pack': {'description': '', 'pack_format': " + declared + "}}");
        before.forEach((path, json) -> pack.text(newFolders ? path.replace("/configured_", "/") : path, json));
        return before.keySet().stream().anyMatch(path -> path.matches(".*/(neoforge|lithostitched)/.*"))
                ? pack.onNeoForge("lithostitched")
                : pack;
    }

    @Override
    public String toString() {
        return name;
    }
}
