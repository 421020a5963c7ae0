package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One density node's value at one block, by the arithmetic of the fill, with its inputs computed when they are asked
 * for. A reference's one input is its target.
 */
public final class DensityTrace {
    /**
     * @param field the JSON key that holds the input as written, such as {@code left} or {@code functions/2}; empty
     *     where the input is not written inside the node
     * @param taken false for a branch or operand that does not decide the value here
     */
    public record Input(String field, DensityTrace trace, boolean taken) {}

    private final Samplers samplers;
    private final DensityFunction function;
    private final Use use;
    private final BlockPos pos;
    private final float value;

    public DensityTrace(Samplers samplers, DensityFunction function, BlockPos pos) {
        this(samplers, function, samplers.useOf(function), pos);
    }

    private DensityTrace(Samplers samplers, DensityFunction function, Use use, BlockPos pos) {
        this.samplers = samplers;
        this.function = function;
        this.use = use;
        this.pos = pos;
        this.value = samplers.root(function, use)
                .over(Context.caching(Work.bounded()), Volume.ofBlocks(1, 1, 1, pos.x(), pos.y(), pos.z()))[0];
    }

    public DensityFunction function() {
        return function;
    }

    /** Where it was sampled. Below a node that moves the position, such as {@code interpolated}, that is another block. */
    public BlockPos pos() {
        return pos;
    }

    public float value() {
        return value;
    }

    public List<Input> inputs() {
        if (function instanceof DensityFunction.Reference) {
            return List.of(new Input("", below(samplers.resolve(function), pos), true));
        }
        BlockPos cell = cellSize();
        NodeInterner interner = new NodeInterner();
        Set<Integer> seen = new HashSet<>();
        List<DensityTrace> traces = writtenChildren(function).stream()
                // A spline repeats its coordinates.
                .filter(child -> !(function instanceof DensityFunction.Spline) || seen.add(interner.of(child)))
                .map(child -> cell != null ? corner(child, cell) : below(child, inputPos(child)))
                .toList();
        return IntStream.range(0, traces.size())
                .mapToObj(i -> new Input(field(traces.get(i).function), traces.get(i), isTaken(i, traces)))
                .toList();
    }

    /** A node's children without the defaults of its optional fields, which are placed at the node itself. */
    public static List<DensityFunction> writtenChildren(DensityFunction node) {
        boolean hasDefaults = node instanceof DensityFunction.Noise
                || node instanceof DensityFunction.Rounding
                || node instanceof DensityFunction.DomainWarp;
        return node.children().stream()
                .filter(child -> !(hasDefaults && child.at().equals(node.at())))
                .toList();
    }

    private DensityTrace below(DensityFunction input, BlockPos at) {
        return new DensityTrace(samplers, input, use.below(function), at);
    }

    private String field(DensityFunction child) {
        String prefix = function.at().pointer() + "/";
        String pointer = child.at().pointer();
        return child.at().file().equals(function.at().file()) && pointer.startsWith(prefix)
                ? pointer.substring(prefix.length())
                : "";
    }

    /** The three sizes of its cells; null if it has none. */
    private @Nullable BlockPos cellSize() {
        if (function instanceof DensityFunction.Upscale node) {
            return new BlockPos(node.x().size(), node.y().size(), node.z().size());
        }
        DensityFunction.Interpolated cell =
                function instanceof DensityFunction.Interpolated node ? samplers.withCells(node, use) : null;
        return cell == null ? null : new BlockPos(cell.cellSizeXz(), cell.cellSizeY(), cell.cellSizeXz());
    }

    private BlockPos inputPos(DensityFunction child) {
        if (function instanceof DensityFunction.DomainWarp warp
                && child.at().equals(warp.input().at())) {
            return pos.offset((int) below(warp.offsetX(), pos).value, (int) below(warp.offsetY(), pos).value, (int)
                    below(warp.offsetZ(), pos).value);
        }
        if (function instanceof DensityFunction.Slice slice) {
            return switch (slice.axis()) {
                case X -> new BlockPos(slice.coordinate(), pos.y(), pos.z());
                case Y -> new BlockPos(pos.x(), slice.coordinate(), pos.z());
                case Z -> new BlockPos(pos.x(), pos.y(), slice.coordinate());
            };
        }
        if (function instanceof DensityFunction.FlatCache) {
            return use == Use.FILL ? new BlockPos(pos.x() & ~3, 0, pos.z() & ~3) : new BlockPos(pos.x(), 0, pos.z());
        }
        return function instanceof DensityFunction.FindTopSurface ? new BlockPos(pos.x(), (int) value, pos.z()) : pos;
    }

    /** The nearest corner of the cell, or one that explains a value that is not finite. */
    private DensityTrace corner(DensityFunction input, BlockPos cell) {
        int width = cell.x();
        int height = cell.y();
        int length = cell.z();
        for (int i = 0; i < 8 && !Float.isFinite(value); i++) {
            DensityTrace corner = below(
                    input,
                    new BlockPos(
                            snap(pos.x(), width, (i & 1) * width),
                            snap(pos.y(), height, (i >> 1 & 1) * height),
                            snap(pos.z(), length, (i >> 2) * length)));
            if (!Float.isFinite(corner.value)) {
                return corner;
            }
        }
        return below(
                input,
                new BlockPos(
                        snap(pos.x(), width, width / 2),
                        snap(pos.y(), height, height / 2),
                        snap(pos.z(), length, length / 2)));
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
