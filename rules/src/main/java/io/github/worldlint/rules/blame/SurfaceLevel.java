package io.github.worldlint.rules.blame;

import io.github.worldlint.schema.model.DensityFunction;
import java.util.Optional;

/** The slot of the noise settings that gives a surface level, which lowering may have wrapped in a search. */
public record SurfaceLevel(DensityFunction function) {
    /** The one slot that holds a density to search, and not the level itself. */
    private static final String DENSITY_SLOT = "initial_density_without_jaggedness";

    /** A search that finds nothing gives a level far outside any world. */
    private static final int OUTSIDE = 4096;

    /** The slot's key as it is written, in backticks. */
    public String key() {
        return "`" + function.at().path().segment() + "`";
    }

    /** The start of a sentence that says that the search failed, if a value shows that. */
    public Optional<String> failedSearch(double level) {
        return isSearched() && Math.abs(level) > OUTSIDE
                ? Optional.of(key() + " is nowhere above 0.390625 there, so the game finds no surface level")
                : Optional.empty();
    }

    public boolean isSearched() {
        return function.at().path().segment().equals(DENSITY_SLOT);
    }
}
