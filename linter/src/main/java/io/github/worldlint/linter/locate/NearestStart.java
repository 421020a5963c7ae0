package io.github.worldlint.linter.locate;

import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.linter.picture.Area;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * The start nearest to a block, from a search of ever larger squares.
 *
 * @param distance in blocks, to the middle of its chunk
 * @param reach how many blocks from the middle to a side the searched square has
 * @param count the starts in that square
 */
public record NearestStart(Optional<StructureStart> start, long distance, int reach, int count) {
    /** In tests of one chunk, each a few milliseconds. The search gives up here if it has found nothing. */
    private static final int MOST_WORK = 10_000;
    /** After the first start it goes on to so much work or so many starts, for the mean distance. */
    private static final int ENOUGH_WORK = 1_000;

    private static final int ENOUGH_STARTS = 64;
    private static final int EDGE = Area.BORDER / 16;

    public static NearestStart find(StartFinder finder, int x, int z) {
        ChunkArea centre = ChunkArea.of(x >> 4, z >> 4);
        List<StartFinder.Site> sites = new ArrayList<>(finder.sites(centre));
        int rings = 0;
        while (rings < EDGE && goesOn(finder, sites, 16 * rings, x, z)) {
            int next = Math.min(EDGE, rings + Math.max(8, rings / 4));
            frame(centre.grown(rings), next - rings).forEach(side -> sites.addAll(finder.sites(side)));
            rings = next;
        }
        Optional<StartFinder.Site> nearest =
                sites.stream().min(Comparator.comparingDouble(site -> site.distance(x, z)));
        return new NearestStart(
                finder.assemble(nearest.stream().toList()).stream().findFirst(),
                Math.round(nearest.map(site -> site.distance(x, z)).orElse(0.0)),
                16 * rings,
                sites.size());
    }

    private static boolean goesOn(StartFinder finder, List<StartFinder.Site> sites, int reach, int x, int z) {
        if (sites.isEmpty()) {
            return finder.work() < MOST_WORK;
        }
        // One in a corner of the square may be farther than one just beyond a side.
        return sites.stream().allMatch(site -> site.distance(x, z) > reach)
                || (sites.size() < ENOUGH_STARTS && finder.work() < ENOUGH_WORK);
    }

    /** The four sides around a square, as far as they lie in the world. */
    private static Stream<ChunkArea> frame(ChunkArea inner, int thickness) {
        ChunkArea outer = inner.grown(thickness);
        return Stream.of(
                        inWorld(outer.x(), outer.z(), outer.width(), thickness),
                        inWorld(outer.x(), inner.z() + inner.depth(), outer.width(), thickness),
                        inWorld(outer.x(), inner.z(), thickness, inner.depth()),
                        inWorld(inner.x() + inner.width(), inner.z(), thickness, inner.depth()))
                .filter(side -> side.width() > 0 && side.depth() > 0);
    }

    private static ChunkArea inWorld(int x, int z, int width, int depth) {
        int west = Math.max(-EDGE, x);
        int north = Math.max(-EDGE, z);
        return new ChunkArea(west, north, Math.min(EDGE, x + width) - west, Math.min(EDGE, z + depth) - north);
    }

    /** Whether the search ran out of world, as it does for a structure with a fixed number of starts. */
    public boolean isExhaustive() {
        return reach >= Area.BORDER;
    }

    /** The side of the square that each start has to itself on average. Empty where too few are known. */
    public OptionalLong meanDistance() {
        return count < 2 || isExhaustive()
                ? OptionalLong.empty()
                : OptionalLong.of(Math.round((2.0 * reach + 16) / Math.sqrt(count)));
    }
}
