package io.github.worldlint.linter.picture;

import java.awt.image.BufferedImage;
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
        List<LegendShare> legend) {
    /** The coordinate of the first pixel, and the blocks from each to the next. */
    public record Axis(String name, int first, int step) {}

    static Plot of(String subject, BufferedImage image, Area area, @Nullable Ramp ramp, List<LegendShare> legend) {
        return new Plot(
                subject,
                image,
                new Axis("x", area.minX(), area.scale()),
                new Axis("z", area.minZ(), area.scale()),
                ramp,
                legend);
    }

    static Plot of(String subject, BufferedImage image, Cut cut, @Nullable Ramp ramp, List<LegendShare> legend) {
        int scale = cut.line().scale();
        Axis across = cut.runsAlongX() ? new Axis("x", cut.x(0), scale) : new Axis("z", cut.z(0), scale);
        String place = cut.runsAlongX() ? " at z=" + cut.z(0) : " at x=" + cut.x(0);
        return new Plot(subject + place, image, across, new Axis("y", cut.maxY(), -1), ramp, legend);
    }
}
