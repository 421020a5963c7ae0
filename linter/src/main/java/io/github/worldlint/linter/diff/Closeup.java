package io.github.worldlint.linter.diff;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.linter.html.Axes;
import io.github.worldlint.linter.html.ColorKey;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.Legend;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.linter.picture.Survey;
import io.github.worldlint.linter.picture.Viewpoint;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.Sighting;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Heightmap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The decorated chunks around a place in both versions, from above. */
record Closeup(String caption, List<Panel> panels, Axes axes, ColorKey key) {
    private static final int RINGS = 1;

    record Panel(String title, String image) {}

    /** A feature that cannot be placed is named elsewhere on the page. */
    private static final DecorationListener LENIENT = new DecorationListener() {
        @Override
        public void failed(ListedFeature feature, WorldlintException failure) {}
    };

    /** Empty without the old version, or if the two look the same there. */
    static Optional<Closeup> of(Sighting place, DimensionDiff.Sources sources, DimensionView.Studio studio) {
        if (sources.before().isEmpty() || !studio.withMaps()) {
            return Optional.empty();
        }
        BlockPos at = place.at();
        try {
            World now = sources.after().orElseThrow().world(place.seed());
            boolean isOnTop =
                    at.y() >= now.generate(at.x() >> 4, at.z() >> 4).heightmap(Heightmap.OCEAN_FLOOR, at.x(), at.z());
            Viewpoint view = isOnTop ? new Viewpoint.Sky() : new Viewpoint.Level(at.y() - 1);
            Survey before = survey(sources.before().get().world(place.seed()), at, view, studio);
            Survey after = survey(now, at, view, studio);
            if (before.columns().toList().equals(after.columns().toList())) {
                return Optional.empty();
            }
            Legend legend = new Legend();
            return Optional.of(new Closeup(
                    (isOnTop ? "From above" : "Cut open at y " + (at.y() - 1)) + ", north up.",
                    List.of(
                            new Panel("Before", draw(before, studio.before(), legend)),
                            new Panel("After", draw(after, studio.after(), legend))),
                    Axes.of(after.area()),
                    ColorKey.of(legend.entries())));
        } catch (WorldlintException besideTheSamples) {
            return Optional.empty();
        }
    }

    private static String draw(Survey survey, BlockColors colors, Legend legend) {
        return Images.dataUri(legend.add(survey, Maps.terrain(survey, colors), Column::topName));
    }

    private static Survey survey(World world, BlockPos at, Viewpoint view, DimensionView.Studio studio) {
        ChunkArea chunks = ChunkArea.of(at.x() >> 4, at.z() >> 4).grown(RINGS);
        List<Chunk> made = new ArrayList<>();
        world.decorator().generate(chunks, studio.workers().threads(), LENIENT, made::add);
        int side = 16 * chunks.width();
        List<Column> columns = IntStream.range(0, side * side)
                .mapToObj(
                        i -> view.column(made.get(i / side / 16 * chunks.width() + i % side / 16), i % side, i / side))
                // A cut face keeps its block's colour, since the ores in it are what is looked at.
                .map(column -> new Column(
                        column.ground(), column.block(), column.fluid(), column.depth(), column.biome(), false))
                .toList();
        return new Survey(
                new Area(16 * chunks.x(), 16 * chunks.z(), side, side, 1),
                world.heights().seaLevel(),
                columns);
    }
}
