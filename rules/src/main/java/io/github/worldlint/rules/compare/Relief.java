package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.Heights;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A square of 16 by 16 columns, x fastest. */
public record Relief(List<SurfaceColumn> columns) {
    public static final int SIDE = 16;
    public static final int AREA = SIDE * SIDE;

    public Relief {
        columns = List.copyOf(columns);
        if (columns.size() != AREA) {
            throw new IllegalArgumentException(columns.size() + " columns");
        }
    }

    public SurfaceColumn at(int x, int z) {
        return columns.get((z & 15) * SIDE + (x & 15));
    }

    /**
     * The ground is the highest solid block. Where the whole chunk is solid at the top of the fill, as in the Nether, it
     * is the floor of each column's tallest opening.
     */
    static Relief of(Chunk chunk, Heights heights) {
        int roof = heights.fillEnd() - 1;
        boolean isRoofed = heights.fillHeight() > 0
                && IntStream.range(0, AREA).allMatch(i -> chunk.palette().isSolid(chunk.get(i, roof, i >> 4)));
        Map<SurfaceColumn, SurfaceColumn> shared = new HashMap<>();
        List<SurfaceColumn> columns = new ArrayList<>(AREA);
        for (int i = 0; i < AREA; i++) {
            columns.add(shared.computeIfAbsent(column(chunk, i & 15, i >> 4, isRoofed), column -> column));
        }
        return new Relief(columns);
    }

    private static SurfaceColumn column(Chunk chunk, int x, int z, boolean isRoofed) {
        Palette palette = chunk.palette();
        int end = chunk.minY() + chunk.height();
        int floor = chunk.minY();
        int fluidTop = floor;
        int tallest = 0;
        int tallestFloor = floor;
        int tallestFluidTop = floor;
        for (int y = floor; y < end; ) {
            int state = chunk.get(x, y, z);
            int next = chunk.runEnd(x, y, z);
            if (palette.isSolid(state)) {
                if (y - floor > tallest) {
                    tallest = y - floor;
                    tallestFloor = floor;
                    tallestFluidTop = fluidTop;
                }
                floor = next;
            } else if (palette.holdsFluid(state)) {
                fluidTop = next;
            }
            y = next;
        }
        return isRoofed && tallest > 0
                ? column(chunk, x, z, tallestFloor, tallestFluidTop)
                : column(chunk, x, z, floor, fluidTop);
    }

    private static SurfaceColumn column(Chunk chunk, int x, int z, int ground, int fluidTop) {
        boolean isWet = fluidTop > ground;
        return new SurfaceColumn(
                ground,
                new Cover(
                        chunk.storedBiome(x, isWet ? fluidTop : ground, z),
                        ground > chunk.minY() ? chunk.state(x, ground - 1, z).block() : Cover.AIR,
                        isWet ? chunk.state(x, fluidTop - 1, z).block() : Cover.AIR,
                        isWet ? fluidTop : 0));
    }
}
