package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.FloatProvider;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.model.feature.WrittenState;
import io.github.worldlint.schema.model.structure.ProcessorList;
import io.github.worldlint.schema.release.Catalogue;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a feature, or of an object inside one. */
record FeatureFields(Json json, Catalogue catalogue) {
    Location at() {
        return json.at();
    }

    String type() {
        return Values.type(json);
    }

    boolean has(String key) {
        return json.find(key).isPresent();
    }

    FeatureFields in(String key) {
        return new FeatureFields(json.get(key), catalogue);
    }

    <T> List<T> each(String key, Function<FeatureFields, T> item) {
        return Values.list(json.get(key), each -> item.apply(new FeatureFields(each, catalogue)));
    }

    int integer(String key) {
        return json.get(key).asInt();
    }

    int integer(String key, int absent) {
        return Values.intOr(json, key, absent);
    }

    float chance(String key) {
        return json.get(key).asFloat();
    }

    float chance(String key, float absent) {
        return json.find(key).map(Json::asFloat).orElse(absent);
    }

    double number(String key, double absent) {
        return json.find(key).map(Json::asDouble).orElse(absent);
    }

    boolean flag(String key) {
        return Values.flag(json, key);
    }

    boolean flag(String key, boolean absent) {
        return json.find(key).map(Json::asBoolean).orElse(absent);
    }

    IntProvider ints(String key) {
        return ProviderDecoder.ints(json.get(key));
    }

    /** Uniform between two ends if it is absent. */
    IntProvider ints(String key, int min, int max) {
        return has(key) ? ints(key) : new IntProvider.Uniform(at(), min, max);
    }

    FloatProvider floats(String key) {
        return ProviderDecoder.floats(json.get(key));
    }

    Direction direction(String key) {
        return Direction.of(json.get(key).asString());
    }

    @Nullable
    Coordinates position(String key) {
        return Values.optional(json, key, Values::coordinates);
    }

    HolderSet<Id> blocks(String key) {
        return Values.ids(json.get(key));
    }

    WrittenState state(String key) {
        return new BlockDecoder(catalogue).state(json.get(key));
    }

    StateProvider provider(String key) {
        return new BlockDecoder(catalogue).provider(json.get(key));
    }

    BlockPredicate predicate(String key) {
        return new BlockDecoder(catalogue).predicate(json.get(key));
    }

    Holder<PlacedFeature> placed(String key) {
        return new FeatureDecoder(catalogue).nested(json.get(key));
    }

    Holder<ProcessorList> processors(String key) {
        return Values.holder(json.get(key), new PoolDecoder(catalogue)::processors);
    }
}
