package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import java.util.Map;
import java.util.OptionalInt;

/**
 * What installed mods change in the game's own code. They hold in every dimension.
 *
 * @param noiseSeeds prefixes of noises' ids, each with the prefix that stands in its place when the noise is seeded
 * @param snowOffset how many blocks higher the air starts to cool
 * @param monumentOffset added to the y of ocean monuments
 * @param steepDrop if present, {@code steep} holds where a column's drop is at least this
 * @param lavaAboveFloor if present, the lava level lies this far above the noise's lowest y
 * @param mostCaves replaces 14 in a cave carver's {@code count} of {@code very_biased_to_bottom} from 0
 */
public record GameChanges(
        Map<String, String> noiseSeeds,
        int snowOffset,
        int monumentOffset,
        OptionalInt steepDrop,
        OptionalInt lavaAboveFloor,
        int mostCaves) {
    public static final GameChanges NONE =
            new GameChanges(Map.of(), 0, 0, OptionalInt.empty(), OptionalInt.empty(), 14);

    /** The name from which a noise's random is derived. */
    public String seedName(Id noise) {
        String name = noise.toString();
        for (Map.Entry<String, String> prefix : noiseSeeds.entrySet()) {
            if (name.startsWith(prefix.getKey())) {
                return prefix.getValue() + name.substring(prefix.getKey().length());
            }
        }
        return name;
    }

    public IntProvider caveCount(IntProvider written) {
        return mostCaves != NONE.mostCaves
                        && written instanceof IntProvider.VeryBiasedToBottom count
                        && count.min() == 0
                        && count.max() == NONE.mostCaves
                ? new IntProvider.VeryBiasedToBottom(count.at(), 0, mostCaves)
                : written;
    }
}
