package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.support.Words;
import java.util.List;

/** {@code biome-not-seen} for a written list that has nearly all of the vanilla overworld's biomes, as a copy from an older release does. */
public final class StaleBiomeList extends TerrainCheck {
    private static final double COPIED_SHARE = 0.9;

    public StaleBiomeList() {
        super(BiomeNotSeen.RULE);
    }

    /** The list is the same whatever the terrain and the climate do. */
    @Override
    public boolean isSilencedBy(Rule found, ProbedDimension probe) {
        return false;
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        BiomeSource source = World.biomeSource(probe.definition().generator());
        List<Id> listed = probe.firstWorld().possibleBiomes();
        boolean isWritten = source instanceof BiomeSource.MultiNoise || source instanceof BiomeSource.Checkerboard;
        if (!isWritten || listed.stream().noneMatch(Id::isMinecraft)) {
            return;
        }
        List<Id> vanilla = BiomeSources.possibleBiomes(
                probe.worldgen(),
                new BiomeSource.MultiNoisePreset(
                        source.at(), new Holder.Inline<>(source.at(), ClimatePreset.OVERWORLD)));
        List<Id> missing =
                vanilla.stream().filter(biome -> !listed.contains(biome)).toList();
        if (missing.isEmpty() || vanilla.size() - missing.size() < COPIED_SHARE * vanilla.size()) {
            return;
        }
        String names = Words.list(missing, missing.size());
        // Only a note, since a pack may leave a biome out on purpose.
        reporter.report(BiomeNotSeen.RULE
                .info(
                        probe.blame().field(source.at(), "biomes"),
                        names + (missing.size() == 1 ? " never occurs in " : " never occur in ") + probe.dimension()
                                + ", which lists the other " + (vanilla.size() - missing.size())
                                + " biomes of the vanilla overworld.",
                        "If the list was copied from an older release, add what has come since, in an overlay if the pack still serves that release.")
                .withSubject(probe.dimension() + ": " + names));
    }
}
