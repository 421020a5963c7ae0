package io.github.worldlint.schema.library.lithostitched;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.structure.StartCondition;
import io.github.worldlint.schema.modifier.BiomeEdits;
import io.github.worldlint.schema.modifier.Marker;
import io.github.worldlint.schema.modifier.Modification;
import io.github.worldlint.schema.modifier.ModifierFile;
import io.github.worldlint.schema.modifier.ModifierLibrary;
import java.util.List;
import java.util.Optional;

/** Reads the files of {@code lithostitched/worldgen_modifier}. */
public final class LithostitchedModifiers implements ModifierLibrary {
    private static final String PREFIX = "lithostitched:";
    private static final String WRAPPER = "wrapper_function";
    private static final List<String> SURFACE_LEVEL = List.of(
            "chunk_surface_level",
            "preliminary_surface_level",
            "initial_density_without_jaggedness",
            "initial_density");

    @Override
    public String typeOf(Marker marker) {
        return marker == Marker.WRAPPED ? "lithostitched:wrapped_marker" : "lithostitched:original_marker";
    }

    @Override
    public StartCondition startCondition(Json condition) {
        return PlacementConditions.decode(condition);
    }

    @Override
    public Id layoutKey() {
        return Id.of("lithostitched:biomes");
    }

    @Override
    public Optional<Modification> read(Json json) {
        String written = Nodes.type(json);
        String type = written.startsWith(PREFIX) ? written.substring(PREFIX.length()) : "";
        ModifierFile file = new ModifierFile(
                json,
                json.find("priority")
                        .filter(Json.Num.class::isInstance)
                        .map(Json::asInt)
                        .orElse(type.startsWith("remove_") ? 2000 : 1000));
        return switch (type) {
            case "wrap_density_function" ->
                file.bring(
                        Registry.DENSITY_FUNCTION,
                        "target_function",
                        WRAPPER,
                        Modification.Effect.WRAPS,
                        LithostitchedModifiers::replacing);
            case "wrap_noise_router" ->
                file.bring(
                        Registry.DIMENSION,
                        "dimension",
                        slots(Nodes.name(json, "target")),
                        WRAPPER,
                        Modification.Effect.WRAPS,
                        LithostitchedModifiers::replacing);
            case "set_material_rule" -> inject(file, Nodes.name(json, "injection_type"));
            case "add_surface_rule" ->
                file.bring(
                        Registry.DIMENSION,
                        "levels",
                        List.of("surface_rule"),
                        "surface_rule",
                        Modification.Effect.AMENDS,
                        rule -> (old, scope) -> sequence(rule, rule, old));
            case "add_features" -> new BiomeEdits(file).addFeatures();
            case "remove_features" -> new BiomeEdits(file).removeFeatures("step");
            case "set_biome_climate", "replace_climate" ->
                file.change(Registry.BIOME, "biomes", (biome, scope) -> withClimate(biome, file.value("climate")));
            case "add_structure_set_entries" ->
                append(file, Registry.STRUCTURE_SET, "structure_sets", "entries", "structures");
            case "remove_structure_set_entries" ->
                file.change(
                        Registry.STRUCTURE_SET,
                        "structure_sets",
                        (set, scope) -> ModifierFile.editList(
                                set,
                                "structures",
                                entries -> ModifierFile.without(
                                        entries,
                                        entry -> entry.find("structure").flatMap(Json::findId),
                                        scope.members(file.value("structures"), Registry.STRUCTURE))));
            case "add_template_pool_elements" ->
                append(file, Registry.TEMPLATE_POOL, "template_pools", "elements", "elements");
            case "set_structure_spawn_condition" ->
                file.bring(
                        Registry.STRUCTURE,
                        "structures",
                        "spawn_condition",
                        Modification.Effect.AMENDS,
                        condition -> (structure, scope) -> withCondition(structure, condition));
            default -> Optional.empty();
        };
    }

    private static Modification.Edit replacing(Json value) {
        return (old, scope) -> value;
    }

    private static List<String> slots(String target) {
        return (SURFACE_LEVEL.contains(target) ? SURFACE_LEVEL : List.of(target))
                .stream().map(slot -> "noise_router." + slot).toList();
    }

    private static Optional<Modification> inject(ModifierFile file, String how) {
        return file.bring(
                Registry.MATERIAL_RULE,
                "target_rules",
                "material_rule",
                how.equals("replace") ? Modification.Effect.REPLACES : Modification.Effect.AMENDS,
                rule -> (old, scope) -> switch (how) {
                    case "replace" -> rule;
                    case "append" -> sequence(rule, old, rule);
                    default -> sequence(rule, rule, old);
                });
    }

    private static Json sequence(Json place, Json first, Json second) {
        return Draft.at(place.at())
                .retype("sequence")
                .put("sequence", new Json.Arr(place.at(), List.of(first, second)))
                .json();
    }

    private static Optional<Modification> append(
            ModifierFile file, Registry registry, String targets, String payload, String list) {
        return file.bring(
                registry,
                targets,
                payload,
                Modification.Effect.AMENDS,
                added -> (target, scope) -> ModifierFile.editList(
                        target, list, old -> ModifierFile.joined(old, Nodes.items(file.json(), payload))));
    }

    private static Json withClimate(Json biome, Json climate) {
        Draft changed = Draft.of(biome);
        for (String key : List.of("temperature", "temperature_modifier", "downfall", "has_precipitation")) {
            climate.find(key).ifPresent(value -> changed.put(key, value));
        }
        return changed.json();
    }

    private static Json withCondition(Json structure, Json condition) {
        return ModifierFile.editList(
                Draft.of(structure)
                        .supply(Draft.object().put(START_CONDITIONS, Nodes.list()))
                        .json(),
                START_CONDITIONS,
                old -> ModifierFile.joined(old, List.of(condition)));
    }
}
