package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.World;
import io.github.worldlint.rules.blame.ClimateBlame;
import io.github.worldlint.rules.measure.BiomeSurvey;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.BiomeSource;
import java.util.List;

/** A check of the biomes that a climate chooses. It needs no chunks, so faulty terrain seldom silences it. */
abstract class BiomeCheck extends TerrainCheck {
    BiomeCheck(Rule rule) {
        super(rule);
    }

    @Override
    public final boolean isSilencedBy(Rule found, ProbedDimension probe) {
        return super.isSilencedBy(found, probe)
                && (!List.of(Unplayable.rules()).contains(found)
                        || !appliesTo(probe)
                        || ClimateBlame.sharesAnEditWithTheTerrain(probe.blame()));
    }

    @Override
    final boolean appliesTo(ProbedDimension probe) {
        return super.appliesTo(probe)
                && !probe.stack().modifiers().movesBiomes()
                && probe.firstWorld().possibleBiomes().size() > 1
                && !(World.biomeSource(probe.definition().generator()) instanceof BiomeSource.Checkerboard);
    }

    static BiomeSurvey survey(ProbedDimension probe) {
        return probe.measured(BiomeSurvey.class, BiomeSurvey::new);
    }
}
