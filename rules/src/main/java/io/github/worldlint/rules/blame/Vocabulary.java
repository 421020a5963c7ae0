package io.github.worldlint.rules.blame;

import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.schema.model.Generator;

/**
 * The names that an author can write, for the parts of the model that releases spell differently.
 *
 * @param aquifers the key of the noise settings that turns aquifers on
 * @param addAquifers how to turn them on, as the start of a sentence
 * @param loudness the key of a noise that scales it as a whole
 * @param amplitudes the key of a noise that scales each octave
 * @param rule what a rule that chooses blocks is called
 * @param cache the type that samples its input once for all its uses
 * @param interpolation the type that samples its input at the corners of cells
 * @param usualCells how to get vanilla's cells, to follow that type
 */
public record Vocabulary(
        String aquifers,
        String addAquifers,
        String loudness,
        String amplitudes,
        String firstOctave,
        String rule,
        String cache,
        String interpolation,
        String usualCells) {

    private static final Vocabulary SHARED_SAMPLING = new Vocabulary(
            "aquifers_enabled",
            "Set `aquifers_enabled` to true",
            "amplitudes",
            "amplitudes",
            "firstOctave",
            "surface rule",
            "cache_once",
            "interpolated",
            "with a `size_vertical` of 2");

    /** Settings that decide the sampling for all their functions are in the older form, and so is all that they read. */
    static Vocabulary of(ProbeContext probe) {
        return probe.definition().generator() instanceof Generator.Noise noise
                        && noise.settings()
                                        .resolve(probe.worldgen()::noiseSettings)
                                        .sampling()
                                != null
                ? SHARED_SAMPLING
                : probe.worldgen().mechanics().isOnePass() ? ownSampling("upscale") : ownSampling("interpolated");
    }

    private static Vocabulary ownSampling(String interpolation) {
        return new Vocabulary(
                "aquifers",
                "Add `aquifers` to the noise settings",
                "base_amplitude",
                "amplitude_modifiers",
                "base_octave",
                "material rule",
                "cache",
                interpolation,
                "with cells of about 4 by 8");
    }
}
