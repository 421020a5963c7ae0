package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V1_21_11;
import static io.github.worldlint.schema.Release.V1_21_6;
import static io.github.worldlint.schema.Release.V26_1;
import static io.github.worldlint.schema.Release.V26_3;
import static io.github.worldlint.schema.change.AttributeChanges.supply;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.function.Predicate;

/** Changes to dimension types and timelines. */
final class DimensionTypeChanges {
    private static final String OVERWORLD = "overworld";
    private static final String NETHER = "the_nether";
    private static final String END = "the_end";
    private static final String BED_RULE = "gameplay/bed_rule";
    private static final String DRIPSTONE = "visual/default_dripstone_particle";
    private static final String STRAW_BED_RULE = "gameplay/straw_bed_rule";

    static final List<Change> TYPES = List.of(
            Change.in(V1_21_11)
                    .lookalike()
                    .when(type -> type.find("bed_works").isPresent()
                            && type.find("effects").isEmpty()
                            && type.find("timelines").isEmpty())
                    .say("Give it the overworld's sky and day cycle, which used to be the default.")
                    .porting(DimensionTypeChanges::replaceEffects),
            Change.in(V1_21_11)
                    .oldKeys("effects")
                    .newKeys("timelines")
                    .supersededWhen(type -> type.find("timelines").isPresent()
                            && (type.find("skybox").isPresent()
                                    || Nodes.name(type, "effects").equals(OVERWORLD)))
                    .silent("the dimension loses its sky and its day cycle")
                    .say("Write `timelines`, `skybox`, `cardinal_light` and the visual attributes, as in the vanilla"
                            + " dimension type of that name.")
                    .porting(DimensionTypeChanges::replaceEffects),
            field("ultrawarm", "gameplay/water_evaporates", false)
                    .say("Remove it. For true, set the attributes minecraft:gameplay/water_evaporates and"
                            + " minecraft:gameplay/fast_lava.")
                    .edit((type, port) -> {
                        if (takeFlag(type, "ultrawarm", port)) {
                            supply(type, "gameplay/water_evaporates", true);
                            supply(type, "gameplay/fast_lava", true);
                            supply(
                                    type,
                                    DRIPSTONE,
                                    Draft.typed("dripping_dripstone_lava").json());
                        }
                    }),
            field("piglin_safe", "gameplay/piglins_zombify", false)
                    .say("Set the attribute minecraft:gameplay/piglins_zombify to its opposite.")
                    .edit((type, port) ->
                            supply(type, "gameplay/piglins_zombify", !takeFlag(type, "piglin_safe", port))),
            flag("has_raids", "gameplay/can_start_raid", true),
            flag("respawn_anchor_works", "gameplay/respawn_anchor_works", false),
            flag("natural", "gameplay/nether_portal_spawns_piglin", false)
                    // Most of what it meant now comes from the timelines.
                    .harmlessWhen(
                            type -> !Nodes.isTrue(type, "natural")
                                    || type.find("timelines").isPresent(),
                            "takes the day cycle from `timelines`, and piglins at portals from the attribute"
                                    + " minecraft:gameplay/nether_portal_spawns_piglin"),
            field("bed_works", BED_RULE, true)
                    .say("Write the attribute minecraft:" + BED_RULE + ", as the overworld or the Nether does.")
                    .edit(DimensionTypeChanges::replaceBedFlag)
                    .porting((type, port) -> copyAttributes(
                            type, takeFlag(type, "bed_works", port) ? OVERWORLD : NETHER, BED_RULE::equals, port)),
            field("cloud_height", "visual/cloud_height")
                    .say("Write the attributes minecraft:visual/cloud_height and minecraft:visual/cloud_color, without"
                            + " which no clouds show.")
                    .edit((type, port) -> {
                        int height = port.integer(type.json(), "cloud_height", Integer.MIN_VALUE, 192);
                        supply(
                                type.remove("cloud_height"),
                                "visual/cloud_height",
                                Nodes.decimal((100.0 * height + 33) / 100));
                        supply(type, "visual/cloud_color", Nodes.text("#ccffffff"));
                    }),
            Change.in(V1_21_11)
                    .oldKeys("fixed_time")
                    .newKeys("has_fixed_time")
                    .silent("time is not fixed")
                    .say(
                            "Write \"has_fixed_time\": true. What the sky shows now comes from `timelines` and attributes.")
                    .edit(DimensionTypeChanges::fixTime)
                    .notLowered(),
            Change.in(V26_1)
                    .lacking("has_ender_dragon_fight")
                    .say("Add `has_ender_dragon_fight`, `default_clock` and the colour of ambient light.")
                    .porting(DimensionTypeChanges::addClock),
            Change.in(V26_3)
                    .lookalike()
                    .say("Add the rule for straw beds.")
                    .porting((type, port) -> copyAttributes(type, model(type), STRAW_BED_RULE::equals, port)));

