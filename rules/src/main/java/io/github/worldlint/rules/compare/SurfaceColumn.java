package io.github.worldlint.rules.compare;

/** @param ground the first y above the ground, or the level's lowest where there is none */
public record SurfaceColumn(int ground, Cover cover) {
    /** The first y above both the ground and its fluid. */
    public int top() {
        return cover.hasFluid() ? cover.fluidTop() : ground;
    }
}
