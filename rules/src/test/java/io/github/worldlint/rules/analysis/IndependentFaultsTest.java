package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.NOISE;
import static io.github.worldlint.rules.testing.Snippets.biome;
import static io.github.worldlint.rules.testing.Snippets.block;
import static io.github.worldlint.rules.testing.Snippets.dimensionOf;
import static io.github.worldlint.rules.testing.Snippets.dimensionType;
import static io.github.worldlint.rules.testing.Snippets.sequence;
import static io.github.worldlint.rules.testing.Snippets.settings;
import static io.github.worldlint.rules.testing.Snippets.structure;
import static io.github.worldlint.rules.testing.Snippets.structureSet;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static io.github.worldlint.rules.testing.Snippets.when;
import static io.github.worldlint.rules.testing.Snippets.yAbove;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A fault in one part of a file does not hide those in the others, and what follows from it stays quiet. */
class IndependentFaultsTest {
    private static List<String> faults(Registry registry, String id, String json) {
        return Checked.of(Examples.pack().with(registry, id, json)).faults();
    }

    @Test
    void heightsAreComparedInFaultySettings() {
        String faulty = settings(0, 1024, 63).replace("'sea_level': 63", "'sea_level': '63'");
        assertThat(faults(Registry.NOISE_SETTINGS, "demo:realm", faulty))
                .containsExactly("invalid-value realm.json /sea_level", "height-mismatch realm.json /noise/height");
    }

    @Test
    void aHeightThatIsItselfAtFaultIsNotCompared() {
        assertThat(faults(Registry.DIMENSION_TYPE, "demo:realm", dimensionType(0, 20)))
                .containsExactly("invalid-value realm.json /height");
    }

    @Test
    void theBeardifierIsMissedInFaultySettings() {
        TestPack pack = Examples.pack()
                .with(Registry.NOISE_SETTINGS, "demo:realm", settings(0, 64, 32).replace("'stone'", "'ston'"))
                .with(Registry.DENSITY_FUNCTION, "demo:terrain", NOISE)
                .with(Registry.STRUCTURE, "demo:hut", structure("'demo:moor'", "bury"))
                .with(Registry.STRUCTURE_SET, "demo:huts", structureSet("'demo:hut'"));
        assertThat(Checked.of(pack).faults())
                .containsExactly(
                        "unbound-reference realm.json /default_block",
                        "missing-beardifier realm.json /noise_router/final_density");
    }

    @Test
    void featureOrderIsJudgedUnderAFaultyBiomeSource() {
        TestPack pack = Examples.pack()
                .with(Registry.BIOME, "demo:moor", biome("[['demo:ferns', 'demo:ferns']]"))
                .with(
                        Registry.DIMENSION,
                        "demo:realm",
                        dimensionOf(
                                "demo:realm",
                                "demo:realm",
                                typed("checkerboard", "biomes", "'demo:moor'", "scale", 99)));
        assertThat(Checked.of(pack).faults())
                .containsExactly(
                        "invalid-value realm.json /generator/biome_source/scale",
                        "feature-order-cycle moor.json /features/0/1");
    }

    @Test
    void aModsFunctionHidesNeitherAnUnsortedSplineNorAnEmptyRange() {
        String points = "[{'location': 1, 'value': 0, 'derivative': 0}, {'location': 0, 'value': 0, 'derivative': 0}]";
        String spline = typed("spline", "spline", "{'coordinate': " + typed("mod:x") + ", 'points': " + points + "}");
        String choice = typed(
                "range_choice",
                "input",
                spline,
                "min_inclusive",
                1,
                "max_exclusive",
                0,
                "when_in_range",
                0,
                "when_out_of_range",
                1);
        assertThat(faults(Registry.DENSITY_FUNCTION, "demo:it", choice))
                .containsExactly(
                        "empty-range it.json /min_inclusive",
                        "unsorted-spline it.json /input/spline/points/1/location");
    }

    @Test
    void aFaultyRuleDoesNotHideADeadOneBesideIt() {
        assertThat(faults(
                        Registry.MATERIAL_RULE,
                        "demo:it",
                        sequence(when(yAbove(9), block("ston")), block("dirt"), block("sand"))))
                .containsExactly(
                        "unbound-reference it.json /sequence/0/then_run/result_state",
                        "dead-branch it.json /sequence/2");
    }
}
