package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mods as they ship, through the commands: the packs that they carry, their libraries' types and their conditional overlays. */
class ModPacksTest {
    private static final String RELIEF = "data/demo/worldgen/density_function/realm.json";
    private static final String FABRIC = "{'id': 'demo', 'depends': {'lithostitched': '*', 'fable': '*'}}";

    @TempDir
    Path root;

    private Cli.Run run(String... args) {
        return Cli.in(root).run(args);
    }

    private String blocks(String pack, String... more) {
        Cli.Run run = run(Stream.concat(
                        Stream.of("chunk", pack, "--dimension", "demo:realm", "--at", "0,0", "--format", "json"),
                        Stream.of(more))
                .toArray(String[]::new));
        assertThat(run.exitCode()).as("%s", run).isZero();
        return run.out();
    }

    private static List<String> faults(Cli.Run run) {
        return run.findings().stream()
                .filter(finding -> !finding.get("severity").asText().equals("info"))
                .map(finding ->
                        finding.get("rule").asText() + " " + finding.get("file").asText())
                .toList();
    }

    private static TestPack carrying(TestPack mod, String name, String function) {
        return mod.json(
                        "resourcepacks/" + name + "/pack.mcmeta",
                        "{'pack': {'description': '', 'min_format': 121, 'max_format': 121}}")
                .json("resourcepacks/" + name + "/" + RELIEF, function);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mod.jar", "src/main/resources"})
    void eachPackThatAModCarriesIsCheckedOverTheModsData(String mod) {
        TestPack pack = DemoPack.create()
                .json("fabric.mod.json", FABRIC)
                .json("resourcepacks/textures/assets/demo/lang/en_us.json", "{}");
        carrying(pack, "hilly (2)", "{'type': 'lithostitched:sin', 'argument': " + DemoPack.HILLS + "}");
        carrying(pack, "typo", DemoPack.HILLS.replace("hills", "hils"));
        if (mod.endsWith(".jar")) {
            pack.zipTo(root.resolve(mod));
        } else {
            pack.writeTo(root.resolve(mod));
        }

        assertThat(faults(run("check", mod, "--no-probe", "--format", "json")))
                .containsExactly("unbound-reference " + mod + "/resourcepacks/typo/" + RELIEF);
        assertThat(blocks(mod + "/resourcepacks/hilly (2)")).isNotEqualTo(blocks(mod));

        assertThat(run("check", mod, "--no-probe", "--accept").exitCode()).isZero();
        assertThat(run("check", mod, "--no-probe").exitCode()).isZero();
    }

    @Test
    void aJarWithNoDataStandsForItsOnePack() {
        carrying(TestPack.create().json("fabric.mod.json", FABRIC), "only", "{'type': 'lithostitched:sin'}")
                .zipTo(root.resolve("mod.jar"));

        Cli.Run run = run("check", "mod.jar", "--no-probe", "--format", "json");

        assertThat(faults(run)).containsExactly("missing-field mod.jar/resourcepacks/only/" + RELIEF);
    }

    @Test
    void bandsAreTakenAsTheirBaseAndTheCacheFollowsTheirFile() {
        TestPack pack = DemoPack.create()
                .json("fabric.mod.json", FABRIC)
                .with(
                        Registry.MATERIAL_RULE,
                        "demo:turf",
                        "{'type': 'lithostitched:bandlands', 'options': 'demo:red'}");
        pack.writeTo(root.resolve("pack"));
        assertThat(faults(run("check", "pack", "--chunks", "2", "--format", "json")))
                .containsExactly("unbound-reference pack/data/demo/worldgen/material_rule/turf.json");

        pack.with(Registry.BANDLANDS, "demo:red", "{'base': 'red_sand', 'bands': [{'type': 'lithostitched:base'}]}")
                .writeTo(root.resolve("pack"));
        Cli.Run sound = run("check", "pack", "--chunks", "2", "--format", "json");
        assertThat(faults(sound)).isEmpty();
        assertThat(sound.json().get("dimensions").get(0).has("approximate")).isFalse();
        assertThat(blocks("pack")).contains("red_sand").doesNotContain("minecraft:stone");

        pack.with(Registry.BANDLANDS, "demo:red", "{'base': 'air'}").writeTo(root.resolve("pack"));
        assertThat(run("check", "pack", "--chunks", "2", "--format", "json").rules())
                .anyMatch(rule -> rule.endsWith("-terrain"));
    }

    @Test
    void aStandInServesInsideAModifier() {
        DemoPack.create()
                .with(
                        Registry.DENSITY_FUNCTION,
                        "demo:realm",
                        "{'type': 'add', 'left': " + DemoPack.HILLS + ", 'right': 1}")
                .writeTo(root.resolve("plain"));
        TestPack pack = DemoPack.create().onNeoForge("lithostitched").with(Registry.WORLDGEN_MODIFIER, "demo:m", """
                {'type': 'lithostitched:wrap_density_function', 'target_function': 'demo:realm',
                 'wrapper_function': {'type': 'mod:raise', 'by': 1, 'input': {'type': 'lithostitched:wrapped_marker'}}}""");
        pack.writeTo(root.resolve("pack"));
        Cli.Run without = run("check", "pack", "--chunks", "2");
        assertThat(without.exitCode()).isEqualTo(2);
        assertThat(without.out()).contains("\"mod:raise\" = \"$input\"");

        pack.text(
                        "worldlint.toml",
                        "[mods.stand-ins.density_function]\n'mod:raise' = { type = 'add', left = '$input', right = '$by' }")
                .writeTo(root.resolve("pack"));

        assertThat(blocks("pack")).isEqualTo(blocks("plain"));
        Cli.Run with = run("check", "pack", "--chunks", "2", "--format", "json");
        assertThat(faults(with)).isEmpty();
        assertThat(with.json().get("dimensions").get(0).get("approximate").toString())
                .contains("mod:raise");
    }

    private String decoratedWith(String feature) {
        DemoPack.create()
                .json("fabric.mod.json", FABRIC)
                .json(
                        "data/minecraft/tags/block/forest_rock_can_place_on.json",
                        "{'replace': true, 'values': ['grass_block']}")
                .with(Registry.BIOME, "demo:meadow", """
                {'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 0}, 'carvers': [],
                 'features': [[{'feature': %s, 'placement': [{'type': 'fixed_placement', 'positions': [[8, 70, 8]]}]}]]}""".formatted(feature))
                .writeTo(root.resolve("pack"));
        return blocks("pack", "--stage", "features");
    }

    /** The index of each block of a state in a chunk's JSON. */
    private static List<Integer> placesOf(String state, String chunk) throws IOException {
        JsonNode json = Cli.JSON.readTree(chunk);
        List<Integer> places = new ArrayList<>();
        for (int i = 0, at = 0; i < json.get("runs").size(); i += 2) {
            int length = json.get("runs").get(i + 1).asInt();
            if (json.get("palette")
                    .get(json.get("runs").get(i).asInt())
                    .asText()
                    .startsWith(state)) {
                IntStream.range(at, at + length).forEach(places::add);
            }
            at += length;
        }
        return places;
    }

    @Test
    void fablesRockComesToRestOnTheGround() throws IOException {
        String chunk = decoratedWith("{'type': 'fable:rock', 'config': {'state': 'calcite'}}");

        List<Integer> grass = placesOf("minecraft:grass_block", chunk);
        assertThat(placesOf("minecraft:calcite", chunk)).isNotEmpty().allSatisfy(place -> {
            assertThat(List.of(place % 16, place / 16 % 16)).allMatch(coordinate -> Math.abs(coordinate - 8) <= 6);
            assertThat(place / 256).isBetween(grass.get(0) / 256 - 6, grass.get(grass.size() - 1) / 256 + 7);
        });
    }

    @Test
    void fablesTrunkGrowsItsLayersAndCrownsTheirTips() throws IOException {
        String chunk = decoratedWith("""
                {'type': 'tree', 'trunk_provider': {'id': 'oak_log'}, 'foliage_provider': {'id': 'oak_leaves'}, 'below_trunk_provider': {'id': 'dirt'}, 'decorators': [], 'ignore_vines': true,
                 'minimum_size': {'type': 'two_layers_feature_size'},
                 'foliage_placer': {'type': 'blob_foliage_placer', 'radius': 1, 'offset': 0, 'height': 1},
                 'trunk_placer': {'type': 'fable:advanced_trunk_placer', 'config': {'trunk': {'length': {'min': 6, 'max': 6},
                   'tip': {'branches': {'length': {'min': 4, 'max': 4}, 'count_choices': [3], 'angle': {'min': 60, 'max': 60}, 'tip': {'foliage': {'radius': 0}}}}}}}}""");

        List<Integer> logs = placesOf("minecraft:oak_log", chunk);
        assertThat(logs)
                .containsAll(IntStream.range(70, 76)
                        .mapToObj(y -> (y + 16) * 256 + 8 * 16 + 8)
                        .toList());
        assertThat(logs)
                .filteredOn(place -> place % 256 != 8 * 16 + 8)
                .hasSizeGreaterThanOrEqualTo(6)
                .allMatch(place -> place / 256 - 16 >= 75);
        assertThat(placesOf("minecraft:oak_leaves", chunk)).isNotEmpty().allMatch(place -> place / 256 - 16 >= 75);
    }
}
