package io.github.worldlint.engine.biome;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.density.CacheChecks;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.Worldgen;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A biome source under one seed. A biome is an index into {@link #biomes}. Safe to share between threads. */
public final class BiomeResolver {
    private static final int EROSION = 3;

    private final BiomeSource source;
    private final List<Id> biomes;
    private final int[] checkerboard;
    final Sampler[] climate;
    final @Nullable ParameterList parameters;
    final boolean variesWithY;
    final int[] axesWithY;
    private final boolean positional;
    private volatile @Nullable ColumnSearch columnSearch;

    /** @param climate the router's six climate functions */
    public BiomeResolver(Worldgen worldgen, BiomeSource source, List<Sampler> climate) {
        this.source = source;
        this.climate = climate.toArray(new Sampler[0]);
        this.parameters = BiomeSources.parameterList(worldgen, source).orElse(null);
        this.biomes = parameters != null ? parameters.biomes() : BiomeSources.possibleBiomes(worldgen, source);
        this.checkerboard = source instanceof BiomeSource.Checkerboard board
                ? board.biomes().refs(worldgen, Registry.BIOME).stream()
                        .mapToInt(ref -> biomes.indexOf(ref.id()))
                        .toArray()
                : new int[0];
        this.positional = CacheChecks.isPositional(
                parameters != null
                        ? climate
                        : source instanceof BiomeSource.TheEnd ? List.of(climate.get(EROSION)) : List.of());
        this.axesWithY = IntStream.range(0, climate.size())
                .filter(axis -> (climate.get(axis).axes() & Ranges.Y) != 0)
                .toArray();
        this.variesWithY = parameters != null
                ? axesWithY.length > 0
                : source instanceof BiomeSource.TheEnd && (climate.get(EROSION).axes() & Ranges.Y) != 0;
    }

    ColumnSearch columnSearch(ParameterList list) {
        ColumnSearch search = columnSearch;
        if (search == null) {
            search = list.columnSearch(axesWithY);
            columnSearch = search;
        }
        return search;
    }

    /** Whether a quart has the same climate however the quarts around it are grouped and ordered. */
    public boolean isPositional() {
        return positional;
    }

    public List<Id> biomes() {
        return biomes;
    }

    /** The six quantised climate values of a quart, by point. */
    public long[] climate(Context context, int qx, int qy, int qz) {
        long[] target = new long[climate.length];
        for (int axis = 0; axis < target.length; axis++) {
            target[axis] = ClimateRange.quantise(climate[axis].at(context, qx << 2, qy << 2, qz << 2));
        }
        return target;
    }

    /** The biome of a multi-noise source for a climate. */
    public int nearest(long[] target, Ties ties) {
        ParameterList list = Objects.requireNonNull(parameters, "not a multi-noise source");
        return list.biomeOf(ties.nearest(list.tree(), target));
    }

    public int at(Context context, Ties ties, int qx, int qy, int qz) {
        if (parameters != null) {
            return nearest(climate(context, qx, qy, qz), ties);
        } else if (source instanceof BiomeSource.Checkerboard board) {
            if (checkerboard.length == 0) {
                throw new GenerationException(
                        board.biomes().at(), "A checkerboard without biomes makes the game divide by zero.");
            }
            int shift = board.scale() + 2;
            return checkerboard[Math.floorMod((qx >> shift) + (qz >> shift), checkerboard.length)];
        }
        return source instanceof BiomeSource.TheEnd ? end(context, (qx << 2) >> 4, qy << 2, (qz << 2) >> 4) : 0;
    }

    private int end(Context context, int chunkX, int y, int chunkZ) {
        if ((long) chunkX * chunkX + (long) chunkZ * chunkZ <= 4096) {
            return 0;
        }
        float erosion = climate[EROSION].at(context, (chunkX * 2 + 1) * 8, y, (chunkZ * 2 + 1) * 8);
        if (erosion >= -0.0625) {
            return erosion > 0.25 ? 1 : 2;
        }
        return erosion < -0.21875 ? 3 : 4;
    }
}
