package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The measured chunks of a dimension. All rules read the same ones, and it grows while a rule's verdict is near. */
public final class Sample {
    /** Misses a fault that touches an eighth of the world once in 600 times. */
    public static final int FIRST_LOOK = 48;

    private static final int CLOSEST_LOOK = 384;
    private static final int FEWEST = 6;
    private static final int RADIUS = 320;
    private static final int CENTRAL_CHUNKS = 9;
    private static final int DISTANT_CHUNKS = 32;
    private static final int DISTANT_RADIUS = 30_000;

    /** A roof covers nearly every column, and has this much of the blocks beneath it open. Vanilla's caves have 0.08. */
    private static final double ROOF_COVER = 0.85;

    private static final double CAVERN_SHARE = 0.15;

    /** The share of columns that must be closed at the bottom for a floor. Less is enough for bedrock, or for land without gaps. */
    private static final double FLOOR_COVER = 1.0 / 3;

    private static final double BEDROCK_COVER = 0.2;
    private static final double GAPLESS_FLOOR_COVER = 0.02;
    private static final double GAPLESS = 0.99;

    private final ProbeContext probe;
    private final Listener listener;
    private final List<Long> seeds;
    private final List<ChunkFigures> chunks = new ArrayList<>();
    private final Map<Id, Long> blocks = new TreeMap<>();
    private final boolean roofed;
    private @Nullable List<ChunkFigures> central;

    /** Hears how many chunks are done. The total grows when a verdict is near. */
    @FunctionalInterface
    public interface Listener {
        Listener NONE = (done, total) -> {};

        void update(int done, int total);
    }

    /** @param wanted over all seeds, unless the options say how many */
    public Sample(ProbeContext probe, Listener listener, int wanted) {
        this.probe = probe;
        this.listener = listener;
        this.seeds = probe.seeds();
        OptionalInt chosen = probe.options().chunks();
        extendTo(
                chosen.isPresent()
                        ? (int) Math.min(Integer.MAX_VALUE, (long) chosen.getAsInt() * seeds.size())
                        : forAllSeeds(wanted));
        this.roofed = findRoof();
    }

    public List<ChunkFigures> chunks() {
        return chunks;
    }

    public boolean isRoofed() {
        return roofed;
    }

    /** Whether far more of the ground is hollow than caves make it. */
    boolean isCavern() {
        return share(chunk -> chunk.enclosedBlocks, chunk -> chunk.enclosedBlocks + chunk.solidBlocks)
                        .value()
                >= CAVERN_SHARE;
    }

    public Surface surface(ChunkFigures chunk) {
        return chunk.surface(roofed);
    }

    /** Whether there is a floor at the bottom, which islands over the void lack. */
    public boolean isFloored() {
        double floor = ofColumns(chunk -> 256 - chunk.holes).value();
        boolean isGapless = ofColumns(chunk -> chunk.grounded).value() >= GAPLESS;
        return floor >= (isGapless ? GAPLESS_FLOOR_COVER : FLOOR_COVER)
                || (isGapless && ofColumns(chunk -> chunk.reachingBottom).value() >= FLOOR_COVER)
                || ofColumns(chunk -> chunk.bedrockFloors).value() >= BEDROCK_COVER;
    }

    public Share share(ToDoubleFunction<ChunkFigures> part, ToDoubleFunction<ChunkFigures> whole) {
        return Share.of(chunks, part, whole);
    }

    public Share ofColumns(ToDoubleFunction<ChunkFigures> columns) {
        return share(columns, chunk -> 256);
    }

    /** A figure, from as many chunks as it takes to tell it from a threshold. */
    public Share settle(double threshold, Supplier<Share> figure) {
        Share share = figure.get();
        while (share.isNear(threshold) && growTo(2 * chunks.size())) {
            share = figure.get();
        }
        return share;
    }

    /** Whether it grew. It does not if the options fix its size. */
    public boolean growTo(int wanted) {
        int size = Math.min(wanted, forAllSeeds(CLOSEST_LOOK));
        if (probe.options().chunks().isPresent() || size <= chunks.size()) {
            return false;
        }
        extendTo(roundUp(size));
        return true;
    }

    /** Chunks from the origin out to 2,000 blocks, where a world of limited size has its land. They count in no figure. */
    public List<ChunkFigures> central() {
        if (central == null) {
            central = Threads.list(
                    seeds.size() * probe.affordable(CENTRAL_CHUNKS),
                    probe.options().threads(),
                    index -> {
                        int step = index / seeds.size();
                        int distance = (1 << step) / 2;
                        double angle = 2.4 * index;
                        return measure(index, (int) (distance * StrictMath.cos(angle)), (int)
                                (distance * StrictMath.sin(angle)));
                    });
        }
        return central;
    }

