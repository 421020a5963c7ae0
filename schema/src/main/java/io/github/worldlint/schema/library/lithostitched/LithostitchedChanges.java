package io.github.worldlint.schema.library.lithostitched;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Change;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.FormatChanges;
import io.github.worldlint.schema.change.FunctionSampling;
import io.github.worldlint.schema.change.LocalPort;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.Port;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** From version 1 of the modifiers to version 2, which is for 26.3. */
public final class LithostitchedChanges implements FormatChanges.OfLibrary {
    private static final String WRAPPER = "wrapper_function";
    private static final String ROUTER = "lithostitched:wrap_noise_router";
    private static final Set<String> MOVED_SLOTS = Set.of(
            "barrier",
            "fluid_level_floodedness",
            "fluid_level_spread",
            "lava",
            "vein_toggle",
            "vein_ridged",
            "vein_gap");

    private static final List<Change> ALL = List.of(
            gone("add_surface_rule")
                    .say(
                            "Write a `lithostitched:set_material_rule`, with the rule as `material_rule` and the rule files of those dimensions as `target_rules`.")
                    .lowering(LithostitchedChanges::portRule)
                    .porting(LithostitchedChanges::aimAtRuleFiles),
            gone("replace_climate")
                    .say("Write the type `lithostitched:set_biome_climate`.")
                    .edit((modifier, port) -> modifier.put("type", "lithostitched:set_biome_climate")),
            gone("replace_effects")
                    .say(
                            "Write a `lithostitched:set_biome_effects`. The sky, fog and sounds are now attributes, for `lithostitched:set_biome_attributes`."),
            Change.in(Release.V26_3)
                    .untyped()
                    .ofType(ROUTER)
                    .oldKeys("target")
                    .when(modifier -> MOVED_SLOTS.contains(Nodes.name(modifier, "target")))
                    .say(
                            "The router no longer has the slots of aquifers and ore veins. Wrap the function that the slot named, with `lithostitched:wrap_density_function`."),
            Change.in(Release.V1_21_10)
                    .untyped()
                    .ofType(ROUTER)
                    .oldKeys("target")
                    .when(modifier -> Nodes.name(modifier, "target").startsWith("initial_density"))
                    .say(
                            "The router now holds the surface's height in place of that density. Wrap the surface level, or a function that it reads."),
            Change.in(Release.V26_3)
                    .untyped()
                    .ofType(ROUTER, "lithostitched:wrap_density_function")
                    .lookalike()
                    .say("Sample the wrapper as the noise settings did.")
                    .porting(LithostitchedChanges::sampleWrapper));

    @Override
    public List<Change> modifiers() {
        return ALL;
    }

    private static Change gone(String type) {
        return Change.in(Release.V26_3).untyped().oldType("lithostitched:" + type);
    }

    private static void portRule(Draft modifier, LocalPort port) {
        modifier.find("surface_rule")
                .ifPresent(rule -> modifier.put("surface_rule", port.ported(NodeKind.MATERIAL_RULE, rule)));
    }

    private static void aimAtRuleFiles(Draft modifier, Port port) {
        portRule(modifier, port);
        Set<Id> files = new LinkedHashSet<>();
        for (Json level : Nodes.items(modifier.json(), "levels")) {
            level.findId()
                    .flatMap(port::ruleFileOf)
                    .ifPresentOrElse(
                            files::add,
                            () -> port.note(
                                    level.at(),
                                    "The material rule of this dimension is not at hand, so the modifier no longer aims at it.",
                                    "Add the id of its rule to `target_rules`, or port again with its pack as `--with`."));
        }
        if (!files.isEmpty()) {
            port.note(
                    modifier.at(),
                    "This modifier now aims at rule files, so it also acts in any other dimension that names "
                            + Words.list(files, 4) + ", and comes before their ore veins.",
                    "If that matters, narrow its rule with a `biome` condition.");
        }
        modifier.put("type", "lithostitched:set_material_rule")
                .splice(
                        "levels",
                        Draft.object()
                                .put(
                                        "target_rules",
                                        Nodes.list(files.stream()
                                                .map(id -> Nodes.text(id.toString()))
                                                .toList())))
                .rename("surface_rule", "material_rule");
    }

    private static void sampleWrapper(Draft modifier, Port port) {
        String slot = Nodes.name(modifier.json(), "target");
        if (slot.equals("final_density")) {
            port.note(
                    modifier.json().get("target").at(),
                    "The final density now holds the beardifier, so the wrapper acts on the terrain that structures make too.",
                    "Nothing to do if the wrapper only adds to its marker. Otherwise look at a village.");
        }
        modifier.find(WRAPPER)
                .map(wrapper -> port.ported(NodeKind.DENSITY_FUNCTION, wrapper))
                .ifPresent(wrapper -> {
                    FunctionSampling filling = modifier.find("target_function")
                            .flatMap(Json::findId)
                            .map(FunctionSampling::ofVanilla)
                            .orElse(
                                    Nodes.name(modifier.json(), "dimension").equals("the_end")
                                            ? FunctionSampling.END
                                            : FunctionSampling.OVERWORLD);
                    FunctionSampling sampling =
                            slot.isEmpty() || slot.equals("final_density") ? filling : filling.withoutInterpolation();
                    boolean hasCells = port.reaches(NodeKind.DENSITY_FUNCTION, wrapper, "interpolated");
                    if (sampling.interpolates() && hasCells) {
                        port.note(
                                wrapper.at(),
                                "An `interpolated` in this wrapper took its cells from the noise settings. It now has cells of "
                                        + sampling.suffix() + ", as in vanilla.",
                                "Change them if the dimension has others.");
                    }
                    // How a wrapped function is sampled is up to its users, so nothing else is said of it.
                    modifier.put(
                            WRAPPER,
                            slot.isEmpty() && !hasCells
                                    ? wrapper
                                    : port.sampled(NodeKind.DENSITY_FUNCTION, wrapper, sampling));
                });
    }
}
