package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.change.DensityChanges.unary;
import static io.github.worldlint.schema.change.DensityChanges.within;
import static io.github.worldlint.schema.change.NoiseSettingsChanges.ROUTER;
import static io.github.worldlint.schema.change.NoiseSettingsChanges.slot;

import io.github.worldlint.schema.json.Json;
import java.util.List;

/** Lowers the ore veins that the game used to add by itself to material rules that name no file. */
final class InlineVeins {
    private static final int FAR = 1_000_000;

    /** A power of two, so that the gradient which gives y is exact in 32 bits. */
    private static final int Y_LIMIT = 4096;

    /** Both {@code bottom} and {@code top} belong to its range. */
    private record Vein(String ore, String rawOre, String filler, int bottom, int top) {}

    private static final Vein COPPER = new Vein("copper_ore", "raw_copper_block", "granite", 0, 50);
    private static final Vein IRON = new Vein("deepslate_iron_ore", "raw_iron_block", "tuff", -60, -8);

    private InlineVeins() {}

    static void add(Draft settings, LocalPort port) {
        Json old = settings.json();
        settings.remove("ore_veins_enabled").edit(ROUTER, router -> OreVeins.SLOTS.forEach(router::take));
        if (port.flag(old, "ore_veins_enabled") && settings.has("material_rule")) {
            Json toggle = unary("cache", slot(old, "vein_toggle")).json();
            OreVeins.putFirst(
                    settings,
                    List.of(
                            rule(COPPER, toggle, toggle, old),
                            rule(IRON, toggle, unary("negate", toggle).json(), old)),
                    old.get("material_rule"));
        }
    }

    /** @param strength the toggle, positive where it selects this vein */
    private static Json rule(Vein vein, Json toggle, Json strength, Json settings) {
        Json y = Draft.typed("gradient")
                .put("axis", "y")
                .put("from_coordinate", -Y_LIMIT)
                .put("to_coordinate", Y_LIMIT)
                .put("from_value", -Y_LIMIT)
                .put("to_value", Y_LIMIT)
                .json();
        Json toEdge = of("min", of("sub", Nodes.whole(vein.top()), y), of("sub", y, Nodes.whole(vein.bottom())));
        Json thinning = of("sub", of("mul", clamp(toEdge, 0, 20), Nodes.decimal(0.01)), Nodes.decimal(0.2));
        Json surplus = of("add", of("sub", strength, Nodes.decimal(0.4)), thinning);
        Json ridge = within(slot(settings, "vein_ridged"), -FAR, 0, Nodes.decimal(0.7), -1);
        return Draft.at(settings.get("ore_veins_enabled").at())
                .retype("ore_vein")
                .put("ore_block", Nodes.vanillaId(vein.ore()))
                .put("raw_ore_block", Nodes.vanillaId(vein.rawOre()))
                .put("filler_block", Nodes.vanillaId(vein.filler()))
                .put("raw_ore_chance", Nodes.decimal(0.02))
                .put("density", within(y, vein.bottom(), vein.top() + 1, within(surplus, 0, FAR, ridge, -1), -1))
                .put("richness", of("sub", clamp(unary("abs", toggle).json(), 0.4, 0.6), Nodes.decimal(0.3)))
                .put("filler_gap", of("sub", Nodes.decimal(-0.3), slot(settings, "vein_gap")))
                .json();
    }

    private static Json of(String type, Json left, Json right) {
        return DensityChanges.binary(type, left, right).json();
    }

    private static Json clamp(Json input, double min, double max) {
        return unary("clamp", input)
                .put("min", Nodes.decimal(min))
                .put("max", Nodes.decimal(max))
                .json();
    }
}
