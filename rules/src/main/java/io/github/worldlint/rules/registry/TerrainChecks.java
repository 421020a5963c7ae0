package io.github.worldlint.rules.registry;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.probe.BareSurface;
import io.github.worldlint.rules.probe.BiomeRules;
import io.github.worldlint.rules.probe.ClippedTerrain;
import io.github.worldlint.rules.probe.DimensionProber;
import io.github.worldlint.rules.probe.FlatTerrain;
import io.github.worldlint.rules.probe.FloatingTerrain;
import io.github.worldlint.rules.probe.FloodedCaves;
import io.github.worldlint.rules.probe.FloodedTerrain;
import io.github.worldlint.rules.probe.NonFiniteDensity;
import io.github.worldlint.rules.probe.OpenFloor;
import io.github.worldlint.rules.probe.SlowGeneration;
import io.github.worldlint.rules.probe.SolidTerrain;
import io.github.worldlint.rules.probe.StructureNeverStarts;
import io.github.worldlint.rules.probe.UnsafeSpawn;
import io.github.worldlint.rules.probe.VoidTerrain;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.List;

/** The checks that judge generated chunks. */
public final class TerrainChecks {
    private TerrainChecks() {}

    static List<Rule> rules() {
        return List.of(
                VoidTerrain.RULE,
                SolidTerrain.RULE,
                FloodedTerrain.RULE,
                NonFiniteDensity.RULE,
                FlatTerrain.RULE,
                ClippedTerrain.RULE,
                OpenFloor.RULE,
                FloodedCaves.RULE,
                FloatingTerrain.RULE,
                BareSurface.RULE,
                BiomeRules.NOT_SEEN,
                BiomeRules.DOMINATES,
                StructureNeverStarts.RULE,
                UnsafeSpawn.RULE,
                SlowGeneration.RULE);
    }

    public static DimensionProber prober(LoadedStack stack, Options options) {
        return new DimensionProber(stack, options);
    }
}
