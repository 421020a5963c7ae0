package io.github.worldlint.engine;

import io.github.worldlint.engine.biome.BiomeResolver;
import io.github.worldlint.engine.biome.BiomeZoom;
import io.github.worldlint.engine.biome.SpawnFinder;
import io.github.worldlint.engine.biome.StoredBiomes;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.carver.CarvingMask;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.ChunkBiomes;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.DensityTrace;
import io.github.worldlint.engine.density.Samplers;
import io.github.worldlint.engine.density.SamplingOrderException;
import io.github.worldlint.engine.density.Use;
import io.github.worldlint.engine.feature.FeatureLists;
import io.github.worldlint.engine.material.Setup;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.engine.region.RegionSetup;
import io.github.worldlint.engine.structure.Ground;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.support.Threads;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One dimension under one seed. Safe to share between threads: no result depends on the order of calls.
 *
 * <p>Anything here may throw {@link GenerationException} where the game would throw, and
 * {@link io.github.worldlint.schema.model.UnusableException} for a document that cannot be had.
 */
public final class World implements Ground {
    /** What the flat and debug generators report. */
    private static final int NO_SEA = -63;

    private final long seed;
    private final Setup setup;
    private final @Nullable NoiseSettings settings;
    private final BiomeResolver biomes;
    private final BiomeZoom zoom;
    final @Nullable Terrain terrain;
    private final int[] layers;
    private final Generator generator;
    final DimensionType type;
    private @Nullable Decorator decorator;
    private @Nullable Structures structures;

    private World(Worldgen worldgen, DimensionType type, Generator generator, long seed) {
        this.seed = seed;
        this.generator = generator;
        this.type = type;
        this.settings =
                generator instanceof Generator.Noise noise ? noise.settings().resolve(worldgen::noiseSettings) : null;
        Heights heights = settings == null
                ? new Heights(type.minY(), type.height(), type.minY(), type.height(), NO_SEA, worldgen.changes())
                : new Heights(
                        type.minY(),
                        type.height(),
                        settings.minY(),
                        settings.height(),
                        settings.seaLevel(),
                        worldgen.changes());
        NoiseSettings.SharedSampling sampling = settings == null ? null : settings.sampling();
        SeededNoises noises = new SeededNoises(
                worldgen,
                seed,
                settings != null && settings.legacyRandomSource(),
                sampling != null && sampling.legacyClimateNoises());
        Samplers samplers = new Samplers(worldgen, noises, sampling, heights);
        this.setup = new Setup(worldgen, heights, noises, samplers, new Palette(worldgen));
        this.biomes = new BiomeResolver(
                worldgen,
                biomeSource(generator),
                settings == null
                        ? List.of()
                        : settings.router().climate().stream()
                                .map(function -> samplers.prepare(function, Use.LOOKUP))
                                .toList());
        this.zoom = new BiomeZoom(seed);
        this.terrain =
                settings == null || heights.fillHeight() <= 0 ? null : new Terrain(setup, settings, biomes, zoom, seed);
        this.layers = generator instanceof Generator.Flat flat ? expand(flat, setup) : new int[0];
    }

    public static World of(Worldgen worldgen, Dimension dimension, long seed) {
        return new World(worldgen, dimension.type().resolve(worldgen::dimensionType), dimension.generator(), seed);
    }

    /** A generator's biome source; the flat and debug generators have one fixed biome. */
    public static BiomeSource biomeSource(Generator generator) {
        if (generator instanceof Generator.Noise noise) {
            return noise.biomeSource();
        }
        return new BiomeSource.Fixed(
                generator.at(),
                generator instanceof Generator.Flat flat
                        ? flat.biome()
                        : new Ref(generator.at(), Id.minecraft("plains")));
    }

