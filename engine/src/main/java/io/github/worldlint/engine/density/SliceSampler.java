package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Arrays;

/** Pins some axes: a written {@code slice}, or the one that the game adds around a node that lacks axes. */
final class SliceSampler extends Sampler {
    final int pinned;
    final int coordinate;

    /** Tells it from the dimension's other slices, the same in every run. */
    private final int number;

    SliceSampler(DensityFunction source, Sampler input, int pinned, int coordinate, int number) {
        super(source, input.axes & ~pinned, input);
        this.number = number;
        this.pinned = pinned;
        this.coordinate = coordinate;
    }

    private int pin(int axis, int free, int fixed) {
        return (pinned & axis) == 0 ? free : fixed;
    }

    @Override
    float point(Context context, int x, int y, int z) {
        if (context.columns != null && pinned == Ranges.Y && coordinate == 0) {
            return context.columns.at(inputs[0], number, context, x, z);
        }
        return inputs[0].at(
                context, pin(Ranges.X, x, coordinate), pin(Ranges.Y, y, coordinate), pin(Ranges.Z, z, coordinate));
    }

    @Override
    float[] volume(Context context, Volume volume) {
        Volume slice = pinned(volume, pinned, coordinate);
        float[] sliced = inputs[0].input(context, slice);
        if (sliced.length == volume.count()) {
            return sliced;
        }
        float[] values = new float[volume.count()];
        for (int iz = 0; iz < volume.sizeZ(); iz++) {
            for (int ix = 0; ix < volume.sizeX(); ix++) {
                int from = slice.index(pin(Ranges.X, ix, 0), 0, pin(Ranges.Z, iz, 0));
                int to = volume.index(ix, 0, iz);
                if ((pinned & Ranges.Y) == 0) {
                    System.arraycopy(sliced, from, values, to, volume.sizeY());
                } else {
                    Arrays.fill(values, to, to + volume.sizeY(), sliced[from]);
                }
            }
        }
        return values;
    }

    /** The volume with one position on each of the axes. It keeps its steps, which caches and cells can tell. */
    static Volume pinned(Volume volume, int axes, int coordinate) {
        boolean x = (axes & Ranges.X) != 0;
        boolean y = (axes & Ranges.Y) != 0;
        boolean z = (axes & Ranges.Z) != 0;
        return new Volume(
                x ? 1 : volume.sizeX(),
                y ? 1 : volume.sizeY(),
                z ? 1 : volume.sizeZ(),
                x ? coordinate : volume.minX(),
                y ? coordinate : volume.minY(),
                z ? coordinate : volume.minZ(),
                volume.stepX(),
                volume.stepY(),
                volume.stepZ());
    }
}
