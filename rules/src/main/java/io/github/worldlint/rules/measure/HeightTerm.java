package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.ArrayList;
import java.util.List;

/** A part of the final density that depends on the height alone, such as its slope or a fade. */
public final class HeightTerm {
    private static final int MAX_TERMS = 64;

    private final DensityFunction node;
    private final boolean isCap;
    private final int bottom;
    private final float[] profile;

    private HeightTerm(ProbeContext probe, DensityFunction node, boolean isCap) {
        this.node = node;
        this.isCap = isCap;
        this.bottom = probe.heights().fillMin();
        this.profile = probe.column(node, new Spot(probe.seeds().get(0), 0, 0, 0));
    }

    /** The largest such parts, nearest to the root first. */
    public static List<HeightTerm> allOf(ProbeContext probe) {
        Ranges ranges = new Ranges(probe.worldgen());
        DensityGraph graph = DensityGraph.of(probe.worldgen(), probe.finalDensity());
        List<HeightTerm> terms = new ArrayList<>();
        for (DensityFunction parent : graph.nodes()) {
            List<DensityFunction> inputs = ranges.axes(parent) == Ranges.Y ? List.of() : graph.inputs(parent);
            for (int i = 0; i < inputs.size() && terms.size() < MAX_TERMS; i++) {
                if (ranges.axes(inputs.get(i)) == Ranges.Y) {
                    boolean selects = i == 0
                            && (parent instanceof DensityFunction.RangeChoice
                                    || parent instanceof DensityFunction.IntervalSelect);
                    boolean limits = parent instanceof DensityFunction.Binary binary
                            && binary.type() == DensityFunction.BinaryType.MIN;
                    terms.add(new HeightTerm(probe, inputs.get(i), selects || limits));
                }
            }
        }
        return terms;
    }

    public DensityFunction node() {
        return node;
    }

    /** Whether it only limits or selects, as under {@code min} or as the input of a {@code range_choice}. */
    public boolean isCap() {
        return isCap;
    }

    /** Beyond the fill, the value at its nearest end. */
    public float valueAt(int y) {
        return profile[Math.max(0, Math.min(profile.length - 1, y - bottom))];
    }

    /** The lowest y from which it stays level to the top of the fill. */
    public int end() {
        int y = bottom + profile.length - 1;
        while (y > bottom && valueAt(y - 1) == valueAt(y)) {
            y--;
        }
        return y;
    }

    /** Where the change that leads up to {@link #end} begins. */
    public int start() {
        int y = end();
        while (y > bottom && valueAt(y - 1) != valueAt(y)) {
            y--;
        }
        return y;
    }
}
