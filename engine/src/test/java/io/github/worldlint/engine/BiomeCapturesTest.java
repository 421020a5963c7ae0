package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.BiomeResolver;
import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.engine.biome.StoredBiomes;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Samplers;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Fragments;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Worldgen;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class BiomeCapturesTest {
    /** One case, whose operations share the history of ties and number biomes in order of first use. */
    private static final class Replay {
        private final Worldgen worldgen = Captures.vanilla().worldgen();
        private final Ties ties = Ties.replayingTheGame();
        private final List<Id> used = new ArrayList<>();
        private final DataOutputStream blob;
        private final BiomeSource source;
        private final BiomeResolver resolver;
        private final Context context;

        Replay(Json recorded, DataOutputStream blob) {
            this.blob = blob;
            source = Captures.load("source", recorded.get("source"), Fragments::biomeSource);
            NoiseSettings settings =
                    worldgen.noiseSettings(recorded.get("settings").asId());
            Samplers samplers = new Samplers(
                    worldgen,
                    new SeededNoises(worldgen, Captures.seed(recorded), settings.legacyRandomSource(), false),
                    null,
                    new Heights(-64, 384, -64, 384, 63));
            resolver = new BiomeResolver(
                    worldgen,
                    source,
                    settings.router().climate().stream().map(samplers::asUsed).toList());
            context = recorded.get("cached").asBoolean()
                    ? Context.caching(Work.bounded())
                    : Context.uncached(Work.bounded());
        }

        void run(List<Json> op) throws IOException {
            String kind = op.get(0).asString();
            if (kind.equals("list")) {
                list();
            } else if (kind.equals("chunk")) {
                chunk(
                        op.get(1).asInt(),
                        op.get(2).asInt(),
                        op.get(3).asInt(),
                        op.get(4).asInt());
            } else {
                long[] all = op.get(1).asList().stream().mapToLong(Json::asLong).toArray();
                for (int i = 0; i < all.length; i += kind.equals("search") ? 6 : 3) {
                    switch (kind) {
                        case "search" -> biome(resolver.nearest(Arrays.copyOfRange(all, i, i + 6), ties));
                        case "points" ->
                            biome(resolver.at(context, ties, (int) all[i], (int) all[i + 1], (int) all[i + 2]));
                        default -> longs(resolver.climate(context, (int) all[i], (int) all[i + 1], (int) all[i + 2]));
                    }
                }
            }
        }

        private void list() throws IOException {
            List<ClimateBox> boxes = BiomeSources.climateBoxes(worldgen, source);
            blob.writeInt(boxes.size());
            for (ClimateBox box : boxes) {
                for (ClimateRange range : box.ranges()) {
                    longs(range.min(), range.max());
                }
                longs(box.offset());
                biome(resolver.biomes().indexOf(box.biome().id()));
            }
        }

        private void chunk(int x, int z, int minY, int height) throws IOException {
            StoredBiomes stored =
                    new StoredBiomes(resolver, new Heights(minY, height, minY, height, 0), x, z, ties, Work.bounded());
            for (int i = 0; i < 4 * height; i++) {
                biome(stored.at(i >> 4 & 3, minY / 4 + (i >> 6) * 4 + (i >> 2 & 3), i & 3));
            }
        }

        private void longs(long... values) throws IOException {
            for (long value : values) {
                blob.writeLong(value);
            }
        }

        private void biome(int index) throws IOException {
            Id id = resolver.biomes().get(index);
            if (!used.contains(id)) {
                used.add(id);
            }
            blob.writeInt(used.indexOf(id));
        }
    }

    private static String list(List<Id> ids) {
        return ids.stream().map(id -> "\"" + id + "\"").collect(Collectors.joining(",", "[", "]"));
    }

    @TestFactory
    Stream<DynamicTest> biomesMatchTheGame() {
        return Captures.family("biomes", 210, (recorded, blob) -> {
            Replay replay = new Replay(recorded, blob);
            for (Json op : recorded.get("ops").asList()) {
                replay.run(op.asList());
            }
            return "{\"biomes\":" + list(replay.used) + ",\"possible\":" + list(replay.resolver.biomes()) + "}";
        });
    }

    @Test
    void spawnOriginsMatchTheGame() {
        assertThat(Captures.read("captures/jsprismarine/spawn.json")
                        .get("positions")
                        .asList())
                .hasSize(7)
                .allSatisfy(recorded -> {
                    int[] block = Captures.ints(recorded.get("block"));
                    assertThat(Captures.vanillaWorld("overworld", Captures.seed(recorded))
                                    .spawnOrigin())
                            .isEqualTo(new BlockPos(block[0], block[1], block[2]));
                });
    }
}
