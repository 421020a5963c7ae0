package io.github.worldlint.engine.material;

import io.github.worldlint.engine.biome.BiomeTemperature;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Biome;
import org.jspecify.annotations.Nullable;

/** The badlands' pillars and the frozen oceans' icebergs, which the game builds whatever the rule says. */
final class Landforms {
    private final Family badlands;
    private final Family iceberg;
    private final PositionalRandom root;
    private final Heights heights;
    private final Palette palette;
    private final int defaultBlock;
    private final int snow;
    private final int ice;

    private record Family(NoiseStack surface, NoiseStack pillar, NoiseStack roof) {
        static Family of(SeededNoises noises, String name) {
            return new Family(
                    noises.noise(Id.minecraft(name + "_surface")),
                    noises.noise(Id.minecraft(name + "_pillar")),
                    noises.noise(Id.minecraft(name + "_pillar_roof")));
        }

        double strength(int x, int z, double scale) {
            return Math.min(Math.abs(surface.sample(x, 0, z) * 8.25), pillar.sample(x * scale, 0, z * scale) * 15f);
        }

        double roof(int x, int z, double scale) {
            return Math.abs(roof.sample(x * scale, 0, z * scale) * 1.5);
        }
    }

    Landforms(SeededNoises noises, Heights heights, Palette palette, int defaultBlock) {
        this.badlands = Family.of(noises, "badlands");
        this.iceberg = Family.of(noises, "iceberg");
        this.root = noises.root();
        this.heights = heights;
        this.palette = palette;
        this.defaultBlock = defaultBlock;
        this.snow = palette.add("snow_block");
        this.ice = palette.add("packed_ice");
    }

    void pillar(ProtoChunk chunk, int x, int z, int surface) {
        double strength = badlands.strength(x, z, 0.2);
        if (strength <= 0) {
            return;
        }
        int peak = (int) Math.floor(64.0
                + Math.min(strength * strength * 2.5, Math.ceil(badlands.roof(x, z, 0.75) * 50.0) + 24.0));
        if (surface > peak || standsInWater(chunk, x, peak, z)) {
            return;
        }
        // Above the level the game reads air and writes nothing.
        for (int y = Math.min(peak, heights.levelEnd());
                y >= heights.levelMin() && palette.isAir(chunk.get(x, y, z));
                y--) {
            chunk.put(x, y, z, defaultBlock);
        }
    }

    private boolean standsInWater(ProtoChunk chunk, int x, int peak, int z) {
        Id ground = palette.state(defaultBlock).block();
        for (int y = Math.min(peak, heights.levelEnd() - 1); y >= heights.levelMin(); y--) {
            int state = chunk.get(x, y, z);
            if (palette.state(state).block().equals(ground)) {
                return false;
            }
            if (palette.isWater(state)) {
                return true;
            }
        }
        return false;
    }

    /** @param spared the blocks to leave as they are */
    void iceberg(ProtoChunk chunk, Site site, Biome biome, int surface, @Nullable Cuts spared) {
        int x = site.x;
        int z = site.z;
        int sea = heights.seaLevel();
        int lowest = site.minSurface();
        double strength = iceberg.strength(x, z, 1.28);
        if (strength <= 1.8) {
            return;
        }
        double size = Math.min(strength * strength * 1.2, Math.ceil(iceberg.roof(x, z, 1.17) * 40.0) + 14.0);
        size -= BiomeTemperature.at(biome, heights, x, sea, z) > 0.1f ? 2.0 : 0.0;
        if (size <= 2.0) {
            return;
        }
        int upper = (int) (size + sea);
        int lower = (int) (sea - size - 7.0);
        RandomSource random = root.at(x, 0, z);
        int snowLeft = 3 + random.nextInt(4);
        int snowLine = sea + 18 + random.nextInt(10);
        int start = Math.max(surface, upper + 1);
        site.context.work().charge(biome, Work.STEP * Math.max((long) start - heights.levelMin(), 0));
        for (int y = start; y >= Math.max(lowest, heights.levelMin()); y--) {
            if (spared != null && spared.holds(x, y, z)) {
                continue;
            }
            int state = chunk.get(x, y, z);
            if ((palette.isAir(state) && y < upper && random.nextDouble() > 0.01)
                    || (palette.isWater(state) && y > lower && y < sea && random.nextDouble() > 0.15)) {
                chunk.put(x, y, z, y > snowLine && snowLeft-- > 0 ? snow : ice);
            }
        }
    }
}
