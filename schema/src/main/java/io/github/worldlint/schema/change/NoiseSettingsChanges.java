package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.NodeKind.DENSITY_FUNCTION;
import static io.github.worldlint.schema.Release.V1_21_10;
import static io.github.worldlint.schema.Release.V26_1;
import static io.github.worldlint.schema.Release.V26_3;
import static io.github.worldlint.schema.change.DensityChanges.binary;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changes to noise settings. Their order matters: later ones read what earlier ones wrote, and the sizes go last. */
final class NoiseSettingsChanges {
    static final String ROUTER = "noise_router";

    private static final String INITIAL_DENSITY = "initial_density_without_jaggedness";
    private static final String SURFACE_LEVEL = "preliminary_surface_level";
    private static final List<String> AQUIFER_SLOTS =
            List.of("barrier", "fluid_level_floodedness", "fluid_level_spread", "lava");
    private static final double SOLID = 0.390625;
    private static final int FAR = 1_000_000;
    private static final Set<String> FILLING_SLOTS = Set.of("final_density", "barrier");

    /** The old keys of a spawn target, each with the router slot that it measured. */
    private static final List<Map.Entry<String, String>> CLIMATE = List.of(
            Map.entry("temperature", "temperature"),
            Map.entry("humidity", "vegetation"),
            Map.entry("continentalness", "continents"),
            Map.entry("erosion", "erosion"),
            Map.entry("weirdness", "ridges"));

    static final List<Change> SETTINGS = List.of(
            Change.in(V26_3)
                    .lookalike()
                    .when(settings -> settings.find("surface_rule").isPresent() || hasSizes(settings))
                    .say("Add the beardifier to `final_density`, since the game no longer does.")
                    .lowering((settings, port) -> settings.edit(
                            ROUTER,
                            router -> router.find("final_density")
                                    .ifPresent(density -> router.put("final_density", withBeardifier(density)))))
                    .porting(NoiseSettingsChanges::addBeardifier),
            Change.in(V26_3)
                    .oldKeys("spawn_target")
                    .when(settings ->
                            Nodes.items(settings, "spawn_target").stream().anyMatch(NoiseSettingsChanges::namesClimate))
                    .say(
                            "Key each range by the id of the density function in its router slot, and drop depth and offset.")
                    .porting(NoiseSettingsChanges::rekeySpawnTarget),
            Change.in(V1_21_10)
                    .oldKeys(ROUTER + "." + INITIAL_DENSITY)
                    .newKeys(ROUTER + ".chunk_surface_level")
                    .say("Write `chunk_surface_level`: a `find_top_surface` of this density less 0.390625, inside an"
                            + " `interpolated` with cells of 16 by 1.")
                    .newKeysEarlier(ROUTER + "." + SURFACE_LEVEL)
                    .sayEarlier(
                            "Write `preliminary_surface_level`: a `find_top_surface` of this density less 0.390625.")
                    .edit(NoiseSettingsChanges::findSurface)
                    .lowering(NoiseSettingsChanges::scanForSurface),
            Change.in(V26_3)
                    .oldKeys(withSlots("aquifers_enabled", AQUIFER_SLOTS))
                    .newKeys("aquifers")
                    .silent("it has no effect: there are aquifers only if `aquifers` is given")
                    .harmlessWhen(settings -> isOff(settings, "aquifers_enabled"))
                    .fixWhen(settings -> !Nodes.isTrue(settings, "aquifers_enabled") || hasAquiferSlots(settings))
                    .guess()
                    .say("To have aquifers, move barrier, fluid_level_floodedness, fluid_level_spread and lava from the"
                            + " router into `aquifers`, with `surface_level` and `exclusion`. Remove aquifers_enabled.")
                    .edit((settings, port) -> gatherAquifers(settings, port, slot -> slot(settings.json(), slot)))
                    .porting((settings, port) -> gatherAquifers(settings, port, slot -> shared(settings, slot, port))),
            Change.in(V26_3)
                    .oldKeys(ROUTER + "." + SURFACE_LEVEL)
                    .newKeys(ROUTER + ".chunk_surface_level")
                    .say("Write `chunk_surface_level`: this function inside an `interpolated` with cells of 16 by 1.")
                    .edit((settings, port) -> settings.edit(
                            ROUTER,
                            router -> router.splice(
                                    SURFACE_LEVEL,
                                    Draft.object()
                                            .put(
                                                    "chunk_surface_level",
                                                    perChunk(router.json().get(SURFACE_LEVEL)))))),
            Change.in(V26_3).renames("surface_rule", "material_rule"),
            Change.in(V26_3)
                    .oldKeys(withSlots("ore_veins_enabled", OreVeins.SLOTS))
                    .silent("it has no effect: ore veins come only from `ore_vein` material rules")
                    .harmlessWhen(settings -> isOff(settings, "ore_veins_enabled"))
                    .fixWhen(settings -> isOff(settings, "ore_veins_enabled"))
                    .say("To have veins, put minecraft:overworld/copper_ore_vein and minecraft:overworld/iron_ore_vein"
                            + " first in `material_rule`. Remove ore_veins_enabled and the router's three vein slots.")
                    .edit(InlineVeins::add)
                    .porting(OreVeins::port),
            Change.inSnapshots()
                    .oldKeys("ore_veins")
                    .silent("no veins generate")
                    .say("Write each vein as an `ore_vein` rule in `material_rule`."),
            Change.in(V26_3)
                    .oldKeys("noise.size_horizontal", "noise.size_vertical")
                    .silent("the cell size has no effect")
                    .say("Remove size_horizontal and size_vertical. Each `interpolated` function now has its own"
                            + " `cell_size_xz` and `cell_size_y`, four times these.")
                    .guess()
                    .edit((settings, port) -> removeSizes(settings))
                    .lowering(NoiseSettingsChanges::keepSampling)
                    .porting(NoiseSettingsChanges::pushDownSampling));

