package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import org.jspecify.annotations.Nullable;

/**
 * What one column shows from above.
 *
 * @param ground the y of the ground's top block, or one below the level over the void
 * @param block the ground's top block; null over the void
 * @param fluid what lies on the ground; null where it is dry
 * @param depth the blocks from the ground up to the top of the fluid
 * @param isBuried whether the view starts inside the ground, so that {@code block} is a cut face and not a floor
 */
public record Column(
        int ground, @Nullable Id block, @Nullable Id fluid, int depth, Id biome, boolean isBuried) {
    public boolean isVoid() {
        return block == null;
    }

    /** What a key calls the thing in view. */
    public String topName() {
        Id top = fluid == null ? block : fluid;
        return isBuried ? "solid" : top == null ? "void" : Words.name(top);
    }

    /** The y of the highest block in view, fluid or not. */
    public int top() {
        return ground + depth;
    }
}
