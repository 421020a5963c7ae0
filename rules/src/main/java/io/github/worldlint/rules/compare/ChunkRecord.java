package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.schema.support.Words;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What is kept of one sampled chunk.
 *
 * @param digests by the stage's name: of the biomes, and of the blocks after each later stage
 */
public record ChunkRecord(ChunkSpot spot, Map<String, String> digests, Sketch sketch, Relief relief) {
    public ChunkRecord {
        digests = Map.copyOf(digests);
    }

    public String digest(String stage) {
        return Objects.requireNonNull(digests.get(stage), stage);
    }

    /** Empty if the biomes and the finished blocks are the same, however they came about. */
    public Optional<Stage> firstDifference(ChunkRecord other) {
        return differs(other, Stage.BIOMES) || differs(other, Stage.CARVERS)
                ? Arrays.stream(Stage.values())
                        .filter(stage -> differs(other, stage))
                        .findFirst()
                : Optional.empty();
    }

    /** A stage that either record lacks counts as the same. */
    boolean differs(ChunkRecord other, Stage stage) {
        String name = Words.name(stage);
        return digests.containsKey(name)
                && other.digests.containsKey(name)
                && !digest(name).equals(other.digest(name));
    }
}