    /** Chunks far beyond the sample, which may lie wholly in one vast sea or gap. They count in no figure. */
    public List<ChunkFigures> distant() {
        return Threads.list(probe.affordable(DISTANT_CHUNKS), probe.options().threads(), index -> {
            Scatter scatter = new Scatter(seeds.get(0), DISTANT_RADIUS);
            return measure(index, scatter.x(index), scatter.z(index));
        });
    }

    /** The chunks that would bring a sample of a chosen size up to a first look. They count in no figure. */
    public List<ChunkFigures> beyond() {
        int size = chunks.size();
        return Threads.list(
                Math.max(0, forAllSeeds(FIRST_LOOK) - size),
                probe.options().threads(),
                index -> scattered(size + index));
    }

    /** For each chunk with a block whose density is not finite, the first such block. */
    public List<Spot> nonFinite() {
        return chunks.stream()
                .flatMap(chunk -> Stream.ofNullable(chunk.nonFinite).map(found -> new Spot(chunk.seed, found.first())))
                .toList();
    }

    /** The chunk that shows something best. */
    public ChunkFigures most(ToDoubleFunction<ChunkFigures> figure) {
        return chunks.stream().max(Comparator.comparingDouble(figure)).orElseThrow();
    }

    public Histogram heights() {
        return new Histogram(chunks.stream().map(this::surface).toList());
    }

    /** How many there are of each block other than air. */
    public Map<Id, Long> blocks() {
        return Collections.unmodifiableMap(blocks);
    }

    /** Such as "48 chunks on 3 seeds". */
    @Override
    public String toString() {
        return Words.count(chunks.size(), "chunk") + " on " + Words.count(seeds.size(), "seed");
    }

    private boolean findRoof() {
        double lids = ofColumns(chunk -> chunk.lidded).value();
        boolean isCavern = isCavern();
        if (lids >= 0.995
                || (lids >= ROOF_COVER
                        && (isCavern
                                || probe.dimensionType().hasCeiling()
                                || ofColumns(chunk -> chunk.holes).value() >= ROOF_COVER
                                || ofColumns(chunk -> chunk.bedrockLids).value() >= ROOF_COVER))) {
            return probe.firstWorld().settings().isPresent();
        }
        // A roof may also lie below the top, with open sky over it.
        Histogram tops = new Histogram(chunks.stream().map(chunk -> chunk.tops).toList());
        return isCavern
                && ofColumns(chunk -> chunk.tops.dry).value() >= ROOF_COVER
                && (probe.dimensionType().hasCeiling()
                        || (isFloored() && tops.percentile(0.99) - tops.percentile(0.1) <= 2));
    }

    private int forAllSeeds(int wanted) {
        return roundUp(Math.max(Math.min(wanted, FEWEST), probe.affordable(wanted)));
    }

    private int roundUp(int size) {
        return (size + seeds.size() - 1) / seeds.size() * seeds.size();
    }

    private void extendTo(int size) {
        int first = chunks.size();
        listener.update(first, size);
        Threads.inOrder(size - first, probe.options().threads(), index -> scattered(first + index), chunk -> {
            addBlocks(chunk);
            chunks.add(chunk);
            listener.update(chunks.size(), size);
        });
    }

    private void addBlocks(ChunkFigures chunk) {
        Palette palette = probe.world(chunk.seed).palette();
        for (int state = 0; state < chunk.blocks.length; state++) {
            if (chunk.blocks[state] > 0 && !palette.isAir(state)) {
                blocks.merge(palette.state(state).block(), (long) chunk.blocks[state], Long::sum);
            }
        }
    }

    private ChunkFigures scattered(int index) {
        Scatter scatter = new Scatter(seeds.get(index % seeds.size()), RADIUS);
        return measure(index, scatter.x(index / seeds.size()), scatter.z(index / seeds.size()));
    }

    /** The seeds take turns. */
    private ChunkFigures measure(int index, int chunkX, int chunkZ) {
        long seed = seeds.get(index % seeds.size());
        return ChunkMeter.measure(
                GenerationFailure.guard(new Spot(seed, 0, 64, 0), () -> probe.world(seed)),
                chunkX,
                chunkZ,
                Stage.CARVERS);
    }
}
