package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V26_1;
import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Feature types that gave way to compositions of general ones. The port copies vanilla's composition and keeps the moved
 * modifiers inside the feature, so that whatever uses the feature can stay as it is.
 */
final class ComposedFeatures {
    /** Builds a composition from vanilla's and the old fields. */
    private interface Composer {
        Json compose(Json old, Json model, Port port);
    }

    static final List<Change> ALL = List.of(
            Change.in(V26_1)
                    .oldType("random_patch", "flower", "no_bonemeal_flower")
                    .say(
                            "Use the inner feature directly. In the placed feature, add a `count` of the tries and an `offset`"
                                    + " with `trapezoid` spreads, then the inner placement.")
                    .sayEarlier(
                            "Use the inner feature directly. In the placed feature, add a `count` of the tries and a"
                                    + " `random_offset` with `trapezoid` spreads, then the inner placement.")
                    .guess()
                    .edit((patch, port) -> patch(patch, port, plant -> plant))
                    .porting((patch, port) -> patch(
                            patch,
                            port,
                            Nodes.type(patch.json()).equals("flower")
                                    ? plant -> growsFromBoneMeal(plant, port)
                                    : plant -> plant)),
            Change.in(V26_3)
                    .ofType("sculk_patch")
                    .oldKeys("catalyst_chance", "extra_rare_growths")
                    .silent("no catalysts or extra shriekers are placed")
                    .harmlessWhen(ComposedFeatures::hasNoExtras)
                    .fixWhen(ComposedFeatures::hasNoExtras)
                    .say("Place them with features of their own, as minecraft:sculk_patch_ancient_city does.")
                    .edit((patch, port) -> patch.remove("catalyst_chance", "extra_rare_growths"))
                    .notLowered()
                    .porting(ComposedFeatures::sculk),
            composed("basalt_columns", "small_basalt_columns", ComposedFeatures::basaltColumns, "height", "reach"),
            fixed("basalt_pillar", "basalt_pillar"),
            fixed("glowstone_blob", "glowstone_extra"),
            fixed("desert_well", "desert_well"),
            fixed("kelp", "kelp"),
            fixed("weeping_vines", "weeping_vines"),
            composed("seagrass", "seagrass_mid", ComposedFeatures::seagrass, "probability"),
            composed("sea_pickle", "sea_pickle", ComposedFeatures::seaPickle, "count"),
            composed(
                            "nether_forest_vegetation",
                            "nether_sprouts",
                            ComposedFeatures::netherVegetation,
                            "state_provider",
                            "spread_width",
                            "spread_height")
                    .lowering((feature, port) -> feature.find("state_provider")
                            .ifPresent(old ->
                                    feature.put("state_provider", port.ported(NodeKind.BLOCK_STATE_PROVIDER, old)))),
            composed(
                    "twisting_vines",
                    "twisting_vines",
                    ComposedFeatures::twistingVines,
                    "spread_width",
                    "spread_height",
                    "max_height"),
            composed("coral_mushroom", "warm_ocean_vegetation", (old, model, port) -> coral(model, "")),
            coralShape("coral_tree"),
            coralShape("coral_claw"));

    private ComposedFeatures() {}

    private static Change composed(String type, String model, Composer composer, String... fields) {
        return Change.in(V26_3)
                .oldType(type)
                .say("Compose it of general types, as the feature minecraft:" + model + " and its placed feature do.")
                .porting((feature, port) -> {
                    port.note(
                            feature.at(),
                            "The type `" + type + "` is gone. It was rebuilt from minecraft:" + model
                                    + ", which is alike but not the same.",
                            "Look at the result in the game.");
                    Json composition = composer.compose(feature.json(), port.vanilla(Registry.FEATURE, model), port);
                    feature.become(composition, List.of(fields));
                });
    }

    /** A type that had no fields. */
    private static Change fixed(String type, String id) {
        return composed(type, id, (old, model, port) -> carrying(model, moved(id, port)));
    }

    private static Change coralShape(String type) {
        return composed(type, "warm_ocean_vegetation", (old, model, port) -> coral(model, type))
                .when(feature -> feature.find("feature").isEmpty());
    }

    private static List<Json> moved(String id, Port port) {
        return new ArrayList<>(MovedModifiers.of(id).orElseThrow().modifiers(port));
    }

    private static Json carrying(Json feature, List<Json> modifiers) {
        return PlacementDrafts.overlay(
                PlacementDrafts.placed(feature, modifiers).json());
    }

    /** Bone meal now picks features by a tag, so the plant needs an id. */
    private static Json growsFromBoneMeal(Json plant, Port port) {
        Json id = plant instanceof Json.Str
                ? plant
                : Nodes.text(port.create(Registry.FEATURE, "plant", plant).toString());
        id.findId().ifPresent(member -> port.addToTag(MovedModifiers.BONE_MEAL, member));
        return id;
    }

