package io.github.worldlint.rules.probe;

import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;

/**
 * A function of the height alone that leaves the terrain be up to some y, and ends it above.
 *
 * @param path from the final density
 * @param start the highest y at which it does not yet act
 * @param rise how much higher the peaks that it cuts would be without it
 */
record Fade(List<DensityFunction> path, int start, int rise) {}
