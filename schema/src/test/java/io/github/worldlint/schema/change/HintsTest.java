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

class HintsTest {
    private static final String BIOME =
            "{'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'features': [], 'spawners': {}, ";

    private static List<Finding> check(Registry registry, String json) {
        return StackLoader.load(TestPack.create().with(registry, "demo:a", json).stack())
                .findings();
    }

    @Test
    void aSilentFormSaysWhatIsLostAndWhatToWrite() {
        assertThat(check(Registry.BIOME, BIOME + "'spawn_costs': {}, 'carvers': [], 'effects': {'water_color': 1}}"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.severity()).isEqualTo(Severity.ERROR);
                    assertThat(finding.message()).contains("no mobs spawn", "natural_mob_spawns");
                });
    }

    @Test
    void anOldKeyBesideItsSuccessorLosesNothing() {
        assertThat(check(Registry.DENSITY_FUNCTION, "{'type': 'abs', 'argument': 1, 'input': 1}"))
                .extracting(Finding::severity)
                .containsExactly(Severity.WARNING);
    }

    @Test
    void anOldKeyHidesNoOtherFault() {
        assertThat(check(Registry.DENSITY_FUNCTION, "{'type': 'add', 'argument1': 1, 'right': true}"))
                .extracting(Finding::rule)
                .containsExactlyInAnyOrder(LoadRules.OUTDATED_FORMAT.id(), LoadRules.INVALID_VALUE.id());
    }
}
