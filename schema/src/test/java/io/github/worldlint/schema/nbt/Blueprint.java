package io.github.worldlint.schema.nbt;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a template with block states, jigsaws and entities. */
public final class Blueprint {
    private final List<Integer> size;
    private final List<Map<String, ?>> palette = new ArrayList<>();
    private final Map<List<Integer>, Map<String, ?>> blocks = new LinkedHashMap<>();
    private final List<Map<String, ?>> entities = new ArrayList<>();

    /** All of one block. */
    public Blueprint(int sizeX, int sizeY, int sizeZ, String block) {
        size = List.of(sizeX, sizeY, sizeZ);
        for (int i = 0; i < sizeX * sizeY * sizeZ; i++) {
            set(i % sizeX, i / sizeX % sizeY, i / sizeX / sizeY, block);
        }
    }

    /** @param state as in a command, with at most one property */
    public Blueprint set(int x, int y, int z, String state) {
        return set(x, y, z, state, Map.of());
    }

    public Blueprint set(int x, int y, int z, String state, Map<String, ?> data) {
        String[] parts = state.split("[\\[=\\]]");
        Map<String, ?> entry =
                Map.of("id", parts[0], "properties", parts.length == 1 ? Map.of() : Map.of(parts[1], parts[2]));
        if (!palette.contains(entry)) {
            palette.add(entry);
        }
        List<Integer> pos = List.of(x, y, z);
        blocks.put(
                pos,
                data.isEmpty()
                        ? Map.of("pos", pos, "state", palette.indexOf(entry))
                        : Map.of("pos", pos, "state", palette.indexOf(entry), "nbt", data));
        return this;
    }

    /** It turns into glass. */
    public Blueprint jigsaw(int x, int y, int z, String orientation, String name, String target, String pool) {
        return set(
                x,
                y,
                z,
                "jigsaw[orientation=" + orientation + "]",
                Map.of("name", name, "target", target, "pool", pool, "final_state", "glass"));
    }

    public Blueprint entity(int x, int y, int z, String type) {
        entities.add(Map.of(
                "blockPos", List.of(x, y, z), "pos", List.of(x + 0.5, (double) y, z + 0.5), "nbt", Map.of("id", type)));
        return this;
    }

    public byte[] bytes() {
        try {
            return TestNbt.gzip(TestNbt.plain(Map.of(
                    "DataVersion",
                    Template.NEW_KEYS_SINCE,
                    "size",
                    size,
                    "palette",
                    palette,
                    "blocks",
                    List.copyOf(blocks.values()),
                    "entities",
                    entities)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
