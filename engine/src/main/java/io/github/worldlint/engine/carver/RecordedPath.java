package io.github.worldlint.engine.carver;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.Carver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A path to its very end, with its branches, so that it is walked once for all the chunks that it may cut. */
final class RecordedPath extends Stamps {
    /** Recording stops at this much work, which bounds its memory. That is about 3,000 steps. */
    static final long MOST_WORK = 100_000;

    private static final int STRIDE = 6;

    private final Carver carver;
    private final int cutter;
    private final Spare spare;
    private final float thickness;
    private final List<RecordedPath> branches = new ArrayList<>();

    /** The arguments of each stamp. */
    private double[] steps = {};

    private int size;

    // The columns that it or a branch may cut.
    private double minX = Double.POSITIVE_INFINITY;
    private double maxX = Double.NEGATIVE_INFINITY;
    private double minZ = Double.POSITIVE_INFINITY;
    private double maxZ = Double.NEGATIVE_INFINITY;

    /** One without steps, whose branches are all the paths of a carver. */
    RecordedPath(Carver carver, int cutter, Heights heights, SineTable sines, Work work) {
        this(carver, cutter, (u, v, w, y) -> true, 0, heights, sines, work);
    }

    private RecordedPath(
            Carver carver, int cutter, Spare spare, float thickness, Heights heights, SineTable sines, Work work) {
        super(heights, sines, work);
        this.carver = carver;
        this.cutter = cutter;
        this.spare = spare;
        this.thickness = thickness;
    }

    @Override
    Stamps path(Carver owner, Spare spared, float width) {
        RecordedPath branch = new RecordedPath(owner, cutter, spared, width, heights, sines, work);
        if (work.units() <= MOST_WORK) {
            branches.add(branch);
        }
        return branch;
    }

    @Override
    boolean stamp(double x, double y, double z, double horizontal, double vertical, double stepsLeft) {
        if (size == steps.length) {
            steps = Arrays.copyOf(steps, 2 * size + 16 * STRIDE);
        }
        steps[size++] = x;
        steps[size++] = y;
        steps[size++] = z;
        steps[size++] = horizontal;
        steps[size++] = vertical;
        steps[size++] = stepsLeft;
        double reach = Math.abs(horizontal) + 2;
        include(x - reach, x + reach, z - reach, z + reach);
        return work.units() <= MOST_WORK;
    }

    private void include(double west, double east, double north, double south) {
        minX = Math.min(minX, west);
        maxX = Math.max(maxX, east);
        minZ = Math.min(minZ, north);
        maxZ = Math.max(maxZ, south);
    }

    /** To be called once all is recorded. */
    void finish() {
        steps = Arrays.copyOf(steps, size);
        for (RecordedPath branch : branches) {
            branch.finish();
            include(branch.minX, branch.maxX, branch.minZ, branch.maxZ);
        }
    }

    void replay(CarvingMask mask) {
        if (minX > mask.minX + 16 || maxX < mask.minX || minZ > mask.minZ + 16 || maxZ < mask.minZ) {
            return;
        }
        mask.cutWith(cutter);
        Stamps path = mask.path(carver, spare, thickness);
        for (int i = 0; i < size; i += STRIDE) {
            if (!path.stamp(steps[i], steps[i + 1], steps[i + 2], steps[i + 3], steps[i + 4], steps[i + 5])) {
                return;
            }
        }
        for (RecordedPath branch : branches) {
            branch.replay(mask);
        }
    }
}
