package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.Heights;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A square of 16 by 16 columns, x fastest. */
public record Relief(List<SurfaceColumn> columns) {
    public static final int SIDE = 16;
    public static final int AREA = SIDE * SIDE;

    /**
     * The air and fluid between two solid blocks of a column.
     *
     * @param fluidTop the first y above its fluid; no higher than {@code floor} if it is dry
     */
    record Opening(int floor, int fluidTop, int ceiling) {
        int height() {
            return ceiling - floor;
        }
    }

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
            columns.add(shared.computeIfAbsent(
                    column(chunk, i & 15, i >> 4, surface(openings(chunk, i & 15, i >> 4), isRoofed)),
                    column -> column));
        }
        return new Relief(columns);
    }

    /** From the bottom up. The last one reaches the top of the level, and may have no height. */
    static List<Opening> openings(Chunk chunk, int x, int z) {
        Palette palette = chunk.palette();
        List<Opening> openings = new ArrayList<>();
        int end = chunk.minY() + chunk.height();
        int floor = chunk.minY();
        int fluidTop = floor;
        for (int y = floor; y < end; ) {
            int state = chunk.get(x, y, z);
            int next = chunk.runEnd(x, y, z);
            if (palette.isSolid(state)) {
                if (y > floor) {
                    openings.add(new Opening(floor, fluidTop, y));
                }
                floor = next;
            } else if (palette.holdsFluid(state)) {
                fluidTop = next;
            }
            y = next;
        }
        openings.add(new Opening(floor, fluidTop, end));
        return openings;
    }

    private static Opening surface(List<Opening> openings, boolean isRoofed) {
        Opening sky = openings.get(openings.size() - 1);
        return isRoofed
                ? openings.stream()
                        .limit(openings.size() - 1L)
                        .max(Comparator.comparingInt(Opening::height))
                        .orElse(sky)
                : sky;
    }

    static SurfaceColumn column(Chunk chunk, int x, int z, Opening opening) {
        int ground = opening.floor();
        int fluidTop = opening.fluidTop();
        boolean isWet = fluidTop > ground;
        return new SurfaceColumn(
                ground,
                new Cover(
                        chunk.storedBiome(x, isWet ? fluidTop : ground, z),
                        ground > chunk.minY() ? chunk.state(x, ground - 1, z).block() : Cover.AIR,
                        isWet ? chunk.state(x, fluidTop - 1, z).block() : Cover.AIR,
                        isWet ? fluidTop : 0));
    }

    /** Whether a column touches another square. */
    public static boolean isOnBorder(int column) {
        return (column & 15) % 15 == 0 || (column >> 4) % 15 == 0;
    }
}
