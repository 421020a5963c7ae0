package io.github.worldlint.schema.nbt;

import io.github.worldlint.schema.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a template block by block, as 26.3 saves it unless told otherwise. */
public final class TestTemplate {
    private final Map<String, Object> root = new TreeMap<>();
    private final List<Map<String, Object>> palette = new ArrayList<>();
    private final List<Map<String, Object>> blocks = new ArrayList<>();
    private boolean hasOldKeys;

    private TestTemplate(List<Integer> size) {
        root.putAll(Map.of(
                "DataVersion", Release.newest().dataVersion(), "size", size, "palette", palette, "blocks", blocks));
    }

    public static TestTemplate sized(int x, int y, int z) {
        return new TestTemplate(List.of(x, y, z));
    }

    /** The blocks that follow have {@code Name} and {@code Properties}. */
    public TestTemplate withOldKeys(int dataVersion) {
        hasOldKeys = true;
        return with("DataVersion", dataVersion);
    }

    public TestTemplate with(String key, Object value) {
        root.put(key, value);
        return this;
    }

    /** @param state such as {@code basalt[axis=y]} */
    public TestTemplate block(int x, int y, int z, String state) {
        return block(x, y, z, state, Map.of());
    }

    public TestTemplate block(int x, int y, int z, String state, Map<String, ?> data) {
        String[] parts = state.split("[\\[,\\]]");
        Map<String, String> properties = Stream.of(parts)
                .skip(1)
                .map(pair -> pair.split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        Map<String, Object> entry =
                Map.of(hasOldKeys ? "Name" : "id", parts[0], hasOldKeys ? "Properties" : "properties", properties);
        if (!palette.contains(entry)) {
            palette.add(entry);
        }
        Map<String, Object> block = new TreeMap<>(Map.of("pos", List.of(x, y, z), "state", palette.indexOf(entry)));
        if (!data.isEmpty()) {
            block.put("nbt", data);
        }
        blocks.add(block);
        return this;
    }

    /** A jigsaw that asks a pool for a piece. */
    public TestTemplate exit(int x, int y, int z, String orientation, String target, String pool) {
        return jigsaw(x, y, z, orientation, "minecraft:empty", target, pool);
    }

    /** A jigsaw by which the template is attached. */
    public TestTemplate entry(int x, int y, int z, String orientation, String name) {
        return jigsaw(x, y, z, orientation, name, "minecraft:empty", "minecraft:empty");
    }

    public TestTemplate jigsaw(int x, int y, int z, String orientation, String name, String target, String pool) {
        return block(
                x,
                y,
                z,
                "minecraft:jigsaw[orientation=" + orientation + "]",
                Map.of("name", name, "target", target, "pool", pool));
    }

    public Map<String, Object> root() {
        return root;
    }

    public byte[] bytes() {
        return TestNbt.file(root);
    }
}
