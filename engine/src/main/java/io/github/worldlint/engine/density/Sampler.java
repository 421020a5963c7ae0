package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;

/**
 * A density function prepared for one seed: the plain evaluator, which does what the game does in the game's order.
 *
 * <p>Points and volumes are separate definitions, and can differ in the last bits. Safe to share between threads.
 */
public abstract class Sampler {
    final DensityFunction source;
    final int axes;
    final Sampler[] inputs;
    private final boolean hasPositionalInputs;

    Sampler(DensityFunction source, int axes, Sampler... inputs) {
        this.source = source;
        this.axes = axes;
        this.inputs = inputs;
        boolean positional = true;
        for (Sampler input : inputs) {
            positional &= input.isPositional();
        }
        this.hasPositionalInputs = positional;
    }

    /** Whether its value in a volume is sure to depend neither on where that volume ends nor on the chunk's structures. */
    public boolean isPositional() {
        return hasPositionalInputs;
    }

    /** The axes that the value depends on, as in {@link Ranges#axes}. */
    public final int axes() {
        return axes;
    }

    public final float at(Context context, int x, int y, int z) {
        context.work.charge(source, Work.STEP);
        return point(context, x, y, z);
    }

    /** The values of a volume, in a new array that the caller may change. */
    public final float[] over(Context context, Volume volume) {
        long before = context.held;
        float[] values = input(context, volume);
        context.held = before;
        return values;
    }

    /** As {@link #over}, for a parent that keeps the result until it returns. */
    final float[] input(Context context, Volume volume) {
        context.work.charge(source, Work.STEP + volume.count());
        long before = context.held;
        float[] values = volume(context, volume);
        context.held = before + values.length;
        context.checkMemory(source);
        return values;
    }

    /** The inputs that even a volume request samples by point. */
    List<Sampler> inputsByPoint() {
        return List.of();
    }

    abstract float point(Context context, int x, int y, int z);

    /** Point by point, which is right for a node without inputs whose two definitions agree. */
    float[] volume(Context context, Volume volume) {
        float[] values = new float[volume.count()];
        int index = 0;
        for (int iz = 0; iz < volume.sizeZ(); iz++) {
            for (int ix = 0; ix < volume.sizeX(); ix++) {
                for (int iy = 0; iy < volume.sizeY(); iy++) {
                    values[index++] = point(context, volume.x(ix), volume.y(iy), volume.z(iz));
                }
            }
        }
        return values;
    }
}
