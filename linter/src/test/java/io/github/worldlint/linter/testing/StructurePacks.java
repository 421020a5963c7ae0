package io.github.worldlint.linter.testing;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.nbt.Template;
import io.github.worldlint.schema.nbt.TestNbt;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Level grass at y = 40 with camps, whose pieces can be worked out by hand. Each template is a floor of 5 x 5 blocks. */
public final class StructurePacks {
    public static final String SPREAD = "{'type': 'random_spread', 'spacing': 6, 'separation': 2, 'salt': 1}";

    private StructurePacks() {}

    /**
     * {@code demo:camp} has a hall of redstone blocks. One jigsaw gives it a hut, one names a missing pool, and one targets a name that
     * nothing has. Its pool also lists a shed that no jigsaw asks for, and a missing template.
     */
    public static TestPack camps() {
        return FeaturePacks.with()
                .with(Registry.STRUCTURE, "demo:camp", structure("demo:meadow"))
                .with(Registry.STRUCTURE_SET, "demo:camps", set(SPREAD, "demo:camp"))
                .with(Registry.TEMPLATE_POOL, "demo:halls", pool("demo:hall"))
                .with(Registry.TEMPLATE_POOL, "demo:huts", pool("demo:hut", "demo:shed", "demo:lost"))
                .bytes(
                        "data/demo/structure/hall.nbt",
                        template(
                                "redstone_block",
                                new Socket(4, 2, "east", "demo:out", "demo:door", "demo:huts"),
                                new Socket(0, 2, "west", "demo:out", "demo:door", "demo:nowhere"),
                                new Socket(2, 0, "north", "demo:out", "demo:dor", "demo:huts")))
                .bytes(
                        "data/demo/structure/hut.nbt",
                        template("lapis_block", new Socket(0, 2, "west", "demo:door", "empty", "empty")))
                .bytes(
                        "data/demo/structure/shed.nbt",
                        template("lapis_block", new Socket(0, 2, "west", "demo:gate", "empty", "empty")));
    }

    /** A jigsaw structure that starts with the hall. */
    public static String structure(String biome) {
        return """
{'type': 'jigsaw', 'biomes': ['%s'], 'step': 'surface_structures', 'spawn_overrides': {}, 'start_pool': 'demo:halls', 'size': 2,
 'start_height': {'absolute': 0}, 'project_start_to_heightmap': 'WORLD_SURFACE_WG', 'max_distance_from_center': 80, 'use_expansion_hack': false}""".formatted(biome);
    }

    public static String set(String placement, String... structures) {
        return "{'placement': " + placement + ", 'structures': "
                + Stream.of(structures)
                        .map(id -> "{'structure': '" + id + "', 'weight': 1}")
                        .toList() + "}";
    }

    private static String pool(String... templates) {
        return "{'fallback': 'minecraft:empty', 'elements': "
                + Stream.of(templates)
                        .map(id -> "\n{'weight': 1, 'element': {'element_type': 'single_pool_element', 'location': '"
                                + id + "', 'projection': 'rigid', 'processors': {'processors': []}}}")
                        .toList()
                + "}";
    }

    private record Socket(int x, int z, String facing, String name, String target, String pool) {}

    private static byte[] template(String floor, Socket... sockets) {
        List<Object> palette = new ArrayList<>(List.of(Map.of("id", floor)));
        List<Object> blocks = new ArrayList<>();
        IntStream.range(0, 25).forEach(i -> blocks.add(Map.of("pos", List.of(i % 5, 0, i / 5), "state", 0)));
        for (Socket socket : sockets) {
            blocks.add(Map.of(
                    "pos",
                    List.of(socket.x(), 1, socket.z()),
                    "state",
                    palette.size(),
                    "nbt",
                    Map.of("name", socket.name(), "target", socket.target(), "pool", socket.pool())));
            palette.add(Map.of("id", "jigsaw", "properties", Map.of("orientation", socket.facing() + "_up")));
        }
        try {
            return TestNbt.gzip(TestNbt.plain(Map.of(
                    "DataVersion",
                    Template.NEW_KEYS_SINCE,
                    "size",
                    List.of(5, 2, 5),
                    "palette",
                    palette,
                    "blocks",
                    blocks)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
