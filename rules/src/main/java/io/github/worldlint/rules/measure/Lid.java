package io.github.worldlint.rules.measure;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Layers of rock over layers of open space, in nearly every column of the final density.
 *
 * @param open a block in the middle of the open layers
 * @param solid a block in the middle of the rock above it
 * @param underside the lowest of the solid layers
 * @param isFlat whether the open layers end within a few blocks of the underside
 * @param isAtTop whether the rock reaches the top of the fill
 * @param isUpsideDown whether the rock is thick, and there is next to no ground below the open layers
 */
public record Lid(Spot open, Spot solid, int underside, boolean isFlat, boolean isAtTop, boolean isUpsideDown) {
    private static final int COLUMNS = 24;
    /** A layer is solid or open if this share of the columns are. */
    private static final double NEARLY_ALL = 0.8;

    private static final int LEAST_OPEN_LAYERS = 24;
    private static final int FLAT = 8;
    private static final int THIN_FLOOR = 32;

    /** Empty for the usual cavern, in which rock and air mix at every height. */
    public static Optional<Lid> find(ProbeContext probe, Sample sample) {
        if (!sample.isRoofed() && !sample.isCavern()) {
            return Optional.empty();
        }
        List<Spot> places = sample.chunks().stream()
                .limit(COLUMNS)
                .map(chunk -> chunk.middle(0))
                .toList();
        List<float[]> columns = places.stream()
                .map(place -> probe.column(probe.finalDensity(), place))
                .toList();
        int height = probe.heights().fillHeight();
        double[] solid = IntStream.range(0, height)
                .mapToDouble(i -> (double)
                                columns.stream().filter(column -> column[i] > 0).count()
                        / columns.size())
                .toArray();
        int lidEnd = descend(height, i -> solid[i] < NEARLY_ALL);
        int openEnd = descend(lidEnd, i -> 1 - solid[i] < NEARLY_ALL);
        int openStart = descend(openEnd, i -> 1 - solid[i] >= NEARLY_ALL);
        if (openEnd - openStart < LEAST_OPEN_LAYERS) {
            return Optional.empty();
        }
        int lidStart = IntStream.range(openEnd, lidEnd)
                .filter(i -> solid[i] >= NEARLY_ALL)
                .findFirst()
                .orElseThrow();
        int low = (openStart + openEnd) / 2;
        int high = (lidStart + lidEnd) / 2;
        int bottom = probe.heights().fillMin();
        return IntStream.range(0, places.size())
                .filter(i -> !(columns.get(i)[low] > 0) && columns.get(i)[high] > 0)
                .mapToObj(places::get)
                .findFirst()
                .map(place -> new Lid(
                        place.atY(bottom + low),
                        place.atY(bottom + high),
                        bottom + lidStart,
                        lidStart - openEnd <= FLAT,
                        lidEnd == height,
                        openStart <= THIN_FLOOR && 4 * (lidEnd - lidStart) >= height));
    }

    /** The lowest layer of the run that ends just below another. */
    private static int descend(int end, IntPredicate isInRun) {
        int layer = end;
        while (layer > 0 && isInRun.test(layer - 1)) {
            layer--;
        }
        return layer;
    }
}
