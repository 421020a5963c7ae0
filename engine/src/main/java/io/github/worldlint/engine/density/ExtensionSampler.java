package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A mod library's type. It samples its children as it is sampled itself, but for one that it moves. */
final class ExtensionSampler extends Sampler {
    final boolean differsByVolume;

    private final DensityExtension.Formula formula;
    private final long seed;

    /** No part of {@link #inputs}: it is sampled in {@link Context#elsewhere}, and so shares no cache with them. */
    private final @Nullable Sampler moved;

    ExtensionSampler(
            DensityFunction source,
            int axes,
            DensityExtension extension,
            long seed,
            @Nullable Sampler moved,
            Sampler... inputs) {
        super(source, axes, inputs);
        this.formula = extension.formula();
        this.differsByVolume = extension.traits().contains(DensityExtension.Trait.DIFFERS_BY_VOLUME);
        this.seed = seed;
        this.moved = moved;
    }

    @Override
    public boolean isPositional() {
        return super.isPositional() && (moved == null || moved.isPositional());
    }

    @Override
    float point(Context context, int x, int y, int z) {
        Cursor cursor = new Cursor(context);
        for (int i = 0; i < inputs.length; i++) {
            cursor.values[i] = inputs[i].at(context, x, y, z);
        }
        float value = cursor.compute(x, y, z, false);
        return context.mustCheck(this) ? context.agreed(this, value, cursor.compute(x, y, z, true)) : value;
    }

    @Override
    float[] volume(Context context, Volume volume) {
        float[][] children = new float[inputs.length][];
        Arrays.setAll(children, i -> inputs[i].input(context, volume));
        Cursor cursor = new Cursor(context);
        float[] values = new float[volume.count()];
        for (int index = 0; index < values.length; index++) {
            for (int i = 0; i < children.length; i++) {
                cursor.values[i] = children[i][index];
            }
            int column = index / volume.sizeY();
            values[index] = cursor.compute(
                    volume.x(column % volume.sizeX()),
                    volume.y(index % volume.sizeY()),
                    volume.z(column / volume.sizeX()),
                    true);
        }
        return values;
    }

    private final class Cursor implements DensityExtension.Operands {
        final float[] values = new float[inputs.length];

        private final Context context;
        private int x;
        private int y;
        private int z;
        private boolean isInVolume;

        Cursor(Context context) {
            this.context = context;
        }

        float compute(int blockX, int blockY, int blockZ, boolean ofVolume) {
            x = blockX;
            y = blockY;
            z = blockZ;
            isInVolume = ofVolume;
            return (float) formula.at(this);
        }

        @Override
        public int x() {
            return x;
        }

        @Override
        public int y() {
            return y;
        }

        @Override
        public int z() {
            return z;
        }

        @Override
        public long seed() {
            return seed;
        }

        /** Never -0, on which points and volumes disagree. */
        @Override
        public double get(int child) {
            return values[moved == null ? child : child - 1] + 0.0;
        }

        @Override
        public double first(int atX, int atY, int atZ) {
            return Objects.requireNonNull(moved).at(context.elsewhere(), atX, atY, atZ);
        }

        @Override
        public boolean isInVolume() {
            return isInVolume;
        }

        @Override
        public void charge(long steps) {
            context.work.charge(source, steps * Work.STEP);
        }
    }
}