    static final List<Change> TIMELINES = List.of(Change.in(V26_1)
            .lacking("clock")
            .say("Add the overworld's `clock` to a timeline.")
            .porting((timeline, port) -> timeline.put("clock", Nodes.vanillaId(OVERWORLD))));

    private DimensionTypeChanges() {}

    private static Change field(String key, String attribute) {
        return Change.in(V1_21_11)
                .oldKeys(key)
                .supersededWhen(type -> AttributeChanges.isSet(type, attribute))
                .silent("the setting is lost")
                .notLowered();
    }

    /** @param usual the value that the attribute's default stands for */
    private static Change field(String key, String attribute, boolean usual) {
        return field(key, attribute).harmlessWhen(type -> Nodes.isTrue(type, key) == usual);
    }

    private static Change flag(String key, String attribute, boolean usual) {
        return field(key, attribute, usual)
                .say("Move it into `attributes` as minecraft:" + attribute + ".")
                .edit((type, port) -> type.take(key).ifPresent(value -> supply(type, attribute, value)));
    }

    private static boolean takeFlag(Draft type, String key, LocalPort port) {
        boolean value = port.flag(type.json(), key);
        type.remove(key);
        return value;
    }

    /** The vanilla type that one in its new form looks like. */
    private static String model(Draft type) {
        String skybox = Nodes.name(type.json(), "skybox");
        return skybox.equals("end") ? END : skybox.equals("none") ? NETHER : OVERWORLD;
    }

    private static void copyAttributes(Draft type, String model, Predicate<String> wanted, Port port) {
        port.vanilla(Registry.DIMENSION_TYPE, model).get("attributes").asMap().forEach((key, member) -> {
            String attribute = Id.of(key).path();
            if (wanted.test(attribute)) {
                supply(type, attribute, member.value());
            }
        });
    }

    private static void replaceEffects(Draft type, Port port) {
        String effects = type.find("effects").map(Nodes::name).orElse(OVERWORLD);
        if (!List.of(OVERWORLD, NETHER, END).contains(effects)) {
            port.note(
                    type.json().get("effects").at(),
                    "The effects " + effects
                            + " are not the game's own, and the field is gone. The overworld's sky was used.",
                    "Set `skybox` and the visual attributes, or see how the mod now names its effects.");
            effects = OVERWORLD;
        }
        Json model = port.vanilla(Registry.DIMENSION_TYPE, effects);
        Draft sky = Draft.object();
        for (String key : List.of("skybox", "cardinal_light", "timelines")) {
            model.find(key).ifPresent(value -> sky.put(key, value));
        }
        // From 1.21.6 the file itself said whether there are clouds.
        boolean clouds = port.source().isBefore(V1_21_6) && !type.has("cloud_height");
        copyAttributes(
                type.splice("effects", sky),
                effects,
                attribute -> attribute.startsWith("visual/cloud_")
                        ? clouds
                        : (attribute.startsWith("visual/") && !attribute.equals(DRIPSTONE))
                                || attribute.startsWith("audio/")
                                || attribute.equals("gameplay/sky_light_level"),
                port);
    }

    private static void replaceBedFlag(Draft type, LocalPort port) {
        if (!takeFlag(type, "bed_works", port)) {
            Draft rule = Draft.object().put("can_sleep", "never").put("can_set_spawn", "never");
            supply(
                    type,
                    BED_RULE,
                    rule.put(port.target().isBefore(V26_3) ? "explodes" : "destroy_on_use", true)
                            .json());
        }
    }

    private static void fixTime(Draft type, LocalPort port) {
        if (model(type).equals(OVERWORLD) && !type.has("has_fixed_time")) {
            port.note(
                    type.json().get("fixed_time").at(),
                    "A fixed time of day has no equivalent: the sky here follows the overworld's day.",
                    "Remove `timelines` and set the attributes for that hour, such as minecraft:visual/sun_angle and"
                            + " minecraft:gameplay/sky_light_level.");
        }
        type.splice("fixed_time", Draft.object().put("has_fixed_time", true));
    }

    private static void addClock(Draft type, Port port) {
        Json model = port.vanilla(Registry.DIMENSION_TYPE, model(type));
        type.put("has_ender_dragon_fight", port.document().id().equals(Id.minecraft(END)));
        model.find("default_clock")
                .ifPresent(clock -> type.supply(Draft.object().put("default_clock", clock)));
        copyAttributes(type, model(type), "visual/ambient_light_color"::equals, port);
        if (Nodes.number(type.json(), "ambient_light", 0) > Nodes.number(model, "ambient_light", 0)) {
            port.note(
                    type.json().get("ambient_light").at(),
                    "How bright darkness looks now comes from an attribute, which was given vanilla's darker value.",
                    "Raise minecraft:visual/ambient_light_color until it looks as it did.");
        }
    }
}
