package io.github.worldlint.linter.output;

import io.github.worldlint.engine.FullChunk;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.light.ChunkLight;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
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
            case TEXT -> text(chunk) + "\n";
            case JSON -> json(chunk) + "}\n";
            case HASH -> chunk.digest() + "\n";
        };
    }

    /** The same lines, with more at their end. The hash covers all that the JSON holds. */
    public String render(FullChunk full) {
        Chunk chunk = full.blocks();
        return switch (this) {
            case TEXT ->
                text(chunk) + lightText(full) + entityText("Mobs", full.mobs())
                        + entityText("Entities of structures and features", full.entities()) + "\n";
            case JSON ->
                json(chunk) + ", \"skyLight\": " + lightJson(chunk, full.skyLight()) + ", \"blockLight\": "
                        + lightJson(chunk, full.blockLight()) + ", \"mobs\": " + entityJson(full.mobs())
                        + ", \"entities\": " + entityJson(full.entities()) + "}\n";
            case HASH -> full.digest() + "\n";
        };
    }

    @Override
    public String toString() {
        return Words.name(this);
    }

    /** Without its closing brace. */
    private static String json(Chunk chunk) {
        List<Integer> palette = new ArrayList<>();
        String runs = runs(chunk, index -> stateAt(chunk, index), state -> {
            if (!palette.contains(state)) {
                palette.add(state);
            }
            return palette.indexOf(state);
        });
        // A state has only the characters of ids and of the game's properties, so it needs no escaping.
        String states = palette.stream()
                .map(state -> "\"" + chunk.palette().state(state) + "\"")
                .collect(Collectors.joining(", ", "[", "]"));
        return "{\"x\": " + chunk.x() + ", \"z\": " + chunk.z() + ", \"minY\": " + chunk.minY() + ", \"height\": "
                + chunk.height() + ", \"palette\": " + states + ", \"runs\": " + runs;
    }

    /** Pairs of a value's number and a length, x fastest, then z, then y. */
    private static String runs(Chunk chunk, IntUnaryOperator valueAt, IntUnaryOperator number) {
        StringJoiner runs = new StringJoiner(", ", "[", "]");
        int total = 256 * chunk.height();
        for (int start = 0; start < total; ) {
            int value = valueAt.applyAsInt(start);
            int end = start + 1;
            while (end < total && valueAt.applyAsInt(end) == value) {
                end++;
            }
            runs.add(number.applyAsInt(value) + ", " + (end - start));
            start = end;
        }
        return runs.toString();
    }

    private static String lightJson(Chunk chunk, ChunkLight light) {
        return runs(chunk, index -> levelAt(chunk, light, index), level -> level);
    }

    /** A type is an id, so it needs no escaping. */
    private static String entityJson(List<Entity> entities) {
        return entities.stream()
                .map(entity -> "{\"type\": \"" + entity.type() + "\", \"x\": " + entity.x() + ", \"y\": " + entity.y()
                        + ", \"z\": " + entity.z() + ", \"yaw\": " + entity.yaw() + "}")
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static int levelAt(Chunk chunk, ChunkLight light, int index) {
        return light.at(index, chunk.minY() + (index >> 8), index >> 4);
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
        return text.toString();
    }

    private static String lightText(FullChunk full) {
        Chunk chunk = full.blocks();
        int[] sky = new int[16];
        int[] block = new int[16];
        for (int index = 0; index < 256 * chunk.height(); index++) {
            if (chunk.palette().isAir(stateAt(chunk, index))) {
                sky[levelAt(chunk, full.skyLight(), index)]++;
                block[levelAt(chunk, full.blockLight(), index)]++;
            }
        }
        return "Light (blocks of air at each level):\n" + row("level", IntStream.range(0, 16))
                + row("sky", IntStream.of(sky)) + row("block", IntStream.of(block));
    }

    private static String row(String name, IntStream numbers) {
        return String.format("%7s", name)
                + numbers.mapToObj(number -> String.format(Locale.ROOT, " %5d", number))
                        .collect(Collectors.joining()) + "\n";
    }

    private static String entityText(String title, List<Entity> entities) {
        return title
                + (entities.isEmpty() ? ": none\n" : ":\n")
                + entities.stream()
                        .map(entity -> "  " + entity.type() + " at " + Words.number(entity.x()) + " "
                                + Words.number(entity.y()) + " " + Words.number(entity.z()) + "\n")
                        .collect(Collectors.joining());
    }
}
