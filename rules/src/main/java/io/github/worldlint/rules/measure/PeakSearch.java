package io.github.worldlint.rules.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for high ground that is too rare for the sample. It tries single blocks of the final density, which cost far
 * less than chunks, and reads a column only where one is solid.
 */
public final class PeakSearch {
    public static final int FIRST_LOOK = 4096;
    public static final int CLOSE_LOOK = 4 * FIRST_LOOK;

    private static final int RADIUS = 20_000;
    private static final int MAX_COLUMNS = 192;
    /** A column with less ground than this share, between the lowlands and its top, ends in an island or an overhang. */
    private static final double GROUNDED = 0.7;

    /**
     * @param tops the highest solid block of each column that was found, highest first
     * @param places how many were tried
     */
    public record Peaks(List<Spot> tops, int places) {
        public List<Spot> from(int y) {
            return tops.stream().filter(top -> top.pos().y() >= y).toList();
        }
    }

    private final ProbeContext probe;
    private final Histogram surface;
    private @Nullable Integer highest;

    public PeakSearch(ProbeContext probe, Histogram surface) {
        this.probe = probe;
        this.surface = surface;
    }

    /** The top of the highest ground that the sample or the search finds. */
    public int highest() {
        if (highest == null) {
            int best = surface.highest();
            int columns = 0;
            for (int i = 0;
                    i < probe.affordable(FIRST_LOOK)
                            && columns < MAX_COLUMNS
                            && best + 1 < probe.heights().fillEnd();
                    i++) {
                Spot place = place(i, best + 1);
                if (isSolid(place)) {
                    columns++;
                    best = groundedTop(place).map(top -> top.pos().y()).orElse(best);
                }
            }
            highest = best;
        }
        return highest;
    }

    /**
     * The first so many columns whose ground reaches a height.
     *
     * @param most how many places to try for them
     */
    public Peaks reaching(int y, int wanted, int most) {
        List<Spot> tops = new ArrayList<>();
        int places = 0;
        for (int columns = 0;
                places < probe.affordable(most) && columns < MAX_COLUMNS && tops.size() < wanted;
                places++) {
            Spot place = place(places, y);
            if (isSolid(place)) {
                columns++;
                groundedTop(place).ifPresent(tops::add);
            }
        }
        tops.sort(Comparator.comparingInt(top -> -top.pos().y()));
        return new Peaks(tops, places);
    }

    private Spot place(int index, int y) {
        List<Long> seeds = probe.seeds();
        long seed = seeds.get(index % seeds.size());
        Scatter scatter = new Scatter(seed, RADIUS);
        return new Spot(seed, scatter.x(index / seeds.size()), y, scatter.z(index / seeds.size()));
    }

    private boolean isSolid(Spot place) {
        return probe.valueAt(probe.finalDensity(), place) > 0;
    }

    private Optional<Spot> groundedTop(Spot place) {
        float[] column = probe.column(probe.finalDensity(), place);
        int bottom = probe.heights().fillMin();
        int from = Math.max(0, Math.min(surface.percentile(0.1), place.pos().y()) - bottom);
        int[] solid =
                IntStream.range(from, column.length).filter(i -> column[i] > 0).toArray();
        int top = solid.length == 0 ? -1 : solid[solid.length - 1];
        return bottom + top >= place.pos().y() && solid.length >= GROUNDED * (top - from + 1)
                ? Optional.of(place.atY(bottom + top))
                : Optional.empty();
    }
}
