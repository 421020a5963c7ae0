package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;
import java.util.stream.IntStream;

/** A way in which terrain can differ, by which places are ranked. */
public enum Measure {
    SEAM("the cliff at a chunk's border"),
    GROUND("how far the ground moved"),
    FLUID("how far water or lava moved"),
    TOP_BLOCK("how much has another top block"),
    BIOME("how much has another biome"),
    BLOCKS("how many blocks changed");

    private final String phrase;

    Measure(String phrase) {
        this.phrase = phrase;
    }

    /** Follows "ranked by". */
    public String phrase() {
        return phrase;
    }

    /** How much a chunk changed by this measure: in blocks of height, in columns or in blocks. */
    double of(ChunkDiff chunk) {
        IntStream columns = IntStream.range(0, Relief.AREA).map(column -> of(chunk, column));
        return switch (this) {
            case SEAM, GROUND, FLUID -> columns.max().orElseThrow();
            case TOP_BLOCK, BIOME -> columns.sum();
            case BLOCKS -> chunk.blocks();
        };
    }

    int of(ChunkDiff chunk, int column) {
        ColumnChange change = chunk.ground().at(column);
        return switch (this) {
            case SEAM -> Relief.isOnBorder(column) && !change.isVoid() ? change.cliff() : 0;
            case GROUND -> Math.abs(change.rise());
            case FLUID -> Math.abs(change.fluidRise());
            case TOP_BLOCK -> change.hasOtherTop() ? 1 : 0;
            case BIOME -> change.hasOtherBiome() ? 1 : 0;
            case BLOCKS -> 0;
        };
    }

    @Override
    public String toString() {
        return Words.name(this);
    }
}
