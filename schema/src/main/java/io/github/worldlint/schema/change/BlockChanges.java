package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V1_21_5;
import static io.github.worldlint.schema.Release.V26_1;
import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import java.util.List;
import java.util.stream.Stream;

/** Changes to block states, their providers and the tests on blocks. */
final class BlockChanges {
    private static final Change NAME = Change.in(V26_3)
            .renames("Name", "id", "Properties", "properties")
            .oldKeys("Name")
            .newKeys("id")
            .opaque()
            .edit((state, port) -> state.rename("Name", "id").rename("Properties", "properties"));

    private static final Change PROPERTIES =
            Change.in(V26_3).renames("Properties", "properties").silent("the block keeps its default state");

    private static final Change CREAKING_HEART = Change.in(V1_21_5)
            .oldKeys("properties.active")
            .newKeys("properties.creaking_heart_state")
            .when(state -> Nodes.name(state, "id").equals("creaking_heart"))
            .silent("the heart is uprooted")
            .harmlessWhen(
                    state -> !Nodes.name(state.get("properties"), "active").equals("true"))
            .notLowered()
            .say("Write `creaking_heart_state`: uprooted, dormant or awake.")
            .edit((state, port) -> state.edit("properties", properties -> {
                String now = Nodes.name(properties.json(), "active").equals("true") ? "awake" : "uprooted";
                properties.splice("active", Draft.object().put("creaking_heart_state", now));
            }));

    static final List<Change> STATES = List.of(NAME, PROPERTIES, CREAKING_HEART);

    static final List<Change> PROVIDERS = List.of(
            NAME,
            PROPERTIES,
            CREAKING_HEART,
            Change.in(V26_1)
                    .oldKeys("rules", "fallback")
                    .when(provider -> provider.find("type").isEmpty()
                            && provider.find("id").isEmpty())
                    .opaque()
                    .say("Add the type `minecraft:rule_based`.")
                    .sayEarlier("Add the type `minecraft:rule_based_state_provider`.")
                    .replace((provider, port) ->
                            Nodes.items(provider.json(), "rules").isEmpty() && provider.has("fallback")
                                    ? Draft.of(port.ported(
                                                    NodeKind.BLOCK_STATE_PROVIDER,
                                                    provider.json().get("fallback")))
                                            .supply(provider.remove("rules", "fallback"))
                                            .json()
                                    : Draft.typed("rule_based").supply(provider).json()),
            Change.in(V26_3).renamesType("simple_state_provider", "simple"),
            Change.in(V26_3).renamesType("weighted_state_provider", "weighted"),
            Change.in(V26_3).renamesType("noise_provider", "noise"),
            Change.in(V26_3).renamesType("dual_noise_provider", "dual_noise"),
            Change.in(V26_3).renamesType("noise_threshold_provider", "noise_threshold"),
            Change.in(V26_3).renamesType("randomized_int_state_provider", "randomized_int"),
            Change.in(V26_3).renamesType("rule_based_state_provider", "rule_based"),
            Change.in(V26_3)
                    .oldType("rotated_block_provider")
                    .say("Write the type `minecraft:rotated`, whose `state` is a provider such as {\"id\": ...}.")
                    .edit(BlockChanges::rotate)
                    .porting(BlockChanges::portRotated),
            Change.inSnapshots().renamesType("random_block_provider", "random_block"),
            Change.inSnapshots()
                    .oldType("copy_properties_provider")
                    .say("Write the type `minecraft:copy_properties`, with `source`.")
                    .edit((provider, port) ->
                            provider.retype("copy_properties").rename("source_block_state_provider", "source")));

    static final List<Change> PREDICATES = List.of(keepsTuff("type", "matching_block_tag", "predicates"));
    static final List<Change> RULE_TESTS = List.of(keepsTuff("predicate_type", "tag_match", "rules"));

    private BlockChanges() {}

    /** A provider that yields a block only where a predicate holds. */
    static Draft onlyWhere(Draft predicate, Json provider) {
        return Draft.typed("rule_based")
                .put(
                        "rules",
                        Nodes.list(Draft.object().put("if_true", predicate).put("then", provider)));
    }

    static Draft inTag(String tag) {
        return Draft.typed("matching_block_tag").put("tag", Nodes.vanillaId(tag));
    }

    static Draft not(Draft predicate) {
        return Draft.typed("not").put("predicate", predicate);
    }

    /** A test for one of the tags that took over from the game's code in 26.1, or for what that code tested. */
    static Draft inGroundTag(String tag, LocalPort port) {
        if (!port.target().isBefore(V26_1)) {
            return inTag(tag);
        }
        Draft dirt = inTag("dirt");
        return switch (tag) {
            case "beneath_tree_podzol_replaceable" -> dirt;
            case "cannot_replace_below_tree_trunk" -> joined("all_of", dirt, not(isBlock("grass_block", "mycelium")));
            case "forest_rock_can_place_on" -> joined("any_of", dirt, inTag("base_stone_overworld"));
            case "ice_spike_replaceable" -> joined("any_of", dirt, isBlock("snow_block", "ice"));
            case "huge_red_mushroom_can_place_on", "huge_brown_mushroom_can_place_on" ->
                joined("any_of", dirt, inTag("mushroom_grow_block"));
            default -> throw new IllegalArgumentException(tag);
        };
    }

    private static Draft joined(String type, Draft... predicates) {
        return Draft.typed(type).put("predicates", Nodes.list(predicates));
    }

    private static Draft isBlock(String... blocks) {
        return Draft.typed("matching_blocks")
                .put(
                        "blocks",
                        Nodes.list(Stream.of(blocks).map(Nodes::vanillaId).toList()));
    }

    private static void rotate(Draft provider, LocalPort port) {
        provider.retype("rotated").find("state").ifPresent(old -> {
            // The old provider took only the block from its state.
            Json state = port.ported(NodeKind.BLOCK_STATE, old);
            provider.put(
                    "state",
                    Draft.of(state).put("id", state.find("id").orElse(state)).remove("properties"));
        });
    }

    private static void portRotated(Draft provider, Port port) {
        Location written = provider.find("state").map(Json::at).orElse(provider.at());
        rotate(provider, port);
        if (Nodes.find(provider.json(), "state.id")
                .flatMap(Json::findId)
                .filter(id -> Catalogue.of(port.target()).properties(id).containsKey("facing"))
                .isPresent()) {
            port.note(
                    written,
                    "The `rotated` provider now also turns `facing`, which this block has.",
                    "Use a `simple` provider if it should always face one way.");
        }
    }

    private static Change keepsTuff(String discriminator, String type, String operands) {
        Id tuff = OldIds.HEIGHT_SPECIFIC_ORES.id();
        return Change.in(V26_3)
                .lookalike()
                .when(test -> Nodes.name(test, discriminator).equals(type)
                        && Nodes.name(test, "tag")
                                .equals(OldIds.DEEPSLATE_ORES.id().path())
                        && !test.at().file().text().contains(tuff.path()))
                .say("Also match #" + tuff + ", to which " + OldIds.DEEPSLATE_ORES + " lost tuff.")
                .portingTo((test, port) -> {
                    Json deepslate = test.json();
                    Json both = Draft.object()
                            .put(discriminator, Nodes.vanillaId("any_of"))
                            .put(
                                    operands,
                                    Nodes.list(List.of(
                                            deepslate,
                                            test.put("tag", tuff.toString()).json())))
                            .json();
                    return port.finished(both);
                });
    }
}
