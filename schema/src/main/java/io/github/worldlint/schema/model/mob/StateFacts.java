package io.github.worldlint.schema.model.mob;

import java.math.BigInteger;
import java.util.List;

/**
 * What light and mobs know of one block state. No pack can change it.
 *
 * @param dampening 0 where light passes freely, and 15 for an opaque cube
 * @param faces for down, up, north, south, west and east, a bit for each of the 256 cells that it closes to light
 * @param isSignal whether it is a source of redstone power
 * @param isBurning whether it harms a mob that is not immune to fire
 */
public record StateFacts(
        int emission,
        int dampening,
        List<BigInteger> faces,
        Floor floor,
        List<Box> collision,
        boolean isSignal,
        boolean isConductor,
        boolean isBurning) {
    /** The mobs that can spawn on it. */
    public enum Floor {
        NONE,
        EVERY_MOB,
        FIRE_IMMUNE,
        POLAR_BEAR,
        OCELOT_AND_PARROT
    }

    /** In blocks, from the block's lowest corner. */
    public record Box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {}

    private static final List<Box> FULL_CUBE = List.of(new Box(0, 0, 0, 1, 1, 1));

    public boolean isFullCube() {
        return collision.equals(FULL_CUBE);
    }
}
