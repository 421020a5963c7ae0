package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.change.DensityChanges.binary;
import static io.github.worldlint.schema.change.DensityChanges.noise;
import static io.github.worldlint.schema.change.DensityChanges.unary;
import static io.github.worldlint.schema.change.NoiseSettingsChanges.ROUTER;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Ports the ore veins that the game used to add by itself, with 26.3's material rules as the model. */
final class OreVeins {
    static final List<String> SLOTS = List.of("vein_toggle", "vein_ridged", "vein_gap");

    private static final List<String> RULES = List.of("overworld/copper_ore_vein", "overworld/iron_ore_vein");
    private static final String FUNCTIONS = "overworld/ore_vein/";

    private final Port port;
    private final Map<String, Json> replaced;
    private final Map<String, Json> copies = new HashMap<>();

    private OreVeins(Port port, Json toggle, Json ridged, Json gap) {
        this.port = port;
        this.replaced = Map.of(
                "toggle", unary("cache", toggle).json(),
                "mask", unary("negate", ridged).json(),
                "gap", binary("sub", Nodes.decimal(-0.3), gap).json());
    }

    static void port(Draft settings, Port port) {
        Json old = settings.json();
        settings.remove("ore_veins_enabled").edit(ROUTER, router -> SLOTS.forEach(router::take));
        if (!port.flag(old, "ore_veins_enabled") || !settings.has("material_rule")) {
            return;
        }
        Json rule = port.ported(NodeKind.MATERIAL_RULE, old.get("material_rule"));
        List<Json> slots = SLOTS.stream()
                .map(slot -> NoiseSettingsChanges.slot(old, slot))
                .map(function -> port.ported(NodeKind.DENSITY_FUNCTION, function))
                .toList();
        List<Json> definitions = slots.stream().map(port::definition).toList();
        // A ridge of exactly 0 meant no vein, whereas a mask of 0 allows one.
        if (Nodes.same(definitions.get(1), Nodes.whole(0)) || port.reaches(NodeKind.MATERIAL_RULE, rule, "ore_vein")) {
            settings.put("material_rule", rule);
            return;
        }
        boolean asVanilla = Nodes.same(Nodes.list(definitions), vanillaSlots())
                && NoiseSettingsChanges.sampling(old, port).cells().json() instanceof Json.Obj cells
                && Nodes.same(cells, FunctionSampling.OVERWORLD.cells().json());
        OreVeins own = new OreVeins(port, slots.get(0), slots.get(1), slots.get(2));
        List<Json> veins = new ArrayList<>();
        for (String vein : RULES) {
            veins.add(asVanilla ? Nodes.vanillaId(vein) : own.copy(port.vanilla(Registry.MATERIAL_RULE, vein)));
        }
        putFirst(settings, veins, rule);
    }

    /** Veins came before every surface rule. Placed later, they would lose to the rule for deepslate. */
    static void putFirst(Draft settings, List<Json> veins, Json rule) {
        List<Json> sequence = new ArrayList<>(veins);
        boolean isSequence = Nodes.type(rule).equals("sequence");
        sequence.addAll(isSequence ? Nodes.items(rule, "sequence") : List.of(rule));
        Draft top = isSequence ? Draft.of(rule) : Draft.typed("sequence");
        settings.put("material_rule", top.put("sequence", Nodes.list(sequence)));
    }

    /** One of vanilla's vein rules or functions, reading the pack's own slots. */
    private Json copy(Json model) {
        String path = Nodes.name(model);
        if (!path.startsWith(FUNCTIONS)) {
            return Nodes.mapChildren(model, this::copy);
        }
        String name = path.substring(FUNCTIONS.length());
        Json reference = copies.get(name);
        if (reference == null) {
            Json content = replaced.get(name);
            content = content != null ? content : copy(port.vanilla(Registry.DENSITY_FUNCTION, path));
            reference = Nodes.text(port.create(Registry.DENSITY_FUNCTION, "ore_vein/" + name, content)
                    .toString());
            copies.put(name, reference);
        }
        return reference;
    }

    /** What the overworld had in the three slots, in ported form. */
    private static Json vanillaSlots() {
        Json a = unary("abs", inVeinHeights("ore_vein_a", 4).json()).json();
        Json b = unary("abs", inVeinHeights("ore_vein_b", 4).json()).json();
        return Nodes.list(
                inVeinHeights("ore_veininess", 1.5),
                binary("add", Nodes.decimal(-0.08f), binary("max", a, b).json()),
                noise(Nodes.vanillaId("ore_gap"), 1));
    }

    private static Draft inVeinHeights(String noise, double scale) {
        Json choice = DensityChanges.within(
                Nodes.vanillaId("y"),
                -60,
                51,
                noise(Nodes.vanillaId(noise), scale).json(),
                0);
        return unary("interpolated", choice).supply(FunctionSampling.OVERWORLD.cells());
    }
}
