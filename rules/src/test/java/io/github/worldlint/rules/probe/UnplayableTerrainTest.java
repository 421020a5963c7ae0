package io.github.worldlint.rules.probe;

import static io.github.worldlint.rules.probe.Case.fault;
import static io.github.worldlint.rules.probe.Case.healthy;
import static io.github.worldlint.rules.probe.Realm.CAVES;
import static io.github.worldlint.rules.probe.Realm.HILLS;
import static io.github.worldlint.rules.probe.Realm.REGIONS;
import static io.github.worldlint.rules.probe.Realm.add;
import static io.github.worldlint.rules.probe.Realm.below;
import static io.github.worldlint.rules.probe.Realm.cavern;
import static io.github.worldlint.rules.probe.Realm.fade;
import static io.github.worldlint.rules.probe.Realm.gradient;
import static io.github.worldlint.rules.probe.Realm.ground;
import static io.github.worldlint.rules.probe.Realm.inRegions;
import static io.github.worldlint.rules.probe.Realm.mul;
import static io.github.worldlint.rules.probe.Realm.unary;
import static io.github.worldlint.rules.testing.Snippets.binary;
import static io.github.worldlint.rules.testing.Snippets.block;
import static io.github.worldlint.rules.testing.Snippets.clamp;
import static io.github.worldlint.rules.testing.Snippets.typed;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Registry;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class UnplayableTerrainTest {
    private static final String DISTANCE = typed("distance_to_point", "point", "[0, 70, 0]", "metric", "'euclidean'");

    @TestFactory
    Stream<DynamicTest> voidTerrain() {
        String islands = add(add(gradient(40, 80, -2, 0), gradient(80, 120, 0, -2)), add(HILLS, -0.55));
        return Stream.of(
                fault(
                        "a bias in blocks",
                        "void-terrain terrain.json /right",
                        new Realm().terrain(add(ground(80, 20), -20))),
                fault(
                        "layers of air",
                        "void-terrain realm.json /generator/settings/layers",
                        new Realm().flat("demo:heath", "air", 1)),
                healthy(
                        "layers of air in the void biome",
                        new Realm()
                                .flat("minecraft:the_void", "air", 1)
                                .with(Registry.BIOME, "minecraft:the_void", Snippets.biome("[]"))),
                healthy("one sheet of bedrock", new Realm().flat("demo:heath", "bedrock", 1)),
                fault(
                        "a thin roof over nothing",
                        "void-terrain terrain.json /right",
                        new Realm().terrain(add(gradient(140, 160, 0, 30), -20)).set("sea_level", 0)),
                fault(
                        "walls of aquifers over a sheet of bedrock",
                        "void-terrain terrain.json /second",
                        new Realm()
                                .terrain(Realm.fade(2, 0, 0.1, "-0.4"))
                                .aquifers(mul(Realm.CAVES, 3), 150)
                                .set("sea_level", 140)
                                .material(Snippets.block("bedrock"))),
                fault(
                        "ground below a raised world",
                        "void-terrain terrain.json /left/left/left",
                        new Realm().heights(512, 128).set("sea_level", 0)),
                fault("a factor of 0", "void-terrain terrain.json /right", new Realm().terrain(mul(ground(80, 20), 0))),
                fault(
                        "a clamp that ends at 0",
                        "void-terrain terrain.json",
                        new Realm().terrain(clamp(ground(80, 20), -1, 0))),
                fault(
                        "a bias behind a top fade",
                        "void-terrain terrain.json /second/right",
                        new Realm().terrain(fade(120, 136, -0.1, add(ground(80, 20), -9)))),
                fault(
                        "a bias behind a fade of the old form",
                        "void-terrain terrain.json /right/right/right/right",
                        new Realm().terrain(add(-30, mul(gradient(120, 136, 1, 0), add(30, add(ground(80, 20), -9)))))),
                fault(
                        "a rule that places air",
                        "void-terrain surface.json /sequence/0",
                        new Realm().material(block("air"))),
                healthy(
                        "air as the default block, over a placeholder",
                        new Realm()
                                .set("default_block", "'cave_air'")
                                .set("sea_level", 0)
                                .terrain("0")),
                fault(
                        "water as the default block",
                        "void-terrain realm.json /default_block",
                        new Realm().set("default_block", "'water'").material()),
                healthy(
                        "air as the default block",
                        new Realm().set("default_block", "'air'").material()),
                fault(
                        "nothing but the walls of aquifers",
                        "void-terrain terrain.json",
                        new Realm().terrain("-0.1").aquifers(mul(CAVES, 2), 80)),
                fault(
                        "noise above the level",
                        "void-terrain realm.json /noise",
                        new Realm().set("noise", "{'min_y': 320, 'height': 64}")),
                healthy("sparse islands", new Realm().terrain(islands).set("sea_level", 0)),
                healthy(
                        "one island at the origin",
                        new Realm().terrain(binary("sub", 30, DISTANCE)).set("sea_level", 0)),
                healthy(
                        "islands that one chunk misses",
                        new Realm()
                                .terrain(islands)
                                .set("sea_level", 0)
                                .options(options ->
                                        options.withSeeds(List.of(5L)).withChunks(1))),
                healthy("a declared void", new Realm().terrain("-1").intending(Intent.VOID)));
    }

    @TestFactory
    Stream<DynamicTest> solidTerrain() {
        String hall = add(add(gradient(70, 78, 1, 0), gradient(82, 90, 0, 1)), add(mul(CAVES, 0.6), -0.3));
        return Stream.of(
                fault(
                        "ground above the world",
                        "solid-terrain terrain.json /left/left/left",
                        new Realm().terrain(ground(800, 20))),
                fault("a cavern filled in", "solid-terrain terrain.json /right/right", new Realm().terrain(cavern(3))),
                fault(
                        "tunnels are no room",
                        "solid-terrain terrain.json",
                        new Realm().terrain("1").carved(0.3).set("sea_level", 0)),
                fault(
                        "air only above the noise",
                        "solid-terrain terrain.json",
                        new Realm()
                                .heights(0, 256)
                                .set("noise", "{'min_y': 0, 'height': 64}")
                                .terrain("0.5")),
                fault(
                        "layers up to the top",
                        "solid-terrain realm.json /generator/settings/layers",
                        new Realm().flat("demo:heath", "stone", 600)),
                healthy("layers with a sky", new Realm().flat("demo:heath", "stone", 150)),
                fault(
                        "upside down, with tunnels in the rock",
                        "solid-terrain terrain.json /left",
                        new Realm()
                                .terrain(add(gradient(0, 140, -1, 1), mul(Realm.HILLS, 0.5)))
                                .carved(0.3)),
                fault(
                        "upside down, with gaps in the rock",
                        "solid-terrain terrain.json /left",
                        new Realm()
                                .terrain(add(gradient(0, 140, -1.4, 0.6), Realm.HILLS))
                                .set("sea_level", 0)),
                fault(
                        "a world upside down",
                        "solid-terrain terrain.json",
                        new Realm().terrain(unary("negate", ground(80, 20))).set("sea_level", 0)),
                healthy("a cavern", new Realm().terrain(cavern(0)).set("sea_level", 20)),
                healthy(
                        "a low hall in a tall world",
                        new Realm().heights(0, 384).terrain(hall).set("sea_level", 0)),
                healthy("hills just under the top", new Realm().heights(0, 384).terrain(ground(368, 10))),
                healthy("a declared mine", new Realm().terrain("1").intending(Intent.SOLID)));
    }

    @TestFactory
    Stream<DynamicTest> floodedTerrain() {
        return Stream.of(
                fault(
                        "a sea over the hills",
                        "flooded-terrain realm.json /sea_level",
                        new Realm().set("sea_level", 140)),
                fault(
                        "a sea of lava over a deep world",
                        "flooded-terrain realm.json /sea_level",
                        new Realm().heights(-128, 384).set("sea_level", 200).set("default_fluid", "'lava'")),
                fault(
                        "ground far below the sea",
                        "flooded-terrain terrain.json /left/left/left",
                        new Realm().terrain(ground(20, 10))),
                fault(
                        "a cavern full to its roof",
                        "flooded-terrain realm.json /sea_level",
                        new Realm().terrain(cavern(0)).set("sea_level", 160)),
                fault(
                        "the overworld, with no word on its spawn",
                        "flooded-terrain realm.json /sea_level",
                        new Realm().asOverworld().set("sea_level", 140)),
                fault(
                        "icebergs are not land",
                        "flooded-terrain realm.json /sea_level",
                        new Realm()
                                .set("sea_level", 120)
                                .with(Registry.BIOME, "minecraft:frozen_ocean", Snippets.biome("[]"))
                                .biomeSource(typed("fixed", "biome", "'frozen_ocean'"))),
                healthy(
                        "a sea wider than the sample",
                        new Realm().terrain(binary("max", ground(20, 10), below(clamp(mul(DISTANCE, 0.002), 0, 90))))),
                healthy("few islands", new Realm().terrain(ground(45, 40))),
                healthy(
                        "one island at the origin",
                        new Realm().asOverworld().terrain(binary("max", ground(20, 10), binary("sub", 40, DISTANCE)))),
                healthy(
                        "a declared ocean",
                        new Realm().asOverworld().set("sea_level", 140).intending(Intent.OCEAN)));
    }

    @TestFactory
    Stream<DynamicTest> nonFiniteDensity() {
        return Stream.of(
                fault("the root of a noise", "non-finite-density terrain.json /right", plus(unary("sqrt", HILLS))),
                fault(
                        "a fractional power",
                        "non-finite-density terrain.json /right",
                        plus(typed("pow", "base", HILLS, "exponent", 1.5))),
                fault(
                        "a division by a clamped noise",
                        "non-finite-density terrain.json /right",
                        plus(binary("div", 0.001, clamp(HILLS, 0, 1)))),
                fault(
                        "a logarithm that rarely fails",
                        "non-finite-density terrain.json /right/left",
                        plus(mul(unary("log", add(REGIONS, 0.8)), 0.1))),
                fault(
                        "a pole at the origin",
                        "non-finite-density terrain.json /right",
                        plus(unary("reciprocal", DISTANCE.replace("70", "64")))),
                healthy("a guarded root", plus(unary("sqrt", unary("abs", HILLS)))),
                healthy("a logarithm that never fails", plus(mul(unary("log", add(REGIONS, 3)), 0.1))),
                healthy("a root in the branch where it is safe", plus(inRegions(0, unary("sqrt", REGIONS), 0))));
    }

    private static Realm plus(String function) {
        return new Realm().terrain(add(ground(80, 20), function));
    }
}
