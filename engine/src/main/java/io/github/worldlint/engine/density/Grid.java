package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.noise.ColumnNoise;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * The lazy nodes that the game would sample over one volume: a chunk's blocks, or the corners of its cells. They are
 * computed one <em>tile</em> at a time and bounded one <em>box</em> at a time, both parts of that volume.
 */
final class Grid {
    final Volume volume;
    final Context context;
    final ColumnNoise noise = new ColumnNoise();

    /** What the nodes charge. */
    Work work;

    /** The work of all nodes at one position, if none is skipped. */
    long fullPrice;

    Volume tile;
    int tileX;
    int tileY;
    int tileZ;
    int tileStamp;

    // The box, as indices into the volume; each end is included.
    int boxX0;
    int boxX1;
    int boxY0;
    int boxY1;
    int boxZ0;
    int boxZ1;
    int boxStamp;

    /** Whether bounds must do without the corners' values. */
    boolean rough;

    // The layers that are likely to be computed, so that corners are fetched in one batch.
    int likelyY0;
    int likelyY1 = -1;

    private final IdentityHashMap<Sampler, Lazy> nodes = new IdentityHashMap<>(128);
    private final List<Grid> cornerGrids = new ArrayList<>();
    private final boolean ofBlocks;

    Grid(Volume volume, Context context, boolean ofBlocks) {
        this.volume = volume;
        this.tile = volume;
        this.context = context;
        this.work = context.work;

        this.ofBlocks = ofBlocks;
    }

    void setBox(int x0, int x1, int y0, int y1, int z0, int z1) {
        boxX0 = x0;
        boxX1 = x1;
        boxY0 = y0;
        boxY1 = y1;
        boxZ0 = z0;
        boxZ1 = z1;
        boxStamp++;
    }

    /** Makes the box the tile, and computes a node over all of it. */
    float[] computeBox(Lazy node) {
        return node.values(tileBox());
    }

    /** Makes the box the tile, and gives all its lanes. */
    long[] tileBox() {
        tileX = boxX0;
        tileY = boxY0;
        tileZ = boxZ0;
        tile = new Volume(
                boxX1 - boxX0 + 1,
                boxY1 - boxY0 + 1,
                boxZ1 - boxZ0 + 1,
                volume.x(boxX0),
                volume.y(boxY0),
                volume.z(boxZ0),
                volume.stepX(),
                volume.stepY(),
                volume.stepZ());
        tileStamp++;
        return Lanes.all(tile);
    }

    Lazy node(Sampler sampler) {
        Lazy node = nodes.get(sampler);
        if (node == null) {
            node = build(sampler);
            nodes.put(sampler, node);
        }
        return node;
    }

    private Lazy[] inputs(Sampler sampler) {
        Lazy[] inputs = new Lazy[sampler.inputs.length];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = node(sampler.inputs[i]);
        }
        return inputs;
    }

    private Lazy build(Sampler sampler) {
        if (sampler instanceof SourceSamplers.Constant constant) {
            return new LazySources.Constant(this, constant, constant.value);
        } else if (sampler instanceof SourceSamplers.Beard) {
            return context.beardifier.isEmpty()
                    ? new LazySources.Constant(this, sampler, 0)
                    : new LazySources.Beard(this, sampler);
        } else if (sampler.axes != Ranges.XYZ) {
            return new LazySources.Table(this, sampler);
        } else if (sampler instanceof CacheSampler) {
            return node(sampler.inputs[0]);
        } else if (sampler instanceof InterpolatedSampler cells && cells.onlyCorners(volume)) {
            return node(sampler.inputs[0]);
        } else if (sampler instanceof InterpolatedSampler cells && ofBlocks && cells.isLinearOver(volume)) {
            Grid corners = cornerGrid(cells.corners(volume));
            return new LazyCells(this, cells, corners, corners.node(cells.inputs[0]));
        } else if (sampler instanceof ArithmeticSamplers.Mapping mapping) {
            return new LazyArithmetic.Mapping(this, mapping, node(sampler.inputs[0]));
        } else if (sampler instanceof ArithmeticSamplers.Combining combining) {
            return LazyArithmetic.combining(this, combining, node(sampler.inputs[0]), node(sampler.inputs[1]));
        } else if (sampler instanceof SelectionSamplers.Lerp) {
            return new LazySelection.Lerp(this, sampler.source, inputs(sampler));
        } else if (sampler instanceof SelectionSamplers.RangeChoice choice) {
            return new LazySelection.RangeChoice(this, choice, inputs(sampler));
        } else if (sampler instanceof SelectionSamplers.IntervalSelect select) {
            return new LazySelection.IntervalSelect(this, select, inputs(sampler));
        } else if (sampler instanceof SourceSamplers.Noise source) {
            return new LazySources.Noise(this, source);
        } else if (sampler instanceof SourceSamplers.Blended source) {
            return new LazySources.Blended(this, source);
        } else if (sampler instanceof ShiftedNoiseSampler source) {
            return new LazySources.ShiftedNoise(this, source, inputs(sampler));
        } else if (sampler instanceof SplineSampler spline) {
            return new LazyArithmetic.Spline(this, spline, inputs(sampler));
        }
        return new LazySources.Table(this, sampler);
    }

    private Grid cornerGrid(Volume corners) {
        for (Grid grid : cornerGrids) {
            if (grid.volume.sameAs(corners)) {
                return grid;
            }
        }
        Grid grid = new Grid(corners, context, false);
        cornerGrids.add(grid);
        return grid;
    }
}
