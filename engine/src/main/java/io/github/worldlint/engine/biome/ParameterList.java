package io.github.worldlint.engine.biome;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.BiomeTables;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.Ref;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The boxes of a multi-noise source, with their biomes. Safe to share between threads. */
public final class ParameterList {
    private static final Map<List<Object>, ParameterList> PRESETS = new ConcurrentHashMap<>();

    private final Map<Id, Integer> biomes = new LinkedHashMap<>();
    private final List<int[]> boxes = new ArrayList<>();
    private final List<Integer> biomeOfBox = new ArrayList<>();
    private final Map<String, ColumnSearch> columnSearches = new HashMap<>();
    private final int treeWidth;
    private final boolean isHalfOpen;
    private volatile @Nullable ClimateTree tree;

    private ParameterList(BiomeTables tables) {
        this.treeWidth = tables.treeWidth();
        this.isHalfOpen = tables.isHalfOpen();
    }

    static ParameterList of(ClimatePreset preset, BiomeTables tables) {
        // By its fields, since the hash code of a record is linked at first use, which slows the start.
        List<Object> fields = List.of(
                preset,
                tables.paleGarden(),
                tables.hasSulfurCaves(),
                tables.hasDappledForest(),
                tables.treeWidth(),
                tables.hasIceCaves(),
                tables.isHalfOpen());
        return PRESETS.computeIfAbsent(fields, key -> {
            ParameterList list = new ParameterList(tables);
            BiomePresets.emit(preset, tables, (biome, bounds) -> list.add(Id.minecraft(biome), bounds));
            return list;
        });
    }

    static ParameterList of(List<ClimateBox> boxes, BiomeTables tables) {
        ParameterList list = new ParameterList(tables);
        for (ClimateBox box : boxes) {
            int[] bounds = new int[13];
            for (int axis = 0; axis < 6; axis++) {
                bounds[2 * axis] = (int) box.ranges().get(axis).min();
                bounds[2 * axis + 1] = (int) box.ranges().get(axis).max();
            }
            bounds[12] = (int) box.offset();
            list.add(box.biome().id(), bounds);
        }
        return list;
    }

    private void add(Id biome, int[] bounds) {
        int[] box = Arrays.copyOf(bounds, 2 * ClimateTree.AXES);
        box[13] = box[12];
        boxes.add(box);
        biomeOfBox.add(biomes.computeIfAbsent(biome, key -> biomes.size()));
    }

    /** Each biome once, in order of first mention. */
    List<Id> biomes() {
        return List.copyOf(biomes.keySet());
    }

    /** The boxes as the model has them, all placed at one location. */
    List<ClimateBox> boxes(Location at) {
        List<Ref> refs = biomes().stream().map(id -> new Ref(at, id)).toList();
        List<ClimateBox> all = new ArrayList<>();
        for (int i = 0; i < boxes.size(); i++) {
            int[] box = boxes.get(i);
            ClimateRange[] ranges = new ClimateRange[6];
            Arrays.setAll(ranges, axis -> new ClimateRange(box[2 * axis], box[2 * axis + 1]));
            all.add(new ClimateBox(at, refs.get(biomeOf(i)), List.of(ranges), box[12]));
        }
        return all;
    }

    synchronized ColumnSearch columnSearch(int[] axesWithY) {
        return columnSearches.computeIfAbsent(Arrays.toString(axesWithY), key -> new ColumnSearch(tree(), axesWithY));
    }

    int biomeOf(int box) {
        return biomeOfBox.get(box);
    }

    /** Built at first need, since naming the biomes needs no tree. */
    ClimateTree tree() {
        ClimateTree built = tree;
        return built != null ? built : buildTree();
    }

    private synchronized ClimateTree buildTree() {
        ClimateTree built = tree;
        if (built == null) {
            built = new ClimateTree(boxes, treeWidth, isHalfOpen);
            tree = built;
        }
        return built;
    }
}
