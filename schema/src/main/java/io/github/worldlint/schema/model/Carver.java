package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts caves or canyons after the material pass. */
public sealed interface Carver extends Node {
    float probability();

    HeightProvider y();

    /** Null where it cuts all but {@code #uncarvable} and leaves every fluid to the aquifer, as from 26.3. */
    @Nullable
    Replacement replacement();

    /**
     * What a carver cuts and what it leaves there, as before 26.3.
     *
     * @param lavaLevel the highest y at which it leaves lava
     * @param caveAir whether it leaves cave air above that, with no aquifer and no regrown grass
     */
    record Replacement(HolderSet<BlockState> replaceable, VerticalAnchor lavaLevel, boolean caveAir) {}

    record Shape(
            FloatProvider distanceFactor,
            FloatProvider thickness,
            FloatProvider horizontalRadiusFactor,
            FloatProvider yScale,
            int widthSmoothness,
            float verticalRadiusDefaultFactor,
            float verticalRadiusCenterFactor) {}

    record Cave(
            Location at,
            float probability,
            HeightProvider y,
            IntProvider count,
            FloatProvider thickness,
            boolean weirdThicknessBias,
            FloatProvider roomVerticalRadiusMultiplier,
            FloatProvider horizontalRadiusMultiplier,
            FloatProvider verticalRadiusMultiplier,
            FloatProvider startVerticalRadiusMultiplier,
            FloatProvider floorLevel,
            @Nullable Replacement replacement)
            implements Carver {}

    record Canyon(
            Location at,
            float probability,
            HeightProvider y,
            FloatProvider verticalRotation,
            Shape shape,
            @Nullable Replacement replacement)
            implements Carver {}

    /** A faulty carver or a mod's. Its probability is NaN, so no comparison holds for it. */
    record Unknown(Location at, Obstacle.Cause cause) implements Carver {
        @Override
        public float probability() {
            return Float.NaN;
        }

        @Override
        public HeightProvider y() {
            return new HeightProvider.Unknown(at, cause, List.of());
        }

        @Override
        public @Nullable Replacement replacement() {
            return null;
        }
    }
}
