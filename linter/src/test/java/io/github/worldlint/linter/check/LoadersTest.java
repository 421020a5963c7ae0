package io.github.worldlint.linter.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Worlds;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loaders, descriptors, load conditions and conditional overlays. */
class LoadersTest {
    private static final String FABRIC =
            "{'id': 'demo', 'depends': {'minecraft': '*', 'terra': '*'}, 'suggests': {'other': '*'}}";
    private static final String NEOFORGE =
            "[[mods]]\nmodId = 'demo'\n[[dependencies.demo]]\nmodId = 'terra'\n[[dependencies.demo]]\nmodId = 'other'\ntype = 'optional'\n";
    private static final String NOISE = "data/demo/worldgen/noise/hills.json";
    private static final String FAULTY = "{'type': 'noise', 'noise': 'demo:hils', 'xz_scale': 1, 'y_scale': 0}";

    @TempDir
    Path root;

    private Cli cli;

    @BeforeEach
    void writePack() {
        cli = Cli.in(root);
        DemoPack.create().writeTo(root.resolve("pack"));
    }

    private void put(String path, String text) {
        cli.write("pack/" + path, text.replace('\'', '"'));
    }

    private void guardNoise(String member) {
        put(NOISE, "{" + member + ", 'base_octave': -6, 'octave_count': 2}");
    }

    private Cli.Run check(String options) {
        return cli.run(
                ("check pack --no-probe --format json " + options).strip().split(" "));
    }

    private static String loaded(String mod) {
        return "{'condition': 'fabric:all_mods_loaded', 'values': ['" + mod + "']}";
    }

