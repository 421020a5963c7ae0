package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.DensityFunction;

/**
 * How a function is reached, which before 26.3 decides what {@code flat_cache} and {@code interpolated} do. It changes
 * nothing where the noise settings have no shared sampling.
 */
public enum Use {
    /** Block by block: the final density, the aquifer's barrier and the veins, down to the first interpolation. */
    FILL,
    /** Everywhere else, the corners of cells included. */
    LOOKUP;

    /** The use of a node's inputs. */
    Use below(DensityFunction node) {
        return node instanceof DensityFunction.Interpolated || node instanceof DensityFunction.FlatCache
                ? LOOKUP
                : this;
    }

    /** The use that counts for a node that is reached both ways. */
    Use or(Use other) {
        return this == FILL ? this : other;
    }
}
