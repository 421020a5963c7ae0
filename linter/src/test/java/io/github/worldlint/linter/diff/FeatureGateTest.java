package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Cli.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each edit is judged against the baseline and against the old pack, which must agree. */
class FeatureGateTest {
    private static final String IRON = Project.DATA + "worldgen/placed_feature/iron.json";
    private static final String MOOR = Project.DATA + "worldgen/biome/moor.json";

    private Project project;

    @BeforeEach
    void record(@TempDir Path folder) {
        project = new Project(folder, Project.FURNISHED).snapshot();
    }

    @Test
    void halvingAnOreFailsTheGateInAPlayersTerms() {
        assertThat(project.run("check").exitCode()).isZero();
        halveIron();
        JsonNode features = features(1);
        assertThat(features.at("/effects/0").asText()).matches("iron ore -[45]\\d%");
        assertThat(Project.each(features.get("amounts"), "id")).containsExactly("minecraft:iron_ore");
        assertThat(Project.each(features.get("changes"), "name", "change")).containsExactly("tiny:iron edited");
        Run check = project.run("check", "--format=json");
        assertThat(check.rules()).containsExactly("error terrain-changed", "info mod-content");
        assertThat(check.findings().get(0).get("file").asText()).isEqualTo(IRON);
        assertThat(project.snapshot().run("check").exitCode()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "feature/oak.json|oak_l|birch_l|tiny:oaks: oak leaves became birch leaves and oak log became birch log",
                "placed_feature/boulders.json|500|1000|tiny:boulders: mossy cobblestone -50%",
                "placed_feature/coal.json|-12}, \"max_inclusive\": {\"absolute\": 0|4}, \"max_inclusive\": {\"absolute\": 16|tiny:coal: now around y",
                "biome/moor.json|, \"tiny:ferns\"| |tiny:ferns: no longer in tiny:moor",
                "biome/heath.json|\"tiny:boulders\",| |tiny:boulders: placed mossy cobblestone, in tiny:heath",
                "feature/oak.json|\"tree\"|\"somemod:tree\"|tiny:oaks: can no longer be placed, for a mod's content"
            })
    void eachKindOfEditIsNamed(String file, String from, String to, String told) {
        project.edit(Project.DATA + "worldgen/" + file, from, to == null ? "" : to);
        JsonNode first = features(1).at("/changes/0");
        assertThat(first.get("name").asText() + ": " + first.get("summary").asText())
                .startsWith(told);
    }

    @Test
    void addingAFeatureIsToldApartFromTheReseedingThatItCauses() {
        project.cli.write(
                Project.DATA + "worldgen/placed_feature/gold.json",
                project.read(IRON).replace("iron_ore", "gold_ore").replace("12}, {", "1}, {"));
        project.edit(MOOR, "[[", "[[\"tiny:gold\", ");
        JsonNode features = features(1);
        assertThat(Project.each(features.get("changes"), "name", "change")).containsExactly("tiny:gold added");
        assertThat(Project.each(features.get("amounts"), "id")).containsExactly("minecraft:gold_ore");
        assertThat(features.at("/remarks/0").asText()).contains("gives 2 features other seeds");
    }

    @Test
    void aNewOrderAloneFailsUnlessFeaturesHaveATolerance() {
        for (String biome : List.of("moor", "heath", "dunes")) {
            project.edit(
                    Project.DATA + "worldgen/biome/" + biome + ".json",
                    "\"tiny:iron\", \"tiny:coal\"",
                    "\"tiny:coal\", \"tiny:iron\"");
        }
        JsonNode features = features(1);
        assertThat(features.get("changes")).isEmpty();
        assertThat(features.at("/effects/0").asText()).isEqualTo("features moved to other places");
        project.settings("[baseline.tolerance]\nfeatures = 0");
        assertThat(features(0).get("status").asText()).isEqualTo("tolerated");
    }

    @Test
    void renamingAFeatureChangesNothing() {
        String oaks = Project.DATA + "worldgen/placed_feature/oaks.json";
        project.cli.write(oaks.replace("oaks", "woods"), project.read(oaks));
        project.delete(oaks).edit(MOOR, "tiny:oaks", "tiny:woods");
        assertThat(features(0).get("status").asText()).isEqualTo("identical");
    }

    @ParameterizedTest
    @CsvSource({"features = 70, 0", "features = 30, 1", "chunks = 100, 1"})
    void onlyItsOwnToleranceExcusesAnEditedFeature(String tolerance, int exitCode) {
        halveIron().settings("[baseline.tolerance]\n" + tolerance);
        assertThat(project.run("diff").exitCode()).isEqualTo(exitCode);
    }

