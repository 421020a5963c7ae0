package io.github.worldlint.engine.carver;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.Carver;

/** Takes the ellipsoids that carvers want to cut. */
abstract class Stamps {
    /** Spares a position of an ellipsoid, given its offsets from the centre in radii. */
    interface Spare {
        boolean test(double u, double v, double w, int y);
    }

    final Heights heights;
    final SineTable sines;
    final Work work;

    Stamps(Heights heights, SineTable sines, Work work) {
        this.heights = heights;
        this.sines = sines;
        this.work = work;
    }

    /** For the ellipsoids of one room, tunnel or canyon. Asked of a tunnel's, it is for a branch at that one's end. */
    abstract Stamps path(Carver carver, Spare spare, float thickness);

    /**
     * @param stepsLeft infinite for a room
     * @return false if the path ends here, without its branches
     */
    abstract boolean stamp(double x, double y, double z, double horizontal, double vertical, double stepsLeft);
}
