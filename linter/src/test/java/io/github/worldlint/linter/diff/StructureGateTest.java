package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Cli.Run;
import io.github.worldlint.schema.nbt.Blueprint;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.NbtReader;
import io.github.worldlint.schema.nbt.TestNbt;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each edit is judged against the baseline and against the old pack, which must agree. */
class StructureGateTest {
    private static final String WELLS = Project.DATA + "worldgen/structure_set/wells.json";
    private static final String PORCH = Project.DATA + "structure/porch.nbt";

    private Project project;

    @BeforeEach
    void record(@TempDir Path folder) {
        project = new Project(folder, Project.FURNISHED).snapshot();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "structure_set/wells.json|16|8|tiny:wells edited spacing 16 -> 8; \\d+ of 16 starts moved, and 48 more came",
                "structure_set/wells.json|22|23|tiny:wells edited salt 22 -> 23; 1\\d of 16 starts moved",
                "structure_set/wells.json|22|22, \"frequency\": 0.5|tiny:wells edited frequency 1 -> 0.5; \\d+ of 16 starts went",
                "structure/hut.json|, \"tiny:moor\"| |tiny:hut edited no longer in tiny:moor; .*went",
                "structure/well.json|\"absolute\": 0|\"absolute\": 5|tiny:well edited its own file changed; 16 of 16 starts rose 5 blocks",
                "structure/well.json|\"jigsaw\"|\"somemod:jigsaw\"|tiny:well edited can no longer be started, for a mod's content"
            })
    void eachKindOfEditIsNamed(String file, String from, String to, String told) {
        project.edit(Project.DATA + "worldgen/" + file, from, to == null ? "" : to);
        assertThat(changes()).singleElement().asString().matches(told);
    }

    @Test
    void aStructureThatIsRemovedOrAddedIsNamedWithItsStarts() {
        String wells = project.read(WELLS);
        project.delete(WELLS);
        JsonNode removed = project.part("structures", 1).at("/changes/0");
        assertThat(removed.get("change").asText()).isEqualTo("removed");
        assertThat(removed.get("went")).hasSize(16);
        project.snapshot().cli.write(WELLS, wells);
        JsonNode added = Project.land(project.json("")).at("/structures/changes/0");
        assertThat(added.get("came")).isEqualTo(removed.get("went"));
    }

    @Test
    void aTemplateThatOnlyAJigsawLeadsToFailsEvenACachedCheck() {
        assertThat(project.run("check").exitCode()).isZero();
        AtomicFiles.write(
                project.root.resolve(PORCH),
                new Blueprint(5, 2, 3, "stone")
                        .jigsaw(0, 1, 1, "west_up", "tiny:door", "tiny:door", "minecraft:empty")
                        .bytes());
        assertThat(changes())
                .containsExactly(
                        "tiny:hut edited the template tiny:porch changed; another layout in 3 of 3 assembled starts");
        Run check = project.run("check", "--format=json");
        assertThat(check.rules()).containsExactly("error terrain-changed", "info mod-content");
        assertThat(check.findings().get(0).get("file").asText()).isEqualTo(PORCH);
    }

    @Test
    void aTemplateSavedAgainAndARenamedSetChangeNothing() throws IOException, InvalidNbtException {
        byte[] porch = Files.readAllBytes(project.root.resolve(PORCH));
        byte[] again = TestNbt.gzip(TestNbt.plain(TestNbt.compound(NbtReader.read(porch))));
        assertThat(again).isNotEqualTo(porch);
        AtomicFiles.write(project.root.resolve(PORCH), again);
        project.cli.write(WELLS.replace("wells", "springs"), project.read(WELLS));
        assertThat(project.delete(WELLS).part("structures", 0).get("status").asText())
                .isEqualTo("identical");
    }

    @ParameterizedTest
    @CsvSource({"structures = 80, 0", "structures = 10, 1", "features = 100, 1"})
    void onlyItsOwnToleranceExcusesFewerStarts(String tolerance, int exitCode) {
        project.settings("[baseline.tolerance]\n" + tolerance).edit(WELLS, "22", "22, \"frequency\": 0.5");
        assertThat(project.run("diff").exitCode()).isEqualTo(exitCode);
    }

    @Test
    void emptyingTheTagOfOneOfVanillasStructuresIsSeenAndACopyOfItsTemplateIsNot() throws IOException {
        Cli cli = project.cli.withGameData();
        cli.write("end/pack.mcmeta", project.read("pack/pack.mcmeta"));
        cli.write(
                "end/data/minecraft/tags/worldgen/biome/has_structure/end_city.json",
                "{\"replace\": true, \"values\": []}");
        Run run = cli.run("diff", "end", "--against=vanilla", "--format=json");
        assertThat(Project.each(run.json().at("/comparisons/0/dimensions"), "id", "status"))
                .containsExactly("minecraft:the_end changed");
        assertThat(run.findings().get(0).get("message").asText()).contains("the structure end_city was removed");
        assertThat(run.json().at("/comparisons/0/notCompared")).isEmpty();

        assertThat(cli.run("snapshot", "end").exitCode()).isZero();
        project.delete("end/data/minecraft/tags/worldgen/biome/has_structure/end_city.json");
        assertThat(cli.run("diff", "end").out()).contains("the structure end_city was added");

        assertThat(cli.run("snapshot", "end").exitCode()).isZero();
        String ship = "data/minecraft/structure/end_city/ship.nbt";
        AtomicFiles.write(project.root.resolve("end/" + ship), Files.readAllBytes(Shared.path("game/26.3/" + ship)));
        assertThat(cli.run("diff", "end").out()).contains("minecraft:the_end: identical");
        AtomicFiles.write(project.root.resolve("end/" + ship), new Blueprint(1, 1, 1, "stone").bytes());
        assertThat(cli.run("diff", "end").out()).contains("the template end_city/ship changed");
    }

    @Test
    void aModsStructureIsSaidToBeLeftOut() {
        project.edit(Project.DATA + "worldgen/structure/hut.json", "\"jigsaw\"", "\"somemod:jigsaw\"");
        String leftOut = "Left out: 1 structure, for a mod's content: tiny:hut.";
        assertThat(project.run("snapshot").out()).contains(leftOut);
        AtomicFiles.write(project.root.resolve(PORCH), new Blueprint(1, 1, 1, "stone").bytes());
        assertThat(project.run("diff").out()).contains(leftOut, "Not compared", "porch.nbt");
    }

    private List<String> changes() {
        return Project.each(project.part("structures", 1).get("changes"), "name", "change", "summary");
    }
}
