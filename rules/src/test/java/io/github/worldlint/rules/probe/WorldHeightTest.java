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
import static io.github.worldlint.rules.probe.Realm.noise;
import static io.github.worldlint.rules.probe.Realm.unary;
import static io.github.worldlint.rules.testing.Snippets.binary;

import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Registry;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Faults of worlds that were made taller or deeper, or whose top is closed. */
class WorldHeightTest {
    private static final String Y = gradient(-2000, 2000, -2000, 2000);
    private static final String SLOPE = gradient(0, 160, 2, -2);
    private static final String HOLLOWS = add(add(CAVES, 0.3), gradient(40, 64, 0, 2));

    @TestFactory
    Stream<DynamicTest> rarePeaks() {
        return Stream.of(
                fault(
                        "under a fade left low",
                        "clipped-terrain terrain.json /alpha",
                        tall(768, fade(200, 216, -30, massif(0.65, 1200)))),
                fault(
                        "too rare for any sample",
                        "clipped-terrain terrain.json /alpha",
                        tall(768, fade(180, 196, -30, massif(0.8, 1500)))),
                fault(
                        "under a fade that is added",
                        "clipped-terrain terrain.json /right",
                        tall(640, add(massif(0.65, 1000), gradient(190, 200, 0, -60)))),
                fault(
                        "at the top of the world",
                        "clipped-terrain terrain.json /left/left/right/right/right",
                        tall(256, massif(0.68, 1500))),
                fault(
                        "that would be pillars without the fade",
                        "clipped-terrain terrain.json /alpha",
                        tall(
                                768,
                                fade(
                                        130,
                                        146,
                                        -1,
                                        add(
                                                add(SLOPE, mul(noise("caves", 2, 2), 0.1)),
                                                add(
                                                        mul(HILLS, 0.2),
                                                        mul(binary("max", add(REGIONS, -0.62), 0), 12)))))),
                healthy("with the fade moved up", tall(1536, fade(1500, 1516, -30, massif(0.65, 1200)))),
                healthy("that only graze a fade", tall(768, fade(200, 216, -1, massif(0.65, 200)))),
                healthy(
                        "under a fade at the top, as in amplified terrain",
                        tall(256, fade(232, 248, -30, massif(0.68, 1200)))),
                healthy("buttes made on purpose", tall(768, inRegions(0.7, gradient(190, 200, 1, -1), ground(80, 10)))),
                healthy(
                        "islands in the sky",
                        tall(
                                768,
                                binary(
                                        "max",
                                        ground(80, 10),
                                        fade(300, 290, -1, fade(320, 330, -1, add(REGIONS, -0.6)))))));
    }

    @TestFactory
    Stream<DynamicTest> pillars() {
        String lift = mul(binary("max", REGIONS, mul(HILLS, 0.05)), 4);
        String rare = add(mul(HILLS, 0.3), mul(binary("max", add(REGIONS, -0.6), 0), 16));
        return Stream.of(
                fault("to the top of the world", "clipped-terrain terrain.json /left", tall(400, add(SLOPE, lift))),
                fault(
                        "to a fade",
                        "clipped-terrain terrain.json /second/left/left",
                        tall(512, fade(480, 496, -1, mul(add(SLOPE, lift), 4)))),
                fault(
                        "rare ones",
                        "clipped-terrain terrain.json /second/left",
                        tall(512, fade(480, 496, -1, add(SLOPE, rare)))),
                healthy("a slope that goes on", tall(512, fade(480, 496, -1, add(gradient(0, 480, 2, -10), lift)))),
                healthy("a second slope above the first", tall(512, add(add(SLOPE, lift), gradient(160, 480, 0, -8)))),
                healthy("hills that never reach its end", tall(512, add(SLOPE, HILLS))));
    }

    @TestFactory
    Stream<DynamicTest> lids() {
        Realm roofed = tall(256, fade(200, 216, 0.1, ground(80, 20)))
                .with(
                        Registry.DIMENSION_TYPE,
                        "demo:realm",
                        Snippets.dimensionType(0, 256).replace("'has_ceiling': false", "'has_ceiling': true"));
        Realm dark = tall(256, fade(200, 216, 0.1, ground(80, 20)))
                .with(
                        Registry.DIMENSION_TYPE,
                        "demo:realm",
                        Snippets.dimensionType(0, 256).replace("'has_skylight': true", "'has_skylight': false"));
        return Stream.of(
                fault(
                        "a fade that lost its minus",
                        "clipped-terrain terrain.json /first",
                        tall(256, fade(200, 216, 0.1, ground(80, 20)))),
                fault(
                        "a long fade",
                        "clipped-terrain terrain.json /first",
                        tall(320, fade(170, 290, 2, ground(80, 50)))),
                fault(
                        "an added fade that rises",
                        "clipped-terrain terrain.json /right",
                        tall(256, add(ground(80, 20), gradient(200, 216, 0, 12)))),
                healthy("a declared ceiling", roofed),
                healthy("no sky light", dark),
                healthy(
                        "a cavern with a roof of its own shape",
                        new Realm().terrain(cavern(-0.5)).set("sea_level", 20)));
    }

