package io.github.worldlint.linter;

import io.github.worldlint.rules.probe.TerrainSummary;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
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
 * @param releases those in which it is like this, oldest first
 * @param approximate the mods' types that make its terrain approximate; empty if it is not
 */
public record DimensionSummary(
        String pack,
        Id id,
        List<Id> presets,
        int chunks,
        String text,
        Optional<TerrainSummary> terrain,
        List<Release> releases,
        List<Id> approximate) {
    public DimensionSummary(
            String pack,
            Id id,
            List<Id> presets,
            int chunks,
            String text,
            Optional<TerrainSummary> terrain,
            List<Release> releases) {
        this(pack, id, presets, chunks, text, terrain, releases, List.of());
    }

    /** Without figures. */
    public DimensionSummary(String pack, Id id, List<Id> presets, int chunks, String text) {
        this(pack, id, presets, chunks, text, Optional.empty(), List.of());
    }

    public DimensionSummary {
        presets = List.copyOf(presets);
        releases = List.copyOf(releases);
        approximate = List.copyOf(approximate);
    }

    public DimensionSummary withText(String other) {
        return new DimensionSummary(pack, id, presets, chunks, other, terrain, releases, approximate);
    }

    public DimensionSummary withReleases(List<Release> others) {
        return new DimensionSummary(pack, id, presets, chunks, text, terrain, others, approximate);
    }

    public DimensionSummary withApproximate(List<Id> types) {
        return new DimensionSummary(pack, id, presets, chunks, text, terrain, releases, types);
    }
}
