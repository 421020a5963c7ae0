package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.schema.model.Heightmap;

/** From where a map looks down on a column. */
public sealed interface Viewpoint {
    Column column(Chunk chunk, int x, int z);

    /** Follows the name of a picture, as in "terrain below y=20". */
    default String phrase() {
        return this instanceof Level level
                ? " below y=" + level.y()
                : this instanceof UnderRoof ? " under the roof" : "";
    }

    /** From under the roof if the dimension has one, otherwise from the sky. It takes a few chunks to tell. */
    static Viewpoint of(World world) {
        Heights heights = world.heights();
        int roofed = 0;
        for (int i = 0; i < 4; i++) {
            Chunk chunk = world.generate(97 * i - 150, 61 * (i * i % 5) - 90);
            for (int column = 0; column < 256; column++) {
                roofed += chunk.heightmap(Heightmap.OCEAN_FLOOR, column, column >> 4) > heights.fillEnd() - 8 ? 1 : 0;
            }
        }
        return roofed > 0.9 * 4 * 256 ? new UnderRoof() : new Sky();
    }

    record Sky() implements Viewpoint {
        @Override
        public Column column(Chunk chunk, int x, int z) {
            return lookDown(chunk, x, chunk.heightmap(Heightmap.WORLD_SURFACE, x, z) - 1, z);
        }
    }

    /** From the top of the column's tallest hollow, which leaves out pockets in the roof. */
    record UnderRoof() implements Viewpoint {
        @Override
        public Column column(Chunk chunk, int x, int z) {
            int roof = chunk.heightmap(Heightmap.WORLD_SURFACE, x, z);
            int eye = roof - 1;
            int tallest = 0;
            int floor = chunk.minY();
            for (int y = chunk.minY(); y < roof; ) {
                boolean isSolid = chunk.palette().isSolid(chunk.get(x, y, z));
                y = chunk.runEnd(x, y, z);
                if (isSolid) {
                    floor = y;
                } else if (y - floor >= tallest) {
                    tallest = y - floor;
                    eye = y - 1;
                }
            }
            return new Level(eye).column(chunk, x, z);
        }
    }

    /** As if everything above a height were taken away. */
    record Level(int y) implements Viewpoint {
        @Override
        public Column column(Chunk chunk, int x, int z) {
            return y >= chunk.minY() && chunk.palette().isSolid(chunk.get(x, y, z))
                    ? new Column(y, chunk.state(x, y, z).block(), null, 0, chunk.biome(x, y, z), true)
                    : lookDown(chunk, x, y, z);
        }
    }

    private static Column lookDown(Chunk chunk, int x, int eye, int z) {
        Palette palette = chunk.palette();
        int top = eye;
        while (top >= chunk.minY() && palette.isAir(chunk.get(x, top, z))) {
            top--;
        }
        int ground = top;
        while (ground >= chunk.minY() && !palette.isSolid(chunk.get(x, ground, z))) {
            ground--;
        }
        return new Column(
                ground,
                ground < chunk.minY() ? null : chunk.state(x, ground, z).block(),
                top == ground ? null : chunk.state(x, top, z).block(),
                top - ground,
                chunk.biome(x, Math.max(top, chunk.minY()), z),
                false);
    }
}