    private static int[] expand(Generator.Flat flat, Setup setup) {
        return flat.layers().stream()
                .flatMap(layer ->
                        Collections.nCopies(layer.height(), setup.palette().add(layer.block())).stream())
                .limit(setup.heights().levelHeight())
                .mapToInt(Integer::intValue)
                .toArray();
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public Heights heights() {
        return setup.heights();
    }

    @Override
    public Generator generator() {
        return generator;
    }

    @Override
    public Palette palette() {
        return setup.palette();
    }

    Worldgen worldgen() {
        return setup.worldgen();
    }

    /** Empty for the flat and debug generators. */
    public Optional<NoiseSettings> settings() {
        return Optional.ofNullable(settings);
    }

    /** As {@link Worldgen#groundOf}; empty for the flat and debug generators. */
    public Optional<BlockState> plainGround() {
        return settings().flatMap(worldgen()::groundOf);
    }

    @Override
    public List<Id> possibleBiomes() {
        return biomes.biomes();
    }

    /** What places its features. Nothing of them is read before this is asked for. */
    public synchronized Decorator decorator() {
        if (decorator == null) {
            FeatureLists lists = Threads.call(() -> new FeatureLists(setup.worldgen(), generator, possibleBiomes()));
            decorator = new Decorator(
                    this,
                    generator,
                    new RegionSetup(setup, seed, type.hasSkylight(), possibleBiomes(), this::carvingMask),
                    lists,
                    null);
        }
        return decorator;
    }

    /** Its structures. Nothing of them is read before this is asked for. */
    public synchronized Structures structures() {
        if (structures == null) {
            structures = new Structures(setup.worldgen(), this);
        }
        return structures;
    }

    private @Nullable CarvingMask carvingMask(int chunkX, int chunkZ) {
        Work work = Work.bounded();
        return terrain == null
                ? null
                : terrain.carvers.sweep(
                        chunkX,
                        chunkZ,
                        terrain.sourceBiomes(Context.uncached(work), Ties.HISTORY_FREE),
                        work,
                        (carver, cut) -> {});
    }

    /** A chunk of terrain: carved, and without features. */
    public Chunk generate(int chunkX, int chunkZ) {
        return generate(chunkX, chunkZ, Beardifier.NONE);
    }

    /** A chunk of terrain that is bent to the structures around it. */
    public Chunk generate(int chunkX, int chunkZ, Beardifier beardifier) {
        return generate(chunkX, chunkZ, beardifier, Stage.CARVERS, Stage.CARVERS)
                .get(0);
    }

    /** A chunk as it is after each stage from {@code first} to {@code last}. */
    public List<Chunk> generate(int chunkX, int chunkZ, Stage first, Stage last) {
        return generate(chunkX, chunkZ, Beardifier.NONE, first, last);
    }

    List<Chunk> generate(int chunkX, int chunkZ, Beardifier beardifier, Stage first, Stage last) {
        List<Chunk> fast = generateFast(chunkX, chunkZ, beardifier, Neighbourhood.Shared.NOTHING, first, last);
        return fast != null
                ? fast
                : plain(chunkX, chunkZ, beardifier, Ties.HISTORY_FREE, Work.bounded())
                        .run(first, last);
    }

    /** Null where the fast generator cannot be sure of the plain one's blocks. */
    @Nullable
    List<Chunk> generateFast(
            int chunkX, int chunkZ, Beardifier beardifier, Neighbourhood.Shared shared, Stage first, Stage last) {
        if (terrain == null || !terrain.cacheChecks.suffice(chunkX, chunkZ)) {
            return null;
        }
        try {
            return new FastPipeline(terrain, chunkX, chunkZ, beardifier, shared, Work.bounded()).run(first, last);
        } catch (SamplingOrderException | GenerationException e) {
            // It also samples some nodes that the game never reaches, so a failure counts only if the plain one fails.
            return null;
        }
    }

    /**
     * A chunk made as the game makes it, with no shortcut and with its marks.
     *
     * @param work is charged what the game would do, and keeps its profile even if the limit is passed
     */
    public Chunk generatePlain(int chunkX, int chunkZ, Stage last, Ties ties, Work work) {
        return plain(chunkX, chunkZ, Beardifier.NONE, ties, work)
                .run(last, last)
                .get(0);
    }

    Pipeline plain(int chunkX, int chunkZ, Beardifier beardifier, Ties ties, Work work) {
        if (terrain != null) {
            return new PlainPipeline(terrain, chunkX, chunkZ, beardifier, ties, work);
        }
        ChunkBiomes around = ChunkBiomes.zoomed(
                biomes.biomes(), StoredBiomes.around(biomes, heights(), chunkX, chunkZ, ties, work), zoom);
        return new LayerPipeline(
                new ProtoChunk(chunkX, chunkZ, heights(), palette(), false),
                around,
                heights().levelMin(),
                layers);
    }

    /** Explains a block that lies within the level. */
    public BlockTrace explain(BlockPos pos) {
        Pipeline pipeline = plain(pos.x() >> 4, pos.z() >> 4, Beardifier.NONE, Ties.HISTORY_FREE, Work.bounded());
        if (pipeline instanceof PlainPipeline plain) {
            return plain.explain(pos);
        }
        Chunk chunk = pipeline.run(Stage.CARVERS, Stage.CARVERS).get(0);
        BlockState state = chunk.state(pos.x(), pos.y(), pos.z());
        return new BlockTrace(
                pos, chunk.biome(pos.x(), pos.y(), pos.z()), null, state, List.of(), state, null, false, state);
    }

    @Override
    public Id biomeAt(int x, int y, int z, Ties ties) {
        return biomes.biomes().get(biomes.at(Context.caching(Work.bounded()), ties, x >> 2, y >> 2, z >> 2));
    }

    public ColumnSketch sketch(int x, int z) {
        return new ColumnSketch(this, biomes, x, z);
    }

    /** The six quantised climate values of the quart that holds a block; none for the flat and debug generators. */
    public long[] climateAt(int x, int y, int z) {
        return biomes.climate(Context.caching(Work.bounded()), x >> 2, y >> 2, z >> 2);
    }

    /** The biome that a multi-noise source gives to a quantised climate. */
    public Id biomeFor(long[] climate) {
        return biomes.biomes().get(biomes.nearest(climate, Ties.HISTORY_FREE));
    }

    /** Any density function, or any node inside one, over a volume, as this world's generation samples it. */
    public float[] sample(DensityFunction function, Volume volume) {
        return setup.samplers().asUsed(function).over(Context.caching(Work.bounded()), volume);
    }

    public DensityTrace trace(DensityFunction function, BlockPos pos) {
        return new DensityTrace(setup.samplers(), function, pos);
    }

    @Override
    public int[] baseColumn(int x, int z) {
        return terrain == null ? layers.clone() : PlainPipeline.baseColumn(terrain, x, z);
    }

    /** In one pass the base column has no blocks, so only the heightmaps of the surface count its fluids. */
    @Override
    public int baseHeight(int x, int z, Heightmap heightmap) {
        if (terrain == null || !worldgen().mechanics().isOnePass()) {
            return Ground.super.baseHeight(x, z, heightmap);
        }
        boolean countsFluid = heightmap == Heightmap.WORLD_SURFACE || heightmap == Heightmap.WORLD_SURFACE_WG;
        int[] column = baseColumn(x, z);
        int top = column.length;
        while (top > 0 && (countsFluid ? palette().isAir(column[top - 1]) : column[top - 1] != terrain.defaultBlock)) {
            top--;
        }
        return heights().fillMin() + top;
    }

    @Override
    public BlockPos spawnOrigin() {
        return SpawnFinder.find(
                settings == null ? List.of() : settings.spawnTarget(),
                setup.samplers(),
                worldgen().mechanics().hasHalfOpenClimate());
    }
}
