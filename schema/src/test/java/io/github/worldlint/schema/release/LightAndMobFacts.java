package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The catalogue's facts for light and mobs. */
final class LightAndMobFacts {
    private static final List<String> OF_LIGHT = List.of("emission", "dampening", "shape");
    private static final List<String> OF_SPAWNS = List.of("floor", "collision", "signal", "conductor", "burning");
    private static final Set<String> UNUSED =
            Set.of("any_of", "comfort", "max_per_attempt", "chance", "chance_attribute", "slime_chunk");

    private final Json light;
    private final Json spawnBlocks;
    private final Json entities;

    /** @param folder holds the facts of the newest release */
    LightAndMobFacts(Path folder) {
        light = withLikeBlocks(folder.resolve("light-facts.json"));
        spawnBlocks = withLikeBlocks(folder.resolve("spawn-blocks.json"));
        entities = FeatureFacts.read(folder.resolve("mobs.json")).get("entities");
    }

    private static Json withLikeBlocks(Path file) {
        Json facts = FeatureFacts.read(file);
        return Draft.of(facts)
                .put("blocks", LikeBlocks.addTo(facts.get("blocks")))
                .json();
    }

    /** The block tags that the code of mobs reads. */
    Set<String> tags() {
        Set<String> tags = new TreeSet<>(Set.of("default_immune_to", "prevent_mob_spawning_inside"));
        for (Json.Member entity : entities.asMap().values()) {
            Json mob = entity.value();
            Stream<Json> grounds = mob.find("any_of").stream()
                    .flatMap(all -> all.asList().stream())
                    .flatMap(LightAndMobFacts::ground);
            Stream.concat(mob.find("immune_to").stream(), grounds)
                    .map(Json::asString)
                    .filter(name -> name.startsWith("#"))
                    .forEach(name -> tags.add(tagName(name)));
        }
        return tags;
    }

    /** @param game the output of the release's data generator */
    Map<String, Collection<String>> sections(Path game, Release release) throws IOException {
        return Map.of(
                "light faces",
                        numbered(light.get("faces"), face -> face.asString().replaceFirst("^0+(?=.)", "")),
                "light shapes", numbered(light.get("shapes"), shape -> joined(shape, " ", LightAndMobFacts::text)),
                "collision boxes",
                        numbered(spawnBlocks.get("collisions"), boxes -> joined(boxes, " ", LightAndMobFacts::text)),
                "state facts", stateLines(),
                "mobs", mobLines(game, release),
                "biome mobs", biomeLines(game));
    }

    /** The same for every release, since the blocks that changed their properties have the same facts in all states. */
    private List<String> stateLines() {
        Map<String, Set<String>> byFacts = new TreeMap<>();
        for (Json.Member block : light.get("blocks").asMap().values()) {
            Json spawns = spawnBlocks.get("blocks").get(block.key());
            List<Optional<Json>> values = Stream.concat(
                            OF_LIGHT.stream().map(block.value()::find),
                            OF_SPAWNS.stream().map(spawns::find))
                    .toList();
            int states = values.stream().flatMap(Optional::stream).anyMatch(Json.Arr.class::isInstance)
                    ? block.value().get("states").asInt()
                    : 1;
            String facts = IntStream.range(0, states)
                    .mapToObj(state -> values.stream()
                            .map(value -> value.map(all -> text(
                                            all instanceof Json.Arr list
                                                    ? list.items().get(state)
                                                    : all))
                                    .orElse("0"))
                            .collect(Collectors.joining(".")))
                    .collect(Collectors.joining(" "));
            Set<String> names = byFacts.computeIfAbsent(facts, same -> new TreeSet<>());
            names.add(Id.of(block.key()).path());
            if (names.contains("iron_chain")) {
                names.add("chain");
            }
        }
        return byFacts.entrySet().stream()
                .map(entry -> String.join(",", entry.getValue()) + " " + entry.getKey())
                .toList();
    }

    private List<String> mobLines(Path game, Release release) {
        List<String> lines = new ArrayList<>();
        for (String type : FeatureFacts.read(game.resolve("reports/registries.json"))
                .get("minecraft:entity_type")
                .get("entries")
                .asMap()
                .keySet()) {
            String name = Id.of(type).path();
            entities.find("minecraft:" + alike(name, release))
                    .filter(mob -> !mob.get("category").asString().equals("misc"))
                    .ifPresent(mob -> {
                        StringBuilder line = new StringBuilder("id=" + name + facts(mob, UNUSED));
                        mob.find("comfort").ifPresent(comfort -> line.append(facts(comfort, UNUSED)));
                        for (Json condition : mob.get("any_of").asList()) {
                            // What a release tested before it had the tag is not known, so any ground passes.
                            boolean lacksTag = ground(condition)
                                    .map(Json::asString)
                                    .anyMatch(block -> block.startsWith("#")
                                            && !Files.exists(game.resolve(
                                                    "data/minecraft/tags/block/" + tagName(block) + ".json")));
                            line.append(" |").append(facts(condition, lacksTag ? Set.of("ground", "chance") : UNUSED));
                        }
                        lines.add(line.toString());
                    });
        }
        return lines;
    }

    /** The mob of the newest release whose facts an older one had, or a later one is taken to have. */
    private static String alike(String mob, Release release) {
        return switch (mob) {
            case "creaking_transient" -> "creaking";
            case "frostbite" -> "zombie";
            case "zombie_horse" -> release.isBefore(Release.V1_21_11) ? "skeleton_horse" : mob;
            default -> mob;
        };
    }

    private static List<String> biomeLines(Path game) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.list(game.resolve("data/minecraft/worldgen/biome"))) {
            files.forEach(file -> {
                Json biome = FeatureFacts.read(file);
                String mobs = biome
                        .find("spawners")
                        .or(() -> biome.find("attributes")
                                .flatMap(all -> all.find("minecraft:gameplay/natural_mob_spawns"))
                                .map(spawns -> spawns.get("argument").get("spawns_by_category")))
                        .stream()
                        .flatMap(lists -> lists.asMap().values().stream())
                        .flatMap(list -> list.value().asList().stream())
                        .map(spawn -> spawn.get("type").asId().path())
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(" "));
                if (!mobs.isEmpty()) {
                    lines.add(file.getFileName().toString().replace(".json", " ") + mobs);
                }
            });
        }
        return lines;
    }

    private static Stream<Json> ground(Json condition) {
        return condition.find("ground").stream().flatMap(blocks -> blocks.asList().stream());
    }

    private static String tagName(String written) {
        return Id.of(written.substring(1)).path();
    }

    private static String facts(Json object, Set<String> leftOut) {
        return object.asMap().values().stream()
                .filter(member -> !leftOut.contains(member.key()))
                .map(member -> " " + member.key() + "=" + text(member.value()))
                .collect(Collectors.joining());
    }

    private static String text(Json value) {
        if (value instanceof Json.Arr) {
            return joined(value, ",", LightAndMobFacts::text);
        } else if (value instanceof Json.Num number) {
            return number.literal();
        }
        return value instanceof Json.Str string
                ? string.value().replace("minecraft:", "")
                : String.valueOf(value.asBoolean());
    }

    private static String joined(Json list, String separator, Function<Json, String> item) {
        return list.asList().stream().map(item).collect(Collectors.joining(separator));
    }

    private static List<String> numbered(Json list, Function<Json, String> row) {
        return IntStream.range(0, list.asList().size())
                .mapToObj(i -> (i + " " + row.apply(list.asList().get(i))).strip())
                .toList();
    }
}
