package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.density.DensityTrace;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.rules.Words;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The way from a density function down to the node that pushes it hardest in one direction, at one block.
 *
 * @param path from the root
 * @param value of the last node
 * @param isFaded whether it ends in the fixed value of a fade, which is meant to prevail there
 */
record Push(List<DensityFunction> path, float value, Spot spot, int direction, boolean isFaded) {
    private record Step(DensityTrace trace, double direction) {}

    /** @param direction 1 to find what raises the function, -1 for what lowers it */
    static Push find(Probe probe, DensityFunction root, Spot spot, int direction) {
        List<DensityFunction> path = new ArrayList<>();
        Ranges ranges = new Ranges(probe.worldgen());
        boolean isFaded = false;
        Step step = new Step(probe.world(spot).trace(root, spot.pos()), direction);
        while (true) {
            path.add(step.trace().function());
            Optional<Blend> blend = Blend.of(step.trace());
            double sign = step.direction();
            Step next = blend.map(two -> stronger(
                            two.first(),
                            (1 - two.alpha().value()) * sign,
                            two.second(),
                            two.alpha().value() * sign))
                    .orElse(null);
            if (next == null) {
                next = next(step, ranges).orElse(null);
            }
            if (next == null) {
                return new Push(path, step.trace().value(), spot, direction, isFaded);
            }
            isFaded |= blend.isPresent()
                    && ranges.axes(blend.get().alpha().function()) == Ranges.Y
                    && ranges.axes(next.trace().function()) == 0;
            step = next;
        }
    }

    /** The push at the first of some heights of a column that is not a fade's. */
    static Push alongColumn(Probe probe, Spot column, int fromY, int toY, int direction) {
        Supplier<Stream<Push>> pushes = () -> IntStream.rangeClosed(0, 8)
                .mapToObj(i -> find(probe, probe.finalDensity(), column.atY(fromY + (toY - fromY) * i / 8), direction));
        return pushes.get()
                .filter(push -> !push.isFaded)
                .findFirst()
                .or(() -> pushes.get().findFirst())
                .orElseThrow();
    }

    /** @param effect what it does to the terrain, such as "keeps the density below 0" */
    Suspect suspect(Probe probe, String effect) {
        Blame blame = probe.blame();
        // Where the way ends in what the pack inherits, what pushes within the pack's own change says more.
        Push push = blame.isEdited(node().at())
                ? this
                : blame.nearestTo(path).stream()
                        .filter(near -> blame.isEdited(near.at())
                                && path.stream().noneMatch(above -> above.at().equals(near.at())))
                        .limit(1)
                        .map(edited -> find(probe, edited, spot, direction))
                        .filter(inner -> blame.isEdited(inner.node().at()))
                        .findFirst()
                        .orElse(this);
        return blame.inDensity(
                push.path,
                "At y " + spot.pos().y() + ", " + DensityGraph.describe(push.node()) + " is " + Words.number(push.value)
                        + " and " + effect + ".");
    }

    private DensityFunction node() {
        return path.get(path.size() - 1);
    }

    private static Optional<Step> next(Step step, Ranges ranges) {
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
            return Optional.of(operand(binary, inputs, direction, ranges));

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
            DensityFunction.Binary node, List<DensityTrace.Input> inputs, double direction, Ranges ranges) {
        DensityTrace left = inputs.get(0).trace();
        DensityTrace right = inputs.get(1).trace();
        return switch (node.type()) {
            case ADD -> stronger(left, direction, right, direction);
            case SUB -> stronger(left, direction, right, -direction);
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

    private static int rank(Ranges ranges, DensityTrace trace) {
        return Integer.bitCount(ranges.axes(trace.function()));
    }

    private static Step stronger(DensityTrace a, double weightOfA, DensityTrace b, double weightOfB) {
        boolean isA = weightOfB == 0 || (weightOfA != 0 && a.value() * weightOfA >= b.value() * weightOfB);
        return isA ? new Step(a, Math.signum(weightOfA)) : new Step(b, Math.signum(weightOfB));
    }
}
