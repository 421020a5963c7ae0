package io.github.worldlint.schema.decode;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.RuleTest;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.model.feature.WrittenState;
import io.github.worldlint.schema.release.Catalogue;
import java.util.List;

/** Decodes what tests or chooses a block: predicates, rule tests and state providers. */
record BlockDecoder(Catalogue catalogue) {
    BlockPredicate predicate(Json json) {
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, BlockPredicate.Unknown::new);
        }
        Location at = json.at();
        return switch (Values.type(json)) {
            case "true" -> new BlockPredicate.True(at);
            case "not" -> new BlockPredicate.Not(at, predicate(json.get("predicate")));
            case "all_of" -> new BlockPredicate.AllOf(at, Values.list(json.get("predicates"), this::predicate));
            case "any_of" -> new BlockPredicate.AnyOf(at, Values.list(json.get("predicates"), this::predicate));
            case "solid" -> new BlockPredicate.Solid(at, offset(json));
            case "replaceable" -> new BlockPredicate.Replaceable(at, offset(json));
            case "inside_world_bounds" -> new BlockPredicate.InsideWorldBounds(at, offset(json));
            case "unobstructed" -> new BlockPredicate.Unobstructed(at, offset(json));
            case "matching_blocks" ->
                new BlockPredicate.MatchingBlocks(at, offset(json), Values.ids(json.get("blocks")));
            case "matching_block_tag" ->
                new BlockPredicate.MatchingBlocks(
                        at,
                        offset(json),
                        new HolderSet.Tag<>(
                                json.get("tag").at(), json.get("tag").asId()));
            case "matching_fluids" ->
                new BlockPredicate.MatchingFluids(at, offset(json), Values.ids(json.get("fluids")), fluidState(json));
            case "below_heightmap" -> new BlockPredicate.BelowHeightmap(at, Values.heightmap(json.get("heightmap")));
            case "matching_biomes" -> new BlockPredicate.MatchingBiomes(at, Values.biomes(json.get("biomes")));
            case "has_sturdy_face" ->
                new BlockPredicate.HasSturdyFace(at, offset(json), direction(json.get("direction")));
            case "would_survive" -> new BlockPredicate.WouldSurvive(at, offset(json), state(json.get("state")));
            case "height_range" ->
                new BlockPredicate.HeightRange(
                        at, Values.anchor(json.get("min_inclusive")), Values.anchor(json.get("max_inclusive")));
            case "volume_match" ->
                new BlockPredicate.VolumeMatch(
                        at,
                        Values.coordinates(json.get("min")),
                        Values.coordinates(json.get("max")),
                        predicate(json.get("match")));
            default -> throw Values.notValidated(json);
        };
    }

    private List<BlockPredicate.FluidProperty> fluidState(Json predicate) {
        if (!catalogue.mechanics().hasOneIdPerFluid()) {
            return List.of();
        }
        return Values.members(Values.part(predicate, "state")).stream()
                .map(member -> {
                    Json range = member.value();
                    return range instanceof Json.Obj
                            ? new BlockPredicate.FluidProperty(
                                    member.key(),
                                    range.find("min").map(BlockDecoder::rank).orElse(0),
                                    range.find("max").map(BlockDecoder::rank).orElse(Integer.MAX_VALUE))
                            : new BlockPredicate.FluidProperty(member.key(), rank(range), rank(range));
                })
                .toList();
    }

    /** Below 0 for what is no value of any fluid property. */
    private static int rank(Json value) {
        String text = value instanceof Json.Str
                ? value.asString()
                : value instanceof Json.Bool ? String.valueOf(value.asBoolean()) : String.valueOf(value.asInt());
        return text.matches("\\d{1,9}")
                ? Integer.parseInt(text)
                : List.of("false", "true").indexOf(text);
    }

    RuleTest test(Json json) {
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, RuleTest.Unknown::new);
        }
        Location at = json.at();
        return switch (json.get("predicate_type").asId().path()) {
            case "always_true" -> new RuleTest.AlwaysTrue(at);
            case "block_match" -> new RuleTest.BlockMatch(at, Values.ref(json.get("block")), null);
            case "random_block_match" ->
                new RuleTest.BlockMatch(
                        at,
                        Values.ref(json.get("block")),
                        json.get("probability").asFloat());
            case "blockstate_match" -> new RuleTest.StateMatch(at, state(json.get("block_state")), null);
            case "random_blockstate_match" ->
                new RuleTest.StateMatch(
                        at,
                        state(json.get("block_state")),
                        json.get("probability").asFloat());
            case "tag_match" -> new RuleTest.TagMatch(at, Values.ref(json.get("tag")));
            case "height_match" ->
                new RuleTest.HeightMatch(
                        at,
                        json.get("min_inclusive").asInt(),
                        json.get("max_inclusive").asInt());
            case "all_of" -> new RuleTest.AllOf(at, Values.list(json.get("rules"), this::test));
            case "any_of" -> new RuleTest.AnyOf(at, Values.list(json.get("rules"), this::test));
            case "not" -> new RuleTest.Not(at, test(json.get("rule")));
            default -> throw Values.notValidated(json);
        };
    }

    StateProvider provider(Json json) {
        if (json instanceof Json.Unknown unknown) {
            return NodeDecoder.unknown(unknown, catalogue, StateProvider.Unknown::new);
        }
        Location at = json.at();
        if (json instanceof Json.Str) {
            return new StateProvider.Reference(at, json.asId());
        } else if (json.find("id").isPresent()) {
            return new StateProvider.Simple(at, state(json));
        }
        return switch (Values.type(json)) {
            case "simple" -> new StateProvider.Simple(at, state(json.get("state")));
            case "weighted" ->
                new StateProvider.WeightedStates(at, Values.weighted(json.get("entries"), "data", this::state));
            case "rotated" ->
                new StateProvider.Rotated(
                        at, provider(json.get("state")), Values.optional(json, "direction", BlockDecoder::direction));
            case "randomized_int" ->
                new StateProvider.RandomizedInt(
                        at,
                        provider(json.get("source")),
                        json.get("property").asString(),
                        ProviderDecoder.ints(json.get("values")));
            case "rule_based" ->
                new StateProvider.RuleBased(
                        at,
                        Values.list(
                                json.get("rules"),
                                rule -> new StateProvider.Case(
                                        predicate(rule.get("if_true")), provider(rule.get("then")))),
                        Values.optional(json, "fallback", this::provider));
            case "random_block" -> new StateProvider.RandomBlock(at, Values.ids(json.get("blocks")));
            case "copy_properties" -> new StateProvider.CopyProperties(at, provider(json.get("source")));
            case "noise" -> new StateProvider.Noise(at, noiseField(json, ""), states(json.get("states")));
            case "dual_noise" ->
                new StateProvider.DualNoise(
                        at,
                        noiseField(json, ""),
                        noiseField(json, "slow_"),
                        end(json.get("variety"), 0, "min_inclusive"),
                        end(json.get("variety"), 1, "max_inclusive"),
                        states(json.get("states")));
            case "noise_threshold" ->
                new StateProvider.NoiseThreshold(
                        at,
                        noiseField(json, ""),
                        json.get("threshold").asFloat(),
                        json.get("high_chance").asFloat(),
                        state(json.get("default_state")),
                        states(json.get("low_states")),
                        states(json.get("high_states")));
            default -> throw Values.notValidated(json);
        };
    }

    WrittenState state(Json json) {
        return new WrittenState(json.at(), Values.blockState(json, catalogue));
    }

    List<WrittenState> states(Json json) {
        return Values.list(json, this::state);
    }

    private static Coordinates offset(Json json) {
        return json.find("offset").map(Values::coordinates).orElse(Coordinates.ZERO);
    }

    private static Direction direction(Json json) {
        return Values.word(Direction.class, json.asString());
    }

    private static StateProvider.NoiseField noiseField(Json json, String prefix) {
        return new StateProvider.NoiseField(
                json.get("seed").asLong(),
                DensityDecoder.noise(json.get(prefix + "noise")),
                json.get(prefix + "scale").asFloat());
    }

    /** One end of a range that is a number, a pair or an object. */
    private static int end(Json range, int index, String key) {
        return (range instanceof Json.Arr pair
                        ? pair.items().get(index)
                        : range.find(key).orElse(range))
                .asInt();
    }
}
