package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Heightmap;
import java.util.List;

/** All that the start of a structure depends on: the seed, the biome source and the terrain before materials and carvers. */
public interface Ground {
    long seed();

    Heights heights();

    Palette palette();

    Generator generator();

    List<Id> possibleBiomes();

    /** The biome of the quart that holds a block, straight from the source: no chunk is made and there is no jitter. */
    Id biomeAt(int x, int y, int z, Ties ties);

    /** The palette indices of one column after the fill alone, from {@link Heights#fillMin} upward. */
    int[] baseColumn(int x, int z);

    /** Where the game starts to look for the spawn, at y = 0. */
    BlockPos spawnOrigin();

    default Id biomeAt(int x, int y, int z) {
        return biomeAt(x, y, z, Ties.HISTORY_FREE);
    }

    /** The first y above the highest block of the base column that a heightmap counts. */
    default int baseHeight(int x, int z, Heightmap heightmap) {
        int[] column = baseColumn(x, z);
        int top = column.length;
        while (top > 0 && !palette().counts(heightmap, column[top - 1])) {
            top--;
        }
        return top == 0 ? heights().levelMin() : heights().fillMin() + top;
    }
}
