package io.github.worldlint.rules.blame;

import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.HeightTerm;
import io.github.worldlint.rules.measure.Histogram;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the fade that cuts some peaks, by taking each function of the height out in turn. Taking out the
 * world's own slope raises the peaks too, so further tests tell the two apart.
 */
public final class FadeFinder {
    /** Cut peaks end within this many blocks of each other. A fade that lowers them by less is not reported. */
    public static final int BAND = 8;

    /** How far below the peaks a fade may start, and for how long it must be constant below that. */
    private static final int LONGEST = 128;

    private static final int CONSTANT_STRETCH = 16;

    /** A slope that starts above this share of the world's height is taken for a fade. */
    private static final double HIGH_SHARE = 0.7;

    private final ProbeContext probe;
    private final List<Spot> peaks;
    private final Histogram surface;
    private final DensityGraph graph;
    private final int bottom;
    private final int top;

    /** @param top the height of the highest peaks */
    public FadeFinder(ProbeContext probe, List<Spot> peaks, Histogram surface, int top) {
        this.probe = probe;
        this.peaks = peaks;
        this.surface = surface;
        this.graph = DensityGraph.of(probe.worldgen(), probe.finalDensity());
        this.bottom = probe.heights().fillMin();
        this.top = top;
    }

    public Optional<Fade> find() {
        List<HeightTerm> acting =
                HeightTerm.allOf(probe).stream().filter(this::variesAtThePeaks).toList();
        long slopes = acting.stream().filter(candidate -> !candidate.isCap()).count();
        // A world's only slope shapes its ground, and is no fade.
        return acting.stream()
                .filter(candidate -> slopes >= (candidate.isCap() ? 1 : 2))
                .flatMap(candidate -> start(candidate).flatMap(start -> test(candidate, start)).stream())
                .max(Comparator.comparingInt(Fade::start));
    }

    private boolean variesAtThePeaks(HeightTerm candidate) {
        return candidate.valueAt(top - BAND) != candidate.valueAt(top + BAND);
    }

    /** The end of the highest constant stretch below the peaks. A cap needs none, since it has no effect below its limit. */
    private Optional<Integer> start(HeightTerm candidate) {
        return IntStream.iterate(top, end -> end >= Math.max(bottom + CONSTANT_STRETCH, top - LONGEST), end -> end - 1)
                .filter(end -> IntStream.range(end - CONSTANT_STRETCH, end)
                        .allMatch(y -> candidate.valueAt(y) == candidate.valueAt(end)))
                .boxed()
                .findFirst()
                .or(() -> candidate.isCap() ? Optional.of(top - BAND) : Optional.empty());
    }

    private Optional<Fade> test(HeightTerm candidate, int start) {
        DensityFunction node = candidate.node();
        DensityFunction unfaded = Rewrite.replacing(
                probe.worldgen(),
                probe.finalDensity(),
                node,
                new DensityFunction.Constant(node.at(), candidate.valueAt(start)));
        int[] ends = new int[peaks.size()];
        int unbroken = 0;
        for (int i = 0; i < ends.length; i++) {
            float[] column = probe.column(unfaded, peaks.get(i));
            int from = peaks.get(i).pos().y() - bottom;
            int[] solid = IntStream.range(from + 1, column.length)
                    .filter(index -> column[index] > 0)
                    .toArray();
            int end = solid.length == 0 ? from : solid[solid.length - 1];
            unbroken += solid.length == end - from ? 1 : 0;
            ends[i] = bottom + end;
        }
        Arrays.sort(ends);
        int summit = ends[3 * ends.length / 4];
        boolean cuts = summit >= top + BAND || summit == probe.heights().fillEnd() - 1;
        // Overhangs break some columns of any mountain.
        boolean hidesMountains = 3 * unbroken >= 2 * ends.length && ends[ends.length - 1] - ends[0] >= 3 * BAND;
        double high = bottom + HIGH_SHARE * probe.heights().fillHeight();
        // Taking out the world's own slope would raise the ground to the top, so a lower summit marks a fade.
        boolean endsAbruptly = summit < high && start > surface.percentile(0.5) && 2 * band(top) >= band(top - BAND);
        return cuts && (hidesMountains || endsAbruptly || pilesUp() || (start >= high && !candidate.isCap()))
                ? Optional.of(new Fade(graph.pathTo(node), start, summit - top, hidesMountains))
                : Optional.empty();
    }

    /** Whether more columns end at the top than at some height well above the lowlands. Hills thin out toward their top. */
    private boolean pilesUp() {
        int lowland = Math.max(surface.percentile(0.1), probe.heights().seaLevel());
        return IntStream.rangeClosed(lowland + BAND, top - BAND).anyMatch(y -> band(y) < band(top));
    }

    private long band(int highest) {
        return surface.between(highest - BAND + 1, highest);
    }
}
