package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.json.Json;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The change to noise parameters, which also changed how loud a noise is. */
final class NoiseChanges {
    private static final int OCTAVE_LIMIT = 32;
    private static final double OCTAVE_DEVIATION = 0.2702247831245211;
    private static final double THIRD = 0.3333333333333333;

    static final List<Change> ALL = List.of(Change.in(V26_3)
            .oldKeys("firstOctave", "amplitudes")
            .newKeys("base_octave")
            .supersededWhen(noise -> noise.find("base_octave").isPresent()
                    && (noise.find("amplitude_modifiers").isPresent() || keepsAmplitudes(noise)))
            .silentWhen(noise -> noise.find("base_octave").isPresent(), "the amplitudes are lost")
            .say("Write `base_octave` for firstOctave, `amplitude_modifiers` for amplitudes and their number as"
                    + " `octave_count`. Add \"normalize\": \"legacy\" or the matching `base_amplitude`, or the noise"
                    + " changes in strength.")
            .edit((noise, port) -> convert(noise, written -> withinLimits(noise, written, port)))
            .lowering((noise, port) -> convert(noise, written -> written)));

    private NoiseChanges() {}

    /** Whether the new fields say all that the old list does, as they can when every entry is 1. */
    private static boolean keepsAmplitudes(Json noise) {
        List<Json> amplitudes = Nodes.items(noise, "amplitudes");
        return amplitudes.stream().allMatch(each -> each instanceof Json.Num number && number.asDouble() == 1)
                && (amplitudes.size() <= 1 || noise.find("octave_count").isPresent());
    }

    private static void convert(Draft noise, UnaryOperator<Json> limit) {
        boolean convertedBefore = noise.has("base_octave");
        List<Json> amplitudes = Nodes.items(noise.json(), "amplitudes");
        noise.rename("firstOctave", "base_octave");
        if (convertedBefore && (noise.has("octave_count") || noise.has("base_amplitude") || noise.has("normalize"))) {
            noise.remove("amplitudes");
            return;
        }
        if (!(noise.find("amplitudes").orElse(noise.json()) instanceof Json.Arr written)
                || !amplitudes.stream().allMatch(Json.Num.class::isInstance)) {
            noise.rename("amplitudes", "amplitude_modifiers");
            return;
        }
        double[] values = amplitudes.stream().mapToDouble(Json::asDouble).toArray();
        Json modifiers = limit.apply(values.length == 0 ? Nodes.list(List.of(Nodes.whole(0))) : written);
        Draft fields =
                Draft.object().put("octave_count", Math.max(1, values.length)).put("amplitude_modifiers", modifiers);
        double loudness = baseAmplitude(values);
        if (Double.isFinite(loudness) && !noise.has("normalize")) {
            fields.put("base_amplitude", Nodes.decimal(loudness));
        }
        noise.splice("amplitudes", fields);
    }

    private static Json withinLimits(Draft noise, Json amplitudes, LocalPort port) {
        if (amplitudes.asList().size() > OCTAVE_LIMIT
                || Math.abs(Nodes.integer(noise.json(), "base_octave", 0)) > OCTAVE_LIMIT) {
            port.note(
                    noise.at(),
                    "A noise now has at most 32 octaves, the first within -32..32, so the game refuses this one.",
                    "Shorten it, or scale the coordinates where it is sampled.");
        }
        Json positive = Nodes.mapChildren(
                amplitudes,
                value -> value instanceof Json.Num number && value.asDouble() < 0
                        ? new Json.Num(value.at(), number.literal().substring(1))
                        : value);
        if (!Nodes.untouched(amplitudes, positive)) {
            port.note(
                    amplitudes.at(),
                    "Amplitudes can no longer be negative, so their signs were dropped and the noise has another shape.",
                    "If all were negative, negate the functions that sample it.");
        }
        return positive;
    }

    /** The factor that makes the new normalisation as loud as the old; NaN for a silent noise. */
    private static double baseAmplitude(double[] amplitudes) {
        int count = amplitudes.length;
        int[] heard = IntStream.range(0, count).filter(i -> amplitudes[i] != 0).toArray();
        if (heard.length == 0) {
            return Double.NaN;
        }
        double lowest = Math.pow(2, count - 1) / (Math.pow(2, count) - 1);
        double[] weights = Arrays.stream(heard)
                .mapToDouble(i -> Math.abs(lowest * Math.pow(0.5, i) * amplitudes[i]))
                .toArray();
        double variance = 0;
        for (double weight : weights) {
            variance += (OCTAVE_DEVIATION * weight) * (OCTAVE_DEVIATION * weight);
        }
        double now = Arrays.stream(weights).sum() * THIRD / (Math.sqrt(variance) * Math.sqrt(2));
        double before = 0.5 * THIRD / (0.1 * (1 + 1.0 / (heard[heard.length - 1] - heard[0] + 1)));
        return before / now;
    }
}
