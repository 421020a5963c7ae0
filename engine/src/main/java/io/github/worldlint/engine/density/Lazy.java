package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.model.DensityFunction;

/**
 * A density node of the fast path, made for one chunk. It gives the bits of the plain volume sample, but only at the
 * positions that are asked for, and it can bound its values over a box without computing them.
 *
 * <p>Positions within the grid's current tile are <em>lanes</em>: one long per column, whose bit i is the i-th y.
 */
abstract class Lazy {
    final Grid grid;
    final DensityFunction source;

    /** Proven bounds over the grid's current box, after {@link #bound}: both finite, or both NaN if nothing is known. */
    float lo;

    float hi;

    private float[] values = {};
    private long[] done = {};
    private int tileStamp;
    private int boxStamp;

    Lazy(Grid grid, DensityFunction source) {
        this.grid = grid;
        this.source = source;
        grid.fullPrice++;
    }

    /** The values over the current tile, of which the lanes asked for so far are right and the others mean nothing. */
    final float[] values(long[] lanes) {
        if (tileStamp != grid.tileStamp) {
            tileStamp = grid.tileStamp;
            if (values.length < grid.tile.count()) {
                grid.context.keep(source, grid.tile.count() - values.length);
                values = new float[grid.tile.count()];
            }
            done = lanes;
            run(lanes);
        } else if (!Lanes.isEmpty(Lanes.without(lanes, done))) {
            long[] missing = Lanes.without(lanes, done);
            done = Lanes.union(lanes, done);
            run(missing);
        }
        return values;
    }

    private void run(long[] lanes) {
        grid.work.charge(source, Work.STEP + grid.tile.count());
        compute(lanes, values);
    }

    /** Sets the lanes' values, and leaves those of earlier calls for this tile right. It must not change {@code lanes}. */
    abstract void compute(long[] lanes, float[] out);

    final Lazy bound() {
        if (boxStamp != grid.boxStamp) {
            boxStamp = grid.boxStamp;
            computeBounds();
        }
        return this;
    }

    /** Calls {@link #setBounds}. Rounding is monotonic, so the node's own float operations on the ends give true bounds. */
    abstract void computeBounds();

    final void setBounds(float least, float most) {
        boolean finite = Float.isFinite(least) && Float.isFinite(most);
        lo = finite ? least : Float.NaN;
        hi = finite ? most : Float.NaN;
    }

    /** From two ends in either order. */
    final void setSpan(float a, float b) {
        setBounds(Math.min(a, b), Math.max(a, b));
    }

    final void setProduct(float aLo, float aHi, float bLo, float bHi) {
        setBounds(
                Math.min(Math.min(aLo * bLo, aLo * bHi), Math.min(aHi * bLo, aHi * bHi)),
                Math.max(Math.max(aLo * bLo, aLo * bHi), Math.max(aHi * bLo, aHi * bHi)));
    }

    final void include(Lazy other) {
        setBounds(Math.min(lo, other.lo), Math.max(hi, other.hi));
    }

    final void setUnknown() {
        setBounds(Float.NaN, Float.NaN);
    }
}
