package io.github.worldlint.linter.picture;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A picture with what is needed to read it.
 *
 * @param subject what it shows, such as "biomes at y=-20"
 * @param ramp the meaning of its colours, where they stand for numbers
 * @param legend the meaning of any other colours
 */
public record Plot(
        String subject,
        BufferedImage image,
        Axis across,
        Axis down,
        @Nullable Ramp ramp,
        List<LegendEntry> legend) {
    /** The coordinate of the first pixel, and the blocks from each to the next. */
    public record Axis(String name, int first, int step) {
        /** @param offset in pixels, to the middle of the one that it names */
        public record Tick(double offset, String label) {}

        public static Axis across(Area area) {
            return new Axis("x", area.minX(), area.scale());
        }

        public static Axis down(Area area) {
            return new Axis("z", area.minZ(), area.scale());
        }

        public static Axis across(Cut cut) {
            return cut.runsAlongX() ? across(cut.line()) : down(cut.line());
        }

        public static Axis down(Cut cut) {
            return new Axis("y", cut.maxY(), -1);
        }

        /** At round coordinates, and at least one. The first names the axis. */
        public List<Tick> ticks(int pixels, int most) {
            double last = first + (double) step * (pixels - 1);
            List<Double> round = Ticks.between(Math.min(first, last), Math.max(first, last), most, 1);
            List<Tick> ticks = new ArrayList<>();
            for (double value : round.isEmpty() ? List.of((double) first) : round) {
                ticks.add(new Tick(
                        (value - first) / step + 0.5, (ticks.isEmpty() ? name + "=" : "") + Ticks.label(value)));
            }
            return ticks;
        }
    }

    static Plot of(String subject, BufferedImage image, Area area, @Nullable Ramp ramp, List<LegendEntry> legend) {
        return new Plot(subject, image, Axis.across(area), Axis.down(area), ramp, legend);
    }

    static Plot of(String subject, BufferedImage image, Cut cut, @Nullable Ramp ramp, List<LegendEntry> legend) {

        String place = cut.runsAlongX() ? " at z=" + cut.z(0) : " at x=" + cut.x(0);
        return new Plot(subject + place, image, Axis.across(cut), Axis.down(cut), ramp, legend);
    }
}
