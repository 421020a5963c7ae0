package io.github.worldlint.rules.analysis;

import static io.github.worldlint.rules.testing.Snippets.NOISE;
import static io.github.worldlint.rules.testing.Snippets.binary;
import static io.github.worldlint.rules.testing.Snippets.clamp;
import static io.github.worldlint.rules.testing.Snippets.typed;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.density.Interval;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Examples;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.Fragments;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StaticPropertiesTest {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|-?[0-9.]+|\\[[^\\[\\]]*]|\\{[^{}]*}");
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "0",
            "-1",
            "1e999",
            "2147483647",
            "[]",
            "{}",
            "\"\"",
            "\"mod:x\"",
            "\"#demo:x\"",
            "\"demo:terrain\"",
            "{\"type\": \"mod:x\"}");

    private final Random random = new Random(26);

    @Test
    void aProvenRangeHoldsEveryValueThatTheEngineComputes() {
        LoadedStack stack = Checked.of(Examples.pack()).stack();
        World world = World.of(stack.worldgen(), stack.worldgen().dimension(Id.of("demo:realm")), 1);
        DensityBounds bounds = new DensityBounds(stack.worldgen(), obstacle -> {
            throw new AssertionError(obstacle);
        });
        int proven = 0;
        for (int round = 0; round < 1500; round++) {
            String json = function(3).replace('\'', '"');
            DensityFunction function = Fragments.of(stack).densityFunction(json).orElseThrow();
            Interval range = bounds.proven(function);
            if (!range.isNaI()) {
                proven++;
                float slack = 1e-5f * Math.max(Math.abs(range.lo()), Math.abs(range.hi()));
                for (float value : world.sample(function, new Volume(5, 3, 5, -200, 0, -200, 97, 40, 89))) {
                    assertThat(value >= range.lo() - slack && value <= range.hi() + slack)
                            .as("%s in %s: %s", value, range, json)
                            .isTrue();
                }
            }
        }
        assertThat(proven).isGreaterThan(700);
    }

    @Test
    void aMangledExampleGivesFindingsInItsOwnFilesAndNoException() {
        List<Rule> rules = Rules.ALL.stream()
                .filter(rule -> rule.stage() == Rule.Stage.ANALYSIS)
                .toList();
        int found = 0;
        for (int round = 0; round < 600; round++) {
            TestPack pack = Examples.of(pick(rules), "Bad").get(0);
            PackFile file = pick(pack.build().under(Release.newest()).files().values().stream()
                    .filter(each -> each.path().endsWith(".json"))
                    .toList());
            String text = file.source().text();
            List<MatchResult> tokens =
                    TOKEN.matcher(text).region(1, text.length()).results().toList();
            MatchResult cut = pick(tokens);
            pack.text(
                    file.path(),
                    text.substring(0, cut.start())
                            + (random.nextBoolean()
                                    ? pick(ODD_VALUES)
                                    : pick(tokens).group())
                            + text.substring(cut.end()));
            Checked checked = Checked.of(pack);
            found += checked.result().findings().size();
            assertThat(checked.findings()).allMatch(finding -> finding.at().isChecked());
        }
        assertThat(found).isGreaterThan(200);
    }

    private String function(int depth) {
        Supplier<String> child = () -> function(depth - 1);
        return switch (random.nextInt(depth == 0 ? 3 : 11)) {
            case 0 -> NOISE;
            case 1 -> String.valueOf(number());
            case 2 ->
                typed(
                        "gradient",
                        "axis",
                        "'y'",
                        "from_coordinate",
                        0,
                        "to_coordinate",
                        80,
                        "from_value",
                        number(),
                        "to_value",
                        number());
            case 3, 4 -> binary(pick(List.of("add", "sub", "mul", "div", "min", "max")), child.get(), child.get());
            case 5 ->
                typed(
                        pick(List.of(
                                "abs",
                                "square",
                                "cube",
                                "sqrt",
                                "log",
                                "reciprocal",
                                "squeeze",
                                "sign",
                                "half_negative")),
                        "input",
                        child.get());
            case 6 -> clamp(child.get(), -1, Math.abs(number()));
            case 7 -> typed("pow", "base", child.get(), "exponent", child.get());
            case 8 -> typed("lerp", "alpha", child.get(), "first", child.get(), "second", child.get());
            case 9 ->
                typed(
                        pick(List.of("floor", "round", "ceil", "truncate")),
                        "input",
                        child.get(),
                        "multiple",
                        child.get());
            default ->
                typed(
                        "spline",
                        "spline",
                        "{'coordinate': " + child.get() + ", 'points': "
                                + Stream.generate(this::point).limit(2).toList() + "}");
        };
    }

    private String point() {
        return "{'location': " + number() + ", 'value': " + number() + ", 'derivative': " + number() + "}";
    }

    private double number() {
        return (random.nextInt(13) - 6) / 2.0;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
