package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.load.Fragments;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.support.Digests;
import io.github.worldlint.schema.testing.Shared;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Results recorded from the game, and the vanilla data that they were recorded with. */
final class Captures {
    private static LoadedStack vanilla;
    private static Map<String, Integer> stateIds;

    /** Runs a case, writes its blob, and returns its output object as text. */
    interface Runner {
        String run(Json recorded, DataOutputStream blob) throws IOException;
    }

    /** Our parser refused one part of a case. */
    private static final class Refused extends RuntimeException {
        Refused(String part) {
            super(part);
        }
    }

    private Captures() {}

    static synchronized LoadedStack vanilla() {
        GameData game = GameData.at(Release.newest(), Shared.gameData());
        if (vanilla == null) {
            vanilla = StackLoader.load(PackStack.of(List.of(), game));
        }
        return vanilla;
    }

    static Json read(String path) {
        return parse(text(Shared.path(path)));
    }

    static List<Json> lines(String path) {
        return text(Shared.path("captures/" + path))
                .lines()
                .map(Captures::parse)
                .toList();
    }

    private static String text(Path path) {
        try {
            return Files.readString(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Json parse(String text) {
        return JsonReader.parse("capture", text);
    }

    /** The game's own number for a state. */
    static synchronized int stateId(BlockState state) {
        if (stateIds == null) {
            stateIds = text(Shared.path("captures/calcite/state_ids.tsv"))
                    .lines()
                    .map(line -> line.split("\t"))
                    .collect(Collectors.toMap(row -> row[1], row -> Integer.valueOf(row[0])));
        }
        return stateIds.get(state.toString());
    }

    static int[] stateIds(Palette palette) {
        return IntStream.range(0, palette.size())
                .map(i -> stateId(palette.state(i)))
                .toArray();
    }

    /** Parses one part of a case with the strict parser. */
    static <T> T load(String part, Json json, BiFunction<Fragments, String, Fragments.Parsed<T>> parser) {
        return parser.apply(Fragments.of(vanilla()), source(json)).model().orElseThrow(() -> new Refused(part));
    }

    static long seed(Json recorded) {
        return Long.parseLong(recorded.get("seed").asString());
    }

    static int[] ints(Json list) {
        return list.asList().stream().mapToInt(Json::asInt).toArray();
    }

    static Volume volume(Json list) {
        int[] v = ints(list);
        return new Volume(v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7], v[8]);
    }

    static void write(DataOutputStream blob, float... values) throws IOException {
        for (float value : values) {
            blob.writeFloat(value);
        }
    }

    /** A vanilla noise settings document, with the biome source and the level that the normal preset gives it. */
    static World vanillaWorld(String settings, long seed) {
        Worldgen worldgen = vanilla().worldgen();
        String name = Map.of("nether", "the_nether", "end", "the_end").getOrDefault(settings, "overworld");
        Dimension normal =
                worldgen.worldPreset(Id.minecraft("normal")).dimensions().get(Id.minecraft(name));
        Generator generator = new Generator.Noise(
                normal.at(), new Holder.Named<>(normal.at(), Id.of(settings)), World.biomeSource(normal.generator()));
        return World.of(worldgen, new Dimension(normal.at(), normal.type(), generator), seed);
    }

    /** The world of a chunk case, with the parts that it replaces. */
    static World world(Json recorded) {
        Worldgen plain = vanilla().worldgen();
        Location at = recorded.at();
        BiomeSource source = recorded.find("source")
                .map(json -> load("source", json, Fragments::biomeSource))
                .orElse(new BiomeSource.Fixed(at, new Ref(at, Id.minecraft("plains"))));
        NoiseSettings s = plain.noiseSettings(recorded.get("settings").asId());
        MaterialRule rule = recorded.find("rule")
                .map(json -> load("rule", json, Fragments::materialRule))
                .orElse(s.materialRule());
        Worldgen worldgen = recorded.find("carvers")
                .map(json -> withCarvers(plain, load("carvers", json, Fragments::carvers)))
                .orElse(plain);
        NoiseSettings settings = withRule(s, rule);
        int[] level = ints(recorded.get("level"));
        return World.of(
                worldgen,
                new Dimension(
                        at,
                        new Holder.Inline<>(
                                at,
                                new DimensionType(
                                        at,
                                        level[0],
                                        level[1],
                                        level[1],
                                        recorded.get("settings").asId().path().equals("nether"))),
                        new Generator.Noise(at, new Holder.Inline<>(at, settings), source)),
                seed(recorded));
    }

    private static Worldgen withCarvers(Worldgen worldgen, HolderSet<Carver> carvers) {
        return (Worldgen) Proxy.newProxyInstance(
                Worldgen.class.getClassLoader(), new Class<?>[] {Worldgen.class}, (proxy, method, arguments) -> {
                    Object result = method.invoke(worldgen, arguments);
                    return result instanceof Biome biome
                            ? new Biome(biome.at(), biome.temperature(), biome.temperatureModifier(), carvers)
                            : result;
                });
    }

    /** One test per case: its hash matches, or we refuse what the game refuses or throws on. */
    static Stream<DynamicTest> family(String name, int count, Runner runner) {
        Map<String, Json> failures = lines("expanded/failures.jsonl").stream()
                .filter(line -> line.get("family").asString().equals(name))
                .collect(Collectors.toMap(line -> line.get("id").asString(), line -> line.get("output")));
        List<Json> cases = lines("calcite/" + name + ".jsonl");
        assertThat(cases).hasSize(count);
        return cases.stream().map(recorded -> {
            String id = recorded.get("id").asString();
            return dynamicTest(id, () -> {
                Json failure = failures.get(id);
                if (failure == null) {
                    assertThat(hash(runner, recorded))
                            .startsWith(recorded.get("sha256_prefix").asString());
                } else if (failure.find("invalid").isPresent()) {
                    assertThatThrownBy(() -> hash(runner, recorded))
                            .isInstanceOf(Refused.class)
                            .hasMessage(failure.get("invalid") instanceof Json.Str part ? part.value() : "source");
                } else {
                    assertThatThrownBy(() -> hash(runner, recorded))
                            .isInstanceOfAny(GenerationException.class, UnusableException.class, Refused.class)
                            .isNotInstanceOf(WorkLimitException.class);
                }
            });
        });
    }

    static String hash(Runner runner, Json recorded) throws IOException {
        ByteArrayOutputStream blob = new ByteArrayOutputStream();
        MessageDigest digest = Digests.sha256();
        digest.update(runner.run(recorded, new DataOutputStream(blob)).getBytes(StandardCharsets.UTF_8));
        digest.update(ByteBuffer.allocate(Long.BYTES).putLong(blob.size()).array());
        return HexFormat.of().formatHex(digest.digest(blob.toByteArray()));
    }

    /** A value as it is written in its file. */
    static String source(Json json) {
        return json.at().file().text().substring(json.at().start(), json.at().end());
    }

    static NoiseSettings withRule(NoiseSettings s, MaterialRule rule) {
        return new NoiseSettings(
                s.at(),
                s.minY(),
                s.height(),
                s.defaultBlock(),
                s.defaultFluid(),
                s.seaLevel(),
                s.legacyRandomSource(),
                s.router(),
                rule,
                s.aquifers(),
                s.spawnTarget(),
                s.defaultBlockOnly(),
                s.sampling());
    }

    /** SteelMC's hash of a chunk, with the game's number for each of its blocks. */
    static String sectionsMd5(Chunk chunk, ToIntFunction<BlockPos> ids) {
        MessageDigest digest = Digests.md5();
        for (int bottom = chunk.minY(); bottom < chunk.minY() + chunk.height(); bottom += 16) {
            ByteBuffer section = ByteBuffer.allocate(4 * 4096);
            for (int i = 0; i < 4096; i++) {
                section.putInt(ids.applyAsInt(new BlockPos(i & 15, bottom + (i >> 8), i >> 4 & 15)));
            }
            digest.update(Arrays.equals(section.array(), new byte[4 * 4096]) ? new byte[1] : section.array());
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    interface Checker {
        void check(Json recorded) throws IOException;
    }

    /** A test for each case that {@code -Dworldlint.capture=REGEX} names. They all start at once, on every core. */
    static Stream<DynamicTest> inParallel(List<Json> cases, Checker checker) {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        List<DynamicTest> tests = new ArrayList<>();
        for (Json recorded : cases) {
            String id = recorded.get("id").asString();
            if (id.matches(System.getProperty("worldlint.capture", ".*"))) {
                Future<?> result = pool.submit(() -> {
                    checker.check(recorded);
                    return null;
                });
                tests.add(dynamicTest(id, result::get));
            }
        }
        pool.shutdown();
        return tests.stream();
    }
}
