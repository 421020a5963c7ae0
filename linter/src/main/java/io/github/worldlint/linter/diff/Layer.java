package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.html.ColorKey;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.Legend;
import io.github.worldlint.linter.picture.LegendEntry;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.linter.picture.Ramp;
import io.github.worldlint.linter.picture.Survey;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Two versions of a scene, drawn alike and with one key. */
record Layer(String name, String before, String after, ColorKey key) {
    static Layer terrain(Scene before, Scene after, Inks inks) {
        return keyed("Terrain", before, after, inks, Maps::terrain, Column::topName);
    }

    /** The ground's own top block, with any fluid left out. */
    static Layer topBlocks(Scene before, Scene after, Inks inks) {
        return keyed(
                "Top blocks",
                before,
                after,
                inks,
                (survey, colors) -> Maps.relief(
                        survey,
                        column -> Optional.ofNullable(column.block())
                                .map(block -> colors.of(block, column.biome()))
                                .orElse(Maps.VOID)),
                column -> Optional.ofNullable(column.block()).map(Words::name).orElse("void"));
    }

    static Layer biomes(Scene before, Scene after, Inks inks) {
        Scene.Painter painter = survey -> Maps.biomes(survey, inks.biomes());
        Map<Id, Long> counts = LegendEntry.count(
                both(before, after).map(column -> column.cover().biome()));
        return new Layer(
                "Biomes",
                before.draw(painter),
                after.draw(painter),
                ColorKey.of(LegendEntry.of(counts, inks.biomes()::of)));
    }

    /** Land by its height and fluid by its depth, so that each version has its own shore. */
    static Layer heights(Scene before, Scene after) {
        IntSummaryStatistics land = both(before, after)
                .filter(column -> column.cover().hasGround() && !column.cover().hasFluid())
                .mapToInt(SurfaceColumn::ground)
                .summaryStatistics();
        List<SurfaceColumn> wet =
                both(before, after).filter(column -> column.cover().hasFluid()).toList();
        Ramp heights = land.getCount() == 0 ? Ramp.ofLand(0, 0) : Ramp.ofLand(land.getMin(), land.getMax());
        Ramp depths = Ramp.ofDepths(wet.stream()
                .mapToInt(column -> column.top() - column.ground())
                .max()
                .orElse(1));
        List<ColorKey.Scale> scales = new ArrayList<>();
        if (land.getCount() > 0) {
            scales.add(ColorKey.Scale.of("y of dry land", heights));
        }
        if (!wet.isEmpty()) {
            List<String> fluids = wet.stream()
                    .map(column -> column.cover().fluid())
                    .distinct()
                    .map(Words::name)
                    .toList();
            scales.add(ColorKey.Scale.of("depth of " + Words.list(fluids, 2), depths));
        }
        boolean hasVoid = both(before, after)
                .anyMatch(
                        column -> !column.cover().hasGround() && !column.cover().hasFluid());
        Scene.Painter painter = survey -> Maps.relief(
                survey,
                column -> column.fluid() != null
                        ? depths.color(column.depth())
                        : column.isVoid() ? Maps.VOID : heights.color(column.ground() + 1));
        return new Layer(
                "Heights",
                before.draw(painter),
                after.draw(painter),
                new ColorKey(scales, hasVoid ? List.of(ColorKey.Swatch.of("void", List.of(Maps.VOID))) : List.of()));
    }

    private static Layer keyed(
            String name,
            Scene before,
            Scene after,
            Inks inks,
            BiFunction<Survey, BlockColors, BufferedImage> painter,
            Function<Column, String> names) {
        Legend legend = new Legend();
        String old = before.draw(survey -> legend.add(survey, painter.apply(survey, inks.before()), names));
        String now = after.draw(survey -> legend.add(survey, painter.apply(survey, inks.after()), names));
        return new Layer(name, old, now, ColorKey.of(legend.entries()));
    }

    private static Stream<SurfaceColumn> both(Scene before, Scene after) {
        return Stream.concat(before.columns().stream(), after.columns().stream());
    }
}
