package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.schema.Id;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A rectangle of chunks, decorated with the game's seeds. A chunk's blocks depend on the rectangle that it is made in.
 *
 * @param digests of each chunk's blocks, row by row; none before it is generated
 */
public record DecoratedArea(long seed, ChunkArea area, List<String> digests) {
    public DecoratedArea {
        digests = List.copyOf(digests);
    }

    /** One around the origin under each seed, and the pinned places. */
    static List<DecoratedArea> choose(Sampling sampling, Id dimension) {
        Set<DecoratedArea> areas = new LinkedHashSet<>();
        int rings = sampling.chunks() < Sampling.DEFAULT_CHUNKS ? 0 : 1;
        sampling.seeds()
                .forEach(seed ->
                        areas.add(new DecoratedArea(seed, ChunkArea.of(0, 0).grown(rings), List.of())));
        for (Place place : sampling.places()) {
            if (place.isIn(dimension)) {
                ChunkArea area = ChunkArea.of(place.x() >> 4, place.z() >> 4).grown(place.radius());
                place.seeds(sampling).forEach(seed -> areas.add(new DecoratedArea(seed, area, List.of())));
            }
        }
        return List.copyOf(areas);
    }

    DecoratedArea generate(World world, int threads, DecorationListener listener) {
        List<String> made = new ArrayList<>();
        StateHashes states = new StateHashes();
        world.decorator().generate(area, threads, listener, chunk -> {
            Hash digest = new Hash();
            Runs.forEach(chunk, (column, from, to, state) -> {
                if (state != Palette.AIR) {
                    digest.add(column).add(from).add(to).add(states.of(state, chunk.palette()::state));
                }
            });
            made.add(digest.toString());
        });
        return new DecoratedArea(seed, area, made);
    }

    long chunksChangedSince(DecoratedArea before) {
        return IntStream.range(0, digests.size())
                .filter(i -> !digests.get(i).equals(before.digests.get(i)))
                .count();
    }
}
