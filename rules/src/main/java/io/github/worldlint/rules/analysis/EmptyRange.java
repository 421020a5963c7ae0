package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.WrittenNodes;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.VerticalAnchor;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.model.feature.RuleTest;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** {@code empty-range}: a lower end that lies above its upper end. */
public final class EmptyRange implements Check<DocumentContext> {
    public static final Rule RULE = new Rule("empty-range", Rule.Stage.ANALYSIS, Severity.WARNING);

    private static final String MIN = "min_inclusive";
    private static final String MAX = "max_inclusive";
    private static final String NEVER = "the test never holds";
    private static final String SWAP = "Swap the two ends";

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(DocumentContext context, Reporter reporter) {
        WrittenNodes nodes = context.nodes();
        context.forEachDensityFunction(function -> {
            if (function instanceof DensityFunction.RangeChoice choice
                    && choice.minInclusive() >= choice.maxExclusive()) {
                reporter.report(new Range(context, choice, MIN, "max_exclusive", "\"when_in_range\" is never chosen")
                        .finding(choice.minInclusive(), " is not below ", choice.maxExclusive()));
            }
        });
        for (MaterialCondition condition : nodes.all(MaterialCondition.class)) {
            if (condition instanceof MaterialCondition.NoiseThreshold test) {
                new Range(context, test, "min_threshold", "max_threshold", NEVER)
                        .numbers(test.minThreshold(), test.maxThreshold())
                        .ifPresent(reporter::report);
            } else if (condition instanceof MaterialCondition.VerticalGradient test) {
                new Range(
                                context,
                                test,
                                "true_at_and_below",
                                "false_at_and_above",
                                "the gradient collapses to a sharp edge at the former")
                        .anchors(test.trueAtAndBelow(), test.falseAtAndAbove(), 0)
                        .ifPresent(reporter::report);
            }
        }
        for (RuleTest.HeightMatch test : nodes.all(RuleTest.HeightMatch.class)) {
            new Range(context, test, MIN, MAX, NEVER)
                    .numbers(test.minInclusive(), test.maxInclusive())
                    .ifPresent(reporter::report);
        }
        for (var filter : nodes.all(PlacementModifier.SurfaceRelativeThresholdFilter.class)) {
            new Range(context, filter, MIN, MAX, "it lets no position through")
                    .numbers(filter.minInclusive(), filter.maxInclusive())
                    .ifPresent(reporter::report);
        }
        for (BlockPredicate.HeightRange test : nodes.all(BlockPredicate.HeightRange.class)) {
            new Range(context, test, MIN, MAX, NEVER)
                    .anchors(test.min(), test.max(), 0)
                    .ifPresent(reporter::report);
        }
        nodes.all(HeightProvider.class)
                .forEach(heights -> check(context, heights).ifPresent(reporter::report));
    }

    private static Optional<Finding> check(DocumentContext context, HeightProvider provider) {
        Range range = new Range(context, provider, MIN, MAX, "the game logs a warning and always takes the former");
        if (provider instanceof HeightProvider.Uniform heights) {
            return range.anchors(heights.min(), heights.max(), 0);
        } else if (provider instanceof HeightProvider.Trapezoid heights) {
            return range.anchors(heights.min(), heights.max(), 0);
        } else if (provider instanceof HeightProvider.BiasedToBottom heights) {
            return range.anchors(heights.min(), heights.max(), heights.inner());
        } else if (provider instanceof HeightProvider.VeryBiasedToBottom heights) {
            return range.anchors(heights.min(), heights.max(), heights.inner());
        }
        return Optional.empty();
    }

    /** Two fields of a node, by their keys, and what follows if they are the wrong way round. */
    private record Range(DocumentContext context, Node owner, String lower, String upper, String effect) {
        Optional<Finding> numbers(double min, double max) {
            return min > max ? Optional.of(finding(min, " is above ", max)) : Optional.empty();
        }

        Finding finding(double min, String relation, double max) {
            Location at = context.nodes().placeOf(owner, lower);
            Finding finding = RULE.at(
                    at,
                    problem(Words.number(min), relation, Words.number(max)),
                    "Make \"" + lower + "\" the smaller of the two.");
            return min > max
                    ? finding.withFix(TextFixes.swap(at, context.nodes().placeOf(owner, upper), SWAP))
                    : finding;
        }

        /** @param room how far the upper end must lie above the lower */
        Optional<Finding> anchors(VerticalAnchor from, VerticalAnchor to, int room) {
            if (from.base() != to.base()) {
                return context.stack().noiseDimensions().stream()
                        .filter(world ->
                                world.resolve(to) - world.resolve(from) < room && context.isUsedBy(world, owner.at()))
                        .findFirst()
                        .map(world -> inWorld(world, from, to, room));
            }
            int width = to.resolve(0, 0, 0) - from.resolve(0, 0, 0);
            if (width >= room) {
                return Optional.empty();
            }
            Finding finding = RULE.at(
                    from.at(),
                    problem(written(from), relation(width, room), written(to)),
                    width < 0 ? "Swap the two anchors." : "Widen the range, or lower \"inner\".");
            return Optional.of(-width >= room ? finding.withFix(TextFixes.swap(from.at(), to.at(), SWAP)) : finding);
        }

        private Finding inWorld(NoiseDimension world, VerticalAnchor from, VerticalAnchor to, int room) {
            int low = world.resolve(from);
            int high = world.resolve(to);
            return RULE.at(
                    from.at(),
                    "In " + world.dimension() + ", " + problem("y " + low, relation(high - low, room), "y " + high),
                    "Swap the two anchors, or fit them to that dimension, which spans y " + world.minY() + " to "
                            + world.top() + ".");
        }

        private String problem(String min, String relation, String max) {
            return "\"" + lower + "\" (" + min + ")" + relation + "\"" + upper + "\" (" + max + "), so " + effect + ".";
        }
    }

    private static String relation(int width, int room) {
        return width < 0 ? " is above " : " is less than \"inner\" (" + room + ") below ";
    }

    private static String written(VerticalAnchor anchor) {
        return anchor.base().name().toLowerCase(Locale.ROOT) + " " + anchor.offset();
    }
}