    @Test
    void featuresFollowAToleratedTerrainAndExcuseNone() {
        project.raise(0.024).settings("[baseline.tolerance]\nheight = 9");
        JsonNode land = Project.land(project.json(""));
        assertThat(land.get("status").asText()).isEqualTo("tolerated");
        assertThat(land.at("/features/status").asText()).isEqualTo("follows-terrain");
        assertThat(land.at("/structures/remarks/0").asText()).contains("starts rose");
        project.edit(IRON, "\"count\": 12", "\"count\": 6");
        assertThat(project.run("diff").exitCode()).isEqualTo(1);
        assertThat(project.settings("[baseline.tolerance]\nfeatures = 100\nstructures = 100")
                        .run("diff")
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void whatCannotBePlacedIsSaidToBeLeftOut() {
        String leftOut = "1 feature, for a mod's content: tiny:palms";
        assertThat(project.run("snapshot").out()).contains(leftOut);
        project.edit(Project.DATA + "worldgen/placed_feature/palms.json", "7", "8");
        assertThat(project.run("check").out()).containsIgnoringWhitespaces(leftOut);
        assertThat(project.run("diff").out()).contains(leftOut, "Not compared", "palms.json", "that were not left out");
    }

    @Test
    void aFeatureThatNeedsMissingGameDataIsNoPassIfTheBaselineHasIt() {
        project.edit(Project.DATA + "worldgen/placed_feature/oaks.json", "tiny:oak", "minecraft:birch");
        Run run = project.run("diff");
        assertThat(run.exitCode()).as("%s", run).isEqualTo(2);
        assertThat(run.out()).contains("for lack of the game's data: tiny:oaks");
        assertThat(project.run("snapshot").out())
                .contains("Left out: 1 feature, for lack of the game's data: tiny:oaks");
        assertThat(project.run("diff").exitCode()).isZero();
    }

    @Test
    void aFeatureThatCrashesIsLeftOutAndTheRestStayComparable() {
        // A biome modifier in a nested feature throws, which only placing it shows.
        project.cli.write(
                Project.DATA + "worldgen/feature/oak.json",
                "{\"type\": \"simple_random_selector\", \"features\": [\"tiny:ferns\"]}");
        assertThat(project.run("snapshot").out()).contains("for a crash or too much work: tiny:oaks");
        assertThat(Project.land(project.json("")).at("/features/status").asText())
                .isEqualTo("identical");
    }

    @Test
    void anOverrideOfVanillasFeaturesWithoutGameDataIsSaidToBeLeftOut() {
        project.cli.write("pack/data/minecraft/worldgen/placed_feature/ore_iron_middle.json", project.read(IRON));
        String leftOut = "is left out, for lack of the game's data";
        assertThat(project.run("snapshot").out()).contains("tiny:land: ", "minecraft:overworld", leftOut);
        assertThat(project.run("diff").out()).containsIgnoringWhitespaces(leftOut);
    }

    @Test
    void anOverrideOfOneOfVanillasOresIsSeen() {
        Cli cli = project.cli.withGameData();
        cli.write("ores/pack.mcmeta", project.read("pack/pack.mcmeta"));
        cli.write(
                "ores/data/minecraft/worldgen/placed_feature/ore_quartz_nether.json",
                "{\"feature\": \"ore_quartz\", \"placement\": []}");
        Run run = cli.run("diff", "ores", "--against=vanilla", "--format=json");
        assertThat(Project.each(run.json().at("/comparisons/0/dimensions"), "id", "status"))
                .containsExactly("minecraft:the_nether changed");
        assertThat(run.findings().get(0).get("message").asText()).contains("nether quartz ore");
    }

    @Test
    void thePageShowsTheChangeBeforeAndAfter() {
        project.cli.write("worldlint.toml", "[baseline]\nseeds = [7]\nchunks = 4");
        project.edit(Project.DATA + "worldgen/feature/oak.json", "oak_l", "birch_l")
                .edit(Project.DATA + "worldgen/structure_set/wells.json", "22", "23");
        project.run("diff", "--against=old", "--report=diff.html");
        assertThat(project.read("diff.html"))
                .contains(
                        "<h1>Oak leaves became birch leaves",
                        "alt=\"Before\"",
                        "birch log",
                        "<circle class=\"came\"",
                        "tiny:palms");
    }

    private Project halveIron() {
        return project.edit(IRON, "\"count\": 12", "\"count\": 6");
    }

    private JsonNode features(int exitCode) {
        return project.part("features", exitCode);
    }
}
