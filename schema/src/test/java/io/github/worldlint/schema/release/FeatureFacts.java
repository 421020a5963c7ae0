package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.model.feature.CodeTag;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The catalogue's facts for features: about blocks, about the tags that the code reads, and about vanilla's own lists. */
final class FeatureFacts {
    /** Besides those that the code reads, so that most packs with features of their own need no game data. */
    private static final List<String> COMMON_TAGS = List.of(
            "air",
            "dirt",
            "sand",
            "base_stone_nether",
            "stone_ore_replaceables",
            "deepslate_ore_replaceables",
            "cannot_replace_below_tree_trunk",
            "replaceable");

    private static final List<String> FLUID_TAGS =
            List.of("supports_lily_pad", "supports_frogspawn", "supports_sugar_cane_adjacently");

    /** The older tags that did the work of a newer one, newest first. */
    private static final Map<String, List<String>> FORERUNNERS = Map.of(
            "substrate_overworld",
            List.of("dirt"),
            "supports_bamboo",
            List.of("bamboo_plantable_on"),
            "supports_big_dripleaf",
            List.of("big_dripleaf_placeable"),
            "supports_small_dripleaf",
            List.of("small_dripleaf_placeable"),
            "cannot_support_snow_layer",
            List.of("snow_layer_cannot_survive_on"),
            "support_override_snow_layer",
            List.of("snow_layer_can_survive_on"),
            "overrides_mushroom_light_requirement",
            List.of("mushroom_grow_block"),
            "supports_dry_vegetation",
            List.of("dry_vegetation_may_place_on", "dead_bush_may_place_on"));

    private static final List<String> SHAPE = List.of(
            "solid",
            "full_render",
            "burns",
            "sturdy",
            "sturdy_centre",
            "collision_faces",
            "occluding_faces",
            "collision");

    private static final int STOCK_BIOMES = 10;
    private static final int STOCK_NETHER_BIOMES = 3;

    private final Function<Release, Path> games;
    private final Json blocks;
    private final Set<String> mobTags;

    /**
     * @param blockFacts a JSON file with an object for each block of the newest release
     * @param mobTags the block tags that the code of mobs reads
     */
    FeatureFacts(Function<Release, Path> games, Path blockFacts, Set<String> mobTags) {
        this.mobTags = mobTags;
        this.games = games;
        this.blocks = LikeBlocks.addTo(read(blockFacts));
    }

    /** The same for every release, since the blocks that changed their properties have one shape for all states. */
    List<String> blockLines() {
        Map<String, Set<String>> byFacts = new TreeMap<>();
        for (Json.Member block : blocks.asMap().values()) {
            Set<String> names = byFacts.computeIfAbsent(facts(block.value()), same -> new TreeSet<>());
            names.add(Id.of(block.key()).path());
            if (names.contains("iron_chain")) {
                names.add("chain");
            }
        }
        return byFacts.entrySet().stream()
                .map(entry -> String.join(",", entry.getValue()) + entry.getKey())
                .toList();
    }

    private static String facts(Json block) {
        int states = SHAPE.stream()
                .flatMap(key -> block.find(key).stream())
                .mapToInt(value -> value instanceof Json.Arr list ? list.items().size() : 1)
                .max()
                .orElse(1);
        StringBuilder text = new StringBuilder(IntStream.range(0, states)
                .mapToObj(state -> SHAPE.stream()
                        .map(key -> block.find(key)
                                .map(value -> value instanceof Json.Arr list
                                        ? list.items().get(state)
                                        : value)
                                .map(Json::asInt)
                                .orElse(0)
                                .toString())
                        .collect(Collectors.joining(".")))
                .collect(Collectors.joining(",", " shapes=", "")));
        for (String key : List.of(
                "air", "liquid", "replaceable", "holds_water", "survive", "survive_tag", "update", "block_entity")) {
            block.find(key)
                    .ifPresent(value -> text.append(' ')
                            .append(key.replace("survive_tag", "support"))
                            .append('=')
                            .append(value instanceof Json.Str ? value.asId().path() : "true"));
        }
        return text.toString();
    }

    private Set<String> codeTags() {
        Set<String> tags = new TreeSet<>(mobTags);
        Stream.of(CodeTag.values()).forEach(tag -> tags.add(tag.id().path()));
        blocks.asMap()
                .values()
                .forEach(block -> block.value()
                        .find("survive_tag")
                        .ifPresent(tag -> tags.add(tag.asId().path())));
        return tags;
    }

    /** The block tags whose members are built in. A release may lack some. */
    Set<String> builtInTags() {
        Set<String> tags = codeTags();
        tags.addAll(COMMON_TAGS);
        FORERUNNERS.values().forEach(tags::addAll);
        for (Release release : Release.all()) {
            beforeTags(release, Registry.BLOCK)
                    .forEach(line -> Stream.of(line.split(" "))
                            .filter(word -> word.startsWith("#"))
                            .forEach(word -> tags.add(word.substring(1))));
        }
        return tags;
    }

    /** For each tag of the code that a release lacks, its newest entries in that release's terms, after a dash. */
    List<String> beforeTags(Release release, Registry registry) {
        return (registry == Registry.BLOCK ? codeTags() : FLUID_TAGS)
                .stream()
                        .filter(tag -> !Files.exists(tagFile(release, registry, tag)))
                        .map(tag -> Stream.concat(Stream.of(tag, "-"), entries(release, registry, tag))
                                .distinct()
                                .collect(Collectors.joining(" ")))
                        .toList();
    }

    private Stream<String> entries(Release release, Registry registry, String tag) {
        return Stream.concat(Stream.of(tag), FORERUNNERS.getOrDefault(tag, List.of()).stream())
                .filter(name -> Files.exists(tagFile(release, registry, name)))
                .findFirst()
                .map(name -> Stream.of("#" + name))
                .orElseGet(() -> read(tagFile(Release.newest(), registry, tag)).get("values").asList().stream()
                        .map(entry -> entry.asString().replace("minecraft:", ""))
                        .flatMap(entry -> entry.startsWith("#")
                                ? entries(release, registry, entry.substring(1))
                                : Stream.of(entry)));
    }

    List<String> stockFeatures(Release release) throws IOException {
        List<String> nether = read(tagFile(release, Registry.BIOME, "is_nether")).get("values").asList().stream()
                .map(biome -> biome.asId().path() + ".json")
                .toList();
        Map<String, Set<String>> listers = new TreeMap<>();
        try (Stream<Path> biomes = Files.list(games.apply(release).resolve("data/minecraft/worldgen/biome"))) {
            biomes.forEach(biome -> read(biome).get("features").asList().stream()
                    .flatMap(step -> step.asList().stream())
                    .forEach(feature -> listers.computeIfAbsent(feature.asId().path(), first -> new TreeSet<>())
                            .add(biome.getFileName().toString())));
        }
        listers.values()
                .removeIf(biomes -> biomes.size() < STOCK_BIOMES
                        && biomes.stream().filter(nether::contains).count() < STOCK_NETHER_BIOMES);
        return List.copyOf(listers.keySet());
    }

    private Path tagFile(Release release, Registry registry, String tag) {
        return games.apply(release).resolve("data/minecraft/tags/" + registry.folder() + "/" + tag + ".json");
    }

    static Json read(Path file) {
        try {
            return JsonReader.parse(file.toString(), Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
