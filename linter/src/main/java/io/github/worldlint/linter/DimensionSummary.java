package io.github.worldlint.linter;

import io.github.worldlint.rules.probe.TerrainSummary;
import io.github.worldlint.schema.Id;
import java.util.List;
import java.util.Optional;

/**
 * What the probes saw of one dimension.
 *
 * @param pack the name of the top pack of the stack that holds it
 * @param presets the world presets in which the dimension is like this
 * @param chunks how many chunks were generated; 0 if it was not probed
 * @param text a line or two on the terrain and the biomes, or on why it was not probed
 * @param terrain the figures behind the text; empty if it was not probed
 */
public record DimensionSummary(
        String pack, Id id, List<Id> presets, int chunks, String text, Optional<TerrainSummary> terrain) {
    /** Without figures. */
    public DimensionSummary(String pack, Id id, List<Id> presets, int chunks, String text) {
        this(pack, id, presets, chunks, text, Optional.empty());
    }

    public DimensionSummary {
        presets = List.copyOf(presets);
    }

    public DimensionSummary withText(String other) {
        return new DimensionSummary(pack, id, presets, chunks, other, terrain);
    }
}
