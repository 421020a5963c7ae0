package io.github.worldlint.schema.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What loading says of mods' types and keys, of other releases' ids, and of names of any length. */
class FalseAlarmsTest {
    private static final String METADATA = "{'pack': {'description': '%s', 'min_format': 121, 'max_format': 121}%s}";

    private static List<Finding> findings(Release release, TestPack pack) {
        return StackLoader.load(
                        pack.stack(GameData.none(release)),
                        key -> key.id().path().equals("listed"))
                .findings()
                .stream()
                .filter(finding -> !finding.is(LoadRules.PACK_METADATA))
                .toList();
    }

    private static List<String> rules(TestPack pack) {
        return findings(Release.newest(), pack).stream().map(Finding::rule).toList();
    }

    private static TestPack withType(String type) {
        return TestPack.create()
                .with(Registry.DENSITY_FUNCTION, type.split(":")[0] + ":it", "{'type': '" + type + "', 'input': 1}");
    }

    @Test
    void aPlainPackCannotAddAType() {
        assertThat(findings(Release.newest(), withType("demo:abs")))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.rule()).isEqualTo("unknown-type");
                    assertThat(finding.remedy()).startsWith("Did you mean `minecraft:abs`?");
                    assertThat(finding.fixes()).singleElement().matches(fix -> !fix.isSafe());
                });
        assertThat(rules(withType("demo:erode"))).containsExactly("unknown-type");
    }

    @Test
    void aModOrALibraryCan() {
        assertThat(List.of(
                        withType("demo:erode").json("fabric.mod.json", "{}"),
                        withType("demo:erode").metadata(METADATA.formatted("${mod_name}", "")),
                        withType("demo:erode").metadata(METADATA.formatted("", ", 'fabric:overlays': {'entries': []}")),
                        withType("demo:erode")
                                .json("data/demo/neoforge/biome_modifier/add.json", "{'type': 'neoforge:none'}"),
                        withType("demo:listed"),
                        withType("larion:erode"),
                        TestPack.create()
                                .with(Registry.DENSITY_FUNCTION, "demo:it", "{'type': 'other:erode'}")
                                .tag(Registry.BIOME, "other:hot", "desert")))
                .allSatisfy(pack -> assertThat(rules(pack)).containsExactly("mod-content"));
    }

    @ParameterizedTest
    @CsvSource({
        "//, true",
        "$comment, true",
        "lithostitched:biomes, true",
        "fabric:load_condition, false",
        "minecraft:octave_count, false",
        "octave_cuont, false"
    })
    void commentsAndModsKeysPassButMisspellingsDoNot(String key, boolean passes) {
        assertThat(rules(TestPack.create().with(Registry.NOISE, "demo:it", "{'base_octave': -7, '" + key + "': 1}")))
                .isEqualTo(passes ? List.of() : List.of("unknown-field"));
    }

    @Test
    void anotherReleasesIdReadsAlikeWhereverItIsMissing() {
        TestPack pack = TestPack.create()
                .with(
                        Registry.STRUCTURE,
                        "demo:it",
                        "{'type': 'igloo', 'biomes': 'pale_garden', 'step': 'lakes', 'spawn_overrides': {}}")
                .tag(Registry.BIOME, "demo:pale", "pale_garden")
                .metadata("{'pack': {'description': '', 'pack_format': 48}}");
        List<String> messages =
                findings(Release.V1_21_1, pack).stream().map(Finding::message).toList();
        assertThat(messages)
                .hasSize(2)
                .allMatch(message ->
                        message.contains("The game has it only from 1.21.") && !message.contains("Did you mean"));
        TestPack early =
                TestPack.create().tag(Registry.BLOCK, "demo:new", "cinnabar").without("pack.mcmeta");
        assertThat(Stream.of(Release.V1_21_1, Release.V1_21_11, Release.V26_1)
                        .map(release -> findings(release, early).get(0).message())
                        .distinct())
                .singleElement()
                .asString()
                .contains("only from 26.2 on");
    }

    @Test
    void likenessAloneMakesNoFixSafe() {
        Function<String, Boolean> isSafe = step -> findings(
                        Release.newest(),
                        TestPack.create()
                                .with(
                                        Registry.STRUCTURE,
                                        "demo:it",
                                        "{'type': 'igloo', 'biomes': [], 'step': '" + step
                                                + "', 'spawn_overrides': {}}"))
                .get(0)
                .fixes()
                .get(0)
                .isSafe();
        assertThat(isSafe.apply("lakez")).isFalse();
        assertThat(isSafe.apply("LAKES")).isTrue();
    }

    @Test
    void aMessageFitsOnAScreenWhateverItQuotes() {
        String name = "a".repeat(5000);
        assertThat(findings(
                        Release.newest(),
                        TestPack.create()
                                .with(
                                        Registry.DENSITY_FUNCTION,
                                        "demo:it",
                                        "{'type': 'abs', 'input': 'demo:" + name + "', '_" + name + "': 1, '_" + name
                                                + "': 2}")))
                .hasSize(2)
                .allSatisfy(finding -> assertThat(finding.message())
                        .hasSizeLessThanOrEqualTo(1500)
                        .endsWith("."));
    }
}
