package io.github.worldlint.schema.pack;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.testing.TestPack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IgnoredFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            demo/worldgen/density_functions/a/b.json | demo/worldgen/density_functions | `worldgen/density_function`
            demo/worldgen/dimension/a.json           | demo/worldgen/dimension         | to `dimension`
            demo/worldgen/noise_setting/a.json       | demo/worldgen/noise_setting     | `worldgen/noise_settings`
            demo/worldgen/region/a.json              | demo/worldgen/region            | Unless a mod
            demo/worldgen/a.json                     | demo/worldgen                   | directly in
            demo/dimensions/a.json                   | demo/dimensions                 | to `dimension`
            demo/biome/a.json                        | demo/biome                      | `worldgen/biome`
            demo/world_gen/biome/a.json              | demo/world_gen/biome            | `worldgen/biome`
            demo/Worldgen/noise/a.json               | demo/Worldgen/noise             | `worldgen/noise`
            demo/tags/biome/a.json                   | demo/tags/biome                 | `tags/worldgen/biome`
            demo/tags/worldgen/biomes/a.json         | demo/tags/worldgen/biomes       | `tags/worldgen/biome`
            demo/tag/block/a.json                    | demo/tag/block                  | `tags/block`
            demo/tags/blocks/a.json                  | demo/tags/blocks                | `tags/block`
            demo/worldgen/configured_feature/a.json  | demo/worldgen/configured_feature | `worldgen/feature`
            worldgen/biome/a.json                    | worldgen                        | data/<namespace>/worldgen
            My Pack/worldgen/biome/a.json            | My Pack                         | `my_pack`
            demo/worldgen/biome/Hot/a.json           | demo/worldgen/biome/Hot         | `hot`
            demo/worldgen/biome/forêt.json           | demo/worldgen/biome/forêt.json  | `foret.json`
            demo/worldgen/biome/a.json.txt           | demo/worldgen/biome/a.json.txt  | `a.json`
            demo/worldgen/biome/a.JSON               | demo/worldgen/biome/a.JSON      | `a.json`
            demo/worldgen/biome/a                    | demo/worldgen/biome/a           | `a.json`
            demo/structure/a.json                    | demo/structure/a.json           | `worldgen/structure`
            """)
    void reportsThePlaceToRename(String path, String place, String remedy) {
        Pack pack = TestPack.create().text("data/" + path, "{").build();
        assertThat(pack.under(Release.newest()).files()).isEmpty();
        assertThat(Findings.brief(Findings.of(pack))).containsExactly("warning ignored-file data/" + place);
        assertThat(Findings.of(pack).get(0).message()).contains(remedy);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "README.md",
                "data/notes.txt",
                "data/demo/a.json",
                "data/demo/function/A b.mcfunction",
                "data/demo/functions/a.mcfunction",
                "data/demo/loot_table/worldgen/a.json",
                "data/demo/loot_tables/a.json",
                "data/demo/tags/function/a.json",
                "data/demo/tags/items/a.json",
                "data/Demo/recipe/a.json",
                "data/demo/neoforge/biome_modifier/a.json",
                "data/demo/lithostitched/worldgen_modifier/a.json",
                "data/demo/structure_icons/a.json",
                "data/demo/worldgen/biome/README.md",
                "data/demo/worldgen/biome/.gitkeep",
                "data/demo/worldgen/noise/Thumbs.db",
                "build/data/demo/worldgen/biomes/a.json",
                "data/minecraft/datapacks/x/data/minecraft/worldgen/biome/a.json",
                "__MACOSX/data/demo/worldgen/biome/._a.json"
            })
    void leavesOtherDataAlone(String path) {
        assertThat(Findings.of(TestPack.create().text(path, "{").build())).isEmpty();
    }

    @Test
    void aFolderIsOneFinding() {
        TestPack pack = TestPack.create()
                .text("data/demo/worldgen/biomes/a.json", "")
                .text("data/demo/worldgen/biomes/x/b.json", "");
        assertThat(Findings.of(pack.build())).hasSize(1);
        assertThat(pack.stack()
                        .absence(Key.of(Registry.BIOME, Id.of("demo:x/b")))
                        .orElseThrow()
                        .cause())
                .isEqualTo(Absence.Cause.IGNORED);
    }

    @Test
    void namesThatDifferOnlyByCaseAreOneFinding() {
        Pack pack = TestPack.create()
                .with(Registry.NOISE, "demo:a", "{}")
                .text("data/demo/worldgen/noise/A.json", "{}")
                .build();
        assertThat(Findings.of(pack))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("only by case");
    }

    @Test
    void anOldFolderIsAnErrorOnlyWhereBehaviourIsLost() {
        String old = "data/demo/worldgen/configured_feature";
        TestPack pack = TestPack.create().text(old + "/a.json", "{}");
        assertThat(Findings.brief(pack.stack().findings(key -> key.id().equals(Id.of("demo:a")))))
                .containsExactly("error outdated-format " + old);
        assertThat(Findings.of(pack.with(Registry.FEATURE, "demo:a", "{}").build()))
                .isEmpty();
        assertThat(Findings.brief(Findings.of(TestPack.create()
                        .text("data/minecraft/tags/blocks/logs.json", "{}")
                        .build())))
                .containsExactly("error outdated-format data/minecraft/tags/blocks");
    }

    @Test
    void macCompanionsAreOneWarningAndAreNotParsed() {
        Pack pack = TestPack.create()
                .text("data/demo/worldgen/noise/._a.json", "\0")
                .text("data/demo/worldgen/noise/._b.json", "\0")
                .build();
        assertThat(pack.under(Release.newest()).files()).isEmpty();
        assertThat(Findings.brief(Findings.of(pack)))
                .containsExactly("warning json-syntax data/demo/worldgen/noise/._a.json");
    }

    @Test
    void anOverlayFolderMustBeListedSomewhere() {
        TestPack pack = TestPack.create().text("new/data/demo/worldgen/noise/a.json", "{");
        assertThat(Findings.brief(Findings.of(pack.build()))).containsExactly("warning ignored-file new");
        pack.metadata(
                "{'pack': {'description': '', 'min_format': 121, 'max_format': 121}, 'fabric:overlays': {'entries': [{'directory': 'new'}]}}");
        assertThat(Findings.of(pack.build())).isEmpty();
    }

    @Test
    void aNamespaceOutsideDataIsNotRead() {
        assertThat(Findings.brief(Findings.of(TestPack.create()
                        .text("demo/worldgen/noise/a.json", "{")
                        .build())))
                .containsExactly("warning ignored-file demo");
    }

    @Test
    void aNoteIsNeverToBeRenamedIntoTheGamesWay() {
        TestPack pack = TestPack.create()
                .text("data/demo/worldgen/noise/ideas.txt", "3 more octaves?")
                .text("data/demo/structure/plan", "// later");
        assertThat(Findings.of(pack.build())).isEmpty();
        pack.text("data/demo/worldgen/noise/ideas.txt", "\uFEFF// dunes\r\n{}");
        assertThat(Findings.of(pack.build()))
                .singleElement()
                .satisfies(finding -> assertThat(finding.remedy()).contains("`ideas.json`"));
    }

    @Test
    void aBackupIsNeverToBeRenamedOverItsOriginal() {
        TestPack pack = TestPack.create()
                .text("data/demo/worldgen/noise/a.json", "{}")
                .text("data/demo/worldgen/noise/a.json.bak", "{}");
        assertThat(Findings.of(pack.build()))
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.remedy()).contains("already").doesNotContain("ename"));
    }
}
