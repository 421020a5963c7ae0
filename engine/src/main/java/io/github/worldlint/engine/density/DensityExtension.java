package io.github.worldlint.engine.density;

import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;

/**
 * The arithmetic of one mod library's density function type. An implementation is listed in this interface's file under
 * {@code META-INF/services}, and is loaded only when a function has an extension.
 */
public interface DensityExtension {
    /** The values of a node's children, at any block. */
    interface Inputs {
        float at(int child, int x, int y, int z);
    }

    /** A node under one seed. It must depend on its arguments alone, since threads share it. */
    interface Formula {
        float at(Inputs inputs, int x, int y, int z);
    }

    Id type();

    /** The range that the library declares, which {@code min} and {@code max} trust. */
    Interval range(DensityFunction.Extension node, List<Interval> children);

    /** The axes that it depends on besides its children's, as in {@link Ranges#axes}. */
    int ownAxes(DensityFunction.Extension node);

    Formula bind(DensityFunction.Extension node, SeededNoises noises);
}
