package io.github.worldlint.rules.registry;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.probe.DimensionProber;
import io.github.worldlint.rules.terrain.AquiferMismatch;
import io.github.worldlint.rules.terrain.BareSurface;
import io.github.worldlint.rules.terrain.BiomeDominates;
import io.github.worldlint.rules.terrain.BiomeNotSeen;
import io.github.worldlint.rules.terrain.ClippedTerrain;
import io.github.worldlint.rules.terrain.DeepLava;
import io.github.worldlint.rules.terrain.EmptyLayers;
import io.github.worldlint.rules.terrain.EmptySky;
import io.github.worldlint.rules.terrain.FeatureProbe;
import io.github.worldlint.rules.terrain.FlatTerrain;
import io.github.worldlint.rules.terrain.FloatingTerrain;
import io.github.worldlint.rules.terrain.FloodedCaves;
import io.github.worldlint.rules.terrain.FloodedTerrain;
import io.github.worldlint.rules.terrain.MobProbe;
import io.github.worldlint.rules.terrain.NoiseOutsideLevel;
import io.github.worldlint.rules.terrain.NonFiniteDensity;
import io.github.worldlint.rules.terrain.OpenFloor;
import io.github.worldlint.rules.terrain.Pillars;
import io.github.worldlint.rules.terrain.RareNonFiniteDensity;
import io.github.worldlint.rules.terrain.SkyLid;
import io.github.worldlint.rules.terrain.SlowGeneration;
import io.github.worldlint.rules.terrain.SolidLayers;
import io.github.worldlint.rules.terrain.SolidTerrain;
import io.github.worldlint.rules.terrain.StackCheck;
import io.github.worldlint.rules.terrain.StaleBiomeList;
import io.github.worldlint.rules.terrain.StructureProbe;
import io.github.worldlint.rules.terrain.TerrainCheck;
import io.github.worldlint.rules.terrain.UnsafeSpawn;
import io.github.worldlint.rules.terrain.VoidTerrain;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.List;
import java.util.stream.Stream;

/** The checks that judge generated chunks. */
public final class TerrainChecks {
    /** In the order in which they run. A check comes after those that silence it. */
    public static final List<TerrainCheck> OF_A_DIMENSION = List.of(
            new SlowGeneration(),
            new NonFiniteDensity(),
            new RareNonFiniteDensity(),
            new NoiseOutsideLevel(),
            new EmptyLayers(),
            new VoidTerrain(),
            new SolidLayers(),
            new SolidTerrain(),
            new FloodedTerrain(),
            new SkyLid(),
            new Pillars(),
            new ClippedTerrain(),
            new EmptySky(),
            new FlatTerrain(),
            new OpenFloor(),
            new AquiferMismatch(),
            new FloodedCaves(),
            new DeepLava(),
            new FloatingTerrain(),
            new BareSurface(),
            new UnsafeSpawn(),
            // Again, since the checks above may have added chunks to the sample.
            new NonFiniteDensity(),
            new BiomeDominates(),
            new BiomeNotSeen(),
            new StaleBiomeList());

    public static final List<StackCheck> OF_THE_STACK =
            List.of(new StructureProbe(), new FeatureProbe(), new MobProbe());

    private TerrainChecks() {}

    static List<Rule> rules() {
        return Stream.<Check<?>>concat(OF_A_DIMENSION.stream(), OF_THE_STACK.stream())
                .flatMap(check -> check.rules().stream())
                .distinct()
                .toList();
    }

    public static DimensionProber prober(LoadedStack stack, Options options) {
        return new DimensionProber(stack, options, OF_A_DIMENSION);
    }
}
