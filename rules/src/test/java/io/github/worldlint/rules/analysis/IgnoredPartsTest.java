package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.dimensionType;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Values that load, and that the game then has no use for. */
class IgnoredPartsTest {
    private static List<String> flat(int stone, int air) {
        String layers =
                "{'layers': [{'block': 'stone', 'height': " + stone + "}, {'block': 'air', 'height': " + air + "}]}";
        return Checked.of(Examples.pack()
                        .with(Registry.DIMENSION_TYPE, "demo:low", dimensionType(0, 16))
                        .with(
                                Registry.DIMENSION,
                                "demo:flat",
                                "{'type': 'demo:low', 'generator': " + typed("flat", "settings", layers) + "}"))
                .faults();
    }

    private static Checked randomized(String block, String property) {
        return Checked.of(TestPack.create()
                .with(
                        Registry.BLOCK_STATE_PROVIDER,
                        "demo:it",
                        typed(
                                "randomized_int",
                                "source",
                                "{'id': '" + block + "'}",
                                "property",
                                "'" + property + "'",
                                "values",
                                1)));
    }

    @Test
    void flatLayersAboveTheTop() {
        assertThat(flat(17, 0)).containsExactly("ignored-value flat.json /generator/settings/layers/0");
        assertThat(flat(16, 100)).isEmpty();
    }

    @Test
    void aRandomizedPropertyThatIsAbsentOrNoNumber() {
        assertThat(randomized("wheat", "level").message())
                .contains("\"level\" is no numeric property", "Name one that is: age.");
        assertThat(randomized("oak_log", "axis").faults()).containsExactly("ignored-value it.json /property");
        assertThat(randomized("wheat", "age").faults()).isEmpty();
    }
}
