package io.github.worldlint.rules.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldPosition;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.nbt.Blueprint;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class StructurePlacesTest {
    private static final String PROJECTED = ", 'project_start_to_heightmap': 'WORLD_SURFACE_WG'";
    private static final String ON_THE_BED = ", 'project_start_to_heightmap': 'OCEAN_FLOOR_WG'";
    private static final String BEARD = ", 'terrain_adaptation': 'beard_thin'";
    private static final String SPREAD = "'spacing': 20, 'separation': 5, 'salt': 1";
    private static final String ELEMENT =
            "{'element_type': 'single_pool_element', 'projection': 'rigid', 'processors': 'empty', 'location': 'demo:hut'}";

    private static String jigsaw(int height, String more) {
        return "{'type': 'jigsaw', 'biomes': 'demo:heath', 'step': 'surface_structures', 'spawn_overrides': {}, 'start_pool': 'demo:hut', 'size': 1,"
                + " 'use_expansion_hack': false, 'max_distance_from_center': 64, 'start_height': {'absolute': " + height
                + "}" + more + "}";
    }

    private static String pool(String element) {
        return "{'fallback': 'empty', 'elements': [{'weight': 1, 'element': " + element + "}]}";
    }

    private static Realm with(Realm realm, String name, String structure, String spread) {
        return realm.with(Registry.STRUCTURE, "demo:" + name, structure)
                .with(
                        Registry.STRUCTURE_SET,
                        "demo:" + name + "s",
                        "{'structures': [{'structure': 'demo:" + name
                                + "', 'weight': 1}], 'placement': {'type': 'random_spread', " + spread + "}}");
    }

    private static Realm hut(Realm realm, String structure) {
        return hut(realm, structure, new Blueprint(5, 4, 5, "bricks"));
    }

    private static Realm hut(Realm realm, String structure, Blueprint template) {
        realm.pack().bytes("data/demo/structure/hut.nbt", template.bytes());
        return with(realm.with(Registry.TEMPLATE_POOL, "demo:hut", pool(ELEMENT)), "hut", structure, SPREAD);
    }

    private static Realm hut(String structure) {
        return hut(new Realm(), structure);
    }

    private static Realm cavern() {
        return new Realm().terrain(Realm.cavern(-0.3)).set("sea_level", 0);
    }

    private static Realm islands() {
        return new Realm()
                .terrain(Realm.inRegions(0.4, Realm.ground(80, 20), -1))
                .set("sea_level", 0)
                .intending(Intent.OPEN_FLOOR);
    }

    private static Realm sea() {
        return new Realm().terrain(Realm.ground(30, 20)).intending(Intent.OCEAN);
    }

    @TestFactory
    Stream<DynamicTest> structureMisplaced() {
        String height = "structure-misplaced hut.json /start_height";
        String projection = "structure-misplaced hut.json /project_start_to_heightmap";
        Blueprint shaft =
                new Blueprint(1, 1, 1, "bricks").jigsaw(0, 0, 0, "up_north", "empty", "demo:shaft", "demo:shaft");
        Realm climbing = hut(new Realm(), jigsaw(-30, PROJECTED), shaft)
                .with(Registry.TEMPLATE_POOL, "demo:shaft", pool(ELEMENT.replace("hut", "shaft")));
        climbing.pack()
                .bytes(
                        "data/demo/structure/shaft.nbt",
                        new Blueprint(1, 40, 1, "bricks")
                                .jigsaw(0, 0, 0, "down_north", "demo:shaft", "empty", "empty")
                                .bytes());
        Realm street = hut(
                        cavern().with(Registry.DIMENSION_TYPE, "demo:realm", Snippets.dimensionType(0, 256)),
                        jigsaw(110, ""),
                        new Blueprint(1, 1, 1, "bricks")
                                .jigsaw(0, 0, 0, "east_up", "demo:road", "demo:road", "demo:road"))
                .with(Registry.TEMPLATE_POOL, "demo:road", pool(ELEMENT.replace("rigid", "terrain_matching")));
        return Stream.of(
                Case.healthy("on the ground", hut(jigsaw(0, PROJECTED + BEARD))),
                Case.fault("buried", height, hut(jigsaw(10, ""))),
                Case.healthy("in an underground step", hut(jigsaw(10, "").replace("surface_", "underground_"))),
                Case.healthy(
                        "buried by its adaptation", hut(jigsaw(-15, PROJECTED + ", 'terrain_adaptation': 'bury'"))),
                Case.healthy("with a shaft to the surface", climbing),
                Case.healthy("under a roof", hut(cavern(), jigsaw(10, ""))),
                Case.fault("floating", height, hut(jigsaw(40, PROJECTED + BEARD))),
                Case.healthy("flying", hut(jigsaw(40, PROJECTED))),
                Case.fault("above the world", height, hut(jigsaw(200, ""))),
                Case.fault("on the roof", projection, hut(cavern(), jigsaw(0, PROJECTED))),
                Case.fault("a street on the roof", "structure-misplaced road.json /elements/0/element", street),
                Case.fault("over the void", projection, hut(islands(), jigsaw(0, PROJECTED))),
                Case.healthy(
                        "kept from the void by its padding",
                        hut(islands(), jigsaw(0, PROJECTED + ", 'dimension_padding': 8"))),
                Case.fault("drowned", height, hut(sea(), jigsaw(0, ON_THE_BED))),
                Case.healthy("a ship", hut(sea(), jigsaw(0, PROJECTED))),
                Case.healthy(
                        "a wreck in a sea",
                        hut(
                                sea().with(Registry.BIOME, "demo:cold_sea", Snippets.biome("[]"))
                                        .biomeSource("{'type': 'fixed', 'biome': 'demo:cold_sea'}"),
                                jigsaw(0, ON_THE_BED).replace("heath", "cold_sea"))),
                Case.fault(
                        "too wide",
                        "structure-misplaced hut.json /start_pool",
                        hut(new Realm(), jigsaw(0, PROJECTED), new Blueprint(160, 1, 1, "bricks"))));
    }

    @TestFactory
    Stream<DynamicTest> structureNeverStarts() {
        String never = "structure-never-starts hut.json ";
        String mansion = Snippets.structure("'demo:heath'", "none").replace("igloo", "woodland_mansion");
        String crowded =
                "{'structures': [{'structure': 'demo:hut', 'weight': 1}, {'structure': 'demo:barn', 'weight': %d}], 'placement': {'type': 'random_spread', "
                        + SPREAD + "}}";
        IntFunction<Realm> siblings = weight -> hut(jigsaw(0, PROJECTED))
                .with(Registry.STRUCTURE, "demo:barn", jigsaw(0, PROJECTED))
                .with(Registry.STRUCTURE_SET, "demo:huts", crowded.formatted(weight));
        return Stream.of(
                Case.fault(
                        "a size of 0", never + "/size", hut(jigsaw(0, PROJECTED).replace("'size': 1", "'size': 0"))),
                Case.fault(
                        "only the empty element",
                        never + "/start_pool",
                        hut(jigsaw(0, PROJECTED))
                                .with(
                                        Registry.TEMPLATE_POOL,
                                        "demo:hut",
                                        pool("{'element_type': 'empty_pool_element'}"))),
                Case.healthy(
                        "nearly always the empty element",
                        hut(jigsaw(0, PROJECTED))
                                .with(
                                        Registry.TEMPLATE_POOL,
                                        "demo:hut",
                                        pool(ELEMENT + "}"
                                                + ", {'weight': 150, 'element': {'element_type': 'empty_pool_element'}}"
                                                        .repeat(30)
                                                        .replaceFirst("}$", "")))),
                Case.fault(
                        "no such jigsaw",
                        never + "/start_jigsaw_name",
                        hut(jigsaw(0, PROJECTED + ", 'start_jigsaw_name': 'demo:well'"))),
                Case.fault(
                        "the padding",
                        never + "/dimension_padding",
                        hut(jigsaw(0, PROJECTED + ", 'dimension_padding': 79"))),
                Case.fault(
                        "low ground",
                        never + "/type",
                        hut(new Realm().terrain(Realm.ground(30, 20)).set("sea_level", 10), mansion)),
                Case.healthy(
                        "ground that is seldom high enough",
                        hut(new Realm().terrain(Realm.ground(52, 20)).set("sea_level", 10), mansion)),
                Case.fault(
                        "crowded out",
                        "structure-never-starts huts.json /structures/0/structure",
                        siblings.apply(5000)),
                Case.healthy("a rare variant", siblings.apply(100)));
    }

    @TestFactory
    Stream<DynamicTest> structureOverlap() {
        BiFunction<String, String, Realm> well =
                (structure, spread) -> with(hut(jigsaw(0, PROJECTED)), "well", structure, spread);
        String rigid = "'spacing': 20, 'separation': 19, 'salt': ";
        String thinned =
                "'spacing': 1, 'separation': 0, 'frequency': 0.05, 'frequency_reduction_method': 'legacy_type_3', 'salt': ";
        return Stream.of(
                Case.fault(
                        "the same salt",
                        "structure-overlap wells.json /placement/salt",
                        well.apply(jigsaw(0, PROJECTED), SPREAD)),
                Case.fault(
                        "no room to stray",
                        "structure-overlap wells.json /placement/separation",
                        with(well.apply(jigsaw(0, PROJECTED), rigid + 1), "hut", jigsaw(0, PROJECTED), rigid + 2)),
                Case.fault(
                        "a method that ignores the salt",
                        "structure-overlap wells.json /placement/frequency_reduction_method",
                        with(well.apply(jigsaw(0, PROJECTED), thinned + 1), "hut", jigsaw(0, PROJECTED), thinned + 2)),
                Case.healthy(
                        "the next salt", well.apply(jigsaw(0, PROJECTED), SPREAD.replace("'salt': 1", "'salt': 2"))),
                Case.healthy("one above the other", well.apply(jigsaw(40, PROJECTED), SPREAD)),
                Case.healthy(
                        "a set in every chunk",
                        well.apply(jigsaw(0, PROJECTED), "'spacing': 1, 'separation': 0, 'salt': 1")));
    }

    @Test
    void aFindingPointsAtARealStart() {
        Realm realm = hut(jigsaw(40, PROJECTED + BEARD));
        WorldPosition place = realm.probe().only().lookAt().orElseThrow();
        Worldgen worldgen = StackLoader.load(realm.pack().stack()).worldgen();

        assertThat(World.of(worldgen, worldgen.dimension(place.dimension()), place.seed())
                        .structures()
                        .reaching(new ChunkPos(place.x() >> 4, place.z() >> 4))
                        .found())
                .anyMatch(start -> start.box().contains(new BlockPos(place.x(), place.y(), place.z())));
    }
}
