package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes {@code catalogue.txt} from the output of the game's data generator: its {@code data} and {@code reports}. */
public final class CatalogueGenerator {
    private static final List<String> MATERIAL_NOISES = List.of(
            "surface",
            "surface_secondary",
            "clay_bands_offset",
            "badlands_surface",
            "badlands_pillar",
            "badlands_pillar_roof",
            "iceberg_surface",
            "iceberg_pillar",
            "iceberg_pillar_roof");
    private static final List<String> TERRAIN_TAGS =
            List.of("blocks_motion_in_heightmap", "blocks_motion_in_heightmap_no_leaves", "uncarvable");
    private static final List<String> TYPE_REGISTRIES = List.of(
            "block_predicate_type",
            "environment_attribute",
            "float_provider_type",
            "height_provider_type",
            "int_provider_type",
            "pos_rule_test",
            "rule_block_entity_modifier",
            "rule_test");

    private final Path game;
    private final Map<String, Collection<String>> sections = new LinkedHashMap<>();

    private CatalogueGenerator(Path game) {
        this.game = game;
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("usage: CatalogueGenerator GENERATED_FOLDER CATALOGUE_FILE");
        }
        AtomicFiles.write(Path.of(args[1]), generate(Path.of(args[0])));
    }

    static String generate(Path game) throws IOException {
        CatalogueGenerator generator = new CatalogueGenerator(game);
        generator.addNames();
        generator.addFolders();
        generator.addBlockProperties();
        generator.addTerrainFacts();
        StringJoiner index = new StringJoiner(";");
        StringBuilder body = new StringBuilder();
        generator.sections.forEach((name, lines) -> {
            if (!lines.isEmpty()) {
                String section = "[" + name + "]\n" + String.join("\n", lines) + "\n";
                index.add(name + "=" + section.length());
                body.append(section);
            }
        });
        return index + "\n" + body;
    }

    private void addNames() throws IOException {
        Map<String, Json.Member> registries = read("reports/registries.json").asMap();
        Set<String> builtIn = new HashSet<>(TYPE_REGISTRIES);
        for (Registry registry : Registry.values()) {
            if (registry.kind() == Registry.Kind.BUILT_IN) {
                builtIn.add(registry.folder());
            } else {
                sections.put(registry.folder(), filesIn(registry.folder()));
            }
            sections.put("tags/" + registry.folder(), filesIn("tags/" + registry.folder()));
        }
        for (Json.Member registry : new TreeMap<>(registries).values()) {
            String name = path(registry.key());
            if (builtIn.contains(name) || name.startsWith("worldgen/")) {
                sections.put(name, paths(registry.value().get("entries")));
            }
        }
    }

    private void addFolders() throws IOException {
        Set<String> data = new TreeSet<>();
        Set<String> tags = new TreeSet<>();
        Json report = read("reports/datapack.json");
        for (String group : List.of("registries", "others")) {
            for (Json.Member folder : report.get(group).asMap().values()) {
                if (folder.value().get("elements").asBoolean()) {
                    data.add(path(folder.key()));
                }
                if (folder.value().get("tags").asBoolean()) {
                    tags.add(path(folder.key()));
                }
            }
        }
        sections.put("data folders", data);
        sections.put("tag folders", tags);
    }

    private void addBlockProperties() throws IOException {
        for (Json.Member block : new TreeMap<>(read("reports/blocks.json").asMap()).values()) {
            Json defaults = block.value().get("states").asList().stream()
                    .filter(state -> state.find("default").isPresent())
                    .findFirst()
                    .orElseThrow();
            List<String> properties = new ArrayList<>();
            for (Json.Member property : block.value()
                    .find("properties")
                    .map(Json::asMap)
                    .orElse(Map.of())
                    .values()) {
                properties.add(property.key() + "="
                        + defaults.get("properties").get(property.key()).asString() + "="
                        + property.value().asList().stream().map(Json::asString).collect(Collectors.joining(",")));
            }
            addRow("block properties", path(block.key()), properties);
        }
    }

    private void addTerrainFacts() throws IOException {
        for (String noise : MATERIAL_NOISES) {
            List<String> fields = new ArrayList<>();
            for (Json.Member field : read("data/minecraft/worldgen/noise/" + noise + ".json")
                    .asMap()
                    .values()) {
                Location at = field.value().at();
                fields.add(field.key() + "="
                        + at.file().text().substring(at.start(), at.end()).replaceAll("\\s", ""));
            }
            addRow("material noises", noise, fields);
        }
        for (String tag : TERRAIN_TAGS) {
            Set<String> members = new LinkedHashSet<>();
            Set<String> nested = new TreeSet<>();
            expand(tag, members, nested);
            addRow("block tag members", tag, members);
            addRow("block tag nesting", tag, nested);
        }
        for (String preset : filesIn("worldgen/world_preset")) {
            Json dimensions = read("data/minecraft/worldgen/world_preset/" + preset + ".json")
                    .get("dimensions");
            addRow("preset dimensions", preset, paths(dimensions));
        }
    }

    private void expand(String tag, Set<String> members, Set<String> nested) throws IOException {
        for (Json entry :
                read("data/minecraft/tags/block/" + tag + ".json").get("values").asList()) {
            String name = entry.asString();
            if (name.startsWith("#")) {
                nested.add(path(name.substring(1)));
                expand(path(name.substring(1)), members, nested);
            } else {
                members.add(path(name));
            }
        }
    }

    private void addRow(String section, String name, Collection<String> cells) {
        if (!cells.isEmpty()) {
            sections.computeIfAbsent(section, key -> new ArrayList<>()).add(name + " " + String.join(" ", cells));
        }
    }

    private List<String> filesIn(String folder) throws IOException {
        Path root = game.resolve("data/minecraft").resolve(folder);
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file ->
                            root.relativize(file).toString().replace('\\', '/').replaceFirst("\\.(json|nbt)$", ""))
                    .sorted()
                    .toList();
        }
    }

    private Json read(String file) throws IOException {
        return JsonReader.parse(file, Files.readString(game.resolve(file)));
    }

    private static List<String> paths(Json byId) {
        return byId.asMap().keySet().stream()
                .map(CatalogueGenerator::path)
                .sorted()
                .toList();
    }

    private static String path(String id) {
        return Id.of(id).path();
    }
}
