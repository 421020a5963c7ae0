package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.schema.model.Generator;

/** {@code solid-terrain} for a flat generator. */
public final class SolidLayers extends TerrainCheck {
    public SolidLayers() {
        super(SolidTerrain.RULE, Intent.SOLID);
    }

    @Override
    boolean appliesTo(ProbedDimension probe) {
        return probe.definition().generator() instanceof Generator.Flat;
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        int height = probe.heights().levelHeight();
        if (probe.sample().chunks().get(0).solidBlocks() == 256L * height) {
            reporter.report(
                    EmptyLayers.layers(probe),
                    EmptyLayers.middle(probe),
                    probe.dimension() + " has no room: solid layers fill all its " + height + " blocks of height.",
                    "Make the layers thinner.");
        }
    }
}
