package io.github.worldlint.linter.picture;

import java.util.ArrayList;
import java.util.List;

/** Colours for a range of numbers, blended between stops. */
public record Ramp(List<Stop> stops) {
    private static final int[] SEA = {0x14245c, 0x2858a6, 0x86c0e4};
    private static final int[] LAND = {0x3d8556, 0x8fb866, 0xe3d58a, 0xc29258, 0x8c6552, 0xb8aca8, 0xffffff};
    private static final int[] BELOW_ZERO = {0x12306e, 0x3f80c4, 0xcfe4f2};
    private static final int[] ABOVE_ZERO = {0xfbe9c8, 0xe58a3c, 0x7c1d1a};

    public record Stop(double value, int color) {}

    /** @param stops at least one, in rising order */
    public Ramp {
        stops = List.copyOf(stops);
    }

    /** As in an atlas: blues below the sea's surface, then green through brown to white. */
    public static Ramp ofHeights(int min, int max, int seaLevel) {
        return split(min, seaLevel - 1.5, max, SEA, LAND);
    }

    /** For dry land alone. */
    public static Ramp ofLand(int min, int max) {
        return split(min, min - 1.0, max, SEA, LAND);
    }

    /** From the shallows down to a depth. */
    public static Ramp ofDepths(int max) {
        return split(1, max, max, new int[] {SEA[2], SEA[1], SEA[0]}, LAND);
    }

    /** Blues up to 0 and reds above, with a visible edge between, since 0 parts air from ground. */
    public static Ramp aroundZero(double min, double max) {
        return split(min, 0, max, BELOW_ZERO, ABOVE_ZERO);
    }

    private static Ramp split(double min, double edge, double max, int[] below, int[] above) {
        List<Stop> stops = new ArrayList<>();
        if (min <= edge) {
            spread(stops, min, Math.min(edge, max), below);
        }
        if (max > edge) {
            spread(stops, Math.max(edge, min), max, above);
        }
        return new Ramp(stops);
    }

    private static void spread(List<Stop> stops, double from, double to, int[] colors) {
        if (from == to) {
            stops.add(new Stop(from, colors[colors.length / 2]));
            return;
        }
        for (int i = 0; i < colors.length; i++) {
            stops.add(new Stop(i == colors.length - 1 ? to : from + (to - from) * i / (colors.length - 1), colors[i]));
        }
    }

    public double min() {
        return stops.get(0).value();
    }

    public double max() {
        return stops.get(stops.size() - 1).value();
    }

    public int color(double value) {
        Stop lower = stops.get(0);
        for (Stop stop : stops) {
            if (value <= stop.value()) {
                return value <= lower.value()
                        ? lower.color()
                        : Rgb.mix(
                                lower.color(), stop.color(), (value - lower.value()) / (stop.value() - lower.value()));
            }
            lower = stop;
        }
        return lower.color();
    }
}
