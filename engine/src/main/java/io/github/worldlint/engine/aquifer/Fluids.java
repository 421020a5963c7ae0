package io.github.worldlint.engine.aquifer;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.ChunkMemo;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.density.CacheChecks;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.engine.density.Samplers;
import io.github.worldlint.engine.density.SharedQuarts;
import io.github.worldlint.engine.density.Use;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.NoiseSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A dimension's fluids under one seed: the sea, the lava at the bottom, and the functions of its aquifers. */
public final class Fluids {

    record Functions(
            Sampler barrier,
            Sampler floodedness,
            Sampler spread,
            Sampler lava,
            Sampler exclusion,
            Sampler surfaceLevel,
            PositionalRandom centres) {}

    /**
     * What chunks share: the surface levels of a chunk's quarts, and the statuses of the cells that are centred in it. Each is null
     * where it could depend on the chunk that asks.
     */
    public record Known(
            @Nullable ChunkMemo<float[]> surfaces, @Nullable ChunkMemo<FluidStatus[]> statuses) {
        public static final Known NOTHING = new Known(null, null);
    }

    final Palette palette;
    final FluidStatus sea;

    /** Everything open below this y is lava. */
    final int lavaEnd;

    private final FluidStatus lava;
    private final @Nullable Functions functions;

    public Fluids(NoiseSettings settings, Heights heights, Samplers samplers, PositionalRandom root, Palette palette) {
        this.palette = palette;
        this.sea = new FluidStatus(settings.seaLevel(), palette.add(settings.defaultFluid()));
        this.lava = new FluidStatus(heights.lavaLevel(), Palette.LAVA);
        this.lavaEnd = Math.min(lava.level(), settings.seaLevel());
        NoiseSettings.Aquifers given = settings.aquifers();
        this.functions = given == null
                ? null
                : new Functions(
                        samplers.prepare(given.barrier(), Use.FILL),
                        samplers.prepare(given.fluidLevelFloodedness(), Use.LOOKUP),
                        samplers.prepare(given.fluidLevelSpread(), Use.LOOKUP),
                        samplers.prepare(given.lava(), Use.LOOKUP),
                        samplers.prepare(given.exclusion(), Use.LOOKUP),
                        samplers.prepare(given.surfaceLevel(), Use.LOOKUP),
                        root.factory(Id.minecraft("aquifer")));
    }

    /** Sets up the aquifer for a volume of blocks, which samples its surface levels. */
    public Aquifer aquifer(Context context, Volume blocks) {
        return aquifer(context, blocks, Known.NOTHING);
    }

    public Aquifer aquifer(Context context, Volume blocks, Known known) {
        return new Aquifer(
                this,
                functions == null ? null : new AquiferCells(this, functions, context, blocks, known),
                context.isFast());
    }

    /** For the fast generator's chunks in an area of this width. */
    public Known share(CacheChecks checks, SharedQuarts quarts, Heights heights, int width) {
        Functions own = functions;
        if (own == null || !checks.hasOneValue(own.surfaceLevel())) {
            return Known.NOTHING;
        }
        ChunkMemo<float[]> surfaces = new ChunkMemo<>(
                width + 7,
                6,
                (x, z, work) -> own.surfaceLevel().over(quarts.context(work), SharedQuarts.ofChunk(x, z)));
        Known levels = new Known(surfaces, null);
        if (!pointFunctions().stream().allMatch(Sampler::isPositional)) {
            return levels;
        }
        return new Known(surfaces, new ChunkMemo<>(width + 2, 4, (x, z, work) -> {
            Volume column = Volume.ofBlocks(1, heights.fillHeight(), 1, 16 * x + 5, heights.fillMin(), 16 * z + 5);
            return new AquiferCells(this, own, Context.fast(checks, work), column, levels).firstColumn();
        }));
    }

    /** The functions that an aquifer samples by point alone. */
    public List<Sampler> pointFunctions() {
        return functions == null
                ? List.of()
                : List.of(
                        functions.barrier(),
                        functions.floodedness(),
                        functions.spread(),
                        functions.lava(),
                        functions.exclusion());
    }

    /** Those that it samples by volume too. */
    public List<Sampler> volumeFunctions() {
        return functions == null ? List.of() : List.of(functions.surfaceLevel());
    }

    FluidStatus globalStatus(int y) {
        return y < lavaEnd ? lava : sea;
    }

    int globalBlock(int y) {
        return globalStatus(y).blockAt(y);
    }
}
