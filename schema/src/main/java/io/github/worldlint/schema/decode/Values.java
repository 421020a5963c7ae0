package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.Field;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.VerticalAnchor;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
        return known(owner, key)
                .map(json -> word(absent.getDeclaringClass(), json.asString()))
                .orElse(absent);
    }

    static boolean flag(Json owner, String key) {
        return known(owner, key).map(Json::asBoolean).orElse(false);
    }

    static int intOr(Json owner, String key, int absent) {
        return known(owner, key).map(Json::asInt).orElse(absent);
    }

    static <T> List<T> list(Json json, Function<Json, T> item) {
        List<T> items = new ArrayList<>();
        for (Json each : items(json)) {
            items.add(item.apply(each));
        }
        return List.copyOf(items);
    }

    /** An entry whose weight is at fault is left out. */
    static <T> List<Weighted<T>> weighted(Json json, String key, Function<Json, T> data) {
        List<Weighted<T>> entries = new ArrayList<>();
        for (Json entry : items(json)) {
            if (entry.find("weight").orElse(entry) instanceof Json.Num weight) {
                entries.add(new Weighted<>(data.apply(part(entry, key)), weight.asInt()));
            }
        }
        return List.copyOf(entries);
    }

    /** A required member. Where a faulty document lacks it, it is unknown. */
    static Json part(Json owner, String key) {
        return owner.find(key).orElseGet(() -> new Json.Unknown(owner.at(), false, List.of()));
    }

    /** None if it is no list. */
    static List<Json> items(Json json) {
        return json instanceof Json.Arr list ? list.items() : List.of();
    }

    /** None if it is no object. */
    static Collection<Json.Member> members(Json json) {
        return json instanceof Json.Obj object ? object.members().values() : List.of();
    }

    static <T> Field<T> field(Json owner, String key, Function<Json, T> decoder) {
        Json json = part(owner, key);
        return new Field<>(json.at(), json instanceof Json.Unknown ? null : decoder.apply(json));
    }

    /** Empty if it is absent or at fault. */
    static Optional<Json> known(Json owner, String key) {
        return owner.find(key).filter(json -> !(json instanceof Json.Unknown));
    }

    static <T> @Nullable T optional(Json owner, String key, Function<Json, T> decoder) {
        return owner.find(key).map(decoder).orElse(null);
    }

    /** Whether it is known at every depth. */
    static boolean isWhole(Json json) {
        return !(json instanceof Json.Unknown)
                && items(json).stream().allMatch(Values::isWhole)
                && members(json).stream().allMatch(member -> isWhole(member.value()));
    }

    static Heightmap heightmap(Json json) {
        return Heightmap.valueOf(json.asString());
    }

    /** A set of blocks or fluids. */
    static HolderSet<Id> ids(Json json) {
        return holderSet(json, Json::asId);
    }

    static Coordinates coordinates(Json json) {
        List<Json> axes = json.asList();
        return new Coordinates(
                axes.get(0).asInt(), axes.get(1).asInt(), axes.get(2).asInt());
    }

    static Ref ref(Json json) {
        return new Ref(json.at(), json.asId());
    }

    static <T> Holder<T> holder(Json json, Function<Json, T> inline) {
        if (json instanceof Json.Unknown unknown) {
            return new Holder.Unknown<>(json.at(), UnknownNodes.cause(unknown));
        }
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
        return holderSet(json, BiomeDecoder::biome);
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

    /** A value that only a library's code understands, as doubles, strings, booleans, lists and maps. */
    static Object plain(Json json) {
        if (json instanceof Json.Obj) {
            Map<String, Object> members = new TreeMap<>();
            json.asMap().keySet().forEach(key -> json.find(key).ifPresent(value -> members.put(key, plain(value))));
            return Collections.unmodifiableMap(members);
        } else if (json instanceof Json.Arr) {
            return list(json, Values::plain);
        } else if (json instanceof Json.Num) {
            return json.asDouble();
        }
        return json instanceof Json.Bool ? json.asBoolean() : json instanceof Json.Str ? json.asString() : "";
    }
}
