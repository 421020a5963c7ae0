package io.github.worldlint.engine.core;

import io.github.worldlint.schema.model.GameChanges;
import io.github.worldlint.schema.model.VerticalAnchor;

/**
 * The vertical measures of a dimension.
 *
 * @param levelMin the dimension type's {@code min_y}
 * @param levelHeight the dimension type's {@code height}
 * @param noiseMin the noise settings' {@code min_y}, or the level's for other generators
 */
public record Heights(int levelMin, int levelHeight, int noiseMin, int noiseHeight, int seaLevel, GameChanges changes) {
    public Heights(int levelMin, int levelHeight, int noiseMin, int noiseHeight, int seaLevel) {
        this(levelMin, levelHeight, noiseMin, noiseHeight, seaLevel, GameChanges.NONE);
    }

    /** The level of the lava at the bottom of the world, which a lower sea cuts short. */
    public int lavaLevel() {
        return changes.lavaAboveFloor().isPresent()
                ? noiseMin + changes.lavaAboveFloor().getAsInt()
                : -54;
    }

    /** The first y above the level. */
    public int levelEnd() {
        return levelMin + levelHeight;
    }

    /** The lowest y that the fill writes, which is also where anchors count from. */
    public int fillMin() {
        return Math.max(noiseMin, levelMin);
    }

    /** The first y above the fill. It is at most {@link #fillMin} if the noise lies wholly outside the level. */
    public int fillEnd() {
        return Math.min(noiseMin + noiseHeight, levelEnd());
    }

    public int fillHeight() {
        return fillEnd() - fillMin();
    }

    /** The height that anchors and carvers work with. It exceeds the fill's when noise and level overlap in part. */
    public int genDepth() {
        return Math.min(levelHeight, noiseHeight);
    }

    public int resolve(VerticalAnchor anchor) {
        return anchor.resolve(fillMin(), genDepth(), seaLevel);
    }
}
