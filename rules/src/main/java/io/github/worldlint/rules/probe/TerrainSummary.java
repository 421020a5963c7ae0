package io.github.worldlint.rules.probe;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * What the probe chunks of one dimension hold.
 *
 * @param roofed whether the terrain lies under a roof, so that its surface is each column's highest floor
 * @param landShare the share of columns whose surface is dry
 * @param surfaceHeights how many columns have their surface at each y; columns without one are left out
 * @param biomes the share of the surface in each biome, largest first
 * @param blocks the share of each block other than air, largest first
 */
public record TerrainSummary(
        List<Long> seeds,
        int chunks,
        boolean roofed,
        double landShare,
        SortedMap<Integer, Long> surfaceHeights,
        List<Portion> biomes,
        List<Portion> blocks) {
    /** @param share from 0 to 1 */
    public record Portion(Id id, double share) {}

    /** A line on the terrain, and one on the biomes if there is any surface. */
    public String describe() {
        String sample = "in a sample of " + Words.count(chunks, "chunk") + " on " + Words.count(seeds.size(), "seed");
        if (surfaceHeights.isEmpty()) {
            return sample + ", no " + (roofed ? "floor under the roof." : "ground.");
        }
        int lowest = surfaceHeights.firstKey();
        int highest = surfaceHeights.lastKey();
        List<String> commonest = biomes.stream()
                .map(biome -> biome.id() + " " + Words.percent(biome.share()))
                .toList();
        return sample + ", " + (roofed ? "floors" : "surface")
                + (lowest == highest ? " at y " + lowest : " from y " + lowest + " to " + highest) + ", "
                + Words.percent(landShare) + " dry land."
                + (biomes.isEmpty()
                        ? ""
                        : "\n"
                                + (biomes.size() == 1
                                        ? "Biome: " + biomes.get(0).id()
                                        : "Biomes: " + Words.list(commonest, 3))
                                + ".");
    }

    /** The least share of columns that differ from another sample of the same chunks, in height or in being dry. */
    public double distanceTo(TerrainSummary other) {
        Map<Integer, Long> surplus = new HashMap<>(surfaceHeights);
        other.surfaceHeights.forEach((y, columns) -> surplus.merge(y, -columns, Long::sum));
        long moved = surplus.values().stream().mapToLong(Math::abs).sum();
        return Math.max(moved / (2.0 * 256 * chunks), Math.abs(landShare - other.landShare));
    }
}
