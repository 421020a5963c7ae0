package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.json.Json;
import java.util.Arrays;
import java.util.List;

/** Changes within a map of environment attributes, and the means to add to one. */
final class AttributeChanges {
    private static final String BED_RULE = "gameplay/bed_rule";

    static final List<Change> ALL = List.of(
            Change.in(V26_3)
                    .oldKeys(spellings(BED_RULE + ".explodes"))
                    .supersededWhen(all -> has(all, BED_RULE + ".destroy_on_use"))
                    .silent("beds no longer explode")
                    .harmlessWhen(all ->
                            Arrays.stream(spellings(BED_RULE + ".explodes")).noneMatch(path -> Nodes.isTrue(all, path)))
                    .say("Rename `explodes` to `destroy_on_use`.")
                    .edit((all, port) ->
                            all.edit(keyIn(all, BED_RULE), rule -> rule.rename("explodes", "destroy_on_use"))),
            Change.inSnapshots()
                    .oldKeys(spellings("visual/water_fog_radius"))
                    .say("Write minecraft:visual/water_fog_end_distance.")
                    .edit((all, port) -> all.rename(
                            keyIn(all, "visual/water_fog_radius"), keyIn(all, "visual/water_fog_end_distance"))),
            Change.inSnapshots()
                    .oldKeys(spellings("visual/cloud_opacity"))
                    .say("Give the opacity as the alpha of minecraft:visual/cloud_color."),
            Change.inSnapshots()
                    .oldKeys(spellings("visual/extra_fog"))
                    .say("Remove it; minecraft:visual/fog_end_distance sets how far one sees."));

    private AttributeChanges() {}

    /** Sets an attribute of a biome or dimension type, unless it is set already. */
    static void supply(Draft owner, String attribute, Json value) {
        owner.edit("attributes", all -> all.supply(Draft.object().put(keyIn(all, attribute), value)));
    }

    static void supply(Draft owner, String attribute, boolean value) {
        supply(owner, attribute, new Json.Bool(Nodes.NOWHERE, value));
    }

    static boolean isSet(Json owner, String attribute) {
        return owner.find("attributes").filter(all -> has(all, attribute)).isPresent();
    }

    static Json modified(String modifier, Json argument) {
        return Draft.object()
                .put("modifier", modifier)
                .put("argument", argument)
                .json();
    }

    /** The key under which a map holds an attribute, or would. */
    static String keyIn(Draft all, String attribute) {
        return all.has(attribute) ? attribute : "minecraft:" + attribute;
    }

    private static boolean has(Json all, String path) {
        return Arrays.stream(spellings(path))
                .anyMatch(key -> Nodes.find(all, key).isPresent());
    }

    private static String[] spellings(String path) {
        return new String[] {"minecraft:" + path, path};
    }
}
