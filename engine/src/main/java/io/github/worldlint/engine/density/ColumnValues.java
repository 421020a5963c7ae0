package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Work;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * The point values of a function at many heights of one column, one node at a time. That pays where all that depends
 * on y is arithmetic on gradients, as in the density that releases to 1.21.8 scan from the top of the world.
 */
record ColumnValues(Context context, int x, int top, int z, int step, int count) {
    /** Keeps a graph with many shared nodes from being expanded into a huge tree. */
    private static final int MAX_NODES = 100;

    static boolean supports(Sampler root) {
        Deque<Sampler> pending = new ArrayDeque<>(List.of(root));
        for (int nodes = 0; !pending.isEmpty() && nodes < MAX_NODES; nodes++) {
            Sampler sampler = pending.pop();
            if (sampler instanceof ArithmeticSamplers.Mapping || sampler instanceof ArithmeticSamplers.Binary) {
                Collections.addAll(pending, sampler.inputs);
            } else if (!isLeaf(sampler)) {
                return false;
            }
        }
        return pending.isEmpty();
    }

    private static boolean isLeaf(Sampler sampler) {
        return sampler instanceof SourceSamplers.Constant
                || sampler instanceof SourceSamplers.Gradient
                || (sampler instanceof SliceSampler slice && (slice.pinned & Ranges.Y) != 0);
    }

    /** From the top down. */
    float[] of(Sampler sampler) {
        context.work.charge(sampler.source, Work.STEP + count);
        if (sampler instanceof ArithmeticSamplers.Mapping mapping) {
            float[] values = of(sampler.inputs[0]);
            mapping.apply(values, values, count);
            return values;
        } else if (sampler instanceof ArithmeticSamplers.Binary binary) {
            float[] values = of(sampler.inputs[0]);
            binary.applyByPoint(values, of(sampler.inputs[1]));
            return values;
        }
        float[] values = new float[count];
        if ((sampler.axes & Ranges.Y) == 0) {
            Arrays.fill(values, sampler.point(context, x, top, z));
        } else {
            for (int i = 0; i < count; i++) {
                values[i] = sampler.point(context, x, top - i * step, z);
            }
        }
        return values;
    }
}
