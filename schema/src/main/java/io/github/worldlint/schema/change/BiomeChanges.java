package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V1_21_11;
import static io.github.worldlint.schema.Release.V1_21_3;
import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Changes to biomes and spawn entries. */
final class BiomeChanges {

    private static final String MOB_SPAWNS = "gameplay/natural_mob_spawns";

    // The colours that a biome of the overworld has without an attribute of its own.
    private static final int OVERWORLD_SKY = 0x78a7ff;
    private static final int OVERWORLD_FOG = 0xc0d8ff;
    private static final int WATER_FOG = 0x050533;

    private static final String INHERITS = "takes the dimension type's colour, which in the overworld is the same";

    static final List<Change> BIOMES = List.of(
            Change.in(V1_21_3)
                    .oldKeys("carvers")
                    .when(biome -> biome.get("carvers") instanceof Json.Obj steps
                            && steps.find("type").isEmpty())
                    .say("Write the carvers that were under `air` directly, as a list.")
                    .edit(BiomeChanges::flattenCarvers),
            effect("sky_color", "visual/sky_color", "the sky has its default colour")
                    .harmlessWhen(Nodes.equalTo("effects.sky_color", OVERWORLD_SKY), INHERITS),
            effect("fog_color", "visual/fog_color", "the fog has its default colour")
                    .harmlessWhen(Nodes.equalTo("effects.fog_color", OVERWORLD_FOG), INHERITS),
            effect("water_fog_color", "visual/water_fog_color", "the fog under water has its default colour")
                    .harmlessWhen(Nodes.equalTo("effects.water_fog_color", WATER_FOG)),
            toEffectAttribute("visual/ambient_particles", "effects.particle")
                    .silent("no particles show")
                    .say("Write the attribute minecraft:visual/ambient_particles, a list of {particle, probability}.")
                    .edit(BiomeChanges::moveParticle),
            toEffectAttribute(
                            "audio/ambient_sounds",
                            "effects.ambient_sound",
                            "effects.mood_sound",
                            "effects.additions_sound")
                    .silent("the sound does not play")
                    .say("Write ambient_sound, mood_sound and additions_sound as `loop`, `mood` and `additions` in the"
                            + " attribute minecraft:audio/ambient_sounds.")
                    .edit(BiomeChanges::gatherSounds),
            toEffectAttribute("audio/background_music", "effects.music")
                    .silent("the music does not play")
                    .say("Write it as `default` in the attribute minecraft:audio/background_music.")
                    .edit(BiomeChanges::moveMusic),
            effect("music_volume", "audio/music_volume", "the music plays at full volume")
                    .harmlessWhen(Nodes.equalTo("effects.music_volume", 1)),
            toAttribute(V26_3, MOB_SPAWNS, "spawners", "spawn_costs")
                    .silent("no mobs spawn")
                    .say("Write the attribute minecraft:" + MOB_SPAWNS + " with the modifier `overlay` and an argument"
                            + " that holds `spawns_by_category` and `spawn_costs`.")
                    .edit((biome, port) -> {
                        Draft spawns = Draft.object()
                                .put(
                                        "spawns_by_category",
                                        biome.take("spawners")
                                                .orElse(Draft.object().json()))
                                .put(
                                        "spawn_costs",
                                        biome.take("spawn_costs")
                                                .orElse(Draft.object().json()));
                        AttributeChanges.supply(biome, MOB_SPAWNS, AttributeChanges.modified("overlay", spawns.json()));
                    }),
            toAttribute(V26_3, "gameplay/creature_world_gen_spawn_probability", "creature_spawn_probability")
                    .silent("animals spawn at the default rate")
                    .harmlessWhen(Nodes.equalTo("creature_spawn_probability", 0.1))
                    .edit((biome, port) -> biome.take("creature_spawn_probability")
                            .ifPresent(chance -> AttributeChanges.supply(
                                    biome, "gameplay/creature_world_gen_spawn_probability", chance))));

