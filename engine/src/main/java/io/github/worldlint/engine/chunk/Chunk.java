package io.github.worldlint.engine.chunk;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.support.Digests;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A generated chunk, over the level's whole height. Blocks are indices into its {@link #palette}. Only the low four bits
 * of x and z count, so local and world coordinates both work.
 *
 * <p>Biomes are found when first read, so one thread at a time may use a chunk.
 */
public final class Chunk {
    record Place(int x, int z, int minY, int height) {}

    /** How many blocks had a final density that was NaN or infinite, and one of them. */
    public record NonFinite(int count, BlockPos first) {}

    private final Place place;
    private final Palette palette;
    /** Column after column, each from the bottom and {@link #stored} high. All above that is air. */
    private final char[] blocks;

    private final int stored;

    private final int[] tops;
    private final ChunkBiomes biomes;
    private final List<BlockPos> marks;
    private final @Nullable NonFinite nonFinite;

    Chunk(
            Place place,
            Palette palette,
            char[] blocks,
            int[] tops,
            ChunkBiomes biomes,
            List<BlockPos> marks,
            @Nullable NonFinite nonFinite) {
        this.place = place;
        this.palette = palette;
        this.blocks = blocks;
        this.stored = blocks.length / 256;
        this.tops = tops;

        this.biomes = biomes;
        this.marks = marks;
        this.nonFinite = nonFinite;
    }

    public int x() {
        return place.x();
    }

    public int z() {
        return place.z();
    }

    public int minY() {
        return place.minY();
    }

    public int height() {
        return place.height();
    }

    /** Every state of the dimension, whether or not this chunk holds it. */
    public Palette palette() {
        return palette;
    }

    private int start(int x, int z) {
        return ProtoChunk.column(x, z) * stored;
    }

    /** The number of layers up to the highest block that is not air. */
    public int highest() {
        int highest = 0;
        for (int top : tops) {
            highest = Math.max(highest, top);
        }
        return highest;
    }

    /** The palette index at a y within the level. */
    public int get(int x, int y, int z) {
        int up = y - place.minY();
        if (up < stored && up >= 0) {
            return blocks[start(x, z) + up];
        }
        Objects.checkIndex(up, place.height());
        return Palette.AIR;
    }

    public BlockState state(int x, int y, int z) {
        return palette.state(get(x, y, z));
    }

    /** The first y above this one that holds another state, or the level's end. Walking runs is the fast way to read a chunk. */
    public int runEnd(int x, int y, int z) {
        return place.minY() + runEnd(start(x, z), Objects.checkIndex(y - place.minY(), place.height()));
    }

    /** Counted from the bottom of the column that starts at an index. */
    private int runEnd(int start, int up) {
        if (up >= stored) {
            return place.height();
        }
        int same = Arrays.mismatch(blocks, start + up, start + stored - 1, blocks, start + up + 1, start + stored);
        if (same >= 0) {
            return up + same + 1;
        }
        return blocks[start + up] == Palette.AIR ? place.height() : stored;
    }

    /** One more than the y of the highest block that the heightmap counts, or {@link #minY} if there is none. */
    public int heightmap(Heightmap heightmap, int x, int z) {
        int top = tops[ProtoChunk.column(x, z)];
        while (top > 0 && !palette.counts(heightmap, blocks[start(x, z) + top - 1])) {
            top--;
        }
        return place.minY() + top;
    }

    /** Gives the place of each block below the surface whose state passes a test: its column in the low 8 bits, and its layer above them. */
    public void findAll(IntPredicate test, IntConsumer places) {
        for (int column = 0; column < 256; column++) {
            for (int up = 0; up < tops[column]; up++) {
                if (test.test(blocks[column * stored + up])) {
                    places.accept(up << 8 | column);
                }
            }
        }
    }

    public ChunkBiomes biomes() {
        return biomes;
    }

    /** Copies a column, from the bottom of the level, under other numbers for its states. It gives the height that is not air. */
    int copyColumn(int x, int z, char[] numbers, char[] target, int start) {
        int from = start(x, z);
        int top = tops[ProtoChunk.column(x, z)];
        for (int i = 0; i < top; i++) {
            target[start + i] = numbers[blocks[from + i]];
        }
        return top;
    }

    /** The biome of a block, with the game's jitter. */
    public Id biome(int x, int y, int z) {
        return biomes.ids().get(biomes.blocks().at(place.x() << 4 | (x & 15), y, place.z() << 4 | (z & 15)));
    }

    /** The biome stored for the quart that holds a block. */
    public Id storedBiome(int x, int y, int z) {
        return biomes.ids()
                .get(biomes.quarts().at((place.x() << 4 | (x & 15)) >> 2, y >> 2, (place.z() << 4 | (z & 15)) >> 2));
    }

    /** The positions marked for a fluid update, in order and with repeats. Only the plain generator keeps them. */
    public List<BlockPos> marks() {
        return marks;
    }

    public Optional<NonFinite> nonFinite() {
        return Optional.ofNullable(nonFinite);
    }

    /** A SHA-256 of the blocks alone, in hex. It does not depend on the palette's numbering. */
    public String digest() {
        MessageDigest digest = Digests.sha256();
        byte[] runs = new byte[4 * place.height()];
        // States are numbered in order of first use, and their names follow the runs.
        char[] numbers = new char[palette.size()];
        StringBuilder names = new StringBuilder().append(place.minY());
        char used = 0;
        int[] starts = new int[place.height() + 2];
        for (int column = 0; column < 256; column++) {
            int count = findRuns(column, starts);
            for (int i = 0; i < count; i++) {
                int state = starts[i] < stored ? blocks[column * stored + starts[i]] : Palette.AIR;
                if (numbers[state] == 0) {
                    numbers[state] = ++used;
                    names.append(' ').append(palette.state(state));
                }
                int length = starts[i + 1] - starts[i];
                runs[4 * i] = (byte) (numbers[state] >> 8);
                runs[4 * i + 1] = (byte) numbers[state];
                runs[4 * i + 2] = (byte) (length >> 8);
                runs[4 * i + 3] = (byte) length;
            }
            digest.update(runs, 0, 4 * count);
        }
        return HexFormat.of().formatHex(digest.digest(names.toString().getBytes(StandardCharsets.UTF_8)));
    }

    /** Puts the layers at which a column's runs start into an array, and after them the level's height. It gives their number. */
    private int findRuns(int column, int[] starts) {
        int start = column * stored;
        int count = 1;
        // Runs in the ground are short, so a branch at their ends would mostly be mispredicted.
        for (int up = 1; up < tops[column]; up++) {
            starts[count] = up;
            count += -(blocks[start + up] ^ blocks[start + up - 1]) >>> 31;
        }
        for (int up = runEnd(start, Math.max(0, tops[column] - 1)); up < place.height(); up = runEnd(start, up)) {
            starts[count++] = up;
        }
        starts[count] = place.height();
        return count;
    }
}
