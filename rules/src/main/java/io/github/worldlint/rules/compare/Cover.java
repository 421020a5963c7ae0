package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;

/**
 * What one sees of a column from above.
 *
 * @param block the top block of the ground; air where there is no ground
 * @param fluid the topmost fluid over the ground, or air
 * @param fluidTop the first y above that fluid, or 0
 */
public record Cover(Id biome, Id block, Id fluid, int fluidTop) {
    public static final Id AIR = Id.minecraft("air");

    public boolean hasGround() {
        return !block.equals(AIR);
    }

    public boolean hasFluid() {
        return !fluid.equals(AIR);
    }

    boolean isVoid() {
        return !hasGround() && !hasFluid();
    }
}