    static final List<Change> MATERIAL_RULES = List.of(Change.inSnapshots()
            .oldType("noise_gradient")
            .say("Write a `sequence` of `noise_threshold` conditions instead."));

    private NoiseSettingsChanges() {}

    static FunctionSampling sampling(Json settings, LocalPort port) {
        return new FunctionSampling(
                4 * port.integer(settings, "noise.size_horizontal", 1, 1),
                4 * port.integer(settings, "noise.size_vertical", 1, 2),
                true,
                Nodes.isTrue(settings, "legacy_random_source") && port.source().isBefore(V26_1));
    }

    private static boolean hasSizes(Json settings) {
        return Nodes.find(settings, "noise.size_horizontal").isPresent();
    }

    private static Draft removeSizes(Draft settings) {
        return settings.edit("noise", noise -> noise.remove("size_horizontal", "size_vertical"));
    }

    private static boolean isOff(Json settings, String flag) {
        return settings.find(flag).orElse(null) instanceof Json.Bool on && !on.value();
    }

    private static boolean hasAquiferSlots(Json settings) {
        Predicate<String> has =
                slot -> Nodes.find(settings, ROUTER + "." + slot).isPresent();
        return AQUIFER_SLOTS.stream().allMatch(has) && (has.test(SURFACE_LEVEL) || has.test("chunk_surface_level"));
    }

    private static String[] withSlots(String flag, List<String> slots) {
        return Stream.concat(Stream.of(flag), slots.stream().map(slot -> ROUTER + "." + slot))
                .toArray(String[]::new);
    }

    private static boolean namesClimate(Json target) {
        return target.find("humidity").isPresent()
                || target.find("continentalness").isPresent()
                || target.find("weirdness").isPresent();
    }

    private static void addBeardifier(Draft settings, Port port) {
        settings.edit(
                ROUTER,
                router -> router.find("final_density").ifPresent(old -> {
                    Json density = port.ported(DENSITY_FUNCTION, old);
                    boolean has = port.reaches(DENSITY_FUNCTION, density, "beardifier");
                    router.put("final_density", has ? density : withBeardifier(density));
                }));
    }