    static final List<Change> SPAWNS = List.of(Change.in(V26_3)
            .untyped()
            .oldKeys("minCount", "maxCount")
            .newKeys("count")
            .say("Write `count`: a number, or a `uniform` provider from the least to the most. Without it a biome loses"
                    + " the mob, and a structure does not load.")
            .edit((spawn, port) -> {
                Json least =
                        spawn.find("minCount").or(() -> spawn.find("maxCount")).orElseThrow();
                Json most = spawn.take("maxCount").orElse(least);
                Json count = Nodes.same(least, most)
                        ? least
                        : PlacementDrafts.uniform(least, most).json();
                spawn.splice("minCount", Draft.object().put("count", count));
            }));

    private BiomeChanges() {}

    private static Change toAttribute(Release since, String attribute, String... oldKeys) {
        return Change.in(since)
                .oldKeys(oldKeys)
                .supersededWhen(biome -> AttributeChanges.isSet(biome, attribute))
                .say("Move it into `attributes` as minecraft:" + attribute + ".");
    }

    private static Change toEffectAttribute(String attribute, String... oldKeys) {
        return toAttribute(V1_21_11, attribute, oldKeys).notLowered();
    }

    private static Change effect(String key, String attribute, String loss) {
        return toEffectAttribute(attribute, "effects." + key)
                .silent(loss)
                .edit((biome, port) ->
                        takeEffect(biome, key).ifPresent(value -> AttributeChanges.supply(biome, attribute, value)));
    }

    private static Optional<Json> takeEffect(Draft biome, String key) {
        Optional<Json> value = biome.find("effects").flatMap(effects -> effects.find(key));
        biome.edit("effects", effects -> effects.remove(key));
        return value;
    }

    private static void flattenCarvers(Draft biome, LocalPort port) {
        Json steps = biome.json().get("carvers");
        steps.find("liquid")
                .filter(liquid ->
                        !(liquid instanceof Json.Arr list && list.items().isEmpty()))
                .ifPresent(liquid -> port.note(
                        liquid.at(),
                        "The `liquid` carving step is gone, so its carvers were left out.",
                        "Add them to `carvers` if they should cut ordinary caves."));
        biome.put("carvers", steps.find("air").orElse(Nodes.list()));
    }

    private static void moveParticle(Draft biome, LocalPort port) {
        Json particles =
                Nodes.list(Draft.of(takeEffect(biome, "particle").orElseThrow()).rename("options", "particle"));
        AttributeChanges.supply(
                biome,
                "visual/ambient_particles",
                port.target().isBefore(V26_3) ? particles : AttributeChanges.modified("append", particles));
    }

    private static void gatherSounds(Draft biome, LocalPort port) {
        Draft sounds = Draft.object();
        takeEffect(biome, "ambient_sound").ifPresent(sound -> sounds.put("loop", sound));
        takeEffect(biome, "mood_sound").ifPresent(sound -> sounds.put("mood", sound));
        takeEffect(biome, "additions_sound").ifPresent(sound -> sounds.put("additions", sound));
        AttributeChanges.supply(biome, "audio/ambient_sounds", sounds.json());
    }

    private static void moveMusic(Draft biome, LocalPort port) {
        Json old = takeEffect(biome, "music").orElseThrow();
        Optional<Json> kept = Optional.of(old);
        if (old instanceof Json.Arr weighted) {
            kept = weighted.items().stream()
                    .max(Comparator.comparingInt(entry -> Nodes.integer(entry, "weight", 1)))
                    .flatMap(entry -> entry.find("data"));
            if (weighted.items().size() > 1) {
                port.note(
                        old.at(),
                        "A biome now has one piece of music, so only the entry of the greatest weight was kept.",
                        "To keep the choice, list the pieces under one sound event in a resource pack.");
            }
        }
        Draft music = Draft.object();
        kept.ifPresent(piece -> music.put("default", piece));
        AttributeChanges.supply(biome, "audio/background_music", music.json());
    }
}
