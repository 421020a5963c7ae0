package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.Rotation;
import java.util.List;
import java.util.stream.Stream;

/** One try of a structure in a chunk, with the random that all its draws come from. */
record Attempt(Ground ground, Pools pools, ChunkPos chunk, LegacyRandom random) {
    static Attempt of(Ground ground, Pools pools, ChunkPos chunk) {
        LegacyRandom random = new LegacyRandom(0);
        random.reseedForChunk(ground.seed(), chunk.x(), chunk.z());
        return new Attempt(ground, pools, chunk, random);
    }

    /** A block by its place in the chunk. */
    BlockPos at(int dx, int y, int dz) {
        return chunk.corner(y).offset(dx, 0, dz);
    }

    /** The highest block of a column that a heightmap counts. */
    BlockPos top(BlockPos column, Heightmap map) {
        return column.atY(ground.baseHeight(column.x(), column.z(), map) - 1);
    }

    /** The lowest surface under the four corners of a rectangle. */
    int lowest(BlockPos corner, int dx, int dz) {
        return Stream.of(corner, corner.offset(0, 0, dz), corner.offset(dx, 0, 0), corner.offset(dx, 0, dz))
                .mapToInt(column -> top(column, Heightmap.WORLD_SURFACE_WG).y())
                .min()
                .orElseThrow();
    }

    /** The palette index at a height of a base column. Outside it all is air. */
    int blockOf(int[] column, int y) {
        int index = y - ground.heights().fillMin();
        return index >= 0 && index < column.length ? column[index] : Palette.AIR;
    }

    Rotation rotation() {
        return random.pick(Rotation.ALL);
    }

    Direction facing() {
        return random.pick(Direction.SIDES);
    }

    /** A piece of one of vanilla's templates, with no processors. */
    Piece.Fixed piece(String type, String path, Pose pose, boolean writesAir) {
        return piece(type, path, pose, writesAir, List.of(), List.of());
    }

    Piece.Fixed piece(
            String type, String path, Pose pose, boolean writesAir, List<Processor> processors, List<Integer> choices) {
        Id name = Id.minecraft(path);
        return new Piece.Fixed(type, name, pose, pose.box(pools.outline(name).size()), writesAir, processors, choices);
    }
}
