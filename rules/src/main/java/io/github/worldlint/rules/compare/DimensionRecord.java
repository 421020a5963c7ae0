package io.github.worldlint.rules.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The sampled terrain of one dimension. */
public record DimensionRecord(Level level, Census census, List<ChunkRecord> chunks, Optional<TerrainMap> map) {
    /** The dimension type's {@code min_y} and {@code height}. */
    public record Level(int minY, int height) {
        /** The first y above the level. */
        public int end() {
            return minY + height;
        }

        @Override
        public String toString() {
            return minY + ".." + (end() - 1);
        }
    }

    public DimensionRecord {
        chunks = List.copyOf(chunks);
    }

    public DimensionRecord withMap(Optional<TerrainMap> other) {
        return new DimensionRecord(level, census, chunks, other);
    }

    /** Collects the samples of a dimension as they are taken. */
    static final class Builder {
        private final List<ChunkRecord> chunks = new ArrayList<>();
        private Census census = Census.EMPTY;
        private Level level = new Level(0, 0);

        void add(SampledChunk sample) {
            chunks.add(sample.record());
            census = census.plus(sample.census());
            level = new Level(sample.chunk().minY(), sample.chunk().height());
        }

        DimensionRecord build() {
            return new DimensionRecord(level, census, chunks, Optional.empty());
        }
    }
}
