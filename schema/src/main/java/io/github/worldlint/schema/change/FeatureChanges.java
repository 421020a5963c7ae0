package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V26_1;
import static io.github.worldlint.schema.Release.V26_2;
import static io.github.worldlint.schema.Release.V26_3;
import static io.github.worldlint.schema.change.BlockChanges.inGroundTag;
import static io.github.worldlint.schema.change.BlockChanges.inTag;
import static io.github.worldlint.schema.change.BlockChanges.not;
import static io.github.worldlint.schema.change.BlockChanges.onlyWhere;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes to the fields and names of features. {@code config} is lifted first, so the others see one object. */
final class FeatureChanges {
    private static final String BELOW_TRUNK = "below_trunk_provider";

    private static final int WIDEST_DRIPSTONE = 16;

    private static final List<Change> FIELDS = List.of(
            liftConfig(),
            Change.in(V26_1)
                    .ofType("tree")
                    .oldKeys("dirt_provider", "force_dirt")
                    .newKeys(BELOW_TRUNK)
                    .say("Write `below_trunk_provider` in place of dirt_provider and force_dirt. For plain dirt that is"
                            + " \"minecraft:soil_beneath_tree\".")
                    .sayEarlier("Write `below_trunk_provider` in place of dirt_provider and force_dirt: a"
                            + " `rule_based_state_provider`, as in the feature minecraft:oak.")
                    .silentUntil(V26_1, "plain dirt is put under the trunk")
                    .harmlessWhen(tree -> !Nodes.isTrue(tree, "force_dirt")
                            && Nodes.find(tree, "dirt_provider.state.Name")
                                    .map(Nodes::name)
                                    .orElse("")
                                    .equals("dirt"))
                    .fixWhen(tree -> tree.find("dirt_provider").isPresent()
                            || tree.find(BELOW_TRUNK).isPresent())
                    .edit(FeatureChanges::replaceDirt),
            Change.in(V26_2)
                    .ofType("tree")
                    .lacking(BELOW_TRUNK)
                    .say("Add `" + BELOW_TRUNK + "`.")
                    .edit((tree, port) -> tree.put(
                            BELOW_TRUNK,
                            soil(
                                    Draft.typed("simple")
                                            .put("state", Nodes.vanillaId("dirt"))
                                            .json(),
                                    true,
                                    port))),
            Change.in(V26_1)
                    .oldType("forest_rock")
                    .say("Write the type `minecraft:block_blob`, with `can_place_on`.")
                    .edit((feature, port) -> feature.retype("block_blob")
                            .supply(Draft.object().put("can_place_on", inGroundTag("forest_rock_can_place_on", port)))),
            Change.in(V26_1)
                    .oldType("ice_spike")
                    .say("Write the type `minecraft:spike`, with `state`, `can_place_on` and `can_replace`.")
                    .edit((feature, port) -> feature.retype("spike")
                            .supply(Draft.object()
                                    .put("state", Nodes.vanillaId("packed_ice"))
                                    .put(
                                            "can_place_on",
                                            Draft.typed("matching_blocks").put("blocks", Nodes.vanillaId("snow_block")))
                                    .put("can_replace", inGroundTag("ice_spike_replaceable", port)))),
            mushroom("huge_red_mushroom"),
            mushroom("huge_brown_mushroom"),
            speleothem("pointed_dripstone", "speleothem"),
            Change.in(V26_2)
                    .ofType("speleothem")
                    .renames("chance_of_taller_dripstone", "chance_of_taller_generation")
                    .silent("the default chance is used")
                    .harmlessWhen(Nodes.equalTo("chance_of_taller_dripstone", 0.2)),
            speleothem("dripstone_cluster", "speleothem_cluster"),
            Change.in(V26_2)
                    .ofType("speleothem_cluster")
                    .renames(
                            "dripstone_block_layer_thickness",
                            "speleothem_block_layer_thickness",
                            "chance_of_dripstone_column_at_max_distance_from_center",
                            "chance_of_speleothem_at_max_distance_from_center",
                            "max_distance_from_edge_affecting_chance_of_dripstone_column",
                            "max_distance_from_edge_affecting_chance_of_speleothem"),
            Change.in(V26_2)
                    .ofType("large_dripstone")
                    .lacking("replaceable_blocks")
                    .say("Add `replaceable_blocks`, and keep `column_radius` within 16.")
                    .edit((feature, port) -> limitDripstone(feature))
                    .lowering((feature, port) -> feature.supply(dripstoneGround())),
            adds(
                    V26_2,
                    Draft.object()
                            .put("can_place_feature", Draft.typed("true"))
                            .put("can_replace_with_air_or_fluid", not(inTag("features_cannot_replace")))
                            .put("can_replace_with_barrier", not(inTag("lava_pool_stone_cannot_replace"))),
                    "lake"),
            adds(V26_2, Draft.object().put("level_test_distance", 0).put("max_level_deviation", 0), "root_system"),
            adds(V26_2, Draft.object().put("block", Nodes.vanillaId("glow_lichen")), "multiface_growth"));

