package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.NOISE;
import static io.github.worldlint.rules.testing.Snippets.binary;
import static io.github.worldlint.rules.testing.Snippets.block;
import static io.github.worldlint.rules.testing.Snippets.clamp;
import static io.github.worldlint.rules.testing.Snippets.dimensionType;
import static io.github.worldlint.rules.testing.Snippets.sequence;
import static io.github.worldlint.rules.testing.Snippets.settings;
import static io.github.worldlint.rules.testing.Snippets.when;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StaticRulesTest {
    /** Files f0, f1 and so on, each made from the quoted id of the next. */
    private static TestPack chain(
            TestPack pack, Registry registry, int length, UnaryOperator<String> link, String end) {
        for (int i = 0; i < length; i++) {
            pack.with(registry, "demo:f" + i, link.apply(i + 1 < length ? "'demo:f" + (i + 1) + "'" : end));
        }
        return pack;
    }

    @ParameterizedTest
    @CsvSource({
        "'{\"type\": \"blend_alpha\"}', dead-branch hills.json /left",
        "'\"demo:gone\"', unbound-reference f19999.json /left",
        "'\"demo:f0\"', reference-cycle"
    })
    void aChainOfTwentyThousandFunctionsIsFollowedToItsEnd(String end, String fault) {
        TestPack pack = chain(Examples.pack(), Registry.DENSITY_FUNCTION, 20_000, next -> binary("min", next, 1), end)
                .with(Registry.DENSITY_FUNCTION, "demo:hills", binary("max", "'demo:f0'", binary("add", NOISE, 9)));
        assertThat(Checked.of(pack).faults())
                .filteredOn(each -> !each.startsWith("dead-branch f"))
                .singleElement()
                .asString()
                .startsWith(fault);
    }

    @Test
    void longChainsOfMaterialRulesAndConditionsAreSafe() {
        TestPack pack = chain(Examples.pack(), Registry.MATERIAL_CONDITION, 5_000, Snippets::not, "'demo:top'");
        chain(
                        pack,
                        Registry.MATERIAL_RULE,
                        5_000,
                        next -> sequence(when("'demo:f0'", block("dirt")), next),
                        block("tuff"))
                .with(
                        Registry.MATERIAL_RULE,
                        "demo:surface",
                        sequence(when("'demo:top'", block("sand")), when("'demo:f0'", block("clay")), "'demo:f0'"))
                .with(Registry.DIMENSION_TYPE, "demo:realm", dimensionType(-256, 512))
                .with(Registry.NOISE_SETTINGS, "demo:realm", settings(-256, 512, 63));
        assertThat(Checked.of(pack).faults()).containsExactly("dead-branch surface.json /sequence/1/if_true");
    }

    @Test
    void sixtyFilesThatEachUseTheNextTwiceAreVisitedOnce() {
        TestPack pack = chain(Examples.pack(), Registry.DENSITY_FUNCTION, 60, next -> binary("max", next, next), NOISE);
        chain(pack, Registry.MATERIAL_RULE, 60, next -> sequence(next, next), when("'demo:top'", block("dirt")))
                .with(Registry.DENSITY_FUNCTION, "demo:terrain", clamp("'demo:f0'", 8, 9))
                .with(Registry.MATERIAL_RULE, "demo:surface", sequence("'demo:f0'"));
        assertThat(Checked.of(pack).faults())
                .filteredOn(each -> !each.contains("f59"))
                .containsExactly("dead-branch terrain.json /input");
    }

    @ParameterizedTest
    @EnumSource(Release.class)
    void vanillasOwnHabitsAreQuiet(Release release) {
        Path vanilla = Shared.path("game/" + release);
        Checked checked = Checked.of(
                GameData.at(release, vanilla), List.of(Pack.open(vanilla, SourceFile.Owner.CHECKED, vanilla)));

        assertThat(checked.stack().documents())
                .extracting(Document::isSound)
                .hasSizeGreaterThan(800)
                .containsOnly(true);
        assertThat(checked.result().findings())
                // The stand-ins for the ice caves' features are all alike.
                .filteredOn(finding -> !(release.isPreview() && finding.rule().equals("feature-order-cycle")))
                .extracting(finding -> Checked.brief(finding) + " " + finding.message())
                // The test data of the oldest release has a later one's templates, which name two later pools.
                .filteredOn(text -> release != Release.oldest()
                        || !text.matches(".*`minecraft:trial_chambers/decor/(bed|disposal)`.*"))
                .isEmpty();
        assertThat(checked.result().notChecked()).isEmpty();
    }
}
