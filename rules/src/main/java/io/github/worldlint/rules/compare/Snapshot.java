package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a baseline holds.
 *
 * @param dimensions every dimension of the stack, sampled or not
 * @param files the digest of each of the packs' files, by its {@link Inventory} name
 */
public record Snapshot(Sampling sampling, List<Entry> dimensions, Map<String, String> files) {
    /** How a dimension was treated. */
    public enum State {
        SAMPLED,
        /** The checked packs leave it as vanilla and their dependencies make it. */
        UNTOUCHED,
        /** The settings keep it from being generated. */
        SKIPPED;

        @Override
        public String toString() {
            return Words.name(this);
        }
    }

    /**
     * @param terrain present if it is sampled
     * @param reads the files that its chunks are made from
     */
    public record Entry(DimensionName name, State state, Optional<DimensionRecord> terrain, Set<String> reads) {}

    /** A map has a column for every third block each way. */
    private static final int MAP_STEP = 3;

    /**
     * @param skipped the dimensions not to generate
     * @throws WorldlintException if another dimension that the packs define or change cannot be generated
     */
    public static Snapshot take(
            LiveStack stack, Sampling sampling, Set<Id> skipped, boolean withMaps, Workers workers) {

        List<Entry> entries = new ArrayList<>();
        for (LiveDimension dimension : stack.dimensions()) {
            DimensionName name = dimension.name();
            if (!dimension.isChanged() && !sampling.pins(name.id())) {
                entries.add(new Entry(name, State.UNTOUCHED, Optional.empty(), Set.of()));
            } else if (skipped.contains(name.id())) {
                entries.add(new Entry(name, State.SKIPPED, Optional.empty(), Set.of()));
            } else {
                entries.add(new Entry(
                        name,
                        State.SAMPLED,
                        Optional.of(record(dimension, sampling, withMaps, workers)),
                        dimension.reads()));
            }
        }
        return new Snapshot(sampling, entries, stack.inventory().digests());
    }

    private static DimensionRecord record(
            LiveDimension dimension, Sampling sampling, boolean withMap, Workers workers) {
        List<ChunkSpot> spots = Spots.choose(sampling, List.of(dimension));
        DimensionRecord.Builder record = new DimensionRecord.Builder();
        workers.inOrder("Sampling " + dimension.name(), spots.size(), i -> dimension.sample(spots.get(i)), record::add);
        Optional<Place> place = sampling.places().stream()
                .filter(each -> each.isIn(dimension.name().id()))
                .findFirst();
        long seed = sampling.seeds().get(0);
        TerrainMap.Frame frame = place.map(
                        centre -> TerrainMap.Frame.around(centre.seed().orElse(seed), centre.x(), centre.z(), MAP_STEP))
                .orElseGet(() -> TerrainMap.Frame.around(seed, 0, 0, MAP_STEP));
        return record.build().withMap(withMap ? Optional.of(dimension.map(frame, workers)) : Optional.empty());
    }
}
