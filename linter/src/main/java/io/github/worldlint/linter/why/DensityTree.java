package io.github.worldlint.linter.why;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.density.DensityTrace;
import io.github.worldlint.linter.why.DensityNode.Inputs;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Briefs;
import io.github.worldlint.schema.model.CubicSpline;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Unfolds a trace level by level, so that a tree which has to be cut keeps its top. A function that is named many times
 * is unfolded once, which keeps an exponential graph as small as its files.
 */
final class DensityTree {
    private record Visit(Id id, BlockPos pos) {}

    private static final class Branch {
        final String field;
        final @Nullable Id id;
        final DensityTrace trace;
        final boolean taken;
        final int depth;
        final List<Branch> inputs = new ArrayList<>();
        Inputs shown = Inputs.ALL;

        Branch(String field, DensityTrace lowered, boolean taken, int depth) {
            DensityTrace written = asWritten(lowered);
            this.field = field;
            this.taken = taken;
            this.depth = depth;
            this.id = written.function() instanceof DensityFunction.Reference reference ? reference.id() : null;
            this.trace = id == null ? written : written.inputs().get(0).trace();
        }
    }

    /**
     * Skips what lowering built around a written node, such as the sum with the beardifier. Those nodes take its place
     * in the file, and hold it as their first input.
     */
    private static DensityTrace asWritten(DensityTrace trace) {
        List<DensityFunction> children = DensityTrace.writtenChildren(trace.function());
        return !children.isEmpty()
                        && children.get(0).at().equals(trace.function().at())
                ? asWritten(trace.inputs().get(0).trace())
                : trace;
    }

    private final Why.Limits limits;
    private final Briefs briefs;
    private final Set<Visit> unfolded = new HashSet<>();
    private int size = 1;

    private DensityTree(Why.Limits limits, Briefs briefs) {
        this.limits = limits;
        this.briefs = briefs;
    }

    static DensityNode of(String name, DensityTrace trace, Why.Limits limits, Briefs briefs) {
        DensityTree tree = new DensityTree(limits, briefs);
        Branch root = new Branch(name, trace, true, 0);
        Deque<Branch> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Branch branch = pending.remove();
            branch.shown = tree.unfold(branch);
            pending.addAll(branch.inputs);
        }
        return tree.node(root);
    }

    private Inputs unfold(Branch branch) {
        if (DensityTrace.writtenChildren(branch.trace.function()).isEmpty()) {
            return Inputs.ALL;
        }
        if (!branch.taken && !limits.allBranches()) {
            return Inputs.NOT_TAKEN;
        }
        Visit visit = branch.id == null ? null : new Visit(branch.id, branch.trace.pos());
        if (unfolded.contains(visit)) {
            return Inputs.ELSEWHERE;
        }
        if (branch.depth >= limits.depth() || size >= limits.nodes()) {
            return Inputs.CUT;
        }
        List<DensityTrace.Input> inputs = branch.trace.inputs();
        // Of a very wide selection, the branch that was taken is what matters.
        boolean fits = size + inputs.size() <= limits.nodes();
        for (DensityTrace.Input input : inputs) {
            if (fits || (input.taken() && branch.inputs.size() < limits.nodes())) {
                branch.inputs.add(new Branch(input.field(), input.trace(), input.taken(), branch.depth + 1));
            }
        }
        size += branch.inputs.size();
        if (visit != null) {
            unfolded.add(visit);
        }
        return branch.inputs.size() == inputs.size() ? Inputs.ALL : Inputs.CUT;
    }

    private DensityNode node(Branch branch) {
        DensityFunction function = branch.trace.function();
        return new DensityNode(
                branch.field,
                branch.id,
                type(function),
                brief(branch),
                function.at(),
                branch.trace.pos(),
                branch.trace.value(),
                branch.taken,
                branch.shown,
                branch.inputs.stream().map(this::node).toList());
    }

    private String type(DensityFunction function) {
        return briefs.type(function.at()).orElse(function.typeName());
    }

    private String brief(Branch branch) {
        DensityFunction function = branch.trace.function();
        if (function instanceof DensityFunction.Constant) {
            return function.typeName();
        }
        if (function instanceof DensityFunction.Gradient ramp
                && ramp.tiling() == DensityFunction.Tiling.CLAMP_TO_EDGE) {
            String axis = Words.name(ramp.axis());
            return type(function) + " from " + Words.number(ramp.fromValue()) + " at " + axis + "="
                    + ramp.fromCoordinate() + " to " + Words.number(ramp.toValue()) + " at " + axis + "="
                    + ramp.toCoordinate();
        }
        if (function instanceof DensityFunction.Spline spline
                && spline.spline() instanceof CubicSpline.Multipoint curve) {
            return "spline"
                    + (branch.inputs.isEmpty()
                            ? ""
                            : segment(curve, branch.inputs.get(0).trace.value()));
        }
        int below = function.at().pointer().length() + 1;
        Set<String> inputs = function.children().stream()
                .map(child -> child.at().pointer())
                .filter(pointer -> pointer.length() > below)
                .map(pointer -> pointer.substring(below).split("/", 2)[0])
                .collect(Collectors.toSet());
        return briefs.of(function.at(), inputs);
    }

    /** Says nothing of a spline whose points are out of order, where the game's search may land anywhere. */
    private static String segment(CubicSpline.Multipoint curve, float coordinate) {
        List<Float> locations =
                curve.points().stream().map(CubicSpline.Point::location).toList();
        if (Float.isNaN(coordinate)
                || !locations.equals(locations.stream().sorted().toList())) {
            return "";
        }
        int next = (int)
                locations.stream().filter(location -> location <= coordinate).count();
        if (next == 0 || next == locations.size()) {
            return next == 0 ? " before its first point" : " past its last point";
        }
        return " between its points at " + Words.number(locations.get(next - 1)) + " and "
                + Words.number(locations.get(next));
    }
}