    private static void patch(Draft patch, LocalPort port, UnaryOperator<Json> finishPlant) {
        Json old = patch.json();
        Json inner = old.find("feature")
                .map(placed -> port.ported(NodeKind.PLACED_FEATURE, placed))
                .orElse(old);
        if (!(inner instanceof Json.Str)
                && (Nodes.untouched(inner, old) || inner.find("feature").isEmpty())) {
            port.note(
                    old.at(),
                    "This patch has no placed feature in `feature`, so it was left as it is.",
                    "Mend it and port again.");
            return;
        }
        Json plant =
                finishPlant.apply(inner instanceof Json.Str ? PlacementDrafts.overlay(inner) : inner.get("feature"));
        List<Json> modifiers = PlacementDrafts.spread(
                port.integer(old, "tries", 1, 128),
                port.integer(old, "xz_spread", 0, 7),
                port.integer(old, "y_spread", 0, 3),
                old.at(),
                port);
        modifiers.addAll(Nodes.items(inner, "placement"));
        Json placed = Draft.of(inner)
                .put("feature", plant)
                .put("placement", Nodes.list(modifiers))
                .json();
        patch.retype("overlay")
                .remove("tries", "xz_spread", "y_spread")
                .splice("feature", Draft.object().put("features", Nodes.list(List.of(port.finished(placed)))));
    }

    private static boolean hasNoExtras(Json sculk) {
        return Stream.of("catalyst_chance", "extra_rare_growths")
                .allMatch(key ->
                        sculk.find(key).isEmpty() || Nodes.equalTo(key, 0).test(sculk));
    }

    private static void sculk(Draft feature, Port port) {
        Json chance = feature.take("catalyst_chance").orElse(Nodes.whole(0));
        Json growths = feature.take("extra_rare_growths").orElse(Nodes.whole(0));
        Json patch = feature.json();
        Json model = port.vanilla(Registry.FEATURE, "sculk_patch_ancient_city");
        model = Nodes.editAll(model, "random_chance", filter -> filter.put("chance", chance));
        model = Nodes.editAll(model, "count", count -> count.put("count", growths));
        model = Nodes.editAll(model, "sculk_patch", vanillas -> Draft.of(patch));
        feature.become(model, List.copyOf(patch.asMap().keySet()));
    }

    private static Json basaltColumns(Json old, Json model, Port port) {
        return Nodes.editAll(model, "stepped_column_cluster", cluster -> {
            old.find("height").ifPresent(height -> cluster.put("height", height));
            old.find("reach").ifPresent(reach -> cluster.put("column_reach", reach));
            return cluster;
        });
    }

    private static Json seagrass(Json old, Json model, Port port) {
        long tall = Math.round(100 * port.number(old, "probability", 0, 0));
        List<Json> entries = Nodes.items(model, "features");
        Json weighted = Nodes.list(
                Draft.of(entries.get(0)).put("weight", tall),
                Draft.of(entries.get(1)).put("weight", 100 - tall));
        return carrying(Draft.of(model).put("features", weighted).json(), moved("seagrass_mid", port));
    }

    private static Json seaPickle(Json old, Json model, Port port) {
        List<Json> modifiers = moved("sea_pickle", port);
        old.find("count").ifPresent(count -> modifiers.set(0, PlacementDrafts.count(count)));
        return carrying(model, modifiers);
    }

    private static Json netherVegetation(Json old, Json model, Port port) {
        int width = port.integer(old, "spread_width", 1, 1);
        int height = port.integer(old, "spread_height", 1, 1);
        Draft plant = Draft.of(model);
        old.find("state_provider").ifPresent(provider -> plant.put("to_place", provider));
        List<Json> spread = PlacementDrafts.spread((long) width * width, width - 1, height - 1, old.at(), port);
        return carrying(plant.json(), respread(moved("nether_sprouts", port), spread));
    }

    private static Json twistingVines(Json old, Json model, Port port) {
        int width = port.integer(old, "spread_width", 1, 1);
        int tallest = port.integer(old, "max_height", 1, 8);
        // Vanilla's stems, for a height of 8, end at 7 blocks or, when doubled, at 15.
        Json vine = Nodes.editAll(model, "uniform", range -> switch (Nodes.integer(range.json(), "max_inclusive", 0)) {
            case 7 -> range.put("max_inclusive", tallest - 1L);
            case 15 -> range.put("max_inclusive", 2L * tallest - 1);
            default -> range;
        });
        List<Json> scatter = PlacementDrafts.scatter(
                (long) width * width,
                width,
                port.integer(old, "spread_height", 1, 1),
                k -> PlacementDrafts.uniform(Nodes.whole(-k), Nodes.whole(k)),
                old.at(),
                port);
        return carrying(vine, respread(moved("twisting_vines", port), scatter));
    }

    /** Replaces the count and the offset that follow the opening filter. */
    private static List<Json> respread(List<Json> modifiers, List<Json> spread) {
        modifiers.subList(1, 3).clear();
        modifiers.addAll(1, spread);
        return modifiers;
    }

    /** Vanilla's choice of corals, narrowed to one shape in every colour. Mushrooms are the entries of no type. */
    private static Json coral(Json model, String type) {
        List<Json> shapes = Nodes.items(model, "features").stream()
                .filter(entry -> Nodes.type(entry.get("feature")).equals(type))
                .toList();
        return Draft.of(model).put("features", Nodes.list(shapes)).json();
    }
}
