package io.github.worldlint.engine.noise;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.NoiseParameters;
import java.util.ArrayList;
import java.util.List;

/** A sum of Perlin layers. The order of the layers is the order of the float sum. */
public final class NoiseStack {
    /** Detunes the second family of layers from the first. */
    private static final double DETUNE = 1.0181268882175227;

    /** Before 26.3 a noise has any number of octaves, but beyond this the game's weights overflow. */
    private static final int MAX_OCTAVES = 1023;

    record Layer(PerlinNoise noise, double frequency, float amplitude) {}

    final Layer[] layers;

    private NoiseStack(List<Layer> layers) {
        this.layers = layers.toArray(new Layer[0]);
    }

    public static NoiseStack normal(RandomSource random, NoiseParameters parameters) {
        if (parameters.octaveCount() > MAX_OCTAVES) {
            throw new WorkLimitException(
                    parameters.at(),
                    "This noise has " + parameters.octaveCount() + " octaves, and the limit is " + MAX_OCTAVES + ".");
        }
        Octaves octaves = Octaves.of(parameters);
        PositionalRandom first = random.forkPositional();
        PositionalRandom second = random.forkPositional();
        List<Layer> layers = new ArrayList<>();
        for (int i = 0; i < parameters.octaveCount(); i++) {
            if (isActive(parameters, i)) {
                int octave = parameters.baseOctave() + i;
                double frequency = Math.scalb(1.0, octave);
                float amplitude = (float) (octaves.gain() * octaves.amplitudes()[i]);
                layers.add(new Layer(PerlinNoise.plain(first.named("octave_" + octave)), frequency, amplitude));
                layers.add(
                        new Layer(PerlinNoise.plain(second.named("octave_" + octave)), frequency * DETUNE, amplitude));
            }
        }
        return new NoiseStack(layers);
    }

    /** The construction that the Nether's two biome noises keep from before 1.18. */
    public static NoiseStack legacyNether(RandomSource random, NoiseParameters parameters) {
        int count = parameters.octaveCount();
        if (parameters.baseOctave() + count > 1) {
            throw new GenerationException(
                    parameters.at(), "The game cannot build the Nether's biome noises with an octave above 0.");
        }
        float gain = (float) (Octaves.of(parameters).gain() * parameters.baseAmplitude());
        List<Layer> layers = new ArrayList<>();
        for (double detune : new double[] {1, DETUNE}) {
            int start = layers.size();
            for (int octave = 0; octave >= parameters.baseOctave(); octave--) {
                int i = octave - parameters.baseOctave();
                if (i < count && isActive(parameters, i)) {
                    float share = (float) (Math.scalb(Octaves.firstShare(count), -i)
                            * parameters.amplitudeModifiers().get(i));
                    layers.add(start, new Layer(PerlinNoise.plain(random), Math.scalb(detune, octave), share * gain));
                } else if (octave == 0) {
                    PerlinNoise.plain(random);
                } else {
                    random.skip(262);
                }
            }
        }
        return new NoiseStack(layers);
    }

    /** Smeared layers whose frequency halves and whose amplitude doubles. */
    public static NoiseStack fractal(RandomSource random, int firstOctave, double smear, double scale) {
        int count = 1 - firstOctave;
        List<Layer> layers = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            layers.add(new Layer(
                    PerlinNoise.smeared(random, Math.scalb(smear, -i)),
                    Math.scalb(1.0, -i),
                    fractalAmplitude(count, scale, i)));
        }
        return new NoiseStack(layers);
    }

    static float fractalAmplitude(int count, double scale, int index) {
        return (float) Math.scalb(scale / (Math.scalb(1.0, count) - 1), index);
    }

    private static boolean isActive(NoiseParameters parameters, int octave) {
        return parameters.amplitudeModifiers().get(octave) != 0;
    }

    /** The number of Perlin evaluations in one sample. */
    public int octaves() {
        return layers.length;
    }

    /** The game's estimate of the greatest magnitude. */
    public float declaredReach() {
        float reach = 0;
        for (Layer layer : layers) {
            reach += layer.noise.declaredReach() * Math.abs(layer.amplitude);
        }
        return reach;
    }

    /** No sample at finite coordinates is greater in magnitude. NaN if a frequency can make them overflow. */
    public float provenReach() {
        float reach = 0;
        for (Layer layer : layers) {
            reach += layer.frequency < 1e90 ? layer.noise.provenReach() * Math.abs(layer.amplitude) : Float.NaN;
        }
        return reach;
    }

    /** The same at any block. NaN too if the scales can make its coordinates overflow. */
    public float provenReach(double xzScale, double yScale) {
        return Math.abs(xzScale) + Math.abs(yScale) < 1e200 ? provenReach() : Float.NaN;
    }

    public float sample(double x, double y, double z) {
        float sum = 0;
        for (Layer layer : layers) {
            sum += layer.amplitude * layer.noise.sample(x * layer.frequency, y * layer.frequency, z * layer.frequency);
        }
        return sum;
    }

    public float sample(double a, double b) {
        float sum = 0;
        for (Layer layer : layers) {
            sum += layer.amplitude * layer.noise.sample(a * layer.frequency, b * layer.frequency);
        }
        return sum;
    }

    /** Adds to each value of a volume. It groups the coordinate product differently from a point, as the game does. */
    public void addTo(Volume volume, double xzScale, double yScale, float gain, float[] values) {
        for (Layer layer : layers) {
            layer.noise.addTo(
                    volume, xzScale * layer.frequency, yScale * layer.frequency, gain * layer.amplitude, values);
        }
    }
}
