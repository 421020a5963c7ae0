package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.VerticalAnchor;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Decodes the forms that many documents share. */
public final class Values {
    private Values() {}

    /** The path of a node's {@code type}. */
    static String type(Json json) {
        return json.get("type").asId().path();
    }

    static IllegalStateException notValidated(Json json) {
        return new IllegalStateException(json.at() + " has a type that validation should have refused");
    }

    static <E extends Enum<E>> E word(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }

    static <E extends Enum<E>> E word(Json owner, String key, E absent) {
        return owner.find(key)
                .map(json -> word(absent.getDeclaringClass(), json.asString()))
                .orElse(absent);
    }

    static boolean flag(Json owner, String key) {
        return owner.find(key).map(Json::asBoolean).orElse(false);
    }

    static int intOr(Json owner, String key, int absent) {
        return owner.find(key).map(Json::asInt).orElse(absent);
    }

    static <T> List<T> list(Json json, Function<Json, T> item) {
        List<T> items = new ArrayList<>();
        for (Json each : json.asList()) {
            items.add(item.apply(each));
        }
        return List.copyOf(items);
    }

    static <T> List<Weighted<T>> weighted(Json json, String key, Function<Json, T> data) {
        return list(
                json,
                entry -> new Weighted<>(
                        data.apply(entry.get(key)), entry.get("weight").asInt()));
    }

    static Ref ref(Json json) {
        return new Ref(json.at(), json.asId());
    }

    static <T> Holder<T> holder(Json json, Function<Json, T> inline) {
        return json instanceof Json.Str
                ? new Holder.Named<>(json.at(), json.asId())
                : new Holder.Inline<>(json.at(), inline.apply(json));
    }

    static <T> HolderSet<T> holderSet(Json json, Function<Json, T> inline) {
        if (json instanceof Json.Str text && text.value().startsWith("#")) {
            return new HolderSet.Tag<>(json.at(), Id.of(text.value().substring(1)));
        }
        return new HolderSet.Listed<>(
                json.at(),
                json instanceof Json.Arr ? list(json, item -> holder(item, inline)) : List.of(holder(json, inline)));
    }

    static HolderSet<Biome> biomes(Json json) {
        return holderSet(json, ModelDecoder::biome);
    }

    /** A property that the block lacks, or a value that the property lacks, leaves the default, as in the game. */
    public static BlockState blockState(Json json, Catalogue catalogue) {
        Id block = (json instanceof Json.Str ? json : json.get("id")).asId();
        SortedMap<String, String> properties = new TreeMap<>();
        catalogue
                .properties(block)
                .forEach((name, property) -> properties.put(
                        name,
                        json.find("properties")
                                .flatMap(given -> given.find(name))
                                .filter(Json.Str.class::isInstance)
                                .map(value -> plainInt(value.asString()))
                                .filter(property.values()::contains)
                                .orElse(property.defaultValue())));
        return new BlockState(block, Collections.unmodifiableSortedMap(properties));
    }

    /** The game parses an int property, so that "03" and "+3" mean 3. */
    private static String plainInt(String text) {
        try {
            return Integer.toString(Integer.parseInt(text));
        } catch (NumberFormatException notAnInt) {
            return text;
        }
    }

    public static VerticalAnchor anchor(Json json) {
        return findAnchor(json).orElseThrow(() -> notValidated(json));
    }

    static Optional<VerticalAnchor> findAnchor(Json json) {
        for (VerticalAnchor.Base base : VerticalAnchor.Base.values()) {
            Optional<Json> offset = json.find(base.name().toLowerCase(Locale.ROOT));
            if (offset.isPresent() && offset.get() instanceof Json.Num) {
                return Optional.of(
                        new VerticalAnchor(json.at(), base, offset.get().asInt()));
            }
        }
        return Optional.empty();
    }

    static ClimateRange climateRange(Json json) {
        if (json instanceof Json.Arr ends) {
            return ClimateRange.of(
                    ends.items().get(0).asFloat(), ends.items().get(1).asFloat());
        }
        return json instanceof Json.Num
                ? ClimateRange.of(json.asFloat(), json.asFloat())
                : ClimateRange.of(json.get("min").asFloat(), json.get("max").asFloat());
    }
}
