package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.ColumnSketch;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.schema.Id;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The columns of an area. Equal columns are stored once, and no chunk is kept. */
public final class Survey {
    private static final Id STONE = Id.minecraft("stone");

    /** The search for an estimated column's ground starts this far above its neighbour's. */
    private static final int HEADROOM = 40;

    private final Area area;
    private final int seaLevel;
    private final boolean isSunlit;
    private final Column[] columns;

    /** @param columns row by row from the north-west */
    public Survey(Area area, int seaLevel, List<Column> columns) {
        this(area, seaLevel, true, columns.toArray(Column[]::new));
    }

    private Survey(Area area, int seaLevel, boolean isSunlit, Column[] columns) {
        this.isSunlit = isSunlit;
        this.area = area;
        this.seaLevel = seaLevel;
        this.columns = columns;
    }

    /** Generates every chunk that holds a pixel. */
    public static Survey of(ChunkSupply chunks, Area area, Viewpoint view, Job job) {
        Column[] columns = new Column[area.width() * area.height()];
        Map<Column, Column> distinct = new HashMap<>();
        chunks.read(area, job, (chunk, tile) -> columnsOf(chunks, chunk, tile, view), (tile, seen) -> {
            for (int i = 0; i < seen.size(); i++) {
                columns[area.indexOf(tile.x(i % tile.width()), tile.z(i / tile.width()))] =
                        distinct.computeIfAbsent(seen.get(i), Function.identity());
            }
        });
        return new Survey(area, chunks.world().heights().seaLevel(), view instanceof Viewpoint.Sky, columns);
    }

    /** Estimates each column from a few samples of the density, with no chunk. Its block is always stone. */
    public static Survey estimated(World world, Area area, Viewpoint view, Job job) {
        List<Column> columns = new ArrayList<>();
        job.run(
                area.height(),
                row -> estimatedRow(world, area, row, view instanceof Viewpoint.UnderRoof),
                columns::addAll);
        // The slopes of a wide map would be too slight to see.
        Area steeper = new Area(
                area.minX(), area.minZ(), area.width(), area.height(), (int) Math.ceil(Math.pow(area.scale(), 0.72)));
        return new Survey(steeper, world.heights().seaLevel(), false, columns.toArray(Column[]::new));
    }

    private static List<Column> estimatedRow(World world, Area area, int row, boolean hasRoof) {
        Heights heights = world.heights();
        Id fluid = world.settings()
                .map(settings -> settings.defaultFluid().block())
                .filter(block -> !block.path().endsWith("air"))
                .orElse(null);
        List<Column> columns = new ArrayList<>();
        int from = heights.fillEnd();
        for (int i = 0; i < area.width(); i++) {
            ColumnSketch sketch = world.sketch(area.x(i), area.z(row));
            int ground = sketch.ground(from, hasRoof);
            boolean isVoid = ground == heights.levelMin();
            int depth = fluid == null ? 0 : Math.max(0, heights.seaLevel() - ground);
            columns.add(new Column(
                    ground - 1,
                    isVoid ? null : STONE,
                    depth > 0 ? fluid : null,
                    depth,
                    sketch.biome(ground + depth),
                    hasRoof && ground == heights.fillEnd()));
            from = isVoid ? heights.fillEnd() : ground + depth + HEADROOM;
        }
        return columns;
    }

    private static List<Column> columnsOf(ChunkSupply chunks, Chunk chunk, Area tile, Viewpoint view) {
        return IntStream.range(0, tile.width() * tile.height())
                .mapToObj(i -> {
                    int x = tile.x(i % tile.width());
                    int z = tile.z(i / tile.width());
                    Column column = view.column(chunk, x, z);
                    return column.isBuried() ? column : column.withLand(chunks.land(chunk, x, column.ground(), z));
                })
                .toList();
    }

    public Area area() {
        return area;
    }

    public int seaLevel() {
        return seaLevel;
    }

    /** False under a roof and under ground, where nothing casts a shadow. */
    boolean isSunlit() {
        return isSunlit;
    }

    /** The column of a pixel; beyond the edge, that of the nearest. */
    public Column at(int across, int down) {
        return columns[
                Math.max(0, Math.min(area.height() - 1, down)) * area.width()
                        + Math.max(0, Math.min(area.width() - 1, across))];
    }

    public Stream<Column> columns() {
        return Stream.of(columns);
    }

    /** How many columns each biome has. */
    public Map<Id, Long> biomes() {
        return LegendEntry.count(columns().map(Column::biome));
    }

    /** Over the columns that have a floor. */
    public IntSummaryStatistics groundHeights() {
        return columns()
                .filter(column -> !column.isVoid() && !column.isBuried())
                .mapToInt(Column::ground)
                .summaryStatistics();
    }
}
