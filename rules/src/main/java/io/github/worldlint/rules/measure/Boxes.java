package io.github.worldlint.rules.measure;

import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimateRange;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The climate boxes of one biome, packed for measuring many distances. Distances are squared, as in the game. */
public final class Boxes {
    static final Boxes NONE = new Boxes(List.of());

    /** A box is the two ends of each axis, and then its offset. */
    private static final int STRIDE = 2 * Climate.AXES + 1;

    private final List<ClimateBox> list;
    private final long[] packed;
    private final long[] hull = new long[STRIDE];

    Boxes(List<ClimateBox> list) {
        this.list = list;
        this.packed = new long[STRIDE * list.size()];
        int next = 0;
        for (ClimateBox box : list) {
            for (ClimateRange range : box.ranges()) {
                packed[next++] = range.min();
                packed[next++] = range.max();
            }
            packed[next++] = box.offset();
        }
        for (int i = 0; i < packed.length; i++) {
            int field = i % STRIDE;
            hull[field] = i < STRIDE
                    ? packed[i]
                    : field % 2 == 0 ? Math.min(hull[field], packed[i]) : Math.max(hull[field], packed[i]);
        }
    }

    public List<ClimateBox> list() {
        return list;
    }

    /** The distance to the nearest box, or the limit if that is less. */
    double distance(long[] values, double limit) {
        double least = limit;
        if (distance(hull, 0, values, limit) < limit) {
            for (int start = 0; start < packed.length; start += STRIDE) {
                least = Math.min(least, distance(packed, start, values, least));
            }
        }
        return least;
    }

    public ClimateBox nearest(long[] values) {
        return list.get(IntStream.range(0, list.size())
                .boxed()
                .min(Comparator.comparingDouble(box -> distance(packed, STRIDE * box, values, Double.MAX_VALUE)))
                .orElseThrow());
    }

    private static double distance(long[] boxes, int start, long[] values, double limit) {
        double sum = (double) boxes[start + STRIDE - 1] * boxes[start + STRIDE - 1];
        for (int axis = 0; axis < values.length && sum < limit; axis++) {
            double value = (double) values[axis];
            double below = boxes[start + 2 * axis] - value;
            double gap = below > 0 ? below : value - boxes[start + 2 * axis + 1];
            sum += gap > 0 ? gap * gap : 0;
        }
        return sum;
    }
}
