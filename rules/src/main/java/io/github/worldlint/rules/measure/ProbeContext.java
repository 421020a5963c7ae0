package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Worldgen;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The worlds of one dimension, and how much of them may be sampled. */
public class ProbeContext {
    private static final List<Long> DEFAULT_SEEDS = List.of(1L, 2L, 3L);

    /** Samples shrink for dimensions that take more than this multiple of vanilla's work. */
    private static final double FULL_EFFORT_RATIO = 3;

    /** The terrain of about 170 chunks of the overworld. */
    private static final long KEPT_BLOCKS = 1L << 24;

    private final LoadedStack stack;
    private final StackDimension dimension;
    private final Options options;
    private final double slowRatio;
    private final Map<Long, World> worlds = new ConcurrentHashMap<>();
    private final Map<Spot, SoftReference<Chunk>> kept = new ConcurrentHashMap<>();
    private @Nullable BiomeChunks biomeChunks;
    private volatile double workRatio = -1;

    /** @param slowRatio the multiple of vanilla's work near which the work is counted more exactly */
    public ProbeContext(LoadedStack stack, StackDimension dimension, Options options, double slowRatio) {
        this.stack = stack;
        this.dimension = dimension;
        this.options = options;
        this.slowRatio = slowRatio;
    }

    public LoadedStack stack() {
        return stack;
    }

    public StackDimension dimension() {
        return dimension;
    }

    public Dimension definition() {
        return dimension.definition();
    }

    public Worldgen worldgen() {
        return stack.worldgen();
    }

    public Options options() {
        return options;
    }

    public List<Long> seeds() {
        return options.seeds().isEmpty()
                ? DEFAULT_SEEDS
                : options.seeds().stream().distinct().toList();
    }

    /** The chosen seeds, or else as many of our own as are wanted, for verdicts that turn on one place per seed. */
    public List<Long> seeds(int wanted) {
        return options.seeds().isEmpty()
                ? LongStream.rangeClosed(1, wanted).boxed().toList()
                : seeds();
    }

    public World world(long seed) {
        return worlds.computeIfAbsent(seed, key -> World.of(worldgen(), definition(), seed));
    }

    synchronized BiomeChunks biomeChunks() {
        if (biomeChunks == null) {
            biomeChunks = new BiomeChunks(this);
        }
        return biomeChunks;
    }

    /** Lends a chunk's terrain to some work. Terrain that is kept is not generated again, for as long as there is memory for it. */
    <T> T withTerrain(Spot corner, boolean keeps, Function<Chunk, T> work) {
        SoftReference<Chunk> reference = kept.remove(corner);
        Chunk earlier = reference == null ? null : reference.get();
        Chunk terrain = earlier != null
                ? earlier
                : world(corner).generate(corner.pos().x() >> 4, corner.pos().z() >> 4);
        T result = work.apply(terrain);
        if (keeps && 256L * terrain.height() * kept.size() < KEPT_BLOCKS) {
            kept.put(corner, new SoftReference<>(terrain));
        }
        return result;
    }

    public World world(Spot spot) {
        return world(spot.seed());
    }

    public World firstWorld() {
        return world(seeds().get(0));
    }

    public Heights heights() {
        return firstWorld().heights();
    }

    /** Only for a noise generator. */
    public NoiseSettings settings() {
        return firstWorld().settings().orElseThrow();
    }

    /** The default block, or what stands for it. Only for a noise generator. */
    public Optional<Id> plainGround() {
        return worldgen().groundOf(settings()).map(BlockState::block);
    }

    /** As it is written: without the beardifier that lowering adds, which has the place of the whole and is 0 in a probe. */
    public DensityFunction finalDensity() {
        DensityFunction density = settings().router().finalDensity();
        return density instanceof DensityFunction.Binary sum && sum.right().at().equals(sum.at())
                ? sum.left()
                : density;
    }

    public DimensionType dimensionType() {
        return definition().type().resolve(worldgen()::dimensionType);
    }

    public double threshold(Threshold threshold) {
        return options.threshold(threshold);
    }

    /** The game's work for a chunk, as a multiple of the vanilla overworld's. */
    public double workRatio() {
        if (workRatio < 0) {
            countWork();
        }
        return workRatio;
    }

    private synchronized void countWork() {
        if (workRatio < 0) {
            workRatio = guarded(() -> WorkCount.ratio(this, slowRatio));
        }
    }

    /** As much of a sample as keeps the work in bounds. */
    public int affordable(int wanted) {
        return (int) Math.ceil(wanted * Math.min(1, FULL_EFFORT_RATIO / workRatio()));
    }

    public float valueAt(DensityFunction function, Spot spot) {
        return world(spot).trace(function, spot.pos()).value();
    }

    /** The values of a spot's column, over the height of the fill. */
    public float[] column(DensityFunction function, Spot spot) {
        Heights heights = heights();
        return world(spot)
                .sample(
                        function,
                        Volume.ofBlocks(
                                1,
                                heights.fillHeight(),
                                1,
                                spot.pos().x(),
                                heights.fillMin(),
                                spot.pos().z()));
    }

    /** @throws GenerationFailure if the engine cannot go on */
    public <T> T guarded(Supplier<T> work) {
        return GenerationFailure.guard(new Spot(seeds().get(0), 0, 64, 0), work);
    }
}
