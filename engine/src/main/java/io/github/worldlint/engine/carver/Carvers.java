package io.github.worldlint.engine.carver;

import io.github.worldlint.engine.aquifer.Aquifer;
import io.github.worldlint.engine.biome.QuartBiomes;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.ChunkMemo;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Mechanics;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The carvers of a dimension's biomes under one seed. Safe to share between threads. */
public final class Carvers {
    /** Carvers start up to this many chunks from the chunk that they cut. */
    private static final int REACH = 8;

    /** In a wider area a path is walked again for each row of chunks, so that fewer are held. */
    private static final int WIDEST_SHARED = 80;

    /** Gives the state for dirt that a cut has laid bare, or a negative number to leave it. */
    public interface TopMaterial {
        int at(int x, int y, int z, boolean underFluid);
    }

    /** The paths that start in one chunk. They are not known if they are too long to keep, or leave a spare Gaussian for the next chunk. */
    public static final class Source {
        private static final Source UNKNOWN = new Source();

        private final List<RecordedPath> paths = new ArrayList<>();
    }

    private final long seed;
    private final Mechanics mechanics;
    private final Heights heights;
    private final Palette palette;
    private final Carver[][] byBiome;
    private final boolean sameEverywhere;

    /** One for each distinct way of cutting. */
    private final List<Cutter> cutters = new ArrayList<>();

    private final IdentityHashMap<Carver, Integer> cutterNumbers = new IdentityHashMap<>();

    /** The highest probability at each place of the biomes' lists. */
    private final float[] likeliest;

    public Carvers(Worldgen worldgen, List<Biome> biomes, long seed, Heights heights, Palette palette) {
        this.seed = seed;
        this.mechanics = worldgen.mechanics();
        this.heights = heights;
        this.palette = palette;
        this.byBiome = biomes.stream()
                .map(biome -> biome.carvers().expand(worldgen, Registry.CARVER).stream()
                        .map(holder -> resolve(holder, worldgen))
                        .toArray(Carver[]::new))
                .toArray(Carver[][]::new);
        this.sameEverywhere = Arrays.stream(byBiome)
                .allMatch(carvers -> Arrays.equals(carvers, byBiome[0], (a, b) -> a == b ? 0 : 1));
        this.likeliest = new float
                [Arrays.stream(byBiome)
                        .mapToInt(carvers -> carvers.length)
                        .max()
                        .orElse(0)];
        for (Carver[] carvers : byBiome) {
            for (int index = 0; index < carvers.length; index++) {
                if (!(carvers[index] instanceof Carver.Unknown unknown
                        && unknown.cause() == Obstacle.Cause.MOD_CONTENT)) {
                    likeliest[index] = Math.max(likeliest[index], carvers[index].probability());
                    cutterNumbers.computeIfAbsent(carvers[index], carver -> number(carver, worldgen));
                }
            }
        }
    }

    /** One that needs a mod never starts, and keeps its place in the list, from which the others' seeds follow. */
    private static Carver resolve(Holder<Carver> holder, Worldgen worldgen) {
        boolean needsMod = holder instanceof Holder.Named<Carver> named
                && worldgen.find(Carver.class, named.id())
                        .sound()
                        .blocked()
                        .filter(obstacle -> obstacle.cause() == Obstacle.Cause.MOD_CONTENT)
                        .isPresent();
        return needsMod
                ? new Carver.Unknown(holder.at(), Obstacle.Cause.MOD_CONTENT)
                : holder.resolve(worldgen::carver);
    }

    private int number(Carver carver, Worldgen worldgen) {
        if (carver instanceof Carver.Unknown) {
            throw GenerationException.unknown(carver);
        }
        Cutter cutter = Cutter.of(carver.replacement(), worldgen, heights, palette);
        for (int number = 0; number < cutters.size(); number++) {
            if (cutters.get(number).sameAs(cutter)) {
                return number;
            }
        }
        cutters.add(cutter);
        return cutters.size() - 1;
    }

    private int numberOf(Carver carver) {
        return Objects.requireNonNull(cutterNumbers.get(carver));
    }

    /** Whether one of the dimension's carvers cuts a state. */
    public boolean cuts(Carver carver, int state) {
        return cutters.get(numberOf(carver)).cuts().get(state);
    }

    /** Looks up a source chunk's biome only where it can change which carver starts there, and gives any biome elsewhere. */
    public QuartBiomes whereItMatters(QuartBiomes biomes) {
        if (sameEverywhere) {
            return (qx, qy, qz) -> 0;
        }
        LegacyRandom random = new LegacyRandom(0);
        return (qx, qy, qz) -> {
            for (int index = 0; index < likeliest.length; index++) {
                random.reseedForChunk(seed + index, qx >> 2, qz >> 2);
                // At the ends of the int range a source chunk's quart has wrapped, and no longer gives its position.
                if (random.nextFloat() <= likeliest[index] || Math.abs(qx) > 1 << 28 || Math.abs(qz) > 1 << 28) {
                    return biomes.at(qx, qy, qz);
                }
            }
            return 0;
        };
    }

    /**
     * Runs the carvers of the 289 source chunks around a chunk.
     *
     * @param afterEach sees the mask after each carver that starts
     */
    public CarvingMask sweep(
            int chunkX, int chunkZ, QuartBiomes biomes, Work work, BiConsumer<Carver, CarvingMask> afterEach) {
        return sweep(chunkX, chunkZ, biomes, work, null, afterEach);
    }

