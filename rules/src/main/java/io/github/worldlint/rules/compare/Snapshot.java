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
 * @param isTerrainOnly whether it is of format 1, which has no features or structures
 */
public record Snapshot(Sampling sampling, List<Entry> dimensions, Map<String, String> files, boolean isTerrainOnly) {
    /** How a dimension was treated. */
    public enum State {
        SAMPLED,
        /** The checked packs leave it as vanilla and their dependencies make it. */
        UNTOUCHED,
        /** They leave its terrain so, and what they do to its features and structures is not recorded. */
        TERRAIN_UNTOUCHED,
        /** The settings keep it from being generated. */
        SKIPPED;

        public boolean isUntouched() {
            return this == UNTOUCHED || this == TERRAIN_UNTOUCHED;
        }

        @Override
        public String toString() {
            return Words.name(this);
        }
    }

    /**
     * @param terrain present if it is sampled
     * @param contents present with the terrain, except in format 1
     * @param reads the files that those are made from
     */
    public record Entry(
            DimensionName name,
            State state,
            Optional<DimensionRecord> terrain,
            Optional<ContentRecord> contents,
            Set<String> reads) {
        /** One of which nothing is recorded. */
        public Entry(DimensionName name, State state, Set<String> reads) {
            this(name, state, Optional.empty(), Optional.empty(), reads);
        }
    }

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
                entries.add(new Entry(
                        name,
                        dimension.unreadContents().isPresent() ? State.TERRAIN_UNTOUCHED : State.UNTOUCHED,
                        Set.of()));
            } else if (skipped.contains(name.id())) {
                entries.add(new Entry(name, State.SKIPPED, Set.of()));
            } else {
                List<ChunkSpot> spots = Spots.choose(sampling, List.of(dimension));
                entries.add(new Entry(
                        name,
                        State.SAMPLED,
                        Optional.of(record(dimension, spots, sampling, withMaps, workers)),
                        Optional.of(ContentRecord.take(dimension, spots, sampling, Set.of(), true, workers)),
                        dimension.allReads()));
            }
        }
        return new Snapshot(sampling, entries, stack.inventory().digests(), false);
    }

    private static DimensionRecord record(
            LiveDimension dimension, List<ChunkSpot> spots, Sampling sampling, boolean withMap, Workers workers) {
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
