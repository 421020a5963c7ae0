package io.github.worldlint.rules.blame;

import io.github.worldlint.engine.density.DensityTrace;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The node that does most to raise or to lower a density function at one block, with the path to it.
 *
 * @param path from the root
 * @param value of the last node
 * @param sign 1 if a rise of the last node moves the function in the direction asked for, else -1
 * @param isFaded whether the path ends in the fixed value of a fade, which is meant to dominate there
 */
public record DominantTerm(
        Blame blame, List<DensityFunction> path, float value, double sign, Spot spot, int direction, boolean isFaded) {
    /** A smaller factor does not make a product outweigh the rest. */
    private static final float LARGE_FACTOR = 4;

    /** Noises of the usual strength stay within about 1. */
    private static final float LOUD_NOISE = 4;

    private static final int HEIGHTS = 9;

    private record Step(DensityTrace trace, double direction) {}

    /** @param direction 1 to find what raises the function, -1 for what lowers it */
    public static DominantTerm find(Blame blame, DensityFunction root, Spot spot, int direction) {
        return find(blame, root, spot, direction, false);
    }

    /** What raises the final density at a block in the air, which only a term that varies along all three axes can cut loose. */
    public static DominantTerm inTheAir(Blame blame, Spot spot) {
        return find(blame, blame.probe().finalDensity(), spot, 1, true);
    }

    private static DominantTerm find(Blame blame, DensityFunction root, Spot spot, int direction, boolean prefers3d) {
        List<Step> steps = new ArrayList<>();
        Ranges ranges = new Ranges(blame.probe().worldgen());
        boolean isFaded = false;
        Step step = new Step(blame.probe().world(spot).trace(root, spot.pos()), direction);
        while (true) {
            steps.add(step);
            Optional<Blend> blend = Blend.of(step.trace());
            double sign = step.direction();
            Step next = blend.map(two -> stronger(
                            two.first(),
                            (1 - two.alpha().value()) * sign,
                            two.second(),
                            two.alpha().value() * sign))
                    .orElse(null);
            if (next == null) {
                next = next(step, ranges, prefers3d).orElse(null);
            }
            if (next == null) {
                List<Step> way = toFactor(blame, steps);
                Step last = way.get(way.size() - 1);
                return new DominantTerm(
                        blame,
                        way.stream().map(each -> each.trace().function()).toList(),
                        last.trace().value(),
                        last.direction(),
                        spot,
                        direction,
                        isFaded);
            }
            isFaded |= blend.isPresent()
                    && ranges.axes(blend.get().alpha().function()) == Ranges.Y
                    && ranges.axes(next.trace().function()) == 0;
            step = next;
        }
    }

    /** Ends the path at a large edited factor instead, if what that multiplies is of an ordinary size. */
    private static List<Step> toFactor(Blame blame, List<Step> steps) {
        Location end = steps.get(steps.size() - 1).trace().function().at();
        if (blame.places(List.of(steps.get(steps.size() - 1).trace().function())).stream()
                .anyMatch(at -> blame.replacesPackFile(at) && !at.file().equals(end.file()))) {
            return steps;
        }
        for (int i = 0; i < steps.size() - 1; i++) {
            Step product = steps.get(i);
            if (!is(product.trace().function(), DensityFunction.BinaryType.MUL)
                    || product.trace().value() * product.direction() <= 0
                    || Math.abs(steps.get(i + 1).trace().value()) >= LOUD_NOISE) {
                continue;
            }
            for (DensityTrace.Input input : product.trace().inputs()) {
                if (input.trace().function() instanceof DensityFunction.Constant factor
                        && Math.abs(factor.value()) >= LARGE_FACTOR
                        && blame.isEdited(factor.at())
                        && (factor.at().file().equals(end.file()) || !blame.isEdited(end))) {
                    return Stream.concat(
                                    steps.stream().limit(i + 1L),
                                    Stream.of(new Step(input.trace(), product.direction())))
                            .toList();
                }
            }
        }
        return steps;
    }

    /** At the height of a column where the density comes nearest to changing its sign. Fades at the ends are left out. */
    public static DominantTerm alongColumn(Blame blame, Spot column, int fromY, int toY, int direction) {
        List<DominantTerm> terms = IntStream.range(0, HEIGHTS)
                .mapToObj(i -> column.atY(fromY + (toY - fromY) * i / (HEIGHTS - 1)))
                .sorted(Comparator.comparingDouble(
                        spot -> direction * blame.probe().valueAt(blame.probe().finalDensity(), spot)))
                .map(spot -> find(blame, blame.probe().finalDensity(), spot, direction))
                .toList();
        boolean isAllFade = terms.stream().filter(DominantTerm::isFaded).count() >= HEIGHTS - 1;
        return terms.stream()
                .filter(term -> term.isFaded == isAllFade)
                .findFirst()
                .orElseThrow();
    }

    /** @param effect what it does to the terrain, such as "keeps the density below 0" */
    public Suspect suspect(String effect) {
        // If the path ends in an inherited node, search again inside the nearest edited one.
        DominantTerm term = blame.isEdited(node().at())
                ? this
                : blame.nearestTo(path).stream()
                        .filter(near -> blame.isEdited(near.at())
                                && path.stream().noneMatch(above -> above.at().equals(near.at())))
                        .limit(1)
                        .map(edited -> find(blame, edited, spot, direction))
                        .filter(inner -> blame.isEdited(inner.node().at()))
                        .findFirst()
                        .orElse(this);
        String evidence = "At y " + spot.pos().y() + ", " + term.describe() + " " + effect + ".";
        if (term.node() instanceof DensityFunction.Noise noise && Math.abs(term.value) >= LOUD_NOISE) {
            Location parameters =
                    noise.noise().resolve(blame.probe().worldgen()::noise).at();
            if (blame.isEdited(parameters)) {
                return blame.at(blame.field(parameters, blame.vocabulary().loudness()), evidence)
                        .withNote("It is read here.", noise.at());
            }
        }
        return blame.inDensity(term.path, evidence);
    }

    /** The subject of a sentence, such as "a factor of 19". */
    private String describe() {
        String number = Words.number(value);
        if (!(node() instanceof DensityFunction.Constant)) {
            return blame.describe(node()) + " is " + number + " and";
        }
        DensityFunction parent = path.get(Math.max(0, path.size() - 2));
        if (is(parent, DensityFunction.BinaryType.MUL)) {
            return "a factor of " + number;
        } else if (is(parent, DensityFunction.BinaryType.SUB)
                && parent.children().get(1).at().equals(node().at())) {
            return "subtracting " + number;
        }
        return "a constant of " + (value > 0 && sign < 0 ? "only " : "") + number;
    }

    static boolean is(DensityFunction node, DensityFunction.BinaryType type) {
        return node instanceof DensityFunction.Binary binary && binary.type() == type;
    }

    public DensityFunction node() {
        return path.get(path.size() - 1);
    }

    private static Optional<Step> next(Step step, Ranges ranges, boolean prefers3d) {
        DensityFunction node = step.trace().function();
        double direction = step.direction();
        if (node instanceof DensityFunction.Noise
                || node instanceof DensityFunction.Spline
                || node instanceof DensityFunction.FindTopSurface) {
            return Optional.empty();
        }
        List<DensityTrace.Input> inputs = step.trace().inputs();
        if (inputs.isEmpty()) {
            return Optional.empty();
        }
        DensityTrace first = inputs.get(0).trace();
        if (node instanceof DensityFunction.Binary binary) {
            return Optional.of(operand(binary, inputs, direction, ranges, prefers3d));

        } else if (node instanceof DensityFunction.RangeChoice choice
                && direction > 0
                && first.value() >= choice.maxExclusive()
                && first.value() > 0
                && ranges.axes(first.function()) == Ranges.XYZ) {
            // As in vanilla, a high density selects the branch with the caves. The input made the ground, so follow it.
            return Optional.of(new Step(first, direction));
        } else if (node instanceof DensityFunction.RangeChoice || node instanceof DensityFunction.IntervalSelect) {
            return inputs.stream()
                    .skip(1)
                    .filter(DensityTrace.Input::taken)
                    .findFirst()
                    .map(input -> new Step(input.trace(), direction));
        } else if (node instanceof DensityFunction.Clamp clamp) {
            return (direction > 0 ? clamp.min() > 0 : clamp.max() <= 0)
                    ? Optional.empty()
                    : Optional.of(new Step(first, direction));
        } else if (node instanceof DensityFunction.Unary unary) {
            return switch (unary.type()) {
                case ABS, SQUARE, SQRT, LOG -> Optional.empty();
                case NEGATE -> Optional.of(new Step(first, -direction));
                default -> Optional.of(new Step(first, direction));
            };
        }
        return node instanceof DensityFunction.Pow ? Optional.empty() : Optional.of(new Step(first, direction));
    }

    private static Step operand(
            DensityFunction.Binary node,
            List<DensityTrace.Input> inputs,
            double direction,
            Ranges ranges,
            boolean prefers3d) {
        DensityTrace left = inputs.get(0).trace();
        DensityTrace right = inputs.get(1).trace();
        return switch (node.type()) {
            case ADD, SUB -> {
                double ofRight = node.type() == DensityFunction.BinaryType.ADD ? direction : -direction;
                boolean isLeft3d = ranges.axes(left.function()) == Ranges.XYZ;
                if (prefers3d && isLeft3d != (ranges.axes(right.function()) == Ranges.XYZ)) {
                    yield isLeft3d ? new Step(left, direction) : new Step(right, ofRight);
                }
                yield stronger(
                        left,
                        isNeverBlamed(left) ? 0 : direction,
                        right,
                        isNeverBlamed(right) && !isNeverBlamed(left) ? 0 : ofRight);
            }
            case MIN, MAX -> new Step(inputs.get(0).taken() ? left : right, direction);
            case MUL, DIV -> {
                // A factor only scales, unless it is 0. It is the operand that depends on fewer axes.
                boolean followLeft =
                        left.value() == 0 || (right.value() != 0 && rank(ranges, left) >= rank(ranges, right));
                float factor = (followLeft ? right : left).value();
                yield new Step(followLeft ? left : right, factor < 0 ? -direction : direction);
            }
        };
    }

    /** The y coordinate, against which a height is measured, and the beardifier, which is 0 away from structures. */
    private static boolean isNeverBlamed(DensityTrace trace) {
        if (trace.function() instanceof DensityFunction.Reference
                && !trace.inputs().isEmpty()) {
            return isNeverBlamed(trace.inputs().get(0).trace());
        } else if (trace.function() instanceof DensityFunction.Builtin builtin
                && builtin.type() == DensityFunction.BuiltinType.BEARDIFIER) {
            return true;
        }
        return trace.function() instanceof DensityFunction.Gradient gradient
                && gradient.axis() == DensityFunction.Axis.Y
                && gradient.fromValue() == (float) gradient.fromCoordinate()
                && gradient.toValue() == (float) gradient.toCoordinate();
    }

    private static int rank(Ranges ranges, DensityTrace trace) {
        return Integer.bitCount(ranges.axes(trace.function()));
    }

    /** Picks the operand that adds most. If it is under a third of the opposing one, picks that one. */
    private static Step stronger(DensityTrace a, double weightOfA, DensityTrace b, double weightOfB) {
        double ofA = a.value() * weightOfA;
        double ofB = b.value() * weightOfB;
        boolean isA = weightOfB == 0
                || (weightOfA != 0 && (Math.max(ofA, ofB) < -Math.min(ofA, ofB) / 3 ? ofA <= ofB : ofA >= ofB));
        return isA ? new Step(a, Math.signum(weightOfA)) : new Step(b, Math.signum(weightOfB));
    }
}
