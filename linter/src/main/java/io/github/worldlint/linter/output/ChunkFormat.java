package io.github.worldlint.linter.output;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The forms in which a chunk is printed. */
public enum ChunkFormat {
    TEXT,
    JSON,
    HASH;

    /** Whole lines. */
    public String render(Chunk chunk) {
        return switch (this) {
            case TEXT -> text(chunk);
            case JSON -> json(chunk);
            case HASH -> chunk.digest() + "\n";
        };
    }

    @Override
    public String toString() {
        return Words.name(this);
    }

    /** Runs of a palette index and a length, x fastest, then z, then y. */
    private static String json(Chunk chunk) {
        List<Integer> palette = new ArrayList<>();
        StringJoiner runs = new StringJoiner(", ", "[", "]");
        int total = 256 * chunk.height();
        for (int start = 0; start < total; ) {
            int state = stateAt(chunk, start);
            int end = start + 1;
            while (end < total && stateAt(chunk, end) == state) {
                end++;
            }
            if (!palette.contains(state)) {
                palette.add(state);
            }
            runs.add(palette.indexOf(state) + ", " + (end - start));
            start = end;
        }
        // A state has only the characters of ids and of the game's properties, so it needs no escaping.
        String states = palette.stream()
                .map(state -> "\"" + chunk.palette().state(state) + "\"")
                .collect(Collectors.joining(", ", "[", "]"));
        return "{\"x\": " + chunk.x() + ", \"z\": " + chunk.z() + ", \"minY\": " + chunk.minY() + ", \"height\": "
                + chunk.height() + ", \"palette\": " + states + ", \"runs\": " + runs + "}\n";
    }

    private static int stateAt(Chunk chunk, int index) {
        return chunk.get(index, chunk.minY() + (index >> 8), index >> 4);
    }

    private static String text(Chunk chunk) {
        int[] counts = new int[chunk.palette().size()];
        for (int index = 0; index < 256 * chunk.height(); index++) {
            counts[stateAt(chunk, index)]++;
        }
        StringBuilder text = new StringBuilder("Chunk " + chunk.x() + "," + chunk.z() + ": x " + 16 * chunk.x() + ", z "
                + 16 * chunk.z() + ", y " + chunk.minY() + " to " + (chunk.minY() + chunk.height() - 1) + "\n");
        text.append("Highest block that is not air (x across, z down):\n");
        Set<String> biomes = new TreeSet<>();
        for (int z = 0; z < 16; z++) {
            for (int x = 0; x < 16; x++) {
                int top = chunk.heightmap(Heightmap.WORLD_SURFACE, x, z) - 1;
                text.append(String.format("%5s", top < chunk.minY() ? "." : top));
                biomes.add(chunk.biome(x, Math.max(top, chunk.minY()), z).toString());
            }
            text.append('\n');
        }
        text.append("Biomes there: " + String.join(", ", biomes) + "\nBlocks:\n");
        IntStream.range(0, counts.length)
                .filter(state -> counts[state] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(state -> -counts[state]))
                .forEach(state -> text.append(String.format(
                        Locale.ROOT, "%9d  %s\n", counts[state], chunk.palette().state(state))));
        return text.append('\n').toString();
    }
}
