package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.model.DensityFunction;

/** A {@code cache}. It is not neutral: a point may be answered from the last volume, whose bits can differ. */
final class CacheSampler extends Sampler {
    final int index;

    CacheSampler(DensityFunction source, int axes, Sampler input, int index) {
        super(source, axes, input);
        this.index = index;
    }

    @Override
    float point(Context context, int x, int y, int z) {
        if (!context.caching || (context.isExact && !fitsKey(x, y, z))) {
            return inputs[0].at(context, x, y, z);
        }
        Context.Slot slot = context.slot(index);
        long key = (x & 0x3FFFFFFL) << 38 | (z & 0x3FFFFFFL) << 12 | (y & 0xFFF);
        if (slot.pointKey == key && !Float.isNaN(slot.pointValue)) {
            return slot.pointValue;
        }
        boolean checked = context.isChecked(this);
        int position = slot.volume == null || checked || context.isExact ? -1 : slot.volume.indexOf(x, y, z);
        if (position >= 0) {
            return slot.values[position];
        }
        boolean outer = context.checking;
        context.checking = checked;
        float value = inputs[0].at(context, x, y, z);
        context.checking = outer;
        slot.pointKey = key;
        slot.pointValue = value;
        return value;
    }

    @Override
    float[] volume(Context context, Volume volume) {
        if (!context.caching) {
            return inputs[0].input(context, volume);
        }
        Context.Slot slot = context.slot(index);
        if (slot.volume == null || !slot.volume.sameAs(volume)) {
            SharedQuarts shared = context.sharedQuarts;
            context.store(
                    slot,
                    volume,
                    shared != null && SharedQuarts.covers(this, volume)
                            ? shared.over(this, volume, context.work)
                            : inputs[0].input(context, volume));
        }
        return slot.values.clone();
    }

    private static boolean fitsKey(int x, int y, int z) {
        return x << 6 >> 6 == x && z << 6 >> 6 == z && y << 20 >> 20 == y;
    }
}
