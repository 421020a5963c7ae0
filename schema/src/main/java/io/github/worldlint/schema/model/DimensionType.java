package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.mob.FloatAttribute;
import java.util.Map;

/** What generation needs of a dimension type. */
public record DimensionType(
        Location at, HeightSpan span, Field<Integer> logical, boolean hasCeiling, boolean hasSkylight, Mobs mobs)
        implements Node {
    /**
     * What bears only on mobs.
     *
     * @param skylightAt the place of {@code has_skylight}
     * @param monsterLight the brightest light in which monsters spawn
     */
    public record Mobs(
            Field<Float> ambientLight,
            Location skylightAt,
            IntProvider monsterLight,
            int monsterBlockLight,
            BiomeSpawns spawns) {}

    public DimensionType(Location at, int minY, int height, int logicalHeight, boolean hasCeiling) {
        this(
                at,
                new HeightSpan(at, minY, height),
                new Field<>(at, logicalHeight),
                hasCeiling,
                !hasCeiling,
                new Mobs(
                        new Field<>(at, 0f),
                        at,
                        new IntProvider.Constant(at, 0),
                        0,
                        new BiomeSpawns(at, Map.of(), Map.of(), false, FloatAttribute.UNCHANGED)));
    }

    public int minY() {
        return span.minY().get();
    }

    public int height() {
        return span.height().get();
    }
}
