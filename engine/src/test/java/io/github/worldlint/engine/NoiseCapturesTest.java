package io.github.worldlint.engine;

import static io.github.worldlint.engine.Captures.write;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.noise.BlendedNoise;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.engine.noise.Octaves;
import io.github.worldlint.engine.noise.PerlinNoise;
import io.github.worldlint.engine.noise.SimplexNoise;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.random.XoroshiroRandom;
import io.github.worldlint.schema.decode.DensityDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.NoiseParameters;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseCapturesTest {
    private interface Point {
        float at(double[] coordinates);
    }

    private interface Adder {
        void addTo(Volume volume, double xzScale, double yScale, float gain, float[] values);
    }

    private record Subject(Point point, Adder adder, float... reaches) {}

    @TestFactory
    Stream<DynamicTest> noisesMatchTheGame() {
        return Captures.family("noise", 386, (recorded, blob) -> {
            Subject noise = build(
                    recorded.get("noise"),
                    RandomSource.of(recorded.get("random").asString().equals("legacy"), Captures.seed(recorded)));
            String operation = recorded.get("fn").asString();
            if (operation.equals("range")) {
                for (float reach : noise.reaches()) {
                    write(blob, -reach, reach);
                }
            } else if (operation.equals("volume")) {
                Volume volume = Captures.volume(recorded.get("volume"));
                float[] values = new float[volume.count()];
                noise.adder()
                        .addTo(
                                volume,
                                number(recorded, "xz_scale"),
                                number(recorded, "y_scale"),
                                Float.parseFloat(recorded.get("amplitude").asString()),
                                values);
                write(blob, values);
            } else {
                double[] all = Stream.of(recorded.get("points").asString().split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                int arity = operation.equals("get3") ? 3 : 2;
                for (int i = 0; i < all.length; i += arity) {
                    write(blob, noise.point().at(Arrays.copyOfRange(all, i, i + arity)));
                }
            }
            return "{}";
        });
    }

    private static double number(Json json, String key) {
        return Double.parseDouble(json.get(key).asString());
    }

    private static Subject build(Json noise, RandomSource random) {
        String type = noise.get("type").asString();
        return switch (type) {
            case "perlin" -> of(PerlinNoise.plain(random));
            case "smeared" -> of(PerlinNoise.smeared(random, number(noise, "fudge_y_scale")));
            case "simplex" ->
                of(new SimplexNoise(random, noise.get("discard_offset").asBoolean()));
            case "fbm" ->
                of(
                        NoiseStack.fractal(
                                random,
                                noise.get("first_octave").asInt(),
                                number(noise, "smear_scale_y"),
                                number(noise, "value_factor")),
                        null);
            default -> {
                NoiseParameters parameters = DensityDecoder.noise(noise.get("parameters"));
                yield of(
                        type.equals("normal")
                                ? NoiseStack.normal(random, parameters)
                                : NoiseStack.legacyNether(random, parameters),
                        parameters);
            }
        };
    }

    private static Subject of(PerlinNoise noise) {
        return new Subject(
                c -> c.length == 2 ? noise.sample(c[0], c[1]) : noise.sample(c[0], c[1], c[2]),
                noise::addTo,
                noise.declaredReach());
    }

    private static Subject of(NoiseStack noise, NoiseParameters parameters) {
        float[] reaches = parameters == null
                ? new float[] {noise.declaredReach()}
                : new float[] {noise.declaredReach(), Octaves.of(parameters).declaredReach()};
        return new Subject(
                c -> c.length == 2 ? noise.sample(c[0], c[1]) : noise.sample(c[0], c[1], c[2]), noise::addTo, reaches);
    }

    /** No density function samples a simplex noise by volume, so the engine has only its points. */
    private static Subject of(SimplexNoise noise) {
        Adder adder = (volume, xzScale, yScale, gain, values) -> {
            for (int i = 0; i < values.length; i++) {
                int column = i / volume.sizeY();
                values[i] += gain
                        * noise.sample(
                                volume.x(column % volume.sizeX()) * xzScale,
                                volume.y(i % volume.sizeY()) * yScale,
                                volume.z(column / volume.sizeX()) * xzScale);
            }
        };
        return new Subject(
                c -> c.length == 2 ? noise.sample(c[0], c[1]) : noise.sample(c[0], c[1], c[2]),
                adder,
                PerlinNoise.declaredReach(0));
    }

    @Test
    void rawNoiseValuesMatchTheGame() {
        Json recorded = Captures.read("captures/jsprismarine/noise.json");
        Map<String, Subject> noises = new HashMap<>(Map.of(
                "perlin", of(PerlinNoise.plain(new XoroshiroRandom(1234))),
                "smearedPerlin", of(PerlinNoise.smeared(new XoroshiroRandom(1234), 8)),
                "simplex", of(new SimplexNoise(new XoroshiroRandom(1234), false)),
                "simplexNoOffset", of(new SimplexNoise(new XoroshiroRandom(1234), true)),
                "legacyPerlin", of(PerlinNoise.plain(new LegacyRandom(1234)))));
        for (String name : List.of("normalContinentalness", "normalAquiferBarrier", "normalUnnormalized")) {
            noises.put(
                    name,
                    of(
                            NoiseStack.normal(
                                    new XoroshiroRandom(1234),
                                    DensityDecoder.noise(recorded.get(name).get("parameters"))),
                            null));
        }
        BlendedNoise blended = new BlendedNoise(
                new XoroshiroRandom(1234), new DensityFunction.OldBlendedNoise(recorded.at(), 0.25, 0.125, 80, 160, 8));
        for (int i = 0; i < 6; i++) {
            int[] p = Captures.ints(recorded.get("positions").asList().get(i));
            for (String name : noises.keySet()) {
                Point point = noises.get(name).point();
                assertThat(point.at(new double[] {p[0] / 4.0, p[1] / 8.0, p[2] / 4.0}))
                        .as(name)
                        .isEqualTo(
                                recorded.get(name).get("get3").asList().get(i).asFloat());
                assertThat(point.at(new double[] {p[0] / 4.0, p[2] / 4.0}))
                        .as(name)
                        .isEqualTo(
                                recorded.get(name).get("get2").asList().get(i).asFloat());
            }
            assertThat(blended.sample(p[0], p[1], p[2]))
                    .isEqualTo(recorded.get("oldBlendedNoise")
                            .get("value")
                            .asList()
                            .get(i)
                            .asFloat());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xoroshiro", "legacy"})
    void rawRandomValuesMatchTheGame(String kind) {
        Map<String, Function<RandomSource, Object>> draws = new HashMap<>(Map.of(
                "nextLong",
                RandomSource::nextLong,
                "nextInt",
                RandomSource::nextInt,
                "nextInt(1000000)",
                random -> random.nextInt(1000000),
                "nextFloat",
                RandomSource::nextFloat,
                "nextDouble",
                RandomSource::nextDouble,
                "nextGaussian",
                RandomSource::nextGaussian,
                "fork.nextLong",
                random -> random.fork().nextLong(),
                "forkPositional.fromSeed(42).nextLong",
                random -> random.forkPositional().fromSeed(42).nextLong()));
        for (int[] p : new int[][] {{-37, -51, 119}, {12345, 7, -54321}, {1, 2, 3}}) {
            draws.put(
                    "forkPositional.at(" + p[0] + "," + p[1] + "," + p[2] + ").nextLong",
                    random -> random.forkPositional().at(p[0], p[1], p[2]).nextLong());
        }
        for (String name : List.of("minecraft:continentalness", "octave_-7")) {
            draws.put(
                    "forkPositional.fromHashOf(" + name + ").nextLong",
                    random -> random.forkPositional().named(name).nextLong());
        }
        Captures.read("captures/jsprismarine/random.json").get(kind).asMap().forEach((operation, member) -> {
            RandomSource random = RandomSource.of(kind.equals("legacy"), 0);
            for (Json value : member.value() instanceof Json.Arr list ? list.items() : List.of(member.value())) {
                assertThat(draws.get(operation).apply(random))
                        .as(operation)
                        .hasToString(value instanceof Json.Num number ? number.literal() : value.asString());
            }
        });
    }
}
