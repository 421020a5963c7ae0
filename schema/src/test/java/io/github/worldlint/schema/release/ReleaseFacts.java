package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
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
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The catalogue's sections for one release, from the output of the game's data generator: {@code data} and {@code reports}. */
final class ReleaseFacts {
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
    private static final List<String> TERRAIN_TAGS = List.of(
            "blocks_motion_in_heightmap",
            "blocks_motion_in_heightmap_no_leaves",
            "uncarvable",
            "overworld_carver_replaceables",
            "nether_carver_replaceables");
    /** Registries of types to 26.2, whose names 26.3 gave to data folders. */
    private static final Set<String> RENAMED_TYPE_REGISTRIES =
            Set.of("worldgen/carver", "worldgen/feature", "worldgen/material_condition", "worldgen/material_rule");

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
    private final Release release;
    private final Map<String, Collection<String>> sections = new LinkedHashMap<>();

    private ReleaseFacts(Path game, Release release) {
        this.release = release;
        this.game = game;
    }

    /** @param game lies beside the folders of the other releases, which are named after them */
    static Map<String, Collection<String>> of(Path game, Release release, FeatureFacts features) throws IOException {
        ReleaseFacts facts = new ReleaseFacts(game, release);
        facts.addNames();
        facts.addFolders();
        facts.addBlockProperties();
        facts.addTerrainFacts();
        facts.addFeatureFacts(features);
        facts.addStructureFacts();
        return facts.sections;
    }

    private void addNames() throws IOException {
        Map<String, Json.Member> registries = read("reports/registries.json").asMap();
        Set<String> builtIn = new HashSet<>(TYPE_REGISTRIES);
        for (Registry registry : Registry.values()) {
            String folder = Folders.of(release).folder(registry);
            if (registry.kind() == Registry.Kind.BUILT_IN) {
                builtIn.add(registry.folder());
            } else {
                sections.put(registry.folder(), filesIn(folder));
            }
            sections.put("tags/" + registry.folder(), filesIn("tags/" + folder));
        }
        for (Json.Member registry : new TreeMap<>(registries).values()) {
            String name = path(registry.key());
            if (builtIn.contains(name) || name.startsWith("worldgen/")) {
                sections.put(
                        RENAMED_TYPE_REGISTRIES.contains(name) ? name + "_type" : name,
                        paths(registry.value().get("entries")));
            }
        }
    }

    private void addFolders() throws IOException {
        if (release == Release.V1_21_1) {
            addFoldersWithoutReport();
        } else {
            sections.put("data folders", folders("elements"));
            sections.put("tag folders", folders("tags"));
        }
    }

    /** 1.21.1 writes no report of its folders. They are those of the next release, without the two that it added. */
    private void addFoldersWithoutReport() throws IOException {
        ReleaseFacts next = new ReleaseFacts(game.resolveSibling(Release.V1_21_3.toString()), Release.V1_21_3);
        Set<String> data = next.folders("elements");
        data.removeAll(Set.of("instrument", "trial_spawner"));
        Set<String> tags = next.folders("tags");
        tags.retainAll(data);
        tags.addAll(paths(read("reports/registries.json")));
        sections.put("data folders", data);
        sections.put("tag folders", tags);
    }

    private Set<String> folders(String content) throws IOException {
        Set<String> folders = new TreeSet<>();
        Json report = read("reports/datapack.json");
        for (String group : List.of("registries", "others")) {
            for (Json.Member folder : report.get(group).asMap().values()) {
                if (folder.value().get(content).asBoolean()) {
                    folders.add(path(folder.key()));
                }
            }
        }
        return folders;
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
        sections.put("terrain tags", addTags(TERRAIN_TAGS));
        for (String preset : filesIn("worldgen/world_preset")) {
            Json dimensions = read("data/minecraft/worldgen/world_preset/" + preset + ".json")
                    .get("dimensions");
            addRow("preset dimensions", preset, paths(dimensions));
        }
    }

    private void addFeatureFacts(FeatureFacts features) throws IOException {
        sections.put("block facts", features.blockLines());
        sections.put("before tags/block", features.beforeTags(release, Registry.BLOCK));
        sections.put("before tags/fluid", features.beforeTags(release, Registry.FLUID));
        sections.put("stock features", features.stockFeatures(release));
        addTags(features.builtInTags());
    }

    private void addStructureFacts() throws IOException {
        for (String structure : filesIn("worldgen/structure")) {
            addRow(
                    "structure steps",
                    structure,
                    List.of(read("data/minecraft/worldgen/structure/" + structure + ".json")
                            .get("step")
                            .asString()));
        }
    }

    /** Adds the members of those that the release has, and gives their names. */
    private List<String> addTags(Collection<String> wanted) throws IOException {
        List<String> tags =
                wanted.stream().filter(filesIn("tags/block")::contains).toList();
        for (String tag : tags) {
            Set<String> members = new LinkedHashSet<>();
            Set<String> nested = new TreeSet<>();
            expand(tag, members, nested);
            addRow("block tag members", tag, members.isEmpty() ? List.of("-") : members);
            addRow("block tag nesting", tag, nested);
        }
        return tags;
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
        return byId.asMap().keySet().stream().map(ReleaseFacts::path).sorted().toList();
    }

    private static String path(String id) {
        return Id.of(id).path();
    }
}
