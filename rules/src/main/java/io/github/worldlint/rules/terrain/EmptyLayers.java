package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Generator;

/** {@code void-terrain} for a flat generator. */
public final class EmptyLayers extends TerrainCheck {
    /** The biome of vanilla's empty preset, which declares the void as an intent does. */
    private static final Id THE_VOID = Id.minecraft("the_void");

    public EmptyLayers() {
        super(VoidTerrain.RULE, Intent.VOID);
    }

    @Override
    boolean appliesTo(ProbedDimension probe) {
        return probe.definition().generator() instanceof Generator.Flat flat
                && !flat.biome().id().equals(THE_VOID)
                && !probe.intends(Intent.OCEAN);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        if (probe.sample().chunks().get(0).solidBlocks() == 0) {
            reporter.report(
                    layers(probe),
                    middle(probe),
                    probe.dimension() + " is empty: none of its layers is solid.",
                    "Add a layer of ground.");
        }
    }

    static Suspect layers(ProbedDimension probe) {
        return new Suspect(probe.blame().field(probe.definition().generator().at(), "settings", "layers"), "");
    }

    static Spot middle(ProbedDimension probe) {
        Heights heights = probe.heights();
        return new Spot(probe.seeds().get(0), 0, heights.levelMin() + heights.levelHeight() / 2, 0);
    }
}
