package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the fixtures of the two rules for mobs cannot show: whose lists they are, features, tags and other releases. */
class MobRulesTest {
    private static final String ANIMALS_TAG = "data/minecraft/tags/block/animals_spawnable_on.json";

    @TempDir
    Path root;

    private static String biome(String features, String creatures) {
        return """
            {'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 0}, 'carvers': [], 'features': [[%s]],
             'attributes': {'gameplay/natural_mob_spawns': {'spawn_costs': {}, 'spawns_by_category': {'creature': [%s]}}}}""".formatted(
                        features,
                        Stream.of(creatures.split(" "))
                                .map(mob -> "{'type': '" + mob + "', 'weight': 1, 'count': 4}")
                                .collect(Collectors.joining(", ")));
    }

    private static String replacingGrass(String block) {
        return """
            {'feature': {'type': 'simple_block', 'to_place': {'id': '%s'}},
             'placement': [{'type': 'count', 'count': 16}, {'type': 'in_square'}, {'type': 'heightmap', 'heightmap': 'WORLD_SURFACE_WG'}]}""".formatted(block);
    }

    private static TestPack meadow(String features, String creatures) {
        return DemoPack.create().with(Registry.BIOME, "demo:meadow", biome(features, creatures));
    }

    private List<String> findings(Request request) {
        return Worldlint.check(request).findings().stream()
                .filter(finding -> finding.rule().startsWith("mob-"))
                .map(finding -> finding.severity() + " "
                        + Path.of(finding.at().file().name()).getFileName() + " " + finding.problem())
                .toList();
    }

    private Request request() {
        return Cli.in(root).request().packs(List.of(Path.of("pack"))).chunks(2);
    }

    private List<String> findings(TestPack pack) {
        pack.writeTo(root.resolve("pack"));
        return findings(request());
    }

    @Test
    void featuresMakeGroundAndTheCacheFollowsThem() {
        assertThat(findings(meadow(replacingGrass("calcite"), "mooshroom")))
                .singleElement()
                .asString()
                .contains("`mooshroom` never spawns", "needs ground of mycelium", "calcite (");
        assertThat(findings(meadow(replacingGrass("mycelium"), "mooshroom"))).isEmpty();
    }

    @Test
    void aModsFeatureMayMakeGroundAndItsMobsAreNotJudged() {
        assertThat(findings(meadow("{'feature': {'type': 'mod:spores'}, 'placement': []}", "mooshroom mod:yak")))
                .isEmpty();
    }

    @Test
    void whatAModifierAddsIsOneEntryThatMustSpawnInOneOfItsBiomes() {
        TestPack pack = meadow("", "cow")
                .onNeoForge()
                .with(Registry.BIOME, "demo:moor", biome("", "cow"))
                .with(Registry.DIMENSION, "demo:realm", """
    {'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm',
     'biome_source': {'type': 'checkerboard', 'biomes': ['demo:moor', 'demo:meadow']}}}""")
                .with(Registry.BIOME_MODIFIER, "demo:m", """
    {'type': 'neoforge:add_spawns', 'biomes': ['demo:moor', 'demo:meadow'],
     'spawners': [{'type': 'mooshroom', 'weight': 1, 'count': 4}, {'type': 'pig', 'weight': 1, 'count': 4}]}""");
        assertThat(findings(pack)).singleElement().asString().startsWith("warning m.json `mooshroom` never spawns");

        assertThat(findings(pack.with(Registry.BIOME, "demo:moor", biome(replacingGrass("mycelium"), "cow"))))
                .isEmpty();
    }

    @Test
    void whatAModifierAddsToAnotherPacksBiomeIsJudged() {
        Path base = meadow("", "cow").writeTo(root.resolve("base"));
        TestPack.create()
                .onNeoForge()
                .with(
                        Registry.BIOME_MODIFIER,
                        "demo:m",
                        "{'type': 'neoforge:add_spawns', 'biomes': 'demo:meadow', 'spawners': {'type': 'mooshroom', 'weight': 1, 'count': 4}}")
                .writeTo(root.resolve("pack"));

        assertThat(findings(request().dependencies(List.of(base))))
                .singleElement()
                .asString()
                .startsWith("warning m.json `mooshroom` never spawns");
    }

    @Test
    void aLampIsEnoughWithoutSkyLight() {
        String dark = DemoPack.LOW.replace("'has_skylight': true", "'has_skylight': false");

        assertThat(findings(meadow(replacingGrass("glowstone"), "cow").with(Registry.DIMENSION_TYPE, "demo:low", dark)))
                .isEmpty();
    }

    @Test
    void anEmptyTagIsAWarningInOwnListsAndOtherwiseAnInfo() {
        String empty = "{'replace': true, 'values': []}";

        assertThat(findings(meadow("", "cow pig").json(ANIMALS_TAG, empty)))
                .singleElement()
                .asString()
                .startsWith("warning meadow.json `cow` and `pig` never spawn")
                .contains("which is empty");
        assertThat(findings(DemoPack.create().json(ANIMALS_TAG, empty)))
                .singleElement()
                .asString()
                .startsWith("info animals_spawnable_on.json")
                .contains("`cow`");
    }

    @Test
    void aTagThatTheGameDropsHasOnlyItsOwnFinding() {
        assertThat(findings(meadow("", "cow").json(ANIMALS_TAG, "{'values': ['gras_block']}")))
                .isEmpty();
    }

