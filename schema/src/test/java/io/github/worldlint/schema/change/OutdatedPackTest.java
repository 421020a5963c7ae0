package io.github.worldlint.schema.change;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutdatedPackTest {
    private static final String BIOME =
            "{'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'features': [], 'spawners': {}, ";

    private static List<Finding> check(int format, Registry registry, String json) {
        String declared = format > 81 ? "'min_format': %1$d, 'max_format': %1$d" : "'pack_format': %1$d";
        TestPack pack = TestPack.create()
                .metadata("{'pack': {'description': '', " + declared.formatted(format) + "}}")
                .with(registry, "demo:a", json);
        return StackLoader.load(pack.stack()).findings();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            61  | 'carvers': [], 'effects': {'sky_color': 1} | for 1.21.4.
            8   | 'carvers': {}, 'effects': {'sky_color': 1} | for 1.21 to 1.21.1, to judge by its content (it declares format 8)
            8   | 'carvers': [], 'effects': {'sky_color': 1} | for a release from 1.21.2 to 1.21.10, to judge
            107 | 'carvers': {}, 'effects': {}               | for 1.21 to 1.21.1, to judge
            107 | 'carvers': [], 'effects': {'sky_color': 1} | for 26.2.
            48  | 'carvers': [], 'attributes': {}            | for a release from 1.21.11 to 26.2, to judge
            15  | 'carvers': {}, 'effects': {}               | for 1.20 to 1.20.1.
            """)
    void oneFindingNamesTheRelease(int format, String fields, String release) {
        assertThat(check(format, Registry.BIOME, BIOME + fields + "}"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.rule()).isEqualTo(LoadRules.GAME_VERSION.id());
                    assertThat(finding.message()).contains(release, "migrate");
                });
    }

    @Test
    void aMissingFieldAloneDatesADimensionType() {
        assertThat(check(94, Registry.DIMENSION_TYPE, "{}"))
                .extracting(Finding::rule)
                .containsExactly(LoadRules.GAME_VERSION.id());
        assertThat(check(121, Registry.DIMENSION_TYPE, "{}"))
                .extracting(Finding::rule)
                .containsOnly(LoadRules.MISSING_FIELD.id());
    }

    @Test
    void anOldFormatAloneIsAMatterOfMetadata() {
        assertThat(check(48, Registry.DENSITY_FUNCTION, "1"))
                .extracting(Finding::rule)
                .containsExactly(LoadRules.PACK_METADATA.id());
    }

    @Test
    void aSilentFormSaysWhatIsLostAndWhatToWrite() {
        assertThat(check(
                        121,
                        Registry.BIOME,
                        BIOME + "'spawn_costs': {}, 'carvers': [], 'effects': {'water_color': 1}}"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.severity()).isEqualTo(Severity.ERROR);
                    assertThat(finding.message()).contains("no mobs spawn", "natural_mob_spawns");
                });
    }

    @Test
    void anOldKeyBesideItsSuccessorLosesNothing() {
        assertThat(check(121, Registry.DENSITY_FUNCTION, "{'type': 'abs', 'argument': 1, 'input': 1}"))
                .extracting(Finding::severity)
                .containsExactly(Severity.WARNING);
    }

    @Test
    void anOldKeyHidesNoOtherFault() {
        assertThat(check(121, Registry.DENSITY_FUNCTION, "{'type': 'add', 'argument1': 1, 'right': true}"))
                .extracting(Finding::rule)
                .containsExactlyInAnyOrder(LoadRules.OUTDATED_FORMAT.id(), LoadRules.INVALID_VALUE.id());
    }
}
