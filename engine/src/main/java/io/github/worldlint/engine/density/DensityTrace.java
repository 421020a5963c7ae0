package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One density node's value at one block, by the arithmetic of the fill, with its inputs computed when they are asked
 * for. A reference's one input is its target.
 */
public final class DensityTrace {
    /**
     * @param field the JSON key that holds the input, such as {@code left} or {@code functions/2}
     * @param taken false for a branch or operand that does not decide the value here
     */
    public record Input(String field, DensityTrace trace, boolean taken) {}

    private final Samplers samplers;
    private final DensityFunction function;
    private final BlockPos pos;
    private final float value;

    public DensityTrace(Samplers samplers, DensityFunction function, BlockPos pos) {
        this.samplers = samplers;
        this.function = function;
        this.pos = pos;
        this.value = samplers.prepare(function)
                .over(Context.caching(Work.bounded()), Volume.ofBlocks(1, 1, 1, pos.x(), pos.y(), pos.z()))[0];
    }

    public DensityFunction function() {
        return function;
    }

    /** Where it was sampled. Below a {@code slice}, {@code interpolated} or {@code find_top_surface} that is another block. */
    public BlockPos pos() {
        return pos;
    }

    public float value() {
        return value;
    }

    public List<Input> inputs() {
        if (function instanceof DensityFunction.Reference) {
            return List.of(new Input("", new DensityTrace(samplers, samplers.resolve(function), pos), true));
        }
        if (function instanceof DensityFunction.Interpolated cell) {
            return List.of(new Input("input", corner(cell), true));
        }
        List<DensityTrace> traces = new ArrayList<>();
        List<String> fields = new ArrayList<>();
        NodeInterner spellings = new NodeInterner();
        Set<Integer> seen = new HashSet<>();
        for (DensityFunction child : function.children()) {
            // A default is placed at its parent, and a spline repeats its coordinates.
            if (!child.at().equals(function.at())
                    && (seen.add(spellings.of(child)) || !(function instanceof DensityFunction.Spline))) {
                traces.add(new DensityTrace(samplers, child, inputPos()));
                fields.add(
                        child.at().pointer().substring(function.at().pointer().length() + 1));
            }
        }
        return IntStream.range(0, traces.size())
                .mapToObj(i -> new Input(fields.get(i), traces.get(i), isTaken(i, traces)))
                .toList();
    }

    private BlockPos inputPos() {
        if (function instanceof DensityFunction.Slice slice) {
            return switch (slice.axis()) {
                case X -> new BlockPos(slice.coordinate(), pos.y(), pos.z());
                case Y -> new BlockPos(pos.x(), slice.coordinate(), pos.z());
                case Z -> new BlockPos(pos.x(), pos.y(), slice.coordinate());
            };
        }
        return function instanceof DensityFunction.FindTopSurface ? new BlockPos(pos.x(), (int) value, pos.z()) : pos;
    }

    /** The nearest corner of the cell, or one that explains a value that is not finite. */
    private DensityTrace corner(DensityFunction.Interpolated cell) {
        int width = cell.cellSizeXz();
        int height = cell.cellSizeY();
        for (int i = 0; i < 8 && !Float.isFinite(value); i++) {
            DensityTrace corner = new DensityTrace(
                    samplers,
                    cell.input(),
                    new BlockPos(
                            snap(pos.x(), width, (i & 1) * width),
                            snap(pos.y(), height, (i >> 1 & 1) * height),
                            snap(pos.z(), width, (i >> 2) * width)));
            if (!Float.isFinite(corner.value)) {
                return corner;
            }
        }
        return new DensityTrace(
                samplers,
                cell.input(),
                new BlockPos(
                        snap(pos.x(), width, width / 2),
                        snap(pos.y(), height, height / 2),
                        snap(pos.z(), width, width / 2)));
    }

    private static int snap(int coordinate, int cell, int lead) {
        return Math.floorDiv(coordinate + lead, cell) * cell;
    }

    private boolean isTaken(int index, List<DensityTrace> traces) {
        float first = traces.get(0).value;
        if (function instanceof DensityFunction.Binary binary
                && (binary.type() == DensityFunction.BinaryType.MIN
                        || binary.type() == DensityFunction.BinaryType.MAX)) {
            return (Float.compare(first, value) == 0) == (index == 0);
        } else if (index == 0) {
            return true;
        } else if (function instanceof DensityFunction.Lerp) {
            return first != (index == 1 ? 1 : 0);
        } else if (function instanceof DensityFunction.RangeChoice choice) {
            return (first >= choice.minInclusive() && first < choice.maxExclusive()) == (index == 1);
        } else if (function instanceof DensityFunction.IntervalSelect select) {
            return index
                    == 1
                            + select.thresholds().stream()
                                    .filter(threshold -> !(first < threshold))
                                    .count();
        }
        return true;
    }
}
