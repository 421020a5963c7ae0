package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.schema.Id;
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
            // One block is no hollow: a feature hides lava in the rock.
            int tallest = 2;
            int floor = chunk.minY();
            for (int y = chunk.minY(); y < roof; ) {
                boolean isSolid = isGround(chunk, x, y, z);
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
            return y >= chunk.minY() && isGround(chunk, x, y, z)
                    ? new Column(y, chunk.state(x, y, z).block(), null, 0, chunk.biome(x, y, z), true)
                    : lookDown(chunk, x, y, z);
        }
    }

    private static boolean isGround(Chunk chunk, int x, int y, int z) {
        int state = chunk.get(x, y, z);
        return chunk.palette().isSolid(state) && !chunk.palette().isThin(state);
    }

    private static Column lookDown(Chunk chunk, int x, int eye, int z) {
        Palette palette = chunk.palette();
        int top = eye;
        while (top >= chunk.minY() && palette.isAir(chunk.get(x, top, z))) {
            top--;
        }
        Column.Thin thin = null;
        Id fluid = null;
        int surface = top;
        int ground = top;
        for (; ground >= chunk.minY() && !isGround(chunk, x, ground, z); ground--) {
            int state = chunk.get(x, ground, z);
            boolean isPlain = palette.isAir(state) || palette.isWater(state) || palette.isLava(state);
            if (thin == null && !isPlain) {
                thin = new Column.Thin(
                        palette.state(state).block(),
                        fluid != null || (palette.isThin(state) && palette.holdsFluid(state)));
            }
            if (fluid == null && palette.holdsFluid(state)) {
                fluid = palette.isLava(state) ? BlockColors.LAVA : BlockColors.WATER;
                surface = ground;
            }
        }
        return new Column(
                ground,
                ground < chunk.minY() ? null : chunk.state(x, ground, z).block(),
                fluid,
                fluid == null ? 0 : surface - ground,
                chunk.biome(x, Math.max(top, chunk.minY()), z),
                false,
                thin,
                ground);
    }
}
