package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.density.Interval;
import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.DensityFunction.Binary;
import io.github.worldlint.schema.model.DensityFunction.BinaryType;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code dead-branch} in density functions: an operand or branch that the ranges prove to have no effect. */
public final class DeadDensity implements Check<DocumentContext> {
    /** @param deciders the functions that choose against the part, and so may be switches */
    private record Dead(DensityFunction part, List<DensityFunction> deciders, String problem, String remedy) {}

    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.DEAD_BRANCH);
    }

    @Override
    public void run(DocumentContext context, Reporter reporter) {
        context.densityFunctions().forEach(function -> visit(function, context.stack(), reporter));
    }

    private static void visit(DensityFunction function, StackContext context, Reporter reporter) {
        // A part at its function's own place was made by lowering, and is not the author's to edit.
        List<Dead> dead = deadParts(function, context).stream()
                .filter(each -> !each.part().at().equals(function.at()))
                .toList();
        // Several branches of one selection die of one cause.
        dead.stream()
                .findFirst()
                .filter(first -> first.deciders().stream()
                        .noneMatch(decider -> isSwitch(decider, context.bounds().declared(decider))))
                .ifPresent(first -> reporter.report(
                        SharedRules.DEAD_BRANCH.at(first.part().at(), first.problem(), first.remedy())));
        Set<DensityFunction> skipped = Collections.newSetFromMap(new IdentityHashMap<>());
        dead.forEach(each -> skipped.add(each.part()));
        function.children().stream()
                .filter(child -> !skipped.contains(child))
                .forEach(child -> visit(child, context, reporter));
    }

    private static List<Dead> deadParts(DensityFunction function, StackContext context) {
        DensityBounds bounds = context.bounds();
        if (function instanceof Binary binary) {
            return switch (binary.type()) {
                case MIN, MAX ->
                    Stream.concat(
                                    loses(context, binary, binary.right(), binary.left()),
                                    loses(context, binary, binary.left(), binary.right()))
                            .toList();
                case MUL ->
                    Stream.concat(
                                    timesZero(bounds, binary.right(), binary.left()),
                                    timesZero(bounds, binary.left(), binary.right()))
                            .toList();
                default -> List.of();
            };
        } else if (function instanceof DensityFunction.Clamp clamp) {
            return clamped(bounds, clamp);
        } else if (function instanceof DensityFunction.Lerp lerp) {
            return neverBlended(bounds, lerp);
        } else if (function instanceof DensityFunction.RangeChoice choice) {
            return neverChosen(bounds, choice);
        }
        return function instanceof DensityFunction.IntervalSelect select ? neverSelected(bounds, select) : List.of();
    }

    /** A release that relies on its own ranges drops such an operand by them. For another, they must be proven. */
    private static Stream<Dead> loses(
            StackContext context, Binary binary, DensityFunction loser, DensityFunction winner) {
        Function<DensityFunction, Interval> range =
                context.catalogue().reliesOnRanges() ? context.bounds()::declared : context.bounds()::proven;
        Interval lost = range.apply(loser);
        Interval won = range.apply(winner);
        boolean always = binary.type() == BinaryType.MIN ? won.hi() < lost.lo() : won.lo() > lost.hi();
        return !always
                ? Stream.empty()
                : Stream.of(new Dead(
                        loser,
                        List.of(),
                        "This operand never wins the " + binary.typeName() + ": it " + stays(lost) + ", and the other "
                                + stays(won) + ".",
                        "Shift or scale one of them so that they overlap, or replace the " + binary.typeName()
                                + " with the other operand."));
    }

    private static Stream<Dead> timesZero(DensityBounds bounds, DensityFunction lost, DensityFunction factor) {
        return lost instanceof DensityFunction.Constant || !isAlways(bounds.proven(factor), 0)
                ? Stream.empty()
                : Stream.of(new Dead(
                        lost,
                        List.of(factor),
                        "This operand has no effect, since the other factor is always 0.",
                        "Change that factor, or replace the product with 0."));
    }

    private static List<Dead> clamped(DensityBounds bounds, DensityFunction.Clamp clamp) {
        Interval input = bounds.proven(clamp.input());
        boolean low = input.hi() <= clamp.min();
        if (input.lo() == input.hi() || !(low || input.lo() >= clamp.max() || clamp.min() == clamp.max())) {
            return List.of();
        }
        String limits = Words.number(clamp.min()) + " to " + Words.number(clamp.max());
        return List.of(new Dead(
                clamp.input(),
                List.of(),
                "This input has no effect: " + (clamp.min() == clamp.max() ? "" : "it " + stays(input) + ", so ")
                        + "the clamp from " + limits + " always gives " + Words.number(low ? clamp.min() : clamp.max())
                        + ".",
                "Change the limits or the input so that it varies between them."));
    }

    private static List<Dead> neverBlended(DensityBounds bounds, DensityFunction.Lerp lerp) {
        Interval alpha = bounds.proven(lerp.alpha());
        return !isAlways(alpha, 0) && !isAlways(alpha, 1)
                ? List.of()
                : List.of(new Dead(
                        isAlways(alpha, 0) ? lerp.second() : lerp.first(),
                        List.of(lerp.alpha()),
                        "This end of the lerp is never used, since \"alpha\" " + stays(alpha) + ".",
                        "Let \"alpha\" vary, or replace the lerp with its other end."));
    }

    /** A choice whose own range is empty belongs to {@code empty-range}. */
    private static List<Dead> neverChosen(DensityBounds bounds, DensityFunction.RangeChoice choice) {
        Interval input = bounds.proven(choice.input());
        boolean inside = input.lo() >= choice.minInclusive() && input.hi() < choice.maxExclusive();
        if (choice.minInclusive() >= choice.maxExclusive()
                || !(inside || misses(input, choice.minInclusive(), choice.maxExclusive()))) {
            return List.of();
        }
        return List.of(
                new Dead(
                        inside ? choice.whenOutOfRange() : choice.whenInRange(),
                        List.of(choice.input()),
                        "This branch is never chosen: the input " + stays(input) + ", "
                                + (inside ? "inside" : "outside") + " the range from "
                                + Words.number(choice.minInclusive()) + " to " + Words.number(choice.maxExclusive())
                                + ".",
                        "Move the range so that the input crosses one of its ends, or replace the range_choice with its other branch."));
    }

    private static List<Dead> neverSelected(DensityBounds bounds, DensityFunction.IntervalSelect select) {
        Interval input = bounds.proven(select.input());
        List<Float> thresholds = select.thresholds();
        List<Integer> dead = new ArrayList<>();
        for (int i = 0; i <= thresholds.size(); i++) {
            float from = i == 0 ? Float.NEGATIVE_INFINITY : thresholds.get(i - 1);
            float to = i == thresholds.size() ? Float.POSITIVE_INFINITY : thresholds.get(i);
            if (from == to || misses(input, from, to)) {
                dead.add(i);
            }
        }
        String problem = (dead.size() == 1 ? "This function is" : "The functions at " + Words.list(dead, 8) + " are")
                + " never selected: the thresholds are "
                + Words.list(thresholds.stream().map(Words::number).toList(), 8)
                + (input.isNaI() ? "" : ", and the input " + stays(input)) + ".";
        return dead.stream()
                .map(
                        i -> new Dead(
                                select.functions().get(i),
                                List.of(select.input()),
                                problem,
                                "Keep the thresholds apart and within the input's range, or delete the function with its threshold."))
                .toList();
    }

    /** A 0 or a 1 in a file of its own is how packs let players turn a part on or off. */
    static boolean isSwitch(DensityFunction function, Interval range) {
        return (isAlways(range, 0) || isAlways(range, 1)) && namesAnother(function);
    }

    private static boolean namesAnother(DensityFunction function) {
        return function instanceof DensityFunction.Reference
                || function.children().stream().anyMatch(DeadDensity::namesAnother);
    }

    private static boolean misses(Interval input, float from, float toExclusive) {
        return input.hi() < from || input.lo() >= toExclusive;
    }

    private static boolean isAlways(Interval range, float value) {
        return range.lo() == value && range.hi() == value;
    }

    /** Such as "stays within -1 to 1". */
    static String stays(Interval range) {
        if (range.lo() == range.hi()) {
            return "is always " + Words.number(range.lo());
        } else if (Float.isInfinite(range.lo()) != Float.isInfinite(range.hi())) {
            return Float.isInfinite(range.lo())
                    ? "is at most " + Words.number(range.hi())
                    : "is at least " + Words.number(range.lo());
        }
        return "stays within " + Words.number(range.lo()) + " to " + Words.number(range.hi());
    }
}
