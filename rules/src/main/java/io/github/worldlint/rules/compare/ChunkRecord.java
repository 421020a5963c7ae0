package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.Stage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What is kept of one sampled chunk.
 *
 * @param digests one for each {@link Stage}, in order: of the biomes, and then of the blocks after each stage
 */
public record ChunkRecord(Spot spot, List<String> digests, Sketch sketch, Relief relief) {
    public ChunkRecord {
        digests = List.copyOf(digests);
    }

    public String digest(Stage stage) {
        return digests.get(stage.ordinal());
    }

    /** Empty if the biomes and the finished blocks are the same, however they came about. */
    public Optional<Stage> firstDifference(ChunkRecord other) {
        return differs(other, Stage.BIOMES) || differs(other, Stage.CARVERS)
                ? Arrays.stream(Stage.values())
                        .filter(stage -> differs(other, stage))
                        .findFirst()
                : Optional.empty();
    }

    boolean differs(ChunkRecord other, Stage stage) {
        return !digest(stage).equals(other.digest(stage));
    }
}
