package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** Cuts caves or canyons after the material pass. */
public sealed interface Carver extends Node {
    float probability();

    HeightProvider y();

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
            FloatProvider floorLevel)
            implements Carver {}

    record Canyon(Location at, float probability, HeightProvider y, FloatProvider verticalRotation, Shape shape)
            implements Carver {}
}