    @TestFactory
    Stream<DynamicTest> flippedSigns() {
        String shape = add(SLOPE, mul(HILLS, 0.3));
        return Stream.of(
                fault("a factor, over a sea", "flooded-terrain terrain.json /second/right", floored(mul(shape, -4))),
                fault(
                        "a factor, over a dry floor",
                        "clipped-terrain terrain.json /second/left",
                        floored(mul(-2, shape)).set("sea_level", 0)),
                fault(
                        "a factor, over the void",
                        "solid-terrain terrain.json /right",
                        new Realm().terrain(mul(shape, -3)).set("sea_level", 0)),
                fault(
                        "a factor, under a top fade",
                        "flooded-terrain terrain.json /second/second/right",
                        floored(fade(144, 152, -1, mul(shape, -4)))),
                fault(
                        "the gradient, under a sound factor",
                        "flooded-terrain terrain.json /second/left/left",
                        floored(mul(add(gradient(0, 160, -2, 2), mul(HILLS, 0.3)), 4))),
                fault(
                        "a difference the wrong way round",
                        "flooded-terrain terrain.json /second/left",
                        floored(mul(binary("sub", Y, add(80, mul(HILLS, 10))), 0.03))),
                fault("a stray negation", "flooded-terrain terrain.json /second", floored(unary("negate", shape))),
                healthy("two signs that cancel", floored(mul(add(gradient(0, 160, -2, 2), mul(HILLS, 0.6)), -4))));
    }

    @TestFactory
    Stream<DynamicTest> deepLava() {
        return Stream.of(
                fault("a little deeper", "flooded-caves realm.json /noise/min_y", deep(-96, -96)),
                fault("far deeper", "flooded-caves realm.json /noise/min_y", deep(-512, -512)),
                healthy("as deep as vanilla", deep(-64, -64)),
                healthy("solid below the lava level", deep(-192, -64)),
                healthy(
                        "a sea level that takes the lava down with it",
                        deep(-192, -192).set("sea_level", -192)));
    }

    @TestFactory
    Stream<DynamicTest> emptySky() {
        String detailed = add(ground(80, 20), mul(add(noise("fine", 1, 1), noise("fine", 2, 2)), 0.05));
        BiFunction<Integer, Integer, Realm> faded = (height, fade) -> tall(height, fade(fade, fade + 16, -1, detailed))
                .with(Registry.NOISE, "demo:fine", "{'base_octave': -9, 'octave_count': 32}");
        return Stream.of(
                fault(
                        "noise raised with the build height",
                        "slow-generation realm.json /noise/height",
                        faded.apply(1536, 240)),
                fault("to the limit", "slow-generation realm.json /noise/height", faded.apply(2032, 400)),
                healthy("the build height alone", faded.apply(1536, 240).set("noise", "{'min_y': 0, 'height': 256}")),
                healthy("the fade moved up too", faded.apply(1536, 1500)),
                healthy("cheap terrain", tall(768, fade(240, 256, -1, ground(80, 20)))));
    }

    /** Plains, and mountains where the regions' noise passes a value. */
    private static String massif(double from, int height) {
        return below(add(80, add(mul(HILLS, 12), mul(binary("max", add(REGIONS, -from), 0), height))));
    }

    private static Realm tall(int height, String terrain) {
        return new Realm().heights(0, height).terrain(terrain);
    }

    private static Realm floored(String terrain) {
        return new Realm().terrain(fade(12, 0, 0.5, terrain));
    }

    private static Realm deep(int bottom, int lowestCave) {
        return new Realm()
                .heights(bottom, 160 - bottom)
                .terrain(fade(lowestCave + 16, lowestCave, 1, binary("min", ground(85, 15), HOLLOWS)))
                .aquifers(CAVES, 85);
    }
}