    /** @param shared from {@link #share}. What it knows is not shown to {@code afterEach}. */
    public CarvingMask sweep(
            int chunkX,
            int chunkZ,
            QuartBiomes biomes,
            Work work,
            @Nullable ChunkMemo<Source> shared,
            BiConsumer<Carver, CarvingMask> afterEach) {
        CarvingMask mask = new CarvingMask(chunkX << 4, chunkZ << 4, heights, mechanics, work);
        // One random serves the whole sweep, since its spare Gaussian survives reseeding.
        LegacyRandom random = new LegacyRandom(0);
        for (int i = -REACH; i <= REACH; i++) {
            for (int j = -REACH; j <= REACH; j++) {
                int sourceX = chunkX + i;
                int sourceZ = chunkZ + j;
                Source source = shared == null || random.hasSpareGaussian()
                        ? Source.UNKNOWN
                        : shared.get(sourceX, sourceZ, work);
                if (source != Source.UNKNOWN) {
                    for (int index = 0; index < source.paths.size(); index++) {
                        source.paths.get(index).replay(mask);
                    }
                    continue;
                }
                Carver[] carvers = carversOf(biomes, sourceX, sourceZ);
                for (int index = 0; index < carvers.length; index++) {
                    if (starts(carvers[index], index, random, sourceX, sourceZ)) {
                        mask.cutWith(numberOf(carvers[index]));
                        start(carvers[index], mask, random, sourceX, sourceZ);
                        afterEach.accept(carvers[index], mask);
                    }
                }
            }
        }
        return mask;
    }

    /** @param biomes gives the source's biomes, and charges their work */
    public ChunkMemo<Source> share(Function<Work, QuartBiomes> biomes, int width) {
        return new ChunkMemo<>(
                Math.min(width, WIDEST_SHARED) + 2 * REACH,
                2 * REACH + 2,
                (x, z, work) -> record(carversOf(whereItMatters(biomes.apply(work)), x, z), x, z));
    }

    private Source record(Carver[] carvers, int sourceX, int sourceZ) {
        Source source = new Source();
        LegacyRandom random = new LegacyRandom(0);
        Work work = Work.bounded();
        for (int index = 0; index < carvers.length; index++) {
            if (starts(carvers[index], index, random, sourceX, sourceZ)) {
                RecordedPath all = new RecordedPath(
                        carvers[index], numberOf(carvers[index]), heights, SineTable.of(mechanics), work);
                start(carvers[index], all, random, sourceX, sourceZ);
                all.finish();
                source.paths.add(all);
            }
        }
        return work.units() > RecordedPath.MOST_WORK || random.hasSpareGaussian() ? Source.UNKNOWN : source;
    }

    private Carver[] carversOf(QuartBiomes biomes, int sourceX, int sourceZ) {
        return byBiome[biomes.at((sourceX << 4) >> 2, 0, (sourceZ << 4) >> 2)];
    }

    private boolean starts(Carver carver, int index, LegacyRandom random, int sourceX, int sourceZ) {
        random.reseedForChunk(seed + index, sourceX, sourceZ);
        return random.nextFloat() <= carver.probability();
    }

    private static void start(Carver carver, Stamps stamps, RandomSource random, int sourceX, int sourceZ) {
        if (carver instanceof Carver.Cave cave) {
            CaveCarver.carve(cave, stamps, random, sourceX, sourceZ);
        } else if (carver instanceof Carver.Canyon canyon) {
            CanyonCarver.carve(canyon, stamps, random, sourceX, sourceZ);
        }
    }

    /** Cuts each column's runs from the lowest to the highest, and each run from its top down. */
    public void apply(CarvingMask mask, ProtoChunk chunk, Aquifer aquifer, TopMaterial topMaterial) {
        for (int column = 0; column < 256; column++) {
            int x = chunk.minX() + (column >> 4);
            int z = chunk.minZ() + (column & 15);
            int bottom = mask.next(x, heights.fillMin(), z, true);
            while (bottom != Integer.MAX_VALUE) {
                int end = mask.next(x, bottom, z, false);
                cut(mask, chunk, aquifer, topMaterial, x, bottom, end, z);
                bottom = mask.next(x, end, z, true);
            }
        }
    }

    private void cut(
            CarvingMask mask,
            ProtoChunk chunk,
            Aquifer aquifer,
            TopMaterial topMaterial,
            int x,
            int bottom,
            int end,
            int z) {
        boolean grass = false;
        for (int y = end - 1; y >= bottom; y--) {
            int old = chunk.get(x, y, z);
            Cutter cutter = cutters.get(mask.cutterAt(x, y, z));
            if (!cutter.cuts().get(old)) {
                continue;
            }
            grass |= palette.isGrass(old);
            boolean asksAquifer = y > cutter.lavaLevel() && cutter.aboveLava() == Cutter.AQUIFER;
            int state = y <= cutter.lavaLevel() ? Palette.LAVA : cutter.aboveLava();
            if (asksAquifer) {
                state = aquifer.answer(x, y, z, (blockX, blockY, blockZ) -> 0);
            }
            if (state == Aquifer.SOLID) {
                continue;
            }
            chunk.set(x, y, z, state);
            if (asksAquifer && chunk.isMarking() && aquifer.needsUpdate(y)) {
                chunk.markIfFluid(x, y, z, state);
            }
            if (grass && cutter.aboveLava() == Cutter.AQUIFER && palette.isDirt(chunk.get(x, y - 1, z))) {
                int top = topMaterial.at(x, y - 1, z, palette.holdsFluid(state));
                if (top >= 0) {
                    chunk.put(x, y - 1, z, top);
                }
            }
        }
    }
}
