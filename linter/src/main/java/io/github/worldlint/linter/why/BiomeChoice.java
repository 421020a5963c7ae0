package io.github.worldlint.linter.why;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.Worldgen;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How the biome source chose for the quart that holds a block.
 *
 * @param at the climate box that won, or else the biome source
 * @param axes empty for a generator without a climate
 */
record BiomeChoice(Id biome, String text, Location at, List<Axis> axes) {
    private static final double QUANTA = 10_000;

    /** @param range the winning box's; null if the source has no boxes */
    record Axis(String name, long quantised, @Nullable ClimateRange range) {
        double value() {
            return real(quantised);
        }
    }

    static double real(long quantised) {
        return quantised / QUANTA;
    }

    static BiomeChoice of(Worldgen worldgen, World world, BiomeSource source, BlockPos pos) {
        Id biome = world.biomeAt(pos.x(), pos.y(), pos.z());
        long[] climate = world.climateAt(pos.x(), pos.y(), pos.z());
        ClimateBox box = BiomeSources.climateBoxes(worldgen, source).stream()
                .filter(each -> each.biome().id().equals(biome))
                .min(Comparator.comparingDouble(each -> gap(each, climate) + Math.pow((double) each.offset(), 2)))
                .orElse(null);
        List<Axis> axes = IntStream.range(0, climate.length)
                .mapToObj(i -> new Axis(
                        ClimateBox.AXES.get(i),
                        climate[i],
                        box == null ? null : box.ranges().get(i)))
                .toList();
        if (box != null) {
            return new BiomeChoice(
                    biome,
                    gap(box, climate) == 0
                            ? "The climate lies in a box of " + biome + "."
                            : "The box nearest to the climate is one of " + biome + ".",
                    box.at(),
                    axes);
        }
        String text = source instanceof BiomeSource.Fixed
                ? "The generator has this one biome."
                : source instanceof BiomeSource.Checkerboard
                        ? "The checkerboard has " + biome + " here."
                        : "The End's biome source gives " + biome + " by the distance from the centre and the erosion.";
        return new BiomeChoice(biome, text, source.at(), axes);
    }

    private static double gap(ClimateBox box, long[] climate) {
        return IntStream.range(0, climate.length)
                .mapToDouble(i -> Math.pow((double) box.ranges().get(i).gap(climate[i]), 2))
                .sum();
    }
}
