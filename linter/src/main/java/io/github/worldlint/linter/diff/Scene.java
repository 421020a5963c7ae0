package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.linter.picture.Survey;
import io.github.worldlint.rules.compare.ChunkRecord;
import io.github.worldlint.rules.compare.Cover;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.rules.compare.TerrainMap;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One version of some terrain from above: a map, or a sheet of sample chunks side by side. */
final class Scene {
    /** Lets the tiles of a sheet be told apart. */
    private static final int GAP = 1;

    /** Draws one tile, whose number tells its counterpart in the other version. */
    interface Painter {
        BufferedImage paint(int tile, Survey survey);
    }

    private final List<Survey> tiles;

    private Scene(List<Survey> tiles) {
        this.tiles = tiles;
    }

    static Scene of(TerrainMap map) {
        int size = map.frame().size();
        return new Scene(List.of(survey(
                size, map.frame().step(), IntStream.range(0, size * size).mapToObj(i -> map.at(i % size, i / size)))));
    }

    static Scene of(Stream<ChunkRecord> chunks) {
        return new Scene(chunks.map(chunk -> survey(Relief.SIDE, 1, chunk.relief().columns().stream()))
                .toList());
    }

    Survey tile(int index) {
        return tiles.get(index);
    }

    Stream<Column> columns() {
        return tiles.stream().flatMap(Survey::columns);
    }

    /** As a data URI. */
    String draw(Painter painter) {
        List<BufferedImage> images = IntStream.range(0, tiles.size())
                .mapToObj(i -> painter.paint(i, tiles.get(i)))
                .toList();
        int across = (int) Math.ceil(Math.sqrt(images.size()));
        int pitch = images.get(0).getWidth() + GAP;
        int side = across * pitch - GAP;
        return Images.dataUri(Images.draw(side, side, (x, z) -> {
            int tile = z / pitch * across + x / pitch;
            return tile < images.size() && Math.max(x % pitch, z % pitch) < pitch - GAP
                    ? images.get(tile).getRGB(x % pitch, z % pitch)
                    : Maps.VOID;
        }));
    }

    private static Survey survey(int size, int step, Stream<SurfaceColumn> columns) {
        Map<SurfaceColumn, Column> shared = new HashMap<>();
        return new Survey(
                new Area(0, 0, size, size, step),
                0,
                columns.map(column -> shared.computeIfAbsent(column, Scene::seen))
                        .toList());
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
