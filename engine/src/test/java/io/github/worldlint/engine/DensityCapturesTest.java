package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Interval;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.engine.density.Samplers;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Fragments;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Worldgen;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class DensityCapturesTest {
    @TestFactory
    Stream<DynamicTest> densityFunctionsMatchTheGame() {
        return Captures.family("density", 828, (recorded, blob) -> {
            Worldgen worldgen = Captures.vanilla().worldgen();
            NoiseSettings settings = recorded.find("settings")
                    .map(id -> worldgen.noiseSettings(id.asId()))
                    .orElse(null);
            Samplers samplers = samplers(
                    Captures.seed(recorded),
                    settings == null ? recorded.get("legacy_random").asBoolean() : settings.legacyRandomSource());
            List<DensityFunction> functions = recorded.get("functions").asList().stream()
                    .map(entry -> entry.find("router").isPresent()
                            ? slots(settings).get(entry.get("router").asString())
                            : Captures.load("function", entry.get("function"), Fragments::densityFunction))
                    .toList();
            List<Sampler> prepared = functions.stream().map(samplers::asUsed).toList();
            Context context = recorded.get("cached").asBoolean()
                    ? Context.caching(Work.bounded())
                    : Context.uncached(Work.bounded());
            for (Json op : recorded.get("ops").asList()) {
                Sampler sampler = prepared.get(op.get("fn").asInt());
                int[] points = op.find("points").map(Captures::ints).orElse(new int[0]);
                for (int i = 0; i < points.length; i += 3) {
                    blob.writeFloat(sampler.at(context, points[i], points[i + 1], points[i + 2]));
                }
                if (op.find("volume").isPresent()) {
                    Captures.write(blob, sampler.over(context, Captures.volume(op.get("volume"))));
                }
            }
            Ranges ranges = new Ranges(worldgen);
            return functions.stream()
                    .map(function ->
                            "{\"axes\":" + ranges.axes(function) + ",\"range\":" + text(ranges.of(function)) + "}")
                    .collect(Collectors.joining(",", "{\"functions\":[", "]}"));
        });
    }

    private static String text(Interval range) {
        return range.isNaI()
                ? "null"
                : String.format(
                        "[\"%08x\",\"%08x\"]", Float.floatToIntBits(range.lo()), Float.floatToIntBits(range.hi()));
    }

    private static Samplers samplers(long seed, boolean legacy) {
        Worldgen worldgen = Captures.vanilla().worldgen();
        return new Samplers(
                worldgen, new SeededNoises(worldgen, seed, legacy, false), null, new Heights(-64, 384, -64, 384, 63));
    }

    private static Map<String, DensityFunction> slots(NoiseSettings settings) {
        NoiseSettings.NoiseRouter r = settings.router();
        Map<String, DensityFunction> slots = new HashMap<>(Map.of(
                "temperature",
                r.temperature(),
                "vegetation",
                r.vegetation(),
                "continents",
                r.continents(),
                "erosion",
                r.erosion(),
                "depth",
                r.depth(),
                "ridges",
                r.ridges(),
                "chunk_surface_level",
                r.chunkSurfaceLevel(),
                "final_density",
                r.finalDensity()));
        NoiseSettings.Aquifers a = settings.aquifers();
        if (a != null) {
            slots.putAll(Map.of(
                    "barrier",
                    a.barrier(),
                    "fluid_level_floodedness",
                    a.fluidLevelFloodedness(),
                    "fluid_level_spread",
                    a.fluidLevelSpread(),
                    "lava",
                    a.lava(),
                    "exclusion",
                    a.exclusion(),
                    "surface_level",
                    a.surfaceLevel()));
        }
        return slots;
    }

    @Test
    void rawRouterValuesMatchTheGame() {
        Json recorded = Captures.read("captures/jsprismarine/router.json");
        assertThat(recorded.get("settings").asMap()).hasSize(7).allSatisfy((name, groups) -> {
            NoiseSettings settings = Captures.vanilla().worldgen().noiseSettings(Id.of(name));
            Samplers samplers = samplers(1234, settings.legacyRandomSource());
            for (String group : List.of("router", "aquifers")) {
                groups.value().find(group).map(Json::asMap).orElse(Map.of()).forEach((slot, values) -> {
                    Sampler sampler = samplers.asUsed(slots(settings).get(slot));
                    assertThat(recorded.get("positions").asList().stream()
                                    .map(Captures::ints)
                                    .map(p -> sampler.at(Context.uncached(Work.bounded()), p[0], p[1], p[2])))
                            .as(slot)
                            .isEqualTo(values.value().asList().stream()
                                    .map(Json::asFloat)
                                    .toList());
                });
            }
        });
    }
}
