package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Generator;
import java.util.Optional;

/** {@code void-terrain} and {@code solid-terrain} for a flat generator. Whatever else its layers make is meant. */
final class FlatLayers {
    /** The biome of vanilla's empty preset, which says as plainly as an intent that nothing is missing. */
    private static final Id THE_VOID = Id.minecraft("the_void");

    private FlatLayers() {}

    static Optional<Finding> judge(ProbeContext probe, Generator.Flat flat, Sample sample) {
        ChunkFigures chunk = sample.chunks().get(0);
        Heights heights = probe.heights();
        Suspect layers = new Suspect(probe.blame().field(flat.at(), "settings", "layers"), "");
        Spot spot = new Spot(chunk.seed, 0, heights.levelMin() + heights.levelHeight() / 2, 0);
        if (chunk.solidBlocks == 0
                && !flat.biome().id().equals(THE_VOID)
                && !probe.intends(Intent.VOID)
                && !probe.intends(Intent.OCEAN)) {
            return Optional.of(probe.finding(
                    VoidTerrain.RULE,
                    layers,
                    spot,
                    probe.dimension() + " is empty: none of its layers is solid.",
                    "Add a layer of ground." + probe.unlessMeant(Intent.VOID)));
        } else if (chunk.solidBlocks == 256L * heights.levelHeight() && !probe.intends(Intent.SOLID)) {
            return Optional.of(probe.finding(
                    SolidTerrain.RULE,
                    layers,
                    spot,
                    probe.dimension() + " has no room: solid layers fill all its " + heights.levelHeight()
                            + " blocks of height.",
                    "Make the layers thinner." + probe.unlessMeant(Intent.SOLID)));
        }
        return Optional.empty();
    }
}
