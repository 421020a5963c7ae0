package io.github.worldlint.schema.modifier;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The changes to biomes that NeoForge's modifiers and libraries' have in common. */
public record BiomeEdits(ModifierFile file) {
    private static final String BIOMES = "biomes";
    private static final String FEATURES = "features";
    private static final String CARVERS = "carvers";
    private static final String SPAWNS = "minecraft:gameplay/natural_mob_spawns";

    /** A feature that the step has already is appended all the same. */
    public Optional<Modification> addFeatures() {
        int step = DecorationStep.named(Nodes.name(file.json(), "step"))
                .map(DecorationStep::ordinal)
                .orElse(0);
        return file.bring(
                Registry.BIOME,
                BIOMES,
                FEATURES,
                Modification.Effect.AMENDS,
                added -> (biome, scope) -> ModifierFile.editList(biome, FEATURES, written -> {
                    List<Json> steps = new ArrayList<>(written);
                    while (steps.size() <= step) {
                        steps.add(new Json.Arr(added.at(), List.of()));
                    }
                    Json old = steps.get(step);
                    steps.set(
                            step,
                            new Json.Arr(
                                    old.at(),
                                    ModifierFile.joined(
                                            scope.members(old, Registry.PLACED_FEATURE),
                                            scope.members(added, Registry.PLACED_FEATURE))));
                    return steps;
                }));
    }

    /** @param stepsKey the field that names the steps; all of them, if it is absent */
    public Optional<Modification> removeFeatures(String stepsKey) {
        boolean inAll = file.json().find(stepsKey).isEmpty();
        List<Integer> named = file.words(stepsKey).stream()
                .flatMap(name -> DecorationStep.named(name).stream())
                .map(DecorationStep::ordinal)
                .toList();
        return file.change(
                Registry.BIOME,
                BIOMES,
                (biome, scope) -> ModifierFile.editList(
                        biome,
                        FEATURES,
                        steps -> IntStream.range(0, steps.size())
                                .mapToObj(step -> inAll || named.contains(step)
                                        ? without(steps.get(step), FEATURES, Registry.PLACED_FEATURE, scope)
                                        : steps.get(step))
                                .toList()));
    }

    Optional<Modification> addCarvers() {
        return file.bring(
                Registry.BIOME,
                BIOMES,
                CARVERS,
                Modification.Effect.AMENDS,
                added -> (biome, scope) -> editCarvers(
                        biome,
                        old -> new Json.Arr(
                                old.at(),
                                ModifierFile.joined(
                                        scope.members(old, Registry.CARVER), scope.members(added, Registry.CARVER)))));
    }

    Optional<Modification> removeCarvers() {
        return file.change(
                Registry.BIOME,
                BIOMES,
                (biome, scope) -> editCarvers(biome, old -> without(old, CARVERS, Registry.CARVER, scope)));
    }

    /** Each mob joins the list of its own category. */
    Optional<Modification> addSpawns() {
        return changeSpawns((spawns, scope) -> {
            for (Json spawn : Nodes.holders(file.value("spawners"))) {
                spawn.find("type")
                        .flatMap(Json::findId)
                        .map(scope.catalogue().spawning().mobs().mobs()::get)
                        .ifPresent(mob -> spawns.edit(
                                "spawns_by_category",
                                lists -> lists.put(
                                        mob.category(),
                                        new Json.Arr(
                                                spawn.at(),
                                                ModifierFile.joined(
                                                        Nodes.items(lists.json(), mob.category()), List.of(spawn))))));
            }
        });
    }

    Optional<Modification> removeSpawns() {
        return changeSpawns((spawns, scope) -> spawns.edit(
                "spawns_by_category",
                lists -> lists.json()
                        .asMap()
                        .forEach((category, list) -> lists.put(
                                category,
                                new Json.Arr(
                                        list.value().at(),
                                        ModifierFile.without(
                                                Nodes.items(lists.json(), category),
                                                spawn -> spawn.find("type").flatMap(Json::findId),
                                                entities(scope)))))));
    }

    /** @param cost empty to remove theirs */
    Optional<Modification> setSpawnCosts(Optional<Json> cost) {
        return changeSpawns((spawns, scope) -> spawns.edit(
                "spawn_costs",
                costs -> entities(scope).stream()
                        .flatMap(entity -> entity.findId().stream())
                        .forEach(id -> {
                            costs.remove(id.toString(), Words.name(id));
                            cost.ifPresent(value -> costs.put(id.toString(), value));
                        })));
    }

    private List<Json> entities(Modification.Scope scope) {
        return scope.members(file.value("entity_types"), Registry.ENTITY_TYPE);
    }

    private Optional<Modification> changeSpawns(BiConsumer<Draft, Modification.Scope> change) {
        Modification.Edit edit = (biome, scope) -> Draft.of(biome)
                .edit("attributes", all -> {
                    String bare = Id.of(SPAWNS).path();
                    String key = all.has(bare) ? bare : SPAWNS;
                    if (!all.has(key)) {
                        all.put(key, Draft.object().put("modifier", "overlay").put("argument", Draft.object()));
                    }
                    all.edit(key, setting -> {
                        if (setting.has("argument")) {
                            setting.edit("argument", spawns -> change.accept(spawns, scope));
                        } else {
                            change.accept(setting, scope);
                        }
                    });
                })
                .json();
        return file.json()
                .find(BIOMES)
                .map(set -> new Modification(
                        Registry.BIOME,
                        set,
                        List.of(),
                        file.rank(),
                        Optional.empty(),
                        Modification.Effect.SPAWNS,
                        edit));
    }

    private Json without(Json set, String removed, Registry registry, Modification.Scope scope) {
        List<Json> old = scope.members(set, registry);
        List<Json> kept = ModifierFile.without(old, Json::findId, scope.members(file.value(removed), registry));
        return kept.size() == old.size() ? set : new Json.Arr(set.at(), kept);
    }

    private static Json editCarvers(Json biome, UnaryOperator<Json> edit) {
        return biome.find(CARVERS)
                .map(old -> Draft.of(biome).put(CARVERS, edit.apply(old)).json())
                .orElse(biome);
    }
}