    @Test
    void aSeaLevelBelowTheWorldBarsTurtles() throws IOException {
        meadow("", "turtle").writeTo(root.resolve("pack"));
        Path settings = root.resolve("pack/data/demo/worldgen/noise_settings/realm.json");
        Files.writeString(settings, Files.readString(settings).replace("\"sea_level\": 20", "\"sea_level\": -100"));

        assertThat(findings(request()))
                .singleElement()
                .asString()
                .contains("`turtle` never spawns", "near the sea level, which is -100");
    }

    @Test
    void aZombieHorseWasAnAnimalInOlderReleases() {
        TestPack.create()
                .json("pack.mcmeta", "{'pack': {'description': '', 'pack_format': 48}}")
                .with(Registry.BIOME, "demo:old", """
            {'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'carvers': {}, 'features': [], 'spawn_costs': {},
             'effects': {'water_color': 0, 'sky_color': 0, 'fog_color': 0, 'water_fog_color': 0},
             'spawners': {'creature': [{'type': 'zombie_horse', 'weight': 1, 'minCount': 1, 'maxCount': 2},
                                       {'type': 'husk', 'weight': 1, 'minCount': 1, 'maxCount': 2}]}}""")
                .writeTo(root.resolve("pack"));

        assertThat(findings(request()))
                .singleElement()
                .asString()
                .contains("old.json `husk` is listed under `creature`");
    }

    @Test
    void vanillasListsUnderAPacksDimensionTypeGiveAnInfo() {
        DemoPack.create()
                .with(
                        Registry.DIMENSION_TYPE,
                        "demo:low",
                        DemoPack.LOW.replace("'ambient_light': 0", "'ambient_light': 1"))
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        "{'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'fixed', 'biome': 'plains'}}}")
                .writeTo(root.resolve("pack"));

        assertThat(findings(request().gameData(Shared.gameData())))
                .singleElement()
                .asString()
                .startsWith("info low.json")
                .contains("`creeper`");
    }

    static Stream<Release> releases() {
        return System.getProperty("worldlint.sweep") == null
                ? Stream.of(Release.oldest(), Release.newest())
                : Release.all().stream();
    }

    /** The edits keep the biomes from counting as copies and the terrain from counting as vanilla's, so every list is judged. */
    @ParameterizedTest
    @MethodSource("releases")
    void vanillasBiomesAreQuietAsAPacksOwn(Release release) throws IOException {
        Path vanilla = Shared.path("game/" + release + "/data/minecraft/worldgen");
        TestPack pack = TestPack.create();
        try (Stream<Path> biomes = Files.list(vanilla.resolve("biome"))) {
            for (Path biome : biomes.toList()) {
                pack.bytes(
                        "data/minecraft/worldgen/biome/" + biome.getFileName(),
                        Files.readString(biome)
                                .replaceAll("\"minecraft:ore_(lapis_buried|ancient_debris_large)\",", "")
                                .getBytes(StandardCharsets.UTF_8));
                pack.bytes("data/demo/worldgen/biome/" + biome.getFileName(), Files.readAllBytes(biome));
            }
        }
        for (String settings : List.of("noise_settings/overworld.json", "noise_settings/nether.json")) {
            pack.bytes(
                    "data/minecraft/worldgen/" + settings,
                    Files.readString(vanilla.resolve(settings))
                            .replace("\"disable_mob_generation\": false", "\"disable_mob_generation\": true")
                            .getBytes(StandardCharsets.UTF_8));
        }
        // Under a new name a desert has grass, and its camels no sand.
        pack.with(
                        Registry.DIMENSION,
                        "demo:dunes",
                        "{'type': 'overworld', 'generator': {'type': 'noise', 'settings': 'overworld', 'biome_source': {'type': 'checkerboard', 'biomes': ['demo:desert', 'demo:mushroom_fields']}}}")
                .json(
                        "pack.mcmeta",
                        "{'pack': {'description': '', %s}}"
                                .formatted(
                                        release.format() < 82
                                                ? "'pack_format': " + release.format()
                                                : "'min_format': %1$d, 'max_format': %1$d".formatted(release.format())))
                .writeTo(root.resolve("pack"));
        CheckResult result =
                Worldlint.check(request().gameData(Shared.path("game")).releases(List.of(release)));

        assertThat(result.notChecked()).isEmpty();
        assertThat(result.findings())
                .noneMatch(finding -> finding.rule().startsWith("mob-") || finding.severity() == Severity.ERROR);
    }

    @Test
    void aMobThatManyBiomesListNeedThriveInOnlyOne() {
        assertThat(findings(withOneBarrenBiomeOf(3)))
                .singleElement()
                .asString()
                .contains("b0.json `mooshroom` never spawns");
        assertThat(findings(withOneBarrenBiomeOf(8))).isEmpty();
    }

    private static TestPack withOneBarrenBiomeOf(int count) {
        TestPack pack = DemoPack.create();
        List<String> ids = IntStream.range(0, count).mapToObj(i -> "demo:b" + i).toList();
        ids.forEach(id -> pack.with(
                Registry.BIOME,
                id,
                biome(
                        id.equals("demo:b0") ? "" : replacingGrass("mycelium").replace("]}", ", {'type': 'biome'}]}"),
                        "mooshroom")));
        return pack.with(
                Registry.DIMENSION,
                "demo:realm",
                "{'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'checkerboard', 'scale': 5, 'biomes': ['"
                        + String.join("', '", ids) + "']}}}");
    }
}
