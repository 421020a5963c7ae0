package io.github.worldlint.engine.noise;

import io.github.worldlint.schema.model.NoiseParameters;

/**
 * What the game derives from a noise's parameters.
 *
 * @param amplitudes one per octave, before the gain
 * @param declaredReach the game's estimate of the greatest magnitude: six standard deviations, not a bound
 */
public record Octaves(double[] amplitudes, double gain, float declaredReach) {
    private static final double THIRD = 1.0 / 3;
    private static final double OCTAVE_DEVIATION = 0.2702247831245211;

    /** The first octave's share when all the amplitudes sum to 1. */
    static double firstShare(int count) {
        return Math.scalb(1.0, count - 1) / (Math.scalb(1.0, count) - 1);
    }

    public static Octaves of(NoiseParameters noise) {
        int count = noise.octaveCount();
        double base = noise.normalize() == NoiseParameters.Normalize.FALSE
                ? noise.baseAmplitude()
                : noise.baseAmplitude() * firstShare(count);
        double[] amplitudes = new double[count];
        double sum = 0;
        double error = 0;
        double variance = 0;
        int first = -1;
        int last = -1;
        for (int i = 0; i < count; i++) {
            double modifier = noise.amplitudeModifiers().get(i);
            if (modifier != 0) {
                amplitudes[i] = Math.scalb(base, -i) * modifier;
                // The game sums with Kahan's compensation. An amplitude can be negative before 26.3.
                double term = Math.abs(amplitudes[i]) - error;
                double next = sum + term;
                error = next - sum - term;
                sum = next;
                double deviation = OCTAVE_DEVIATION * amplitudes[i];
                variance += deviation * deviation;
                first = first < 0 ? i : first;
                last = i;
            }
        }
        double total = sum - error;
        double gain = variance == 0 ? 0 : total * THIRD / (Math.sqrt(variance) * Math.sqrt(2));
        if (noise.normalize() == NoiseParameters.Normalize.LEGACY && gain != 0) {
            double legacyGain = noise.baseAmplitude() * 0.5 * THIRD / (0.1 * (1 + 1.0 / (last - first + 1)));
            total *= legacyGain / gain;
            gain = legacyGain;
        }
        return new Octaves(amplitudes, gain, (float) (total * THIRD * 6));
    }
}