    private static Json withBeardifier(Json density) {
        return binary("add", density, Draft.typed("beardifier").json()).json();
    }

    /** The function in a router slot; 0 if there is none. */
    static Json slot(Json settings, String slot) {
        return Nodes.find(settings, ROUTER + "." + slot).orElse(Nodes.whole(0));
    }

    /** The function in a router slot, moved into a file of its own first if it is an object. */
    private static Json shared(Draft settings, String slot, Port port) {
        Json function = slot(settings.json(), slot);
        Json ported = port.ported(DENSITY_FUNCTION, function);
        Json reference = ported instanceof Json.Obj ? file(slot, ported, port) : ported;
        settings.edit(ROUTER, router -> router.find(slot).ifPresent(old -> router.put(slot, reference)));
        return reference;
    }

    private static Json file(String name, Json function, Port port) {
        return Nodes.text(port.create(Registry.DENSITY_FUNCTION, name, FunctionSampling.asFile(function))
                .toString());
    }

    private static void rekeySpawnTarget(Draft settings, Port port) {
        Map<String, String> keys = new LinkedHashMap<>();
        Set<String> used = new HashSet<>();
        for (Map.Entry<String, String> climate : CLIMATE) {
            Json function = shared(settings, climate.getValue(), port);
            boolean usable = function instanceof Json.Str && used.add(Nodes.name(function));
            Id id = function.findId()
                    .filter(found -> usable)
                    .orElseGet(() -> file(climate.getValue(), function, port).asId());
            keys.put(climate.getKey(), id.toString());
        }
        settings.put("spawn_target", Nodes.mapChildren(settings.json().get("spawn_target"), old -> {
            if (!namesClimate(old)) {
                return old;
            }
            Draft target = Draft.of(old).remove("depth", "offset");
            for (String key : List.copyOf(target.json().asMap().keySet())) {
                if (!keys.containsKey(key)) {
                    target.take(key)
                            .ifPresent(value -> port.note(
                                    value.at(),
                                    "Every key of a spawn target must now name a density function, so `" + key
                                            + "` was removed.",
                                    "Keep remarks beside `spawn_target`."));
                }
            }
            keys.forEach(target::rename);
            return target.json();
        }));
    }

    private static Json perChunk(Json level) {
        return level instanceof Json.Num
                ? level
                : DensityChanges.unary("interpolated", level)
                        .put("cell_size_xz", 16)
                        .put("cell_size_y", 1)
                        .json();
    }

    private static void findSurface(Draft settings, LocalPort port) {
        Json old = settings.json();
        Json density = slot(old, INITIAL_DENSITY);
        Json level = density instanceof Json.Num && density.asDouble() == 0
                ? density
                : scan(old, sampling(old, port).cellSizeY()).json();
        settings.edit(
                ROUTER, router -> router.splice(INITIAL_DENSITY, Draft.object().put(SURFACE_LEVEL, level)));
    }

    private static Draft scan(Json settings, int cellHeight) {
        int bottom = Nodes.integer(settings, "noise.min_y", 0);
        return Draft.typed("find_top_surface")
                .put("density", binary("add", slot(settings, INITIAL_DENSITY), Nodes.decimal(-SOLID)))
                .put("lower_bound", bottom)
                .put("upper_bound", (long) bottom + Nodes.integer(settings, "noise.height", 0))
                .put("cell_height", cellHeight);
    }

    /** A scan that found nothing gave the greatest int: far above the world, and in the aquifer's sums far below it. */
    private static void scanForSurface(Draft settings, LocalPort port) {
        Draft levels = Draft.object()
                .put(SURFACE_LEVEL, scannedLevel(settings.json(), -FAR, port))
                .put("chunk_surface_level", perChunk(scannedLevel(settings.json(), FAR, port)));
        settings.edit(ROUTER, router -> router.splice(INITIAL_DENSITY, levels));
    }

