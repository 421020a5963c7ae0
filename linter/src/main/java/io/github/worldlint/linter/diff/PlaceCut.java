package io.github.worldlint.linter.diff;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.Cut;
import io.github.worldlint.rules.compare.Measure;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.WorstPlace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The plane through a place that shows what its text names.
 *
 * @param seam how to set old and new chunks side by side, if the place is a cliff at a chunk's border
 */
record PlaceCut(Cut cut, Optional<Seam> seam) {
    private static final int LEAST_HEIGHT = 40;
    private static final int MARGIN = 14;
    private static final int MOST_WIDTH = 256;

    /**
     * @param east 1, -1 or 0 blocks from the place to the neighbouring chunk, like {@code south}
     * @param isChunkOld whether the place's chunk is the old one and its neighbours are new, or the other way round
     */
    record Seam(int east, int south, boolean isChunkOld) {}

    static PlaceCut of(WorstPlace place, Optional<World> before, World after) {
        BlockPos at = place.at();
        Optional<Seam> seam = seams(place, before.isPresent()).stream()
                .max(Comparator.comparingLong(
                        each -> visibleHeight(place, each, each.isChunkOld() ? after : before.orElseThrow())));
        boolean isAlongX =
                seam.map(each -> each.east() != 0).orElseGet(() -> movement(place, 1, 0) >= movement(place, 0, 1));
        // A baseline cannot tell how deep a change lies, so all the ground is shown.
        int low = place.measure() == Measure.BLOCKS && before.isEmpty()
                ? after.heights().levelMin()
                : Math.min(place.from(), place.to());
        int span = Math.max(place.from(), place.to()) - low;
        int height = Math.max(LEAST_HEIGHT, span + 2 * MARGIN);
        int width = Math.min(height * 3 / 2, MOST_WIDTH);
        // More of the spare room goes to the ground, which says more than the sky.
        int minY = low - (height - span) * 3 / 5;
        Area line = isAlongX
                ? new Area(at.x() - width / 2, at.z(), width, 1, 1)
                : new Area(at.x(), at.z() - width / 2, 1, width, 1);
        return new PlaceCut(new Cut(line, minY, minY + height - 1), seam);
    }

    /** The pixel of the place's column. */
    int mark() {
        return cut.width() / 2;
    }

    /** The first pixel of the place's chunk. */
    int chunkStart() {
        return mark() - ((cut.runsAlongX() ? cut.x(mark()) : cut.z(mark())) & 15);
    }

    /** A baseline has no old neighbours. */
    private static List<Seam> seams(WorstPlace place, boolean hasOldWorld) {
        List<Seam> seams = new ArrayList<>();
        int east = outward(place.at().x());
        int south = outward(place.at().z());
        for (boolean isChunkOld : hasOldWorld ? List.of(true, false) : List.of(true)) {
            seams.add(new Seam(east, 0, isChunkOld));
            seams.add(new Seam(0, south, isChunkOld));
        }
        seams.removeIf(seam -> place.from() == place.to() || (seam.east() == 0 && seam.south() == 0));
        return seams;
    }

    private static int outward(int coordinate) {
        return (coordinate & 15) == 0 ? -1 : (coordinate & 15) == 15 ? 1 : 0;
    }

    /** How much of the named height is a wall at the seam. The land's own slope can hide it from one side. */
    private static long visibleHeight(WorstPlace place, Seam seam, World neighbours) {
        int x = place.at().x() + seam.east();
        int z = place.at().z() + seam.south();
        Chunk chunk = neighbours.generate(x >> 4, z >> 4);
        boolean isNeighbourHigher = seam.isChunkOld() == (place.to() > place.from());
        return IntStream.range(Math.min(place.from(), place.to()), Math.max(place.from(), place.to()))
                .map(y -> y < chunk.minY() || y >= chunk.minY() + chunk.height() ? Palette.AIR : chunk.get(x, y, z))
                .filter(state -> isNeighbourHigher
                        == (place.isOfFluid()
                                ? !chunk.palette().isAir(state)
                                : chunk.palette().isSolid(state)))
                .count();
    }

    /** How far the columns of the chunk moved, summed along a line through the place. */
    private static int movement(WorstPlace place, int east, int south) {
        return IntStream.range(0, Relief.SIDE)
                .map(i -> ((place.at().z() + i * south) & 15) * Relief.SIDE
                        + ((place.at().x() + i * east) & 15))
                .map(column -> place.chunk().ground().at(column).cliff())
                .sum();
    }
}
