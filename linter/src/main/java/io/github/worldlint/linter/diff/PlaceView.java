package io.github.worldlint.linter.diff;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Cut;
import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.Rgb;
import io.github.worldlint.linter.picture.Section;
import io.github.worldlint.rules.compare.Cover;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.SeamRisk;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.rules.compare.WorstPlace;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** One of the worst places, with cross-sections from west to east through its chunk. */
record PlaceView(
        String what,
        String where,
        String command,
        List<Panel> panels,
        int width,
        int height,
        int chunkStart,
        String markX,
        String markY) {
    private static final int LEAST_HEIGHT = 72;
    private static final int MARGIN = 16;
    private static final int CHANGED = 0xff2f92;
    private static final int OLD_ROCK = 0x8a7f76;
    private static final int OLD_AIR = 0x8fb6e0;

    /** @param outline the points of the old ground's line, or nothing */
    record Panel(String caption, String image, String outline) {}

    static PlaceView of(WorstPlace place, DimensionDiff dimension, MapView.Inks inks, Job job) {
        BlockPos at = place.at();
        int was = place.chunk().before().relief().at(at.x(), at.z()).ground();
        int is = place.chunk().after().relief().at(at.x(), at.z()).ground();
        int low = place.rise() == 0 ? at.y() : Math.min(was, is);
        int high = place.rise() == 0 ? at.y() : Math.max(at.y(), Math.max(was, is));
        int height = Math.max(LEAST_HEIGHT, high - low + 3 * MARGIN);
        int width = Math.min(height * 3 / 2, 256);
        int start = (width - Relief.SIDE) / 2;
        // Two thirds of the spare room go to the ground, which says more than the sky.
        int minY = low - (height - (high - low)) * 2 / 3;
        Cut cut = new Cut(new Area((at.x() & ~15) - start, at.z(), width, 1, 1), minY, minY + height - 1);
        List<Panel> panels;
        try {
            panels = panels(place, dimension.sources(), cut, inks, job);
        } catch (GenerationException besideTheSamples) {
            panels = List.of();
        }
        String where = "Seed " + place.seed() + ". West to east along z " + at.z() + ": x " + cut.x(0) + " to "
                + cut.x(width - 1) + ", y " + cut.minY() + " to " + cut.maxY() + ".";
        return new PlaceView(
                StringUtils.capitalize(place.what()),
                where,
                place.teleport(dimension.name().id()),
                panels,
                width,
                height,
                start,
                String.valueOf(start + (at.x() & 15) + 0.5),
                String.valueOf(cut.maxY() - at.y() + 0.5));
    }

    private static List<Panel> panels(
            WorstPlace place, DimensionDiff.Sources sources, Cut cut, MapView.Inks inks, Job job) {
        BufferedImage after = section(sources.after().orElseThrow().world(place.seed()), cut, inks.after(), job);
        Optional<BufferedImage> before =
                sources.before().map(old -> section(old.world(place.seed()), cut, inks.before(), job));
        Relief relief = place.chunk().before().relief();
        IntBinaryOperator old = before.<IntBinaryOperator>map(image -> image::getRGB)
                .orElse((x, down) -> recorded(relief.at(cut.x(x), cut.z(x)), cut.y(down), inks.before()));
        List<Panel> panels = new ArrayList<>();
        before.ifPresent(image -> panels.add(new Panel("Before", Images.dataUri(image), "")));
        panels.add(new Panel(
                place.rise() == 0 ? "After" : "After, with the old ground as a line",
                Images.dataUri(after),
                place.rise() == 0 ? "" : outline(relief, cut)));
        int z = place.at().z();
        boolean hasSeam = IntStream.of(0, Relief.SIDE - 1)
                .anyMatch(x -> place.chunk().cliff((z & 15) * Relief.SIDE + x) >= SeamRisk.WALL);
        if (before.isPresent() && !hasSeam) {
            panels.add(new Panel(
                    "What differs",
                    draw(
                            cut,
                            (x, y) -> after.getRGB(x, y) == old.applyAsInt(x, y)
                                    ? Rgb.mix(after.getRGB(x, y), 0x808080, 0.6)
                                    : CHANGED),
                    ""));
        } else if (place.chunk().blocks() > 0) {
            int chunk = place.at().x() >> 4;
            panels.add(new Panel(
                    before.isPresent()
                            ? "The seam: an old chunk between new ones"
                            : "The seam: the old chunk's recorded surface between new chunks",
                    draw(cut, (x, y) -> cut.x(x) >> 4 == chunk ? old.applyAsInt(x, y) : after.getRGB(x, y)),
                    ""));
        }
        return panels;
    }

    /** A section's sky pales toward its foot, where snow would vanish against it. So the top of a taller one is taken. */
    private static BufferedImage section(World world, Cut cut, BlockColors colors, Job job) {
        Cut taller = new Cut(cut.line(), cut.minY() - 2 * cut.height(), cut.maxY());
        return Section.of(world, taller, colors, job).image().getSubimage(0, 0, cut.width(), cut.height());
    }

    /** A baseline knows nothing of what lies under the top block. */
    private static int recorded(SurfaceColumn column, int y, BlockColors colors) {
        Cover cover = column.cover();
        if (y >= column.ground() || !cover.hasGround()) {
            return y < column.top() && cover.hasFluid() ? colors.of(cover.fluid(), cover.biome()) : OLD_AIR;
        }
        return y == column.ground() - 1 ? colors.of(cover.block(), cover.biome()) : OLD_ROCK;
    }

    private static String outline(Relief relief, Cut cut) {
        int start = (cut.width() - Relief.SIDE) / 2;
        return IntStream.range(start, start + Relief.SIDE)
                .mapToObj(x -> {
                    int down = cut.maxY() + 1 - relief.at(cut.x(x), cut.z(x)).ground();
                    return x + "," + down + " " + (x + 1) + "," + down;
                })
                .collect(Collectors.joining(" "));
    }

    private static String draw(Cut cut, IntBinaryOperator color) {
        return Images.dataUri(Images.draw(cut.width(), cut.height(), color));
    }
}
