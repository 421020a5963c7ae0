package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.schema.Id;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The figures of one dimension's terrain in two versions, over the same chunks. */
public final class TerrainDiff {
    private static final int WORST_PLACES = 5;

    /** Columns whose ground stayed where it was, but has another block or fluid on top. */
    public record Swap(Id before, Id after, long columns) {}

    private final DimensionRecord before;
    private final DimensionRecord after;
    private final List<ChunkDiff> chunks;
    private final List<ChunkDiff> changed;
    private final boolean isExact;
    private final Map<Limit, Double> tolerances;
    private final List<ChunkDiff> searched;
    private final List<Effect> effects;
    private final Tally rises;
    private final Tally cliffs;

    /** @param searched further chunks, which count only toward the worst figures and places */
    TerrainDiff(
            DimensionRecord before,
            DimensionRecord after,
            List<ChunkDiff> chunks,
            boolean isExact,
            Map<Limit, Double> tolerances,
            List<ChunkDiff> searched) {
        this.before = before;
        this.after = after;
        this.chunks = List.copyOf(chunks);
        this.changed =
                chunks.stream().filter(chunk -> chunk.firstStage().isPresent()).toList();
        this.isExact = isExact;
        this.tolerances = tolerances;
        this.searched = List.copyOf(searched);
        rises = rises(chunks);
        cliffs = cliffs(chunks);
        effects = isIdentical() ? List.of() : Effects.of(this);
    }

    TerrainDiff withSearch(List<ChunkDiff> found) {
        return new TerrainDiff(before, after, chunks, isExact, tolerances, found);
    }

    /** What a player would notice, the largest first. */
    public List<Effect> effects() {
        return effects;
    }

    /** Whether the old version is a baseline, of which only the surface of the sampled chunks is known. */
    public boolean isRecorded() {
        return !isExact;
    }

    /** The chunks beyond the samples that were generated in search of worse places. */
    public List<ChunkDiff> searched() {
        return searched;
    }

    /** Every column of the sampled chunks. */
    public Stream<ColumnChange> columns() {
        return chunks.stream().flatMap(chunk -> chunk.ground().columns());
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

    List<ChunkSpot> spots() {
        return chunks.stream().map(ChunkDiff::spot).toList();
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
        return (double) columns().filter(ColumnChange::hasOtherBiome).count() / Relief.AREA / chunks.size();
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

    /** How far the surface of a fluid rose in each column where it moved. */
    public Tally fluidRises() {
        return Tally.of(columns().mapToInt(ColumnChange::fluidRise).filter(rise -> rise != 0));
    }

    /** The greatest rise or fall in the samples and the search. */
    public int worstRise() {
        int found = rises(searched).worst();
        return Math.abs(found) > Math.abs(rises.worst()) ? found : rises.worst();
    }

    /** The highest cliff in the samples and the search. */
    public int worstCliff() {
        return Math.max(cliffs.worst(), cliffs(searched).worst());
    }

    public SeamRisk seamRisk() {
        return SeamRisk.of(cliffs);
    }

    public List<Shift> shifts() {
        return Shift.between(before.census(), after.census());
    }

    /** The commonest first. */
    public List<Swap> swaps() {
        Map<List<Id>, Long> counts = columns()
                .filter(ColumnChange::hasOtherTop)
                .collect(Collectors.groupingBy(ColumnChange::tops, LinkedHashMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(entry -> new Swap(entry.getKey().get(0), entry.getKey().get(1), entry.getValue()))
                .sorted(Comparator.comparingLong(Swap::columns).reversed())
                .toList();
    }

    /** The measure that set the verdict: that of an exceeded tolerance, else of one that is set, else of the largest effect. */
    public Measure measure() {
        Stream<Measure> limited = tolerances.keySet().stream()
                .sorted(Comparator.comparing(
                                (Limit limit) -> limit.isExceeded(tolerances.getOrDefault(limit, 0.0), this))
                        .thenComparing(Comparator.naturalOrder())
                        .reversed())
                .flatMap(limit -> limit.ranking().stream());
        // Ground that moved harms a world where it meets an old chunk.
        Stream<Measure> noticed = effects.stream()
                .map(Effect::measure)
                .flatMap(measure -> measure == Measure.GROUND ? Stream.of(Measure.SEAM, measure) : Stream.of(measure));
        return Stream.concat(limited, noticed)
                .filter(measure -> all().anyMatch(chunk -> measure.of(chunk) > 0))
                .findFirst()
                .orElse(Measure.BLOCKS);
    }

    /** One place in each of the chunks that changed most by the {@link #measure}. */
    public List<WorstPlace> worstPlaces() {
        return WorstPlace.among(all(), measure(), WORST_PLACES);
    }

    private Stream<ChunkDiff> all() {
        return Stream.concat(chunks.stream(), searched.stream());
    }

    private static Tally rises(List<ChunkDiff> chunks) {
        return Tally.of(chunks.stream()
                .flatMap(chunk -> chunk.ground().columns())
                .filter(ColumnChange::hasGround)
                .mapToInt(ColumnChange::rise));
    }

    private static Tally cliffs(List<ChunkDiff> chunks) {
        return Tally.of(chunks.stream()
                .flatMap(ChunkDiff::border)
                .filter(column -> !column.isVoid())
                .mapToInt(ColumnChange::cliff));
    }
}
