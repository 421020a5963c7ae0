package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/** @param amplitudeModifiers one per octave, filled with ones when the file gives none */
public record NoiseParameters(
        Location at, int baseOctave, double baseAmplitude, Normalize normalize, List<Double> amplitudeModifiers)
        implements Node {
    public enum Normalize {
        TRUE,
        FALSE,
        LEGACY
    }

    public int octaveCount() {
        return amplitudeModifiers.size();
    }
}
