package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.mob.MobFacts;
import io.github.worldlint.schema.model.mob.MobType;
import io.github.worldlint.schema.model.mob.SpawnCondition;
import io.github.worldlint.schema.model.mob.StateFacts;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The catalogue's facts about light and mobs. Each kind is parsed when first used. */
public final class SpawnCatalogue {
    private static final int OLD_SEA_LEVEL = 63;

    private final Release release;
    private @Nullable Map<Id, List<StateFacts>> states;
    private @Nullable MobFacts mobs;
    private @Nullable Map<Id, Set<Id>> vanillaLists;

    SpawnCatalogue(Release release) {
        this.release = release;
    }

    /** For every block, one entry for all its states or one for each. */
    public synchronized Map<Id, List<StateFacts>> states() {
        if (states == null) {
            states = parseStates();
        }
        return states;
    }

    public synchronized MobFacts mobs() {
        if (mobs == null) {
            Map<Id, MobType> types = new LinkedHashMap<>();
            CatalogueFile.lines("mobs", release).stream()
                    .map(SpawnCatalogue::mob)
                    .forEach(mob -> types.put(mob.id(), mob));
            mobs = new MobFacts(
                    Collections.unmodifiableMap(types),
                    release.isBefore(Release.V26_3),
                    release.isBefore(Release.V1_21_3) ? OptionalInt.of(OLD_SEA_LEVEL) : OptionalInt.empty());
        }
        return mobs;
    }

    /** The mobs that each of vanilla's biomes lists, if any. */
    public synchronized Map<Id, Set<Id>> vanillaLists() {
        if (vanillaLists == null) {
            Map<Id, Set<Id>> lists = new LinkedHashMap<>();
            rows("biome mobs")
                    .forEach((biome, names) -> lists.put(
                            Id.minecraft(biome),
                            names.stream().map(Id::minecraft).collect(Collectors.toUnmodifiableSet())));
            vanillaLists = Collections.unmodifiableMap(lists);
        }
        return vanillaLists;
    }

    /** A line lists the blocks that agree, and then for each state its numbers in the order of the record's components. */
    private Map<Id, List<StateFacts>> parseStates() {
        Map<String, List<String>> faces = rows("light faces");
        Map<String, List<String>> shapes = rows("light shapes");
        Map<String, List<String>> boxes = rows("collision boxes");
        Map<String, StateFacts> distinct = new HashMap<>();
        Function<String, StateFacts> parse = text -> {
            List<String> n = List.of(text.split("\\."));
            return new StateFacts(
                    Integer.parseInt(n.get(0)),
                    Integer.parseInt(n.get(1)),
                    Objects.requireNonNull(shapes.get(n.get(2))).stream()
                            .map(face -> new BigInteger(
                                    Objects.requireNonNull(faces.get(face)).get(0), 16))
                            .toList(),
                    StateFacts.Floor.values()[Integer.parseInt(n.get(3))],
                    boxes.getOrDefault(n.get(4), List.of()).stream()
                            .map(SpawnCatalogue::box)
                            .toList(),
                    n.get(5).equals("1"),
                    n.get(6).equals("1"),
                    n.get(7).equals("1"));
        };
        Map<Id, List<StateFacts>> byBlock = new HashMap<>();
        rows("state facts").forEach((names, texts) -> {
            List<StateFacts> facts = texts.stream()
                    .map(text -> distinct.computeIfAbsent(text, parse))
                    .toList();
            for (String name : names.split(",", -1)) {
                byBlock.put(Id.minecraft(name), facts);
            }
        });
        return Collections.unmodifiableMap(byBlock);
    }

    private static StateFacts.Box box(String sixteenths) {
        double[] n = Arrays.stream(sixteenths.split(","))
                .mapToDouble(text -> Double.parseDouble(text) / 16)
                .toArray();
        return new StateFacts.Box(n[0], n[1], n[2], n[3], n[4], n[5]);
    }

    /** Such as {@code id=cod category=water_ambient ... | sea_min=-13 sea_max=0}, with a bar before each condition. */
    private static MobType mob(String line) {
        List<Facts> parts = Arrays.stream(line.split("\\|", -1)).map(Facts::of).toList();
        Facts own = parts.get(0);
        return new MobType(
                Id.minecraft(own.text("id")),
                own.text("category"),
                MobType.Medium.valueOf(own.text("placement").toUpperCase(Locale.ROOT)),
                Heightmap.valueOf(own.text("heightmap")),
                Float.parseFloat(own.text("width")),
                Float.parseFloat(own.text("height")),
                own.number("box_scale", 1),
                own.has("fire_immune"),
                own.has("may_be_wet"),
                Objects.requireNonNullElse(own.tag("immune_to"), Id.minecraft("default_immune_to")),
                parts.stream().skip(1).map(SpawnCatalogue::condition).toList(),
                own.has("light")
                        ? MobType.Comfort.valueOf(own.text("light").toUpperCase(Locale.ROOT))
                        : MobType.Comfort.ANY,
                own.blocks("or_ground"));
    }

    private static SpawnCondition condition(Facts facts) {
        return new SpawnCondition(
                facts.blocks("ground"),
                facts.blocks("not_ground"),
                facts.tag("biome"),
                facts.tag("not_biome"),
                facts.limits("y_min", "y_max"),
                facts.limits("sea_min", "sea_max"),
                // Nothing darkens the sky during generation, so light and raw light are the same.
                facts.limits("min_raw_light", facts.has("max_light") ? "max_light" : "max_raw_light"),
                facts.number("max_block_light", 15),
                Arrays.stream(SpawnCondition.Need.values())
                        .filter(need -> facts.has(need.name().toLowerCase(Locale.ROOT)))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    private Map<String, List<String>> rows(String section) {
        Map<String, List<String>> rows = new LinkedHashMap<>();
        for (String line : CatalogueFile.lines(section, release)) {
            List<String> words = List.of(line.split(" "));
            rows.put(words.get(0), words.subList(1, words.size()));
        }
        return rows;
    }

    private record Facts(Map<String, String> values) {
        static Facts of(String text) {
            return new Facts(Arrays.stream(text.split(" "))
                    .filter(word -> !word.isEmpty())
                    .map(word -> word.split("="))
                    .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
        }

        boolean has(String key) {
            return values.containsKey(key);
        }

        String text(String key) {
            return Objects.requireNonNull(values.get(key), key);
        }

        int number(String key, int absent) {
            return has(key) ? Integer.parseInt(text(key)) : absent;
        }

        SpawnCondition.Limits limits(String min, String max) {
            return new SpawnCondition.Limits(
                    number(min, -SpawnCondition.Limits.OPEN), number(max, SpawnCondition.Limits.OPEN));
        }

        @Nullable
        Id tag(String key) {
            return has(key) ? Id.minecraft(text(key).substring(1)) : null;
        }

        List<Key> blocks(String key) {
            return has(key)
                    ? Arrays.stream(text(key).split(","))
                            .map(name ->
                                    new Key(Registry.BLOCK, Id.minecraft(name.replace("#", "")), name.startsWith("#")))
                            .toList()
                    : List.of();
        }
    }
}
