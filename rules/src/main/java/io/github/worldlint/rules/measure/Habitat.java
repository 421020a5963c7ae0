package io.github.worldlint.rules.measure;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the sampled chunks offer the mobs of one biome. */
public final class Habitat {
    /** A biome is judged from this many places in this many chunks. */
    private static final int FEWEST_PLACES = 2048;

    private static final int FEWEST_CHUNKS = 12;

    /** Borders leak a few positions, so a mob needs one for this many places. */
    private static final int PLACES_PER_POSITION = 256;

    /** With this many positions, a smaller sample shows that a mob spawns. */
    private static final int PLENTY = 16;

    /** Surface columns or cave floors, with the blocks that they stand on. */
    public static final class Floors {
        private final Map<Id, Integer> blocks = new TreeMap<>();
        private int count;
        private @Nullable Spot example;

        void add(Id block, Spot spot) {
            blocks.merge(block, 1, Integer::sum);
            count++;
            example = example == null ? spot : example;
        }

        private void add(Floors more) {
            more.blocks.forEach((block, times) -> blocks.merge(block, times, Integer::sum));
            count += more.count;
            example = example == null ? more.example : example;
        }

        public int count() {
            return count;
        }

        /** For floors that are not empty. */
        public Spot example() {
            return Objects.requireNonNull(example);
        }

        /** The commonest blocks, such as "sand (92%) and stone (8%)". */
        @Override
        public String toString() {
            return Words.list(
                    blocks.entrySet().stream()
                            .sorted(Map.Entry.<Id, Integer>comparingByValue().reversed())
                            .limit(3)
                            .map(entry -> Words.name(entry.getKey()) + " ("
                                    + Words.percent((double) entry.getValue() / count) + ")")
                            .toList(),
                    3);
        }
    }

    /** The positions that have the blocks which one mob needs. */
    public static final class Positions {
        private final IntSummaryStatistics heights = new IntSummaryStatistics();
        private int allowed;

        void add(int y, boolean isAllowed) {
            heights.accept(y);
            allowed += isAllowed ? 1 : 0;
        }

        /** Those at a height that it accepts. */
        public int allowed() {
            return allowed;
        }

        public long atAnyHeight() {
            return heights.getCount();
        }

        public int lowest() {
            return heights.getMin();
        }

        public int highest() {
            return heights.getMax();
        }
    }

    final Floors surface = new Floors();
    final Floors caves = new Floors();
    private final Map<Id, Positions> positions = new HashMap<>();
    private int chunks;
    boolean emitsLight;
    boolean isUncertain;

    /** Adds what one chunk has of the biome. */
    void add(Habitat more) {
        surface.add(more.surface);
        caves.add(more.caves);
        more.positions.forEach((mob, found) -> {
            positions(mob).heights.combine(found.heights);
            positions(mob).allowed += found.allowed;
        });
        chunks += more.surface.count + more.caves.count > 0 ? 1 : 0;
        emitsLight |= more.emitsLight;
        isUncertain |= more.isUncertain;
    }

    public Positions positions(Id mob) {
        return positions.computeIfAbsent(mob, first -> new Positions());
    }

    /** The surface columns if they are enough, and otherwise the cave floors. */
    public Floors floors() {
        return isCave() ? caves : surface;
    }

    public Floors caves() {
        return caves;
    }

    public boolean isCave() {
        return surface.count < FEWEST_PLACES && caves.count > surface.count;
    }

    public int chunks() {
        return chunks;
    }

    public boolean emitsLight() {
        return emitsLight;
    }

    /** Whether one of its features could not be placed, which might have made ground. */
    public boolean isUncertain() {
        return isUncertain;
    }

    public boolean isLargeEnough() {
        return chunks >= FEWEST_CHUNKS && floors().count >= FEWEST_PLACES;
    }

    public boolean isScarce(long found) {
        return found * PLACES_PER_POSITION < floors().count;
    }

    public boolean isPlenty(long found) {
        return found >= PLENTY && !isScarce(found);
    }
}
