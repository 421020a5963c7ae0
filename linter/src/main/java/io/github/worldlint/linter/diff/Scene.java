package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.html.Axes;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.linter.picture.Plot;
import io.github.worldlint.linter.picture.Survey;
import io.github.worldlint.rules.compare.ChunkDiff;
import io.github.worldlint.rules.compare.Cover;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.rules.compare.TerrainMap;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One version of some terrain from above: a map, or a sheet of chunks side by side. */
final class Scene {
    /** Lets the tiles of a sheet be told apart. */
    private static final int GAP = 1;

    /** Draws one tile. */
    interface Painter {
        BufferedImage paint(Survey survey);
    }

    private final List<Survey> tiles;
    private final List<SurfaceColumn> columns;

    /** @param columns tile by tile, each with x fastest */
    private Scene(List<Area> areas, List<SurfaceColumn> columns) {
        Map<SurfaceColumn, Column> shared = new HashMap<>();
        int each = columns.size() / areas.size();
        this.columns = columns;
        this.tiles = IntStream.range(0, areas.size())
                .mapToObj(i -> new Survey(
                        areas.get(i),
                        0,
                        columns.subList(i * each, (i + 1) * each).stream()
                                .map(column -> shared.computeIfAbsent(column, Scene::seen))
                                .toList()))
                .toList();
    }

    static Scene of(TerrainMap map) {
        TerrainMap.Frame frame = map.frame();
        int size = frame.size();
        return new Scene(
                List.of(new Area(frame.chunkX() * 16, frame.chunkZ() * 16, size, size, frame.step())),
                IntStream.range(0, size * size)
                        .mapToObj(i -> map.at(i % size, i / size))
                        .toList());
    }

    static Scene of(List<ChunkDiff> chunks, Function<ChunkDiff, Relief> version) {
        return new Scene(
                chunks.stream()
                        .map(chunk ->
                                new Area(chunk.spot().x() * 16, chunk.spot().z() * 16, Relief.SIDE, Relief.SIDE, 1))
                        .toList(),
                chunks.stream()
                        .flatMap(chunk -> version.apply(chunk).columns().stream())
                        .toList());
    }

    /** Tile by tile, each with x fastest. */
    List<SurfaceColumn> columns() {
        return columns;
    }

    /** How many tiles there are in a row. */
    int across() {
        return (int) Math.ceil(Math.sqrt(tiles.size()));
    }

    int down() {
        return (tiles.size() - 1) / across() + 1;
    }

    /** Coordinates, or for a sheet the numbers of its rows and columns. */
    Axes axes() {
        return tiles.size() == 1
                ? Axes.of(tiles.get(0).area())
                : Axes.of(new Plot.Axis("column", 1, 1), across(), new Plot.Axis("row", 1, 1), down());
    }

    /** As a data URI. */
    String draw(Painter painter) {
        return drawTiles((tile, survey) -> painter.paint(survey));
    }

    /** For a painter that needs the number of each tile. */
    String drawTiles(BiFunction<Integer, Survey, BufferedImage> painter) {
        List<BufferedImage> images = IntStream.range(0, tiles.size())
                .mapToObj(i -> painter.apply(i, tiles.get(i)))
                .toList();
        int across = across();
        int pitch = images.get(0).getWidth() + GAP;

        return Images.dataUri(Images.draw(across * pitch - GAP, down() * pitch - GAP, (x, z) -> {
            int tile = z / pitch * across + x / pitch;
            return tile < images.size() && Math.max(x % pitch, z % pitch) < pitch - GAP
                    ? images.get(tile).getRGB(x % pitch, z % pitch)
                    : Maps.VOID;
        }));
    }

    private static Column seen(SurfaceColumn column) {
        Cover cover = column.cover();
        return new Column(
                column.ground() - 1,
                cover.hasGround() ? cover.block() : null,
                cover.hasFluid() ? cover.fluid() : null,
                column.top() - column.ground(),
                cover.biome(),
                false);
    }
}
