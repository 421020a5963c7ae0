package io.github.worldlint.schema.load;

import static io.github.worldlint.schema.Registry.DENSITY_FUNCTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CyclesTest {
    private static String sum(String left, String right) {
        return "{'type': 'add', 'left': '" + left + "', 'right': '" + right + "'}";
    }

    private static Key function(String id) {
        return Key.of(DENSITY_FUNCTION, Id.of(id));
    }

    @Test
    void aKnotIsOneFindingAndBlocksWhatReachesIt() {
        LoadedStack stack = StackLoader.load(TestPack.create()
                .with(DENSITY_FUNCTION, "demo:a", sum("demo:b", "demo:c"))
                .with(DENSITY_FUNCTION, "demo:b", sum("demo:a", "demo:c"))
                .with(DENSITY_FUNCTION, "demo:c", sum("demo:a", "demo:c"))
                .with(DENSITY_FUNCTION, "demo:user", sum("demo:c", "demo:c"))
                .stack());

        assertThat(stack.findings())
                .singleElement()
                .extracting(Finding::problem)
                .asString()
                .contains("demo:a -> demo:b -> demo:a");
        assertThat(stack.reach(List.of(function("demo:user")), Reach.Scope.TERRAIN)
                        .obstacles())
                .isNotEmpty()
                .allMatch(obstacle -> obstacle.cause() == Obstacle.Cause.CYCLE && obstacle.reported());
        assertThatThrownBy(() -> stack.worldgen().densityFunction(Id.of("demo:c")))
                .isInstanceOf(UnusableException.class);
    }

    @Test
    void aCycleThroughVanillaIsBlamedOnTheOverride() {
        TestPack pack = TestPack.create()
                .with(DENSITY_FUNCTION, "demo:a", sum("overworld/depth", "overworld/depth"))
                .with(DENSITY_FUNCTION, "minecraft:overworld/offset", sum("demo:a", "demo:a"));
        GameData game = TestPack.create()
                .with(DENSITY_FUNCTION, "minecraft:overworld/depth", sum("overworld/offset", "overworld/offset"))
                .asGameData();

        assertThat(StackLoader.load(pack.stack(game)).findings())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.at().file().pathInPack()).endsWith("overworld/offset.json");
                    assertThat(finding.problem())
                            .contains("demo:a -> minecraft:overworld/depth -> minecraft:overworld/offset");
                });
        assertThat(StackLoader.load(pack.stack()).notChecked())
                .containsExactly("reference cycles through vanilla's density functions");
    }

    @Test
    void aVeryLongChainNeedsNoRecursion() {
        int length = 20_000;
        TestPack pack = TestPack.create();
        for (int i = 0; i < length; i++) {
            pack.with(DENSITY_FUNCTION, "demo:f" + i, "{'type': 'abs', 'input': 'demo:f" + (i + 1) % length + "'}");
        }
        LoadedStack stack = StackLoader.load(pack.stack());

        assertThat(stack.findings())
                .singleElement()
                .extracting(Finding::problem)
                .asString()
                .contains("20000 steps");
        assertThat(stack.reach(List.of(function("demo:f0")), Reach.Scope.TERRAIN)
                        .keys())
                .hasSize(length);
    }

    @Test
    void sharingIsNoCycleAndIsVisitedOnce() {
        TestPack pack = TestPack.create().with(DENSITY_FUNCTION, "demo:f60", "1");
        for (int i = 0; i < 60; i++) {
            pack.with(DENSITY_FUNCTION, "demo:f" + i, sum("demo:f" + (i + 1), "demo:f" + (i + 1)));
        }
        LoadedStack stack = StackLoader.load(pack.stack());

        assertThat(stack.findings()).isEmpty();
        assertThat(stack.reach(List.of(function("demo:f0")), Reach.Scope.TERRAIN)
                        .keys())
                .hasSize(61);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ERROR   | true  | {'type': 'overlay', 'features': ['demo:loop']}              | {'type': 'in_square'}
            ERROR   | true  | {'type': 'overlay', 'features': '#demo:loops'}              | {'type': 'count', 'count': 2}
            ERROR   | true  | {'type': 'random_selector', 'features': [], 'default': 'demo:loop'} | {'type': 'heightmap', 'heightmap': 'OCEAN_FLOOR'}
            ERROR   | true  | {'type': 'random_boolean_selector', 'feature_true': 'demo:loop', 'feature_false': 'demo:loop'} | {'type': 'in_square'}
            ERROR   | true  | {'type': 'overlay', 'features': [{'feature': 'demo:loop', 'placement': [{'type': 'rarity_filter', 'chance': 2}]}, 'demo:loop']} | {'type': 'in_square'}
            WARNING | false | {'type': 'overlay', 'features': ['demo:loop']}              | {'type': 'in_square'}
            INFO    | true  | {'type': 'overlay', 'features': ['demo:loop']}              | {'type': 'rarity_filter', 'chance': 2}
            INFO    | true  | {'type': 'sequence', 'features': ['ore_dirt', 'demo:loop']} | {'type': 'in_square'}
            """)
    void aFeatureCycleIsAnErrorOnlyIfItIsUsedAndNothingEndsIt(
            Severity severity, boolean used, String feature, String modifier) {
        TestPack pack = TestPack.create()
                .with(Registry.FEATURE, "demo:loop", feature)
                .with(
                        Registry.PLACED_FEATURE,
                        "demo:loop",
                        "{'feature': 'demo:loop', 'placement': [" + modifier + "]}");
        if (used) {
            pack.tag(Registry.PLACED_FEATURE, "demo:loops", "demo:loop")
                    .with(Registry.PLACED_FEATURE, "patch_pumpkin", "{'feature': 'demo:loop', 'placement': []}");
        } else {
            pack.with(Registry.PLACED_FEATURE, "demo:idle", "{'feature': 'demo:loop', 'placement': []}");
        }

        assertThat(StackLoader.load(pack.stack()).findings())
                .extracting(Finding::rule, Finding::severity)
                .containsExactly(tuple("reference-cycle", severity));
    }

    @Test
    void aPoolMayBeItsOwnFallback() {
        assertThat(StackLoader.load(TestPack.create()
                                .with(Registry.TEMPLATE_POOL, "demo:p", "{'fallback': 'demo:p', 'elements': []}")
                                .stack())
                        .findings())
                .isEmpty();
    }
}
