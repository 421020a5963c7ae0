package io.github.worldlint.rules.blame;

import io.github.worldlint.engine.density.DensityTrace;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;
import java.util.Optional;

/** A {@code lerp}, or the way one was written before there was such a type: {@code c + alpha * (-c + second)}. */
record Blend(DensityTrace alpha, DensityTrace first, DensityTrace second) {
    static Optional<Blend> of(DensityTrace trace) {
        if (trace.function() instanceof DensityFunction.Lerp) {
            List<DensityTrace.Input> inputs = trace.inputs();
            return Optional.of(new Blend(
                    inputs.get(0).trace(), inputs.get(1).trace(), inputs.get(2).trace()));
        }
        for (List<DensityTrace> outer : operands(trace, DensityFunction.BinaryType.ADD)) {
            if (outer.get(0).function() instanceof DensityFunction.Constant first) {
                for (List<DensityTrace> product : operands(outer.get(1), DensityFunction.BinaryType.MUL)) {
                    for (List<DensityTrace> inner : operands(product.get(1), DensityFunction.BinaryType.ADD)) {
                        if (inner.get(0).function() instanceof DensityFunction.Constant opposite
                                && opposite.value() == -first.value()
                                && !(product.get(0).function() instanceof DensityFunction.Constant)) {
                            return Optional.of(new Blend(product.get(0), outer.get(0), inner.get(1)));
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** In both orders; none if the node is of another type. */
    private static List<List<DensityTrace>> operands(DensityTrace trace, DensityFunction.BinaryType type) {
        if (!(trace.function() instanceof DensityFunction.Binary binary) || binary.type() != type) {
            return List.of();
        }
        List<DensityTrace> both =
                trace.inputs().stream().map(DensityTrace.Input::trace).toList();
        return List.of(both, List.of(both.get(1), both.get(0)));
    }
}
