package io.github.worldlint.engine.biome;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.schema.model.ClimateRange;
import org.jspecify.annotations.Nullable;

/** Finds the stored biomes of a square of columns of quarts, with history-free ties. The climate is sampled at first need, for all of them. */
final class QuartColumns {
    private static final int[] EVERY_AXIS = {0, 1, 2, 3, 4, 5};

    final Volume quarts;

    private final BiomeResolver resolver;
    private final Context context;
    private final float[][] climate = new float[6][];
    private final long[] target = new long[6];
    private final ColumnSearch.@Nullable Column[] searches;
    private ColumnSearch.@Nullable Column lastSearch;

    /** The column that the target was last in. */
    private int lastColumn = -1;

    QuartColumns(BiomeResolver resolver, Heights heights, int side, int minX, int minZ, Context context) {
        this.quarts = new Volume(side, heights.levelHeight() / 4, side, minX, heights.levelMin(), minZ, 4, 4, 4);
        this.resolver = resolver;
        this.context = context;
        this.searches = new ColumnSearch.Column[side * side];
    }

    /** Column after column, each from the bottom. */
    char[] all() {
        char[] biomes = new char[quarts.count()];
        for (int column = 0, index = 0; column < searches.length; column++) {
            for (int layer = 0; layer < quarts.sizeY(); layer++, index++) {
                biomes[index] = layer == 0 || resolver.variesWithY ? (char) at(column, layer) : biomes[index - 1];
            }
        }
        return biomes;
    }

    int at(int column, int layer) {
        ParameterList parameters = resolver.parameters;
        int side = quarts.sizeX();
        if (parameters == null) {
            return resolver.at(
                    context,
                    Ties.HISTORY_FREE,
                    quarts.x(column % side) >> 2,
                    quarts.y(layer) >> 2,
                    quarts.z(column / side) >> 2);
        }
        for (int axis : column == lastColumn ? resolver.axesWithY : EVERY_AXIS) {
            if (climate[axis] == null) {
                Sampler function = resolver.climate[axis];
                climate[axis] = function.over(
                        context,
                        (function.axes() & Ranges.Y) != 0
                                ? quarts
                                : new Volume(side, 1, side, quarts.minX(), 0, quarts.minZ(), 4, 4, 4));
            }
            target[axis] = ClimateRange.quantise(
                    climate[axis][climate[axis].length == searches.length ? column : column * quarts.sizeY() + layer]);
        }
        lastColumn = column;
        ColumnSearch.Column search = searches[column];
        if (search == null) {
            search = resolver.columnSearch(parameters).new Column(lastSearch);
            searches[column] = search;
            lastSearch = search;
        }
        return parameters.biomeOf(search.nearest(target));
    }
}
