package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import java.util.List;

/** One column in two versions. */
public record ColumnChange(SurfaceColumn was, SurfaceColumn is) {
    /** How far the ground has risen. */
    public int rise() {
        return hasGround() ? is.ground() - was.ground() : 0;
    }

    /** How far a fluid has raised the top of the column, or lowered it. Ground that moves under a still sea gives 0. */
    public int fluidRise() {
        int rise = is.top() - was.top();
        return (rise > 0 ? is : was).cover().hasFluid() ? rise : 0;
    }

    /** How far the ground or the surface of its fluid has moved, whichever is more. */
    public int cliff() {
        return Math.max(Math.abs(rise()), Math.abs(is.top() - was.top()));
    }

    /** The fluid that {@link #fluidRise} is about. */
    public Id fluid() {
        return (is.top() > was.top() ? is : was).cover().fluid();
    }

    /** Whether a fluid has covered dry ground, or has left it. */
    public boolean movesShore() {
        return fluidRise() != 0 && was.cover().hasFluid() != is.cover().hasFluid();
    }

    public boolean hasOtherBiome() {
        return !was.cover().biome().equals(is.cover().biome());
    }

    /** Whether the ground kept its height and has another block, or another fluid, on top. */
    public boolean hasOtherTop() {
        return rise() == 0
                && (hasOtherFluid() || !was.cover().block().equals(is.cover().block()));
    }

    /** The old and the new block that {@link #hasOtherTop} is about. */
    List<Id> tops() {
        return hasOtherFluid()
                ? List.of(was.cover().fluid(), is.cover().fluid())
                : List.of(was.cover().block(), is.cover().block());
    }

    List<Id> biomes() {
        return List.of(was.cover().biome(), is.cover().biome());
    }

    /** Whether only one version has ground here. */
    public boolean movesVoid() {
        return was.cover().hasGround() != is.cover().hasGround();
    }

    /** In either version. */
    boolean hasGround() {
        return was.cover().hasGround() || is.cover().hasGround();
    }

    /** In both versions. */
    boolean isVoid() {
        return was.cover().isVoid() && is.cover().isVoid();
    }

    private boolean hasOtherFluid() {
        return was.cover().hasFluid()
                && is.cover().hasFluid()
                && !was.cover().fluid().equals(is.cover().fluid());
    }
}