    private static Json scannedLevel(Json settings, int ifNone, LocalPort port) {
        if (slot(settings, INITIAL_DENSITY) instanceof Json.Num constant && constant.asDouble() <= SOLID) {
            return Nodes.whole(ifNone);
        }
        int bottom = Nodes.integer(settings, "noise.min_y", 0);
        int cellHeight = sampling(settings, port).cellSizeY();
        // Ending a cell lower tells no surface from one at the bottom.
        Json found = DensityChanges.unary(
                        "cache",
                        scan(settings, cellHeight)
                                .put("lower_bound", (long) bottom - cellHeight)
                                .json())
                .json();
        return DensityChanges.within(found, bottom, FAR, found, ifNone);
    }

    /** @param shared gives the function of a router slot, for a second use */
    private static void gatherAquifers(Draft settings, LocalPort port, Function<String, Json> shared) {
        Draft replacement = Draft.object();
        if (port.flag(settings.json(), "aquifers_enabled") && !settings.has("aquifers")) {
            Draft aquifers = Draft.object();
            for (String slot : AQUIFER_SLOTS) {
                Nodes.find(settings.json(), ROUTER + "." + slot).ifPresent(function -> aquifers.put(slot, function));
            }
            // Where the deep dark lies, which the game used to keep dry by itself.
            Json eroded = binary("sub", Nodes.decimal(-0.225), shared.apply("erosion"))
                    .json();
            Json deep = binary("sub", shared.apply("depth"), Nodes.decimal(0.9)).json();
            aquifers.put(
                    "exclusion",
                    binary("min", eroded, binary("max", deep, Nodes.whole(0)).json()));
            boolean hasLevel =
                    Nodes.find(settings.json(), ROUTER + "." + SURFACE_LEVEL).isPresent();
            aquifers.put("surface_level", shared.apply(hasLevel ? SURFACE_LEVEL : "chunk_surface_level"));
            replacement.put("aquifers", aquifers);
        }
        settings.splice("aquifers_enabled", replacement).edit(ROUTER, router -> AQUIFER_SLOTS.forEach(router::take));
    }

    private static void keepSampling(Draft settings, LocalPort port) {
        FunctionSampling sampling = sampling(settings.json(), port);
        removeSizes(settings)
                .put("sampling", sampling.cells().put("legacy_climate_noises", sampling.legacyClimate()))
                .put("default_block_only", true);
    }

    private static void pushDownSampling(Draft settings, Port port) {
        FunctionSampling filling = sampling(settings.json(), port);
        FunctionSampling elsewhere = filling.withoutInterpolation();
        removeSizes(settings);
        // What fills blocks goes first, so that it keeps a shared function and the other uses get the copy.
        sampleSlots(settings, true, filling, port);
        settings.find("material_rule")
                .ifPresent(rule -> settings.put("material_rule", port.sampled(NodeKind.MATERIAL_RULE, rule, filling)));
        sampleSlots(settings, false, elsewhere, port);
        settings.find("spawn_target")
                .ifPresent(targets -> settings.put(
                        "spawn_target", Nodes.mapChildren(targets, target -> sampleKeys(target, elsewhere, port))));
    }

    private static void sampleSlots(Draft settings, boolean filling, FunctionSampling sampling, Port port) {
        for (String holder : List.of(ROUTER, "aquifers")) {
            settings.edit(
                    holder,
                    slots -> slots.json().asMap().forEach((slot, member) -> {
                        if (FILLING_SLOTS.contains(slot) == filling) {
                            slots.put(slot, port.sampled(DENSITY_FUNCTION, member.value(), sampling));
                        }
                    }));
        }
    }

    private static Json sampleKeys(Json target, FunctionSampling sampling, Port port) {
        if (!(target instanceof Json.Obj ranges)) {
            return target;
        }
        Draft draft = Draft.of(target);
        for (String key : ranges.members().keySet()) {
            Json function = port.sampled(DENSITY_FUNCTION, Nodes.text(key), sampling);
            String id = (function instanceof Json.Str ? function : file("spawn_target", function, port)).asString();
            if (!id.equals(key)) {
                draft.rename(key, id);
            }
        }
        return draft.json();
    }
}
