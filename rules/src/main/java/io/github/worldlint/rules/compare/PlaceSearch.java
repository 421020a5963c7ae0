package io.github.worldlint.rules.compare;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Looks around the worst sampled chunks for worse ones. It climbs in ever shorter steps, and generates at most 160 chunks. */
final class PlaceSearch {
    private static final int STARTS = 4;

    /** In chunks, for each round. */
    private static final List<Integer> STEPS = List.of(8, 4, 2, 1, 1);

    private PlaceSearch() {}

    /** @return the chunks that it generated, which depend on nothing but the two versions and the samples */
    static List<ChunkDiff> around(
            TerrainDiff sampled, Function<ChunkSpot, ChunkDiff> compare, Workers workers, String task) {
        List<ChunkDiff> known = new ArrayList<>(sampled.chunks());
        Set<ChunkSpot> seen =
                known.stream().map(chunk -> beside(chunk.spot(), 0, 0)).collect(Collectors.toCollection(HashSet::new));
        Measure measure = sampled.measure();
        for (int step : STEPS) {
            List<ChunkSpot> next = new ArrayList<>();
            for (WorstPlace start : WorstPlace.among(known.stream(), measure, STARTS)) {
                for (int i = 0; i < 9; i++) {
                    ChunkSpot spot = beside(start.chunk().spot(), (i % 3 - 1) * step, (i / 3 - 1) * step);
                    if (Math.max(Math.abs(spot.x()), Math.abs(spot.z())) < Place.WORLD_BORDER / 16 && seen.add(spot)) {
                        next.add(spot);
                    }
                }
            }
            workers.inOrder(task, next.size(), i -> compare.apply(next.get(i)), known::add);
        }
        return known.subList(sampled.chunks().size(), known.size());
    }

    private static ChunkSpot beside(ChunkSpot spot, int east, int south) {
        return new ChunkSpot(spot.seed(), spot.x() + east, spot.z() + south, ChunkSpot.Purpose.SEARCHED);
    }
}
