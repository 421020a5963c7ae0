package io.github.worldlint.rules.blame;

import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;

/**
 * A function of y alone that cuts the terrain off above {@code start}.
 *
 * @param path from the final density
 * @param start the highest y at which it does not yet act
 * @param rise how much higher the peaks that it cuts would be without it
 * @param hidesMountains whether they would then rise unbroken to summits of different heights
 */
public record Fade(List<DensityFunction> path, int start, int rise, boolean hidesMountains) {}
