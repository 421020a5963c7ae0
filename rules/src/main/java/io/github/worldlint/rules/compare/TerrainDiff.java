package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.schema.Id;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The figures of one dimension's terrain in two versions, over the same chunks. */
public final class TerrainDiff {
    private static final int WORST_PLACES = 5;

    /** Columns whose ground stayed where it was, but has another block on top. */
    public record Swap(Id before, Id after, long columns) {}

    private final DimensionRecord before;
    private final DimensionRecord after;
    private final List<ChunkDiff> chunks;
    private final List<ChunkDiff> changed;
    private final boolean isExact;
    private final Tally rises;
    private final Tally cliffs;

    TerrainDiff(DimensionRecord before, DimensionRecord after, List<ChunkDiff> chunks, boolean isExact) {
        this.before = before;
        this.after = after;
        this.chunks = List.copyOf(chunks);
        this.changed =
                chunks.stream().filter(chunk -> chunk.firstStage().isPresent()).toList();
        this.isExact = isExact;
        rises = Tally.of(chunks.stream().flatMapToInt(chunk -> chunk.grounded().map(chunk::rise)));
        cliffs = Tally.of(chunks.stream()
                .flatMapToInt(
                        chunk -> chunk.filled().filter(TerrainDiff::isOnBorder).map(chunk::cliff)));
    }

    public DimensionRecord before() {
        return before;
    }

    public DimensionRecord after() {
        return after;
    }

    public List<ChunkDiff> chunks() {
        return chunks;
    }

    public boolean isIdentical() {
        return changed.isEmpty() && !isResized();
    }

    /** Whether the level's bottom or top has moved. */
    public boolean isResized() {
        return !before.level().equals(after.level());
    }

    /** Those whose biomes or finished blocks differ. */
    public int changedChunks() {
        return changed.size();
    }

    public double chunkShare() {
        return (double) changed.size() / chunks.size();
    }

    /** Whether the changed blocks were counted. A baseline only gives an estimate, unless there are none. */
    public boolean isExact() {
        return isExact || changedBlocks() == 0;
    }

    /** All the blocks of the chunks, air included. */
    public long blocks() {
        int height = Math.max(before.level().end(), after.level().end())
                - Math.min(before.level().minY(), after.level().minY());
        return (long) chunks.size() * Relief.AREA * height;
    }

    public long changedBlocks() {
        return Math.min(
                blocks(),
                Math.round(changed.stream().mapToDouble(ChunkDiff::blocks).sum()));
    }

    public double blockShare() {
        return (double) changedBlocks() / blocks();
    }

    /** Twice the standard error of {@link #blockShare}. */
    public double blockShareMargin() {
        double squares = changed.stream()
                .mapToDouble(chunk -> chunk.blocks() * chunk.blocks())
                .sum();
        return isExact ? 0 : 2 * Math.sqrt(2 * squares / Sketch.SIZE) / blocks();
    }

    /** The share of columns with another biome on top. */
    public double biomeShare() {
        return (double) changed.stream()
                        .mapToLong(
                                chunk -> chunk.columnsThatDifferIn(Cover::biome).count())
                        .sum()
                / Relief.AREA
                / chunks.size();
    }

    /** How many chunks first differ at each stage, in the stages' order. */
    public Map<Stage, Long> firstStages() {
        return changed.stream()
                .collect(Collectors.groupingBy(
                        chunk -> chunk.firstStage().orElseThrow(),
                        () -> new EnumMap<>(Stage.class),
                        Collectors.counting()));
    }

    public Optional<Stage> firstStage() {
        return firstStages().keySet().stream().findFirst();
    }

    /** How far the ground of each column rose. */
    public Tally rises() {
        return rises;
    }

    /**
     * For each column on a chunk's border, the height by which the old chunk would miss a new neighbour, on top of the
     * land's own slope. A wall of water counts like one of rock.
     */
    public Tally cliffs() {
        return cliffs;
    }

    public SeamRisk seamRisk() {
        return SeamRisk.of(cliffs);
    }

    public List<Shift> shifts() {
        return Shift.between(before.census(), after.census());
    }

    /** The commonest first. */
    public List<Swap> swaps() {
        Map<List<Id>, Long> counts = changed.stream()
                .flatMap(chunk -> chunk.columnsThatDifferIn(Cover::block)
                        .filter(column -> chunk.rise(column) == 0)
                        .mapToObj(column -> List.of(
                                chunk.was(column).cover().block(),
                                chunk.is(column).cover().block())))
                .collect(Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(entry -> new Swap(entry.getKey().get(0), entry.getKey().get(1), entry.getValue()))
                .sorted(Comparator.comparingLong(Swap::columns).reversed())
                .toList();
    }

    /** One place in each of the chunks that changed most. */
    public List<WorstPlace> worstPlaces() {
        return changed.stream()
                .map(WorstPlace::in)
                .sorted(WorstPlace.WORST_FIRST)
                .limit(WORST_PLACES)
                .toList();
    }

    private static boolean isOnBorder(int column) {
        return (column & 15) % 15 == 0 || (column >> 4) % 15 == 0;
    }
}
