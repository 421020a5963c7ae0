package io.github.worldlint.linter.diff;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.linter.html.Axes;
import io.github.worldlint.linter.html.ColorKey;
import io.github.worldlint.linter.html.Prose;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Cut;
import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.Legend;
import io.github.worldlint.linter.picture.Section;
import io.github.worldlint.rules.compare.ColumnChange;
import io.github.worldlint.rules.compare.Cover;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.Measure;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.rules.compare.WorstPlace;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * One of the worst places: cross-sections through it, or its chunk from above where only the surface changed.
 *
 * @param where says how the panels lie and what is drawn over them
 */
record PlaceView(
        String what, Prose.Span command, String where, List<Panel> panels, Axes axes, ColorKey key, Overlay overlay) {
    private static final int CHANGED = 0xff2f92;
    private static final int OLD_ROCK = 0xb5a48c;

    /** @param outline the points of the old surface's line, or nothing */
    record Panel(String caption, String image, String outline) {}

    /**
     * What is drawn over each panel, in its pixels.
     *
     * @param top of the named height, and {@code bottom} its other end; the same where the place is one block
     * @param size that height in words, or empty
     */
    record Overlay(int width, int height, int chunkStart, double middle, double top, double bottom, String size) {

        public boolean isOneChunk() {
            return width == Relief.SIDE;
        }

        public String labelX() {
            return Words.number(100 * middle / width);
        }

        public String labelY() {
            return Words.number(100 * top / height);
        }
    }

    static PlaceView of(WorstPlace place, DimensionDiff dimension, Inks inks, Job job) {
        String what = StringUtils.capitalize(place.what());
        Prose.Span command =
                new Prose.Span(place.teleport(dimension.name().id()), true, true, String.valueOf(place.seed()));
        if (place.measure() == Measure.BIOME || place.measure() == Measure.TOP_BLOCK) {
            return fromAbove(what, command, place, inks);
        }
        try {
            return inSection(what, command, place, dimension.sources(), inks, job);
        } catch (GenerationException besideTheSamples) {
            return fromAbove(what, command, place, inks);
        }
    }

    private static PlaceView fromAbove(String what, Prose.Span command, WorstPlace place, Inks inks) {
        Scene before = Scene.of(List.of(place.chunk()), chunk -> chunk.ground().before());
        Scene after = Scene.of(List.of(place.chunk()), chunk -> chunk.ground().after());
        ColumnChange column = place.column();
        Layer layer = place.measure() == Measure.BIOME
                ? Layer.biomes(before, after, inks)
                : column.was().cover().block().equals(column.is().cover().block())
                        ? Layer.terrain(before, after, inks)
                        : Layer.topBlocks(before, after, inks);
        double down = (place.at().z() & 15) + 0.5;
        return new PlaceView(
                what,
                command,
                "The chunk from above, north up. The ring marks the place.",
                List.of(new Panel("Before", layer.before(), ""), new Panel("After", layer.after(), "")),
                after.axes(),
                layer.key(),
                new Overlay(Relief.SIDE, Relief.SIDE, 0, (place.at().x() & 15) + 0.5, down, down, ""));
    }

    private static PlaceView inSection(
            String what, Prose.Span command, WorstPlace place, DimensionDiff.Sources sources, Inks inks, Job job) {
        Optional<World> old = sources.before().map(version -> version.world(place.seed()));
        World now = sources.after().orElseThrow().world(place.seed());
        PlaceCut plane = PlaceCut.of(place, old, now);
        Cut cut = plane.cut();
        Legend legend = new Legend();
        Function<Section, IntBinaryOperator> keyed = section -> {
            legend.addAll(section.legend());
            return section.image()::getRGB;
        };
        IntBinaryOperator after = keyed.apply(Section.of(now, cut, inks.after(), job));
        IntBinaryOperator before = old.map(world -> keyed.apply(Section.of(world, cut, inks.before(), job)))
                .orElse((x, down) -> recorded(place, cut, x, down, inks.before(), legend));

        List<Panel> panels = new ArrayList<>();
        boolean hasMoved = place.from() != place.to();
        if (old.isPresent()) {
            panels.add(new Panel("Before", draw(cut, before), ""));
        }
        panels.add(
                hasMoved
                        ? new Panel("After, with the old surface as a line", draw(cut, after), outline(place, plane))
                        : new Panel("After", draw(cut, after), ""));
        if (plane.seam().isPresent()) {
            boolean isChunkOld = plane.seam().get().isChunkOld();
            panels.add(new Panel(
                    isChunkOld ? "The seam: an old chunk between new ones" : "The seam: a new chunk between old ones",
                    draw(
                            cut,
                            (x, y) -> ((Math.floorDiv(x - plane.chunkStart(), Relief.SIDE) == 0) == isChunkOld
                                            ? before
                                            : after)
                                    .applyAsInt(x, y)),
                    ""));
        } else if (old.isPresent()) {
            panels.add(new Panel(
                    "What differs",
                    draw(
                            cut,
                            (x, y) -> after.applyAsInt(x, y) == before.applyAsInt(x, y)
                                    ? after.applyAsInt(x, y)
                                    : legend.add("differs", CHANGED)),
                    ""));
        }
        String line = cut.runsAlongX()
                ? "West to east at z=" + place.at().z()
                : "North to south at x=" + place.at().x();
        return new PlaceView(
                what,
                command,
                line + ". The dashes bound the chunk, and the "
                        + (hasMoved ? "bar spans the height named above." : "ring marks the place."),
                panels,
                Axes.of(cut),
                ColorKey.of(legend.entries()),
                overlay(place, plane));
    }

    private static Overlay overlay(WorstPlace place, PlaceCut plane) {
        Cut cut = plane.cut();
        int span = Math.abs(place.to() - place.from());
        double bottom = cut.maxY() - Math.min(place.from(), place.to()) + (span == 0 ? 0.5 : 1);
        return new Overlay(
                cut.width(),
                cut.height(),
                plane.chunkStart(),
                plane.mark() + 0.5,
                bottom - span,
                bottom,
                span == 0 ? "" : Words.count(span, "block"));
    }

    /** A baseline knows nothing of what lies under the top block. */
    private static int recorded(WorstPlace place, Cut cut, int across, int down, BlockColors colors, Legend legend) {
        SurfaceColumn column = place.chunk().ground().before().at(cut.x(across), cut.z(across));
        Cover cover = column.cover();
        int y = cut.y(down);
        if (y >= column.ground() || !cover.hasGround()) {
            return y < column.top() && cover.hasFluid()
                    ? legend.add(Words.name(cover.fluid()), colors.of(cover.fluid(), cover.biome()))
                    : legend.add(Section.SKY, Section.sky(cut, down));
        }
        return y == column.ground() - 1
                ? legend.add(Words.name(cover.block()), colors.of(cover.block(), cover.biome()))
                : legend.add("not in the baseline", OLD_ROCK);
    }

    private static String outline(WorstPlace place, PlaceCut plane) {
        Cut cut = plane.cut();
        return IntStream.range(plane.chunkStart(), plane.chunkStart() + Relief.SIDE)
                .mapToObj(x -> {
                    SurfaceColumn column = place.chunk().ground().before().at(cut.x(x), cut.z(x));
                    int down = cut.maxY() + 1 - (place.isOfFluid() ? column.top() : column.ground());
                    return x + "," + down + " " + (x + 1) + "," + down;
                })
                .collect(Collectors.joining(" "));
    }

    private static String draw(Cut cut, IntBinaryOperator color) {
        return Images.dataUri(Images.draw(cut.width(), cut.height(), color));
    }
}
