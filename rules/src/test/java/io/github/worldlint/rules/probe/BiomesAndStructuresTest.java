package io.github.worldlint.rules.probe;

import static io.github.worldlint.rules.probe.Case.fault;
import static io.github.worldlint.rules.probe.Case.healthy;
import static io.github.worldlint.rules.probe.Realm.box;
import static io.github.worldlint.rules.probe.Realm.gradient;
import static io.github.worldlint.rules.probe.Realm.mul;
import static io.github.worldlint.rules.probe.Realm.noise;
import static io.github.worldlint.rules.testing.Snippets.binary;
import static io.github.worldlint.rules.testing.Snippets.clamp;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.terrain.BiomeDominates;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class BiomesAndStructuresTest {
    private static final String COLD = box("heath", "[-2, 0]", 0, 0);
    private static final String WARM = box("moor", "[0, 2]", 0, 0);
    private static final String GROTTO = box("grotto", "[-2, 2]", "[0.8, 1]", 0);
    private static final String SPREAD = typed("random_spread", "spacing", 20, "separation", 5, "salt", 1);
    private static final String BOXES = "/generator/biome_source/biomes/";

    @TestFactory
    Stream<DynamicTest> biomeNotSeen() {
        String distance = typed("distance_to_point", "point", "[0, 0, 0]", "metric", "'euclidean'");
        return Stream.of(
                fault(
                        "a box beyond the climate",
                        "biome-not-seen realm.json " + BOXES + "2/parameters/temperature",
                        new Realm().boxes(COLD, box("moor", "[0, 1.7]", 0, 0), box("fen", "[1.7, 2]", 0, 0))),
                fault(
                        "the only other biome",
                        "biome-not-seen realm.json " + BOXES + "1/parameters/temperature",
                        new Realm().boxes(box("heath", "[-1.8, 2]", 0, 0), box("fen", -2, 0, 0))),
                fault(
                        "a box under another",
                        "biome-not-seen realm.json " + BOXES + "2/parameters",
                        new Realm().boxes(COLD, WARM, box("fen", "[0.1, 0.3]", 0, 0.2))),
                fault(
                        "a depth left at 0",
                        "biome-not-seen realm.json /noise_router/depth",
                        new Realm().boxes(COLD, WARM, GROTTO)),
                fault(
                        "two biomes for one reason",
                        "biome-not-seen realm.json /noise_router/depth",
                        new Realm().boxes(COLD, WARM, GROTTO, box("fen", 0, 2, 0))),
                healthy(
                        "a biome at the climate's extreme",
                        new Realm().boxes(COLD, box("moor", "[0, 0.95]", 0, 0), box("fen", "[0.95, 2]", 0, 0))),
                healthy(
                        "a sliver between two boxes",
                        new Realm()
                                .boxes(
                                        box("heath", "[-2, 0.1]", 0, 0),
                                        box("moor", "[0.1004, 2]", 0, 0),
                                        box("fen", "[0.1001, 0.1003]", 0, 0))),
                healthy(
                        "biomes far larger than the first look",
                        new Realm()
                                .boxes(
                                        box("heath", "[-2, -0.3]", 0, 0),
                                        box("moor", "[-0.3, 0.3]", 0, 0),
                                        box("fen", "[0.3, 2]", 0, 0))
                                .route("temperature", noise("regions", 0.002, 0))),
                healthy(
                        "a thin layer at the bottom",
                        new Realm()
                                .heights(-64, 1024)
                                .route("depth", gradient(-64, -48, 1, 0))
                                .boxes(COLD, WARM, GROTTO)),
                healthy(
                        "a biome only at the origin",
                        new Realm()
                                .route("depth", binary("sub", 1, clamp(mul(distance, 0.005), 0, 1)))
                                .boxes(COLD, WARM, GROTTO)),
                healthy(
                        "a biome only in the far lands",
                        new Realm()
                                .route("depth", clamp(mul(distance, 0.000002), 0, 1))
                                .boxes(COLD, WARM, GROTTO)));
    }

    @TestFactory
    Stream<DynamicTest> biomeDominates() {
        return Stream.of(
                fault(
                        "a constant climate",
                        "biome-dominates realm.json /noise_router",
                        new Realm().boxes(COLD, WARM).route("temperature", 0.5)),
                fault(
                        "a climate that varies only with height",
                        "biome-dominates realm.json /noise_router",
                        layered().route("temperature", 0.5)),
                fault(
                        "offsets taken for weights",
                        "biome-dominates realm.json " + BOXES + "1/parameters/offset",
                        new Realm().boxes(box("heath", 0, 0, 0), box("moor", 0.8, 0, 0.7), box("fen", -0.8, 0, 0.7))),
                fault(
                        "a box over nearly all",
                        "biome-dominates realm.json " + BOXES + "1/parameters/temperature",
                        new Realm()
                                .boxes(
                                        box("heath", "[-0.75, 0.75]", 0, 0),
                                        box("moor", "[0.75, 2]", 0, 0),
                                        box("fen", "[-2, -0.75]", 0, 0))),
                healthy(
                        "a common biome",
                        new Realm().boxes(box("heath", "[-2, 0.4]", 0, 0), box("moor", "[0.4, 2]", 0, 0))),
                healthy("one biome in several boxes", new Realm().boxes(COLD, box("heath", "[0, 2]", 0, 0))),
                healthy(
                        "one biome over a cave biome",
                        new Realm()
                                .heights(0, 1024)
                                .route("depth", gradient(0, 64, 1, 0))
                                .boxes(box("heath", 0, 0, 0), GROTTO)
                                .route("temperature", 0)));
    }

    @TestFactory
    Stream<DynamicTest> structureNeverStarts() {
        String rings = typed(
                "concentric_rings",
                "distance",
                8,
                "spread",
                2,
                "count",
                4,
                "salt",
                0,
                "preferred_biomes",
                "'demo:moor'");
        String excluded = SPREAD.replace("}", ", 'exclusion_zone': {'other_set': 'demo:rival', 'chunk_count': 1}}");
        return Stream.of(
                fault(
                        "a biome in no dimension",
                        "structure-never-starts hut.json /biomes",
                        placing(layered(), igloo("fen"), SPREAD)),
                fault(
                        "a cave biome at the surface",
                        "structure-never-starts hut.json /biomes",
                        placing(layered(), igloo("grotto"), SPREAD)),
                fault(
                        "a surface biome deep down",
                        "structure-never-starts hut.json /biomes",
                        placing(layered(), jigsaw("moor", 4), SPREAD)),
                fault(
                        "a cave biome on rings",
                        "structure-never-starts hut.json /biomes",
                        placing(layered(), igloo("grotto"), rings)),
                fault(
                        "a frequency of 0",
                        "structure-never-starts huts.json /placement",
                        placing(layered(), igloo("moor"), SPREAD.replace("}", ", 'frequency': 0}"))),
                fault(
                        "the salt of the set that it avoids",
                        "structure-never-starts huts.json /placement/exclusion_zone/other_set",
                        rivalled(placing(layered(), igloo("moor"), excluded), SPREAD)),
                fault(
                        "a biome that is itself missing",
                        "biome-not-seen realm.json /noise_router/depth",
                        placing(new Realm().boxes(COLD, WARM, GROTTO), igloo("grotto"), SPREAD)),
                fault(
                        "an empty world",
                        "void-terrain terrain.json",
                        placing(layered().terrain("-1"), igloo("moor"), SPREAD)),
                healthy("a cave biome deep down", placing(layered(), jigsaw("grotto", 4), SPREAD)),
                healthy(
                        "a very rare biome",
                        placing(
                                new Realm().boxes(COLD, box("moor", "[0, 0.95]", 0, 0), box("fen", "[0.95, 2]", 0, 0)),
                                igloo("fen"),
                                SPREAD)),
                healthy(
                        "a biome in specks smaller than a chunk",
                        placing(
                                new Realm()
                                        .boxes(
                                                box("heath", "[-2, 0.1]", 0, 0),
                                                box("moor", "[0.1004, 2]", 0, 0),
                                                box("fen", "[0.1001, 0.1003]", 0, 0))
                                        .route("temperature", noise("regions", 40, 0)),
                                igloo("fen"),
                                SPREAD)),
                healthy(
                        "a tiny frequency",
                        placing(layered(), igloo("moor"), SPREAD.replace("}", ", 'frequency': 0.00001}"))),
                healthy(
                        "a zone around a sparse set",
                        rivalled(
                                placing(layered(), igloo("moor"), excluded), SPREAD.replace("'salt': 1", "'salt': 2"))),
                healthy("rings", placing(layered(), igloo("moor"), rings)),
                healthy("the origin", placing(layered(), igloo("moor"), typed("dimension_origin"))),
                healthy(
                        "a second dimension that suits it",
                        placing(layered(), igloo("grotto"), SPREAD)
                                .with(Registry.DIMENSION, "demo:other", Snippets.dimension("demo:grotto"))));
    }

    @TestFactory
    Stream<DynamicTest> gridsThatMissTheirBiomes() {
        String squares = typed("checkerboard", "biomes", "['demo:heath', 'demo:moor']", "scale", 2);
        String central = clamp(
                mul(
                        typed(
                                "slice",
                                "axis",
                                "'y'",
                                "coordinate",
                                0,
                                "input",
                                typed("distance_to_point", "point", "[800, 0, 800]", "metric", "'chebyshev'")),
                        0.001),
                0,
                1);
        Supplier<Realm> island = () -> new Realm()
                .boxes(box("moor", "[0, 0.5]", 0, 0), box("heath", "[0.5, 0.99]", 0, 0), box("fen", 1, 0, 0))
                .route("temperature", central)
                .options(options -> options.withThreshold(BiomeDominates.BIOME_DOMINATES_SHARE, 1));
        String expected = "structure-never-starts huts.json /placement";
        return Stream.of(
                fault(
                        "in step with a checkerboard",
                        expected,
                        placing(new Realm().biomeSource(squares), igloo("moor"), grid(16, 12))),
                healthy("out of step", placing(new Realm().biomeSource(squares), igloo("moor"), grid(17, 16))),
                healthy(
                        "in step, with room to stray",
                        placing(new Realm().biomeSource(squares), igloo("moor"), grid(16, 11))),
                fault(
                        "wider than the biome's one place",
                        expected,
                        placing(island.get(), igloo("moor"), grid(200, 190))),
                healthy("wide, with room to reach it", placing(island.get(), igloo("moor"), grid(200, 100))),
                fault(
                        "rings beyond it",
                        expected,
                        placing(
                                island.get(),
                                igloo("moor"),
                                typed(
                                        "concentric_rings",
                                        "distance",
                                        100,
                                        "spread",
                                        2,
                                        "count",
                                        4,
                                        "salt",
                                        0,
                                        "preferred_biomes",
                                        "'demo:moor'"))),
                healthy(
                        "a rigid grid over a rare biome that moves with the seed",
                        placing(
                                new Realm().boxes(COLD, box("moor", "[0, 0.95]", 0, 0), box("fen", "[0.95, 2]", 0, 0)),
                                igloo("fen"),
                                grid(64, 63))));
    }

    private static String grid(int spacing, int separation) {
        return typed("random_spread", "spacing", spacing, "separation", separation, "salt", 1);
    }

    @Test
    void aFlatGeneratorRunsOnlyTheSetsThatItLists() {
        Finding finding = placing(new Realm().flat("demo:heath", "stone", 4), igloo("heath"), SPREAD)
                .probe()
                .only();

        assertThat(finding.message()).contains("demo:hut never starts", "`structure_overrides`", "demo:huts");
    }

    @Test
    void unplayableTerrainHidesMissingBiomesOnlyIfTheyMayShareItsCause() {
        Realm realm = new Realm()
                .boxes(box("heath", "[-2, 0]", 0, 0), box("moor", "[0, 1.9]", 0, 0), box("fen", 2, 0, 0))
                .with(Registry.DENSITY_FUNCTION, "demo:warmth", Realm.REGIONS)
                .route("temperature", "'demo:warmth'");

        assertThat(realm.terrain("-1").probe().findings())
                .extracting(Finding::rule)
                .containsExactly("void-terrain", "biome-not-seen");
        assertThat(realm.terrain(Realm.add("'demo:warmth'", -9)).probe().findings())
                .extracting(Finding::rule)
                .containsExactly("void-terrain");
    }

    private static Realm layered() {
        return new Realm().route("depth", gradient(0, 40, 1, 0)).boxes(COLD, WARM, GROTTO);
    }

    private static String igloo(String biome) {
        return Snippets.structure("'demo:" + biome + "'", "none");
    }

    private static String jigsaw(String biome, int y) {
        return igloo(biome)
                .replace(
                        "'igloo'",
                        "'jigsaw', 'start_pool': 'demo:rooms', 'size': 1, 'start_height': {'absolute': " + y
                                + "}, 'use_expansion_hack': false, 'max_distance_from_center': 64");
    }

    private static Realm placing(Realm realm, String structure, String placement) {
        return realm.with(
                        Registry.TEMPLATE_POOL,
                        "demo:rooms",
                        "{'fallback': 'empty', 'elements': [{'weight': 1, 'element': {'element_type': 'feature_pool_element', 'projection': 'rigid', 'feature': {'feature': {'type': 'no_op'}, 'placement': []}}}]}")
                .with(Registry.STRUCTURE, "demo:hut", structure)
                .with(Registry.STRUCTURE_SET, "demo:huts", set("hut", placement));
    }

    private static Realm rivalled(Realm realm, String placement) {
        return realm.with(Registry.STRUCTURE, "demo:tower", igloo("heath"))
                .with(Registry.STRUCTURE_SET, "demo:rival", set("tower", placement));
    }

    private static String set(String structure, String placement) {
        return "{'structures': [{'structure': 'demo:" + structure + "', 'weight': 1}], 'placement': " + placement + "}";
    }
}
