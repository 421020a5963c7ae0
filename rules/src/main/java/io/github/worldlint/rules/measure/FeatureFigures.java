package io.github.worldlint.rules.measure;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What one listed feature did in some sample chunks. */
public final class FeatureFigures {

    public record Failure(Spot chunk, WorldlintException cause) {}

    final Map<Id, Long> blocks = new TreeMap<>();
    final SortedMap<Integer, Long> heights = new TreeMap<>();
    final List<Spot> examples = new ArrayList<>();

    @Nullable
    Funnel funnel;

    @Nullable
    Failure failure;

    @Nullable
    Spot firstDropped;

    @Nullable
    Node dropper;

    final List<Spot> chunks = new ArrayList<>();
    long dropped;
    boolean isUncertain;

    /** Empty if it has not run. */
    public Optional<Funnel> funnel() {
        return Optional.ofNullable(funnel);
    }

    /** The chunks that have one of its biomes. */
    public int chunks() {
        return chunks.size();
    }

    /** For a feature that has run. */
    public Spot firstChunk() {
        return chunks.get(0);
    }

    /** How many it wrote of each block. */
    public Map<Id, Long> blocks() {
        return Collections.unmodifiableMap(blocks);
    }

    /** How many blocks it wrote at each y. */
    public SortedMap<Integer, Long> heights() {
        return Collections.unmodifiableSortedMap(heights);
    }

    public long written() {
        return blocks.values().stream().mapToLong(Long::longValue).sum();
    }

    /** For each of the first chunks where it wrote, one of its blocks. */
    public List<Spot> examples() {
        return Collections.unmodifiableList(examples);
    }

    /** The writes beyond the 3 x 3 chunks. */
    public long dropped() {
        return dropped;
    }

    public Optional<Spot> firstDropped() {
        return Optional.ofNullable(firstDropped);
    }

    /** The feature that made the first of those writes. */
    public Optional<Node> dropper() {
        return Optional.ofNullable(dropper);
    }

    public Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    /** Whether it, or a feature before it that might have laid the blocks that it needs, could not be run in full. */
    public boolean isUncertain() {
        return isUncertain;
    }

    void add(FeatureFigures other) {
        other.blocks.forEach((block, count) -> blocks.merge(block, count, Long::sum));
        other.heights.forEach((y, count) -> heights.merge(y, count, Long::sum));
        examples.addAll(other.examples);
        if (funnel == null) {
            funnel = other.funnel;
        } else if (other.funnel != null) {
            funnel.add(other.funnel);
        }
        failure = failure == null ? other.failure : failure;
        if (firstDropped == null) {
            firstDropped = other.firstDropped;
            dropper = other.dropper;
        }
        chunks.addAll(other.chunks);
        dropped += other.dropped;
        isUncertain |= other.isUncertain;
    }
}
