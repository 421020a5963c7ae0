package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import org.jspecify.annotations.Nullable;

/**
 * What one column shows from above.
 *
 * @param ground the y of the top solid block, or one below the level over the void
 * @param block the top solid block; null over the void
 * @param fluid what lies on the ground; null where it is dry
 * @param depth the blocks from the ground up to the top of the fluid
 * @param isBuried whether the view starts inside the ground, so that {@code block} is a cut face and not a floor
 * @param thin the highest plant, snow or the like above the ground
 * @param land the y of the ground under any trees and buildings
 */
public record Column(
        int ground,
        @Nullable Id block,
        @Nullable Id fluid,
        int depth,
        Id biome,
        boolean isBuried,
        @Nullable Thin thin,
        int land) {
    public record Thin(Id block, boolean isSubmerged) {}

    /** One of bare terrain. */
    public Column(int ground, @Nullable Id block, @Nullable Id fluid, int depth, Id biome, boolean isBuried) {
        this(ground, block, fluid, depth, biome, isBuried, null, ground);
    }

    Column withLand(int y) {
        return y == land ? this : new Column(ground, block, fluid, depth, biome, isBuried, thin, y);
    }

    public boolean isVoid() {
        return block == null;
    }

    /** What a key calls the thing in view. */
    public String topName() {
        Id top = thin != null && !thin.isSubmerged() ? thin.block() : fluid == null ? block : fluid;
        return isBuried ? "solid" : top == null ? "void" : Words.name(top);
    }

    /** The y of the highest block in view, fluid or not. */
    public int top() {
        return ground + depth;
    }
}
