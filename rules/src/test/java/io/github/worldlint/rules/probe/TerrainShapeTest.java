package io.github.worldlint.rules.probe;

import static io.github.worldlint.rules.probe.Case.fault;
import static io.github.worldlint.rules.probe.Case.healthy;
import static io.github.worldlint.rules.probe.Realm.CAVES;
import static io.github.worldlint.rules.probe.Realm.HILLS;
import static io.github.worldlint.rules.probe.Realm.SOIL;
import static io.github.worldlint.rules.probe.Realm.add;
import static io.github.worldlint.rules.probe.Realm.below;
import static io.github.worldlint.rules.probe.Realm.cavern;
import static io.github.worldlint.rules.probe.Realm.fade;
import static io.github.worldlint.rules.probe.Realm.gradient;
import static io.github.worldlint.rules.probe.Realm.ground;
import static io.github.worldlint.rules.probe.Realm.inRegions;
import static io.github.worldlint.rules.probe.Realm.mul;
import static io.github.worldlint.rules.probe.Realm.noise;
import static io.github.worldlint.rules.testing.Snippets.binary;
import static io.github.worldlint.rules.testing.Snippets.block;
import static io.github.worldlint.rules.testing.Snippets.clamp;
import static io.github.worldlint.rules.testing.Snippets.not;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static io.github.worldlint.rules.testing.Snippets.when;
import static io.github.worldlint.rules.testing.Snippets.yAbove;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.schema.Registry;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class TerrainShapeTest {
    private static final String HOLLOWS = add(add(CAVES, 0.3), gradient(40, 64, 0, 2));
    private static final String CAVED = fade(16, 0, 1, binary("min", ground(85, 15), HOLLOWS));

    @TestFactory
    Stream<DynamicTest> flatTerrain() {
        return Stream.of(
                fault(
                        "a tiny factor",
                        "flat-terrain terrain.json /left/left/right",
                        new Realm().terrain(ground(80, 0.01))),
                fault(
                        "a factor in the wrong unit",
                        "flat-terrain terrain.json /left/left/right",
                        new Realm().terrain(ground(80, 0.3))),
                fault(
                        "hills shaved off by a rule",
                        "flat-terrain surface.json /sequence/0/then_run",
                        new Realm().set("sea_level", 0).material(when(yAbove(40), block("air")), block("dirt"))),
                fault(
                        "a faint noise",
                        "flat-terrain hills.json /base_amplitude",
                        new Realm().with(Registry.NOISE, "demo:hills", "{'base_octave': -7, 'base_amplitude': 0.001}")),
                fault(
                        "a noise stretched without end",
                        "flat-terrain terrain.json /left/left/right/left/xz_scale",
                        new Realm().terrain(below(add(90, mul(noise("hills", 0.000001, 0), 20))))),
                fault(
                        "a clamp that swallows the noise",
                        "flat-terrain terrain.json /left/left",
                        new Realm().terrain(below(clamp(mul(HILLS, 20), 70, 120)))),
                fault(
                        "with tunnels through it",
                        "flat-terrain terrain.json /left/left/right",
                        new Realm().terrain(ground(80, 0.01)).carved(0.1).set("sea_level", 0)),
                healthy("low swells", new Realm().terrain(ground(80, 5))),
                healthy("a plain with a few buttes", new Realm().terrain(below(inRegions(0.45, 110, 70)))),
                healthy("no noise at all", new Realm().terrain(below(80))),
                healthy(
                        "a cavern under a flat lid",
                        new Realm()
                                .heights(0, 256)
                                .terrain(binary("min", cavern(0), below(170)))
                                .set("sea_level", 20)),
                healthy(
                        "a declared plain",
                        new Realm().terrain(ground(80, 0.01)).intending(Intent.FLAT)));
    }

    @TestFactory
    Stream<DynamicTest> clippedTerrain() {
        String mountains = ground(150, 120);
        return Stream.of(
                fault(
                        "a fade in a file of its own",
                        "clipped-terrain fade.json",
                        new Realm()
                                .with(Registry.DENSITY_FUNCTION, "demo:fade", gradient(100, 116, 1, 0))
                                .terrain(
                                        typed("lerp", "alpha", "'demo:fade'", "first", -1, "second", ground(100, 80)))),
                fault(
                        "heights scaled up around a level",
                        "clipped-terrain terrain.json /left/left/left/right",
                        new Realm()
                                .terrain(below(add(mul(add(add(80, mul(HILLS, 2)), -80), 200), 80)))
                                .set("sea_level", 0)
                                .intending(Intent.OPEN_FLOOR)),
                fault(
                        "a fade that ends at the top",
                        "clipped-terrain terrain.json /alpha",
                        new Realm().terrain(fade(144, 160, -0.3, ground(120, 110)))),
                fault(
                        "the top of the world",
                        "clipped-terrain terrain.json /left/left/left",
                        new Realm().terrain(ground(130, 70))),
                fault("a fade by lerp", "clipped-terrain terrain.json /alpha", tall(fade(170, 186, -1, mountains))),
                fault(
                        "a fade that is added",
                        "clipped-terrain terrain.json /right",
                        tall(add(mountains, gradient(170, 190, 0, -8)))),
                fault(
                        "a fade of the old form",
                        "clipped-terrain terrain.json /right/left",
                        tall(add(-1, mul(gradient(170, 186, 1, 0), add(1, mountains))))),
                fault(
                        "a fade under min",
                        "clipped-terrain terrain.json /right",
                        tall(binary("min", mountains, gradient(160, 200, 1, -1)))),
                fault(
                        "a cut by range_choice",
                        "clipped-terrain terrain.json /input",
                        tall(typed(
                                "range_choice",
                                "input",
                                gradient(0, 400, 0, 400),
                                "min_inclusive",
                                0,
                                "max_exclusive",
                                184,
                                "when_in_range",
                                mountains,
                                "when_out_of_range",
                                -1))),
                fault(
                        "a fade in a world below y 0",
                        "clipped-terrain terrain.json /alpha",
                        new Realm()
                                .heights(-512, 400)
                                .set("sea_level", -500)
                                .terrain(fade(-330, -314, -1, ground(-360, 120)))),
                healthy("a fade above the peaks", tall(fade(330, 346, -1, mountains))),
                healthy("plains far below a fade", new Realm().terrain(fade(130, 146, -1, ground(80, 6)))),
                healthy(
                        "plains on a short gradient, over caves",
                        new Realm()
                                .terrain(binary(
                                        "min",
                                        add(gradient(64, 96, 1, -1), mul(HILLS, 0.4)),
                                        add(add(CAVES, 1.5), gradient(0, 110, 0, 1))))),
                healthy("a mesa made on purpose", tall(below(binary("min", add(120, mul(HILLS, 80)), 130)))),
                healthy(
                        "islands cut by a fade",
                        tall(fade(60, 44, -1, fade(150, 166, -1, add(HILLS, gradient(0, 400, 0.2, -0.2)))))
                                .set("sea_level", 0)));
    }

    @TestFactory
    Stream<DynamicTest> openFloor() {
        String caves = binary("min", ground(85, 15), HOLLOWS);
        return Stream.of(
                fault(
                        "caves with no fade",
                        "open-floor terrain.json /right/left/left",
                        new Realm().terrain(caves).set("sea_level", 0)),
                fault(
                        "shafts in some regions",
                        "open-floor terrain.json /when_in_range",
                        new Realm().terrain(inRegions(0.45, -1, ground(85, 15))).set("sea_level", 0)),
                fault(
                        "a fade below the bottom",
                        "open-floor terrain.json /alpha",
                        new Realm().terrain(fade(-40, -64, 1, caves)).set("sea_level", 0)),
                fault(
                        "a fade that starts at the level's floor, under the noise",
                        "open-floor terrain.json /alpha",
                        new Realm()
                                .heights(-32, 192)
                                .set("noise", "{'min_y': 0, 'height': 160}")
                                .terrain(fade(2, -32, 1, caves))
                                .set("sea_level", 16)),
                fault(
                        "a cavern with little floor left",
                        "open-floor terrain.json /right/left/left",
                        new Realm()
                                .terrain(add(gradient(100, 160, 0, 3), add(mul(CAVES, 0.5), -0.15)))
                                .set("sea_level", 0)),
                fault(
                        "a rule that digs shafts",
                        "open-floor surface.json /sequence/0/then_run",
                        new Realm()
                                .set("sea_level", 0)
                                .material(
                                        when(
                                                typed(
                                                        "noise_threshold",
                                                        "noise",
                                                        "'demo:hills'",
                                                        "min_threshold",
                                                        0.4,
                                                        "max_threshold",
                                                        9),
                                                block("air")),
                                        SOIL)),
                fault(
                        "a fade to air in place of a floor",
                        "open-floor terrain.json /first",
                        new Realm().terrain(fade(8, 0, -0.5, ground(85, 15))).set("sea_level", 0)),
                healthy("caves above a fade", new Realm().terrain(CAVED).set("sea_level", 0)),
                healthy(
                        "noise that starts above the level's bottom",
                        new Realm().heights(-64, 256).set("noise", "{'min_y': 0, 'height': 160}")),
                healthy(
                        "one slab over the void",
                        new Realm().terrain(fade(40, 24, -1, ground(85, 15))).set("sea_level", 0)),
                healthy(
                        "declared holes",
                        new Realm().terrain(caves).set("sea_level", 0).intending(Intent.OPEN_FLOOR)));
    }

    @TestFactory
    Stream<DynamicTest> floodedCaves() {
        return Stream.of(
                fault("no aquifers", "flooded-caves realm.json /sea_level", new Realm().terrain(CAVED)),
                fault(
                        "lava, with no aquifers",
                        "flooded-caves realm.json /default_fluid",
                        new Realm().terrain(CAVED).set("default_fluid", "'lava'")),
                fault(
                        "floodedness pushed up",
                        "flooded-caves realm.json /aquifers/fluid_level_floodedness/right",
                        new Realm().terrain(CAVED).aquifers(add(CAVES, 3), 85)),
                fault(
                        "a surface level left at 0",
                        "flooded-caves realm.json /aquifers/surface_level",
                        new Realm().terrain(CAVED).aquifers(CAVES, 0)),
                healthy("aquifers", new Realm().terrain(CAVED).aquifers(CAVES, 85)),
                healthy(
                        "a sea that fills the lower caves",
                        new Realm().terrain(CAVED).set("sea_level", 24)),
                healthy("no caves", new Realm()),
                healthy(
                        "wet caves under the sea only",
                        new Realm()
                                .terrain(inRegions(
                                        0.3, ground(90, 10), fade(16, 0, 1, binary("min", ground(50, 5), HOLLOWS))))));
    }

    @TestFactory
    Stream<DynamicTest> aquiferMismatch() {
        String height = add(62, mul(HILLS, 50));
        String slot = "aquifer-mismatch realm.json /aquifers/surface_level";
        String soil = when(typed("above_preliminary_surface"), SOIL);
        return Stream.of(
                fault(
                        "a constant level",
                        slot,
                        new Realm().terrain(below(height)).aquifers(CAVES, 90)),
                fault(
                        "a level of other hills",
                        slot,
                        new Realm().terrain(below(height)).aquifers(CAVES, add(90, mul(Realm.REGIONS, 40)))),
                fault(
                        "a level that the soil follows too",
                        "aquifer-mismatch realm.json /aquifers/surface_level",
                        new Realm()
                                .with(Registry.DENSITY_FUNCTION, "demo:level", add(height, 60))
                                .terrain(below(height))
                                .aquifers(CAVES, "'demo:level'")
                                .route("chunk_surface_level", "'demo:level'")
                                .material(soil)),
                healthy(
                        "a level that follows the ground",
                        new Realm().terrain(below(height)).aquifers(CAVES, add(height, -8))),
                healthy("no aquifers", new Realm().terrain(below(height))),
                healthy(
                        "a sea of air",
                        new Realm().terrain(below(height)).aquifers(CAVES, 90).set("default_fluid", "'air'")),
                healthy(
                        "tunnels that open below the sea level",
                        new Realm().terrain(ground(72, 6)).aquifers(CAVES, 70).carved(0.3)));
    }

    @Test
    void fragmentsAreBlamedOnTheirCommonestCause() {
        Realm realm = new Realm()
                .heights(0, 320)
                .set("sea_level", 0)
                .carved(0.3)
                .terrain(below(add(110, mul(noise("caves", 8, 8), 80))));
        LongStream.rangeClosed(1, 4)
                .forEach(seed -> assertThat(realm.options(options -> options.withSeeds(List.of(seed)))
                                .faults())
                        .containsExactly("floating-terrain terrain.json /left/left/right/right"));
    }

    @TestFactory
    Stream<DynamicTest> floatingTerrain() {
        String crumbs = fade(130, 146, -1, add(noise("caves", 10, 10), -0.5));
        String withCrumbs = binary("max", ground(70, 10), crumbs);
        return Stream.of(
                fault(
                        "heights from a 3D noise",
                        "floating-terrain terrain.json /left/left/right/right",
                        new Realm()
                                .heights(0, 320)
                                .set("sea_level", 0)
                                .terrain(below(add(150, mul(noise("caves", 8, 8), 120))))),
                fault(
                        "crumbs everywhere",
                        "floating-terrain terrain.json /right/second/left",
                        new Realm().terrain(withCrumbs)),
                fault(
                        "crumbs in some regions",
                        "floating-terrain terrain.json /when_in_range/right/second/left",
                        new Realm().terrain(inRegions(0.25, withCrumbs, ground(70, 10)))),
                healthy(
                        "overhangs",
                        new Realm()
                                .terrain(add(ground(90, 10), mul(noise("caves", 1, 1), 0.8)))
                                .set("sea_level", 0)),
                healthy(
                        "large islands over the ground",
                        new Realm()
                                .terrain(binary(
                                        "max",
                                        ground(70, 10),
                                        add(add(gradient(100, 120, -2, 0), gradient(120, 140, 0, -2)), HILLS)))),
                healthy(
                        "a field of asteroids",
                        new Realm().terrain(fade(24, 8, -1, crumbs)).set("sea_level", 0)),
                healthy("declared crumbs", new Realm().terrain(withCrumbs).intending(Intent.FLOATING)));
    }

    @TestFactory
    Stream<DynamicTest> bareSurface() {
        String both = typed("checkerboard", "biomes", "['demo:heath', 'demo:moor']");
        return Stream.of(
                fault("no rule", "bare-surface surface.json", new Realm().material()),
                fault(
                        "another biome",
                        "bare-surface surface.json /sequence/0/if_true/biome_is",
                        new Realm().material(when(in("fen"), SOIL))),
                fault(
                        "soil above the peaks",
                        "bare-surface surface.json /sequence/0/if_true/anchor",
                        new Realm().material(when(yAbove(150), SOIL))),
                fault(
                        "a surface level in the sky",
                        "bare-surface realm.json /noise_router/chunk_surface_level",
                        new Realm()
                                .route("chunk_surface_level", 150)
                                .material(when(typed("above_preliminary_surface"), SOIL))),
                fault(
                        "the floors of a cavern",
                        "bare-surface surface.json",
                        new Realm()
                                .terrain(cavern(0))
                                .set("sea_level", 20)
                                .set("default_block", "'tuff'")
                                .material()),
                fault(
                        "one biome of two forgotten",
                        "bare-surface surface.json /sequence/0/if_true/biome_is",
                        new Realm().biomeSource(both).material(when(in("heath"), SOIL))),
                healthy("rock above a tree line", new Realm().material(when(not(yAbove(80)), SOIL))),
                healthy("rock that a rule asks for", new Realm().material(when("'demo:top'", block("stone")))),
                healthy(
                        "a quarter of the land left as rock",
                        new Realm()
                                .biomeSource(typed(
                                        "checkerboard",
                                        "biomes",
                                        "['demo:heath', 'demo:heath', 'demo:heath', 'demo:moor']"))
                                .material(when(in("heath"), SOIL))),
                healthy(
                        "a biome of rock",
                        new Realm().biomeSource(both).material(when(in("moor"), block("stone")), SOIL)),
                healthy(
                        "end stone",
                        new Realm().set("default_block", "'end_stone'").material()),
                healthy(
                        "a world of sand",
                        new Realm().set("default_block", "'sand'").material()));
    }

    @TestFactory
    Stream<DynamicTest> unsafeSpawn() {
        String distance = typed(
                "slice",
                "axis",
                "'y'",
                "coordinate",
                0,
                "input",
                typed("distance_to_point", "point", "[0, 0, 0]", "metric", "'chebyshev'"));
        IntFunction<String> hollow = radius -> typed(
                "range_choice",
                "input",
                distance,
                "min_inclusive",
                0,
                "max_exclusive",
                radius,
                "when_in_range",
                ground(30, 5),
                "when_out_of_range",
                ground(85, 10));
        Function<String, Realm> aimed = range -> new Realm()
                .asOverworld()
                .with(Registry.DENSITY_FUNCTION, "demo:land", noise("regions", 0.5, 0))
                .terrain(below(add(63, mul("'demo:land'", 60))))
                .set("spawn_target", "[{'demo:land': " + range + "}]");
        return Stream.of(
                fault(
                        "a sea around the origin",
                        "unsafe-spawn realm.json /spawn_target",
                        new Realm().asOverworld().terrain(hollow.apply(300))),
                fault("a target in the sea", "unsafe-spawn realm.json /spawn_target", aimed.apply("[-1, -0.5]")),
                healthy("a target on land", aimed.apply("[0.2, 1]")),
                healthy(
                        "a lake with its shore in reach",
                        new Realm().asOverworld().terrain(hollow.apply(90))),
                healthy("another dimension", new Realm().terrain(hollow.apply(300))),
                healthy(
                        "a cavern as the overworld",
                        new Realm().asOverworld().terrain(cavern(0)).set("sea_level", 20)));
    }

    @TestFactory
    Stream<DynamicTest> slowGeneration() {
        String detail = add(ground(80, 20), mul(noise("fine", 1, 1), 0.05));
        Supplier<Realm> detailed = () -> new Realm()
                .with(Registry.NOISE, "demo:fine", "{'base_octave': -9, 'octave_count': 16}")
                .terrain(detail);
        return Stream.of(
                fault(
                        "noise at every block",
                        "slow-generation terrain.json /right/left",
                        detailed.get().route("final_density", "'demo:terrain'")),
                fault(
                        "cells of one block",
                        "slow-generation realm.json /noise_router/final_density",
                        detailed.get()
                                .route(
                                        "final_density",
                                        typed(
                                                "interpolated",
                                                "input",
                                                "'demo:terrain'",
                                                "cell_size_xz",
                                                1,
                                                "cell_size_y",
                                                1))),
                healthy("the same noise in cells", detailed.get()),
                healthy("cheap functions at every block", new Realm().route("final_density", "'demo:terrain'")));
    }

    private static Realm tall(String terrain) {
        return new Realm().heights(0, 400).terrain(terrain);
    }

    private static String in(String biome) {
        return typed("biome", "biome_is", "'demo:" + biome + "'");
    }
}
