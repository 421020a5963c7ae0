package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.NOISE;
import static io.github.worldlint.rules.testing.Snippets.biome;
import static io.github.worldlint.rules.testing.Snippets.dimension;
import static io.github.worldlint.rules.testing.Snippets.placed;
import static io.github.worldlint.rules.testing.Snippets.settings;
import static io.github.worldlint.rules.testing.Snippets.structure;
import static io.github.worldlint.rules.testing.Snippets.structureSet;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fix ends its fault and brings no other. */
class StaticFixesTest {
    private static final String NO_OP = typed("no_op");

    private static Arguments in(Registry registry, String id, String json) {
        return Arguments.of(registry, id, json);
    }

    private static Arguments nested(String... modifiers) {
        return in(Registry.FEATURE, "demo:it", typed("overlay", "features", List.of(placed(NO_OP, modifiers))));
    }

    private static Arguments heights(String provider) {
        return in(Registry.PLACED_FEATURE, "demo:it", placed(NO_OP, typed("height_range", "height", provider)));
    }

    static Stream<Arguments> faults() {
        String points = Stream.of(1, -1, 0)
                .map(at -> "{'location': " + at + ", 'value': " + at + ", 'derivative': 0}")
                .toList()
                .toString();
        return Stream.of(
                in(
                        Registry.DENSITY_FUNCTION,
                        "demo:it",
                        typed("spline", "spline", "{'coordinate': " + NOISE + ", 'points': " + points + "}")),
                in(
                        Registry.DENSITY_FUNCTION,
                        "demo:it",
                        typed(
                                "range_choice",
                                "input",
                                NOISE,
                                "max_exclusive",
                                -0.5,
                                "min_inclusive",
                                0.25,
                                "when_in_range",
                                0,
                                "when_out_of_range",
                                1)),
                in(Registry.NOISE, "nether/vegetation", "{'base_octave': 0, 'octave_count': 3}"),
                in(Registry.NOISE_SETTINGS, "demo:realm", settings(0, 64, 32).replace("'demo:terrain'", NOISE)),
                in(Registry.BIOME, "demo:fen", biome("[['demo:c', 'demo:a', 'demo:b']]")),
                heights(typed("uniform", "min_inclusive", "{'absolute': 40}", "max_inclusive", "{'absolute': 8}")),
                heights(typed(
                        "trapezoid",
                        "min_inclusive",
                        "{'absolute': 8}",
                        "max_inclusive",
                        "{'absolute': 9}",
                        "plateau",
                        -9)),
                nested(typed("biome")),
                nested(typed("biome"), typed("in_square")),
                nested(typed("in_square"), typed("biome"), typed("in_square")));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFixEndsItsFault(Registry registry, String id, String json) {
        TestPack pack = Examples.pack()
                .with(Registry.DIMENSION, "demo:realm", dimension("demo:moor", "demo:fen"))
                .with(Registry.BIOME, "demo:moor", biome("[['demo:a', 'demo:b', 'demo:c']]"))
                .with(Registry.BIOME, "demo:fen", biome("[]"))
                .with(Registry.STRUCTURE, "demo:hut", structure("'demo:moor'", "bury"))
                .with(Registry.STRUCTURE_SET, "demo:huts", structureSet("'demo:hut'"));
        for (String name : List.of("a", "b", "c")) {
            pack.with(Registry.PLACED_FEATURE, "demo:" + name, placed(NO_OP, typed("count", "count", (int)
                    name.charAt(0))));
        }
        // Only what something runs can crash.
        pack.text("data/demo/function/grow.mcfunction", "place feature demo:it");
        List<Finding> findings = Checked.of(pack.with(registry, id, json)).findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .toList();
        assertThat(findings)
                .singleElement()
                .extracting(finding -> finding.fixes().size())
                .isEqualTo(1);

        SourceFile file = findings.get(0).at().file();
        pack.text(file.pathInPack(), findings.get(0).fixes().get(0).applyTo(file));

        assertThat(Checked.of(pack).faults()).isEmpty();
    }
}
