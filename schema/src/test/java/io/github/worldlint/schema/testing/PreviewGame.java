package io.github.worldlint.schema.testing;

import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonPrinter;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lays the known changes of 26.4 over the data of 26.3, to stand for the output of its data generator. */
public final class PreviewGame {
    private static final String IDS = "ids.json";
    private static Path shared;

    private PreviewGame() {}

    /** The stand-in from the shared folder. It is made once, below {@code target}. */
    public static synchronized Path path() {
        Path games = Shared.path("game");
        if (shared == null) {
            try {
                Path folder = Files.createTempDirectory(
                        Files.createDirectories(Path.of("target").toAbsolutePath()), "26.4-");
                shared = assemble(games, folder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }

    /** @param games holds {@code 26.3} and {@code 26.4-changes} */
    public static Path assemble(Path games, Path into) throws IOException {
        Path changes = games.resolve("26.4-changes");
        copy(games.resolve("26.3/data"), into.resolve("data"));
        copy(changes.resolve("data"), into.resolve("data"));
        Files.copy(changes.resolve("version.json"), into.resolve("version.json"));
        Files.writeString(
                into.resolve("pack.mcmeta"),
                "{\"pack\": {\"description\": \"\", \"min_format\": [128, 1], \"max_format\": 128}}");
        Draft registries = Draft.of(read(games.resolve("26.3/reports/registries.json")));
        for (Json.Member change : read(changes.resolve(IDS)).asMap().values()) {
            List<Json> removed = change.value().get("removed").asList();
            if (registries.has("minecraft:" + change.key())) {
                registries.edit(
                        "minecraft:" + change.key(),
                        registry -> registry.edit("entries", entries -> {
                            change.value()
                                    .get("added")
                                    .asList()
                                    .forEach(id -> entries.put(id.asString(), Draft.object()));
                            removed.forEach(id -> entries.remove(id.asString()));
                        }));
            }
            for (Json id : change.key().startsWith("tags/")
                    ? change.value().get("added").asList()
                    : List.<Json>of()) {
                Path tag = into.resolve(
                        "data/minecraft/" + change.key() + "/" + id.asId().path() + ".json");
                if (!Files.exists(tag)) {
                    AtomicFiles.write(tag, "{\"values\": []}");
                }
            }
            for (Json id : removed) {
                Files.deleteIfExists(into.resolve(
                        "data/minecraft/" + change.key() + "/" + id.asId().path() + ".json"));
            }
        }
        Draft folders = Draft.of(read(games.resolve("26.3/reports/datapack.json")))
                .edit(
                        "registries",
                        all -> all.put(
                                        "minecraft:block_sound_set",
                                        Draft.object().put("elements", true).put("tags", true))
                                .put(
                                        "minecraft:dispense_behavior",
                                        Draft.object().put("elements", true).put("tags", false)));
        Draft blocks = Draft.of(read(games.resolve("26.3/reports/blocks.json")))
                .become(read(changes.resolve("reports/blocks-changed.json")), List.of());
        Path reports = Files.createDirectories(into.resolve("reports"));
        for (Map.Entry<String, Draft> report : Map.of("registries", registries, "datapack", folders, "blocks", blocks)
                .entrySet()) {
            Files.writeString(
                    reports.resolve(report.getKey() + ".json"),
                    JsonPrinter.create(report.getValue().json(), ""));
        }
        return into;
    }

    private static Json read(Path file) throws IOException {
        return JsonReader.parse(file.toString(), Files.readString(file));
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
