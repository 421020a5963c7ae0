package io.github.worldlint.engine.material;

/** The blocks of a chunk that its carvers want to cut. */
public interface Cuts {
    boolean holds(int x, int y, int z);

    /** Whether it holds any of a column's blocks, both ends included. */
    boolean holdsAny(int x, int bottom, int top, int z);
}