    static final List<Change> FEATURES =
            Stream.concat(FIELDS.stream(), ComposedFeatures.ALL.stream()).toList();

    static final List<Change> DECORATORS = List.of(Change.in(V26_1)
            .ofType("alter_ground")
            .lookalike()
            .when(decorator -> decorator
                    .find("provider")
                    .filter(provider -> provider instanceof Json.Obj
                            && !Nodes.type(provider).startsWith("rule_based"))
                    .isPresent())
            .say("Make the provider test the ground, as the decorator used to.")
            .edit((decorator, port) -> decorator.put(
                    "provider",
                    onlyWhere(
                            inGroundTag("beneath_tree_podzol_replaceable", port),
                            decorator.json().get("provider")))));

    private FeatureChanges() {}

    /** Features and carvers both lost this wrapper. */
    static Change liftConfig() {
        return Change.in(V26_3)
                .oldKeys("config")
                .when(node -> node.get("config") instanceof Json.Obj)
                .supersededWhen(node -> node.get("config").asMap().isEmpty()
                        || node.get("config").asMap().keySet().stream()
                                .anyMatch(key -> !Json.isCommentKey(key)
                                        && node.find(key).isPresent()))
                .opaque()
                .say("Put the fields of `config` beside `type`.")
                .edit((node, port) -> {
                    Json config = node.json().get("config");
                    Draft fields = Draft.of(config);
                    // Both levels may hold a remark under one key.
                    config.asMap().keySet().stream()
                            .filter(key -> Json.isCommentKey(key) && node.has(key))
                            .forEach(key -> fields.rename(key, "_config_" + key));
                    node.splice("config", fields);
                });
    }

    /** Required fields whose values used to be fixed. */
    private static Change adds(Release since, Draft fields, String type) {
        Set<String> keys = fields.json().asMap().keySet();
        return Change.in(since)
                .ofType(type)
                .lacking(keys.toArray(String[]::new))
                .say("Add " + keys.stream().map(Change::quote).collect(Collectors.joining(", ")) + ".")
                .edit((feature, port) -> feature.supply(fields));
    }

    private static Change mushroom(String type) {
        return Change.in(V26_1)
                .ofType(type)
                .lacking("can_place_on")
                .say("Add `can_place_on`.")
                .edit((feature, port) -> feature.put("can_place_on", inGroundTag(type + "_can_place_on", port)));
    }

    private static Change speleothem(String from, String to) {
        return Change.in(V26_2)
                .oldType(from)
                .say("Write the type `minecraft:" + to
                        + "`, with `base_block`, `pointed_block` and `replaceable_blocks`.")
                .edit((feature, port) -> feature.retype(to)
                        .supply(Draft.object()
                                .put("base_block", Nodes.vanillaId("dripstone_block"))
                                .put("pointed_block", Nodes.vanillaId("pointed_dripstone")))
                        .supply(dripstoneGround()));
    }

    private static Draft dripstoneGround() {
        return Draft.object().put("replaceable_blocks", "#minecraft:dripstone_replaceable_blocks");
    }

    private static void replaceDirt(Draft tree, LocalPort port) {
        boolean forced = port.flag(tree.json(), "force_dirt");
        tree.remove("force_dirt").find("dirt_provider").ifPresent(old -> {
            Json dirt = port.ported(NodeKind.BLOCK_STATE_PROVIDER, old);
            boolean plain = Nodes.type(dirt).equals("simple")
                    && Nodes.find(dirt, "state.id").map(Nodes::name).orElse("").equals("dirt");
            Json below = forced ? dirt : soil(dirt, plain, port);
            tree.splice("dirt_provider", Draft.object().put(BELOW_TRUNK, below));
        });
    }

    /** A provider that spares ground which is soil already. Vanilla has a file for plain dirt from 26.3. */
    private static Json soil(Json provider, boolean isPlainDirt, LocalPort port) {
        return isPlainDirt && !port.target().isBefore(V26_3)
                ? Nodes.vanillaId("soil_beneath_tree")
                : onlyWhere(not(inGroundTag("cannot_replace_below_tree_trunk", port)), provider)
                        .json();
    }

    private static void limitDripstone(Draft feature) {
        feature.supply(dripstoneGround())
                .find("column_radius")
                .filter(radius -> greatest(radius) > WIDEST_DRIPSTONE)
                .ifPresent(radius -> feature.put(
                        "column_radius",
                        Draft.typed("clamped")
                                .put("source", radius)
                                .put(
                                        "min_inclusive",
                                        Math.min(WIDEST_DRIPSTONE, Nodes.integer(radius, "min_inclusive", 1)))
                                .put("max_inclusive", WIDEST_DRIPSTONE)));
    }

    private static double greatest(Json provider) {
        if (provider instanceof Json.Num) {
            return provider.asDouble();
        }
        return Stream.concat(
                        Stream.of("max_inclusive", "value", "data").flatMap(key -> provider.find(key).stream()),
                        Nodes.items(provider, "distribution").stream())
                .mapToDouble(FeatureChanges::greatest)
                .max()
                .orElse(0);
    }
}
