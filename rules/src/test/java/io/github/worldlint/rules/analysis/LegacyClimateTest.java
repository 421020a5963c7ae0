package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.dimension;
import static io.github.worldlint.rules.testing.Snippets.dimensionOf;
import static io.github.worldlint.rules.testing.Snippets.settings;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import org.junit.jupiter.api.Test;

class LegacyClimateTest {
    private static TestPack pack(boolean isLegacy, String noise) {
        String settings = settings(0, 160, 63)
                .replaceFirst("'legacy_random_source': \\w+", "'legacy_random_source': " + isLegacy)
                .replaceFirst("'vegetation': [^,]+", "'vegetation': 'demo:damp'");
        return Examples.pack()
                .with(Registry.NOISE_SETTINGS, "demo:realm", settings)
                .with(
                        Registry.DENSITY_FUNCTION,
                        "demo:damp",
                        typed("noise", "noise", "'" + noise + "'", "xz_scale", 1, "y_scale", 0))
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        dimensionOf(
                                "demo:realm", "demo:realm", typed("multi_noise", "preset", "{'preset': 'nether'}")));
    }

    @Test
    void theOverworldsNoiseIsFoundThroughThePacksFunctions() {
        Checked checked = Checked.of(pack(true, "vegetation"));
        assertThat(checked.faults()).containsExactly("outdated-format damp.json /noise");
        assertThat(checked.message()).contains("write minecraft:nether/vegetation");
    }

    @Test
    void itTakesTheLegacySourceTheOldIdAndBiomesThatFollowTheClimate() {
        assertThat(Checked.of(pack(false, "vegetation")).faults()).isEmpty();
        assertThat(Checked.of(pack(true, "nether/vegetation")).faults()).isEmpty();
        assertThat(Checked.of(pack(true, "vegetation")
                                .with(Registry.DIMENSION, "demo:realm", dimension("demo:moor", "demo:heath")))
                        .faults())
                .isEmpty();
    }
}
