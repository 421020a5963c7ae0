package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.schema.Id;
import java.util.Optional;

/**
 * One start of a structure.
 *
 * @param y of the point where its biome was tested
 * @param layout present for the few that were assembled
 */
public record SampledStart(Id structure, long seed, ChunkPos chunk, int y, Optional<Layout> layout) {
    /** @param digest of the pieces' boxes, from the start's own corner and height */
    public record Layout(int pieces, String digest) {}

    /** Equal for the starts of one structure in one chunk of one world. */
    record Site(Id structure, long seed, ChunkPos chunk) {}

    Site site() {
        return new Site(structure, seed, chunk);
    }

    public Sighting place() {
        return new Sighting(seed, chunk.corner(y + 1).offset(8, 0, 8));
    }
}