    private void overlays(String sections) {
        put("pack.mcmeta", "{'pack': {'description': '', 'min_format': 121, 'max_format': 121}, " + sections + "}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    fabric   | true  | {'condition': 'fabric:true'}
    fabric   | true  | [{'condition': 'fabric:all_mods_loaded', 'values': ['terra', 'fabric-api', 'minecraft']}]
    fabric   | false | {'condition': 'fabric:all_mods_loaded', 'values': ['terra', 'neoforge']}
    fabric   | true  | {'condition': 'fabric:any_mods_loaded', 'values': ['other', 'terra']}
    fabric   | true  | {'condition': 'fabric:and', 'values': []}
    fabric   | false | {'condition': 'fabric:or', 'values': []}
    fabric   | true  | {'condition': 'fabric:registry_contains', 'registry': 'block', 'values': ['stone']}
    fabric   | false | {'condition': 'fabric:registry_contains', 'registry': 'block', 'values': ['stoon']}
    fabric   | true  | {'condition': 'tectonic:config', 'key': 'river_lanterns'}
    fabric   | false | {'condition': 'tectonic:config', 'key': 'increased_height'}
    neoforge | false | [{'type': 'neoforge:not', 'value': {'type': 'neoforge:mod_loaded', 'modid': 'terra'}}]
    neoforge | true  | [{'type': 'neoforge:or', 'values': [{'type': 'neoforge:never'}, {'type': 'neoforge:true'}]}]
    """)
    void aFalseConditionRemovesTheId(String loader, boolean holds, String condition) {
        String key = loader.equals("fabric") ? "fabric:load_conditions" : "neoforge:conditions";
        guardNoise("'" + key + "': " + condition);
        Cli.Run run = check("--mod terra --loader " + loader);
        assertThat(run.rules()).isEqualTo(holds ? List.of() : List.of("error unbound-reference"));
        assertThat(run.out().contains(key)).isEqualTo(!holds);
    }

    @Test
    void withoutALoaderConditionsDoNothing() {
        guardNoise("'fabric:load_conditions': " + loaded("other"));
        Cli.Run run = check("");
        assertThat(run.rules()).containsExactly("info mod-content");
        assertThat(run.out()).contains("--loader");
        assertThat(check("--mod terra").rules()).containsExactly("error unbound-reference");
        assertThat(check("--mod other").rules()).isEmpty();
    }

    @Test
    void aFaultOnOneLoaderNamesIt() {
        put("fabric.mod.json", FABRIC);
        put("META-INF/neoforge.mods.toml", NEOFORGE);
        put(
                "data/demo/worldgen/density_function/extra.json",
                FAULTY.replace("{", "{'fabric:load_conditions': " + loaded("other") + ", "));
        JsonNode finding = check("").findings().stream()
                .filter(each -> each.get("severity").asText().equals("error"))
                .findFirst()
                .orElseThrow();
        assertThat(finding.get("loaders")).hasToString("[\"neoforge\"]");
        assertThat(finding.get("message").asText()).contains("only on neoforge");
        assertThat(cli.run("check", "pack", "--no-probe").out())
                .containsIgnoringWhitespaces(
                        "Loaders: fabric and neoforge, from fabric.mod.json and META-INF/neoforge.mods.toml. Mods: demo and terra, from the descriptor.");
    }

    @Test
    void aConditionThatDoesNotDecodeIsFatalOnlyOnNeoForge() {
        guardNoise(
                "'fabric:load_conditions': {'condition': 'fabric:all_mod_loaded'}, 'neoforge:conditions': {'type': 'neoforge:always'}");
        assertThat(check("--loader fabric").rules()).containsExactly("warning invalid-value");
        assertThat(check("--loader fabric").out()).contains("Did you mean `fabric:all_mods_loaded`?");
        assertThat(check("--loader neoforge").rules()).containsExactly("error invalid-value");
    }

    @Test
    void whatAnUnknownConditionRemovesIsNoError() {
        guardNoise("'fabric:load_conditions': {'condition': 'terra:config'}");
        assertThat(check("--loader fabric").rules()).containsOnly("info mod-content");
    }

    @Test
    void neoForgeReadsAWrappedDocument() {
        put(
                "data/demo/worldgen/density_function/realm.json",
                "{'neoforge:conditions': [], 'neoforge:value': " + DemoPack.HILLS + "}");
        assertThat(check("--loader neoforge").rules()).isEmpty();
        assertThat(check("--loader fabric").rules()).contains("error missing-field");
    }

    @Test
    void aSkippedOverrideDoesNotBringVanillasFileBack() {
        put(
                "data/minecraft/worldgen/noise/surface.json",
                "{'fabric:load_conditions': " + loaded("other") + ", 'base_octave': -6}");
        assertThat(check("--loader fabric").out())
                .contains("This load condition is false, which removes the noise `minecraft:surface`");
    }

    @Test
    void anOverlayThatIsOffIsCheckedAsIfItsModWereThere() {
        put("fabric.mod.json", FABRIC);
        overlays("'fabric:overlays': {'entries': [{'directory': 'compat', 'condition': " + loaded("other") + "}]}");
        put("compat/data/demo/worldgen/density_function/realm.json", Worlds.binary("add", "'other:relief'", FAULTY));
        Cli.Run run = check("");
        assertThat(run.rules()).containsExactly("error unbound-reference");
        assertThat(run.out()).contains("demo:hils", "This overlay applies with `other` installed.");
        assertThat(cli.run("chunk", "pack", "--area=0,0,1,1", "--format", "hash")
                        .exitCode())
                .isZero();
        assertThat(check("--mod other").out()).contains("other:relief");
    }

    @Test
    void aSettingTurnsAnOverlayOn() {
        overlays(
                "'neoforge:overlays': {'entries': [{'directory': 'tall', 'min_format': 121, 'max_format': 121, 'neoforge:conditions': [{'type': 'tectonic:config', 'key': 'increased_height'}]}]}");
        put("tall/data/demo/worldgen/density_function/realm.json", "2");
        put("worldlint.toml", "[mods]\nloaders = ['neoforge']\n");
        String usual =
                cli.run("chunk", "pack", "--area=0,0,1,1", "--format", "hash").out();
        put("worldlint.toml", "[mods]\nloaders = ['neoforge']\n[mods.config.tectonic]\nincreased_height = true\n");
        assertThat(cli.run("chunk", "pack", "--area=0,0,1,1", "--format", "hash")
                        .out())
                .isNotEmpty()
                .isNotEqualTo(usual);
        assertThat(cli.run("chunk", "pack", "--area=0,0,1,1", "--format", "hash", "--loader", "fabric")
                        .out())
                .isEqualTo(usual);
        assertThat(cli.run("check", "pack", "--show-settings").out())
                .contains("# Loader: neoforge, as chosen.", "\"increased_height\" = 1.0");
    }

    @Test
    void aLibraryThatTheDescriptorOmitsIsAWarning() {
        put(
                "data/demo/worldgen/density_function/realm.json",
                Worlds.binary("add", "{'type': 'moredfs:x'}", DemoPack.HILLS));
        assertThat(check("").rules()).containsOnly("info mod-content");
        assertThat(check("--loader none").rules()).containsExactly("error unknown-type");
        put("fabric.mod.json", FABRIC);
        assertThat(check("").rules()).containsOnlyOnce("warning mod-content");
        put("fabric.mod.json", FABRIC.replace("terra", "moredensityfunctions"));
        assertThat(check("").rules()).containsOnly("info mod-content");
    }

    @Test
    void findsADescriptorInASiblingModuleAndFillsItIn() {
        DemoPack.create().writeTo(root.resolve("common/src/main/resources"));
        cli.write("gradle.properties", "mod_id = hills\r\n")
                .write(
                        "neoforge/src/main/resources/META-INF/neoforge.mods.toml",
                        NEOFORGE.replace("demo", "${mod_id}").replace("other", "${unknown}"));
        String[] command = {"check", "common/src/main/resources", "--no-probe"};
        assertThat(cli.run(command).out()).containsIgnoringWhitespaces("Mods: hills and terra, from the descriptor.");
        cli.write("neoforge/src/main/resources/META-INF/neoforge.mods.toml", "[[mods");
        assertThat(cli.run(command).out()).contains("This descriptor cannot be parsed", "Loader: neoforge");
    }

    @Test
    void refusesAnUnknownLoaderAndAMalformedMod() {
        assertThat(check("--loader quilt").err()).contains("Choose fabric, neoforge or none.");
        assertThat(check("--mod Terra!").err()).contains("is not a mod's id");
    }

    @Test
    void aBaselineKeepsItsLoaderAndNeedsItsMods() {
        put("fabric.mod.json", FABRIC);
        put("META-INF/neoforge.mods.toml", NEOFORGE);
        overlays(
                "'fabric:overlays': {'entries': [{'directory': 'compat', 'condition': {'condition': 'fabric:true'}}]}");
        put("compat/data/demo/worldgen/density_function/realm.json", "2");
        put("worldlint.toml", "[baseline]\nmap = false\nchunks = 2\n");
        assertThat(cli.run("snapshot", "pack", "--loader", "neoforge", "--mod", "other")
                        .exitCode())
                .isZero();
        assertThat(cli.run("diff", "pack").err()).contains("Add `--mod other`");
        assertThat(cli.run("diff", "pack", "--mod", "other").exitCode()).isZero();
        assertThat(cli.run("diff", "pack", "--mod", "other", "--loader", "fabric")
                        .exitCode())
                .isEqualTo(1);
    }
}
