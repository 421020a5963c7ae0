package io.github.worldlint.engine.aquifer;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.ChunkMemo;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.density.CacheChecks;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.engine.density.Samplers;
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
        return aquifer(context, blocks, null);
    }

    /** @param surfaces from {@link #shareSurfaces} */
    public Aquifer aquifer(Context context, Volume blocks, @Nullable ChunkMemo<float[]> surfaces) {
        return new Aquifer(
                this, functions == null ? null : new AquiferCells(this, functions, context, blocks, surfaces));
    }

    /** The surface levels of each chunk's quarts. Null if a level may depend on which chunk asks for it. */
    public @Nullable ChunkMemo<float[]> shareSurfaces(CacheChecks checks, int width) {
        if (functions == null || !checks.hasOneValue(functions.surfaceLevel())) {
            return null;
        }
        Sampler level = functions.surfaceLevel();
        return new ChunkMemo<>(
                width + 6, 6, (x, z, work) -> level.over(Context.fast(checks, work), AquiferCells.quartsOf(x, z)));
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
