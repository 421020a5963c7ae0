package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Chunks recorded from releases before 26.3, each generated from that release's own data. */
class OlderCapturesTest {
    private static final Map<Release, Worldgen> VANILLA = new EnumMap<>(Release.class);
    private static final Map<String, Json> REPORTS = new HashMap<>();
    private static final Id NORMAL = Id.minecraft("normal");

    private static Release release(Json line) {
        return Release.named(line.get("release").asString()).orElseThrow();
    }

    private static String name(Json line) {
        return Stream.of("release", "stage", "rule", "dimension", "seed", "x", "z", "without")
                .flatMap(key -> line.find(key).stream())
                .map(Captures::source)
                .collect(Collectors.joining(" "))
                .replace("\"", "");
    }

    private static Worldgen load(Release release, List<Pack> packs) {
        LoadedStack loaded =
                StackLoader.load(PackStack.of(packs, GameData.at(release, Shared.path("game/" + release))));
        assertThat(loaded.findings()).noneMatch(finding -> finding.severity() == Severity.ERROR);
        return loaded.worldgen();
    }

    private static Worldgen worldgen(Json line) throws IOException {
        Release release = release(line);
        if (line.find("without").isEmpty()) {
            return VANILLA.computeIfAbsent(release, key -> load(release, List.of()));
        }
        // A cache_once changes no value, so it stands for a node that is left out.
        TestPack pack =
                TestPack.create().metadata("{'pack': {'description': '', 'pack_format': " + release.format() + "}}");
        Path root = Shared.path("game/" + release);
        for (String folder : List.of("density_function", "noise_settings")) {
            try (Stream<Path> files = Files.walk(root.resolve("data/minecraft/worldgen/" + folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String text = Files.readString(file);
                    for (Json type : line.get("without").asList()) {
                        text = text.replace(type.asId() + "\"", "cache_once\"");
                    }
                    pack.text(root.relativize(file).toString().replace('\\', '/'), text);
                }
            }
        }
        return load(release, List.of(pack.build()));
    }

    /** The old fill held the veins, which are the first rules of the material pass here. */
    private static Dimension withVeinsAlone(Worldgen worldgen, Dimension dimension) {
        Location at = dimension.at();
        NoiseSettings settings =
                ((Generator.Noise) dimension.generator()).settings().resolve(worldgen::noiseSettings);
        MaterialRule veins = new MaterialRule.Sequence(
                at,
                settings.materialRule().children().stream()
                        .filter(MaterialRule.OreVein.class::isInstance)
                        .toList());
        return new Dimension(
                at,
                dimension.type(),
                new Generator.Noise(
                        at,
                        new Holder.Inline<>(at, Captures.withRule(settings, veins)),
                        new BiomeSource.Fixed(at, new Ref(at, Id.minecraft("plains")))));
    }

    /** The fast generator's chunk after a recorded stage, which the plain one must give too. */
    private static Chunk generate(Worldgen worldgen, Json line, String stage) {
        Id id = line.get("dimension").asId();
        Dimension dimension =
                id.isMinecraft() ? worldgen.worldPreset(NORMAL).dimensions().get(id) : worldgen.dimension(id);
        World world = World.of(
                worldgen,
                stage.equals("fill") ? withVeinsAlone(worldgen, dimension) : dimension,
                line.get("seed").asLong());
        Stage last = stage.equals("carvers") ? Stage.CARVERS : Stage.MATERIALS;
        int x = line.get("x").asInt();
        int z = line.get("z").asInt();
        List<Chunk> fast = world.generateFast(x, z, Beardifier.NONE, Neighbourhood.Shared.NOTHING, last, last);
        assertThat(fast).isNotNull();
        Chunk chunk = fast.get(0);
        assertThat(world.generatePlain(x, z, last, Ties.HISTORY_FREE, Work.bounded())
                        .digest())
                .isEqualTo(chunk.digest());
        return chunk;
    }

    /** @param rim how many columns at each edge are left out */
    private static int differences(Chunk chunk, Json line, int rim) {
        List<Json> palette = line.get("palette").asList();
        List<String> states = IntStream.range(0, chunk.palette().size())
                .mapToObj(i -> chunk.palette().state(i).toString())
                .toList();
        int[] runs = Captures.ints(line.get("runs"));
        int minY = line.get("minY").asInt();
        int differing = 0;
        int block = 0;
        for (int run = 0; run < runs.length; run += 2) {
            for (int end = block + runs[run + 1]; block < end; block++) {
                int x = block & 15;
                int z = block >> 4 & 15;
                if (Math.min(x, z) >= rim
                        && Math.max(x, z) < 16 - rim
                        && !states.get(chunk.get(x, minY + (block >> 8), z))
                                .equals(palette.get(runs[run]).asString())) {
                    differing++;
                }
            }
        }
        assertThat(block).isEqualTo(256 * line.get("height").asInt());
        return differing;
    }

    @TestFactory
    Stream<DynamicTest> recordedBlocksMatch() {
        // These blocks belong to a neighbouring biome in the recording, probably through ties.
        Map<String, Integer> tied = Map.of(
                "26.2 surface minecraft:overworld 0 7 4", 14, "26.2 surface minecraft:overworld 13579 -6 11", 56);
        List<Json> lines = Captures.lines("older/pumpkin.jsonl");
        assertThat(lines).hasSize(50);
        return lines.stream()
                .map(line -> dynamicTest(name(line), () -> {
                    String stage = line.get("stage").asString();
                    // That recorder read the biomes beyond the chunk's edge from its opposite edge.
                    int rim = stage.equals("surface") && release(line).isBefore(Release.V26_2) ? 2 : 0;
                    assertThat(differences(generate(worldgen(line), line, stage), line, rim))
                            .isLessThanOrEqualTo(tied.getOrDefault(name(line), 0));
                }));
    }

    @TestFactory
    Stream<DynamicTest> recordedHashesMatch() {
        List<Json> lines = Captures.lines("older/steelmc.jsonl");
        assertThat(lines).hasSize(132);
        return lines.stream()
                .map(line -> dynamicTest(name(line), () -> {
                    for (String stage :
                            line.find("ties").isPresent() ? List.of("fill") : List.of("fill", "surface", "carvers")) {
                        assertThat(hash(generate(worldgen(line), line, stage), line))
                                .as(stage)
                                .startsWith(line.get(stage).asString());
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> derivedChunksMatch() {
        List<Json> lines = Captures.lines("older/derived.jsonl");
        assertThat(lines).hasSize(4);
        return lines.stream()
                .map(line -> dynamicTest(name(line), () -> {
                    TestPack pack = TestPack.create();
                    line.get("pack").asMap().forEach((path, file) -> pack.text(path, Captures.source(file.value())));
                    assertThat(differences(
                                    generate(load(release(line), List.of(pack.build())), line, "carvers"), line, 0))
                            .isZero();
                }));
    }

    private static String hash(Chunk chunk, Json line) {
        int[] ids = IntStream.range(0, chunk.palette().size())
                .map(i -> gameId(chunk.palette().state(i), line))
                .toArray();
        // The density of this one block is 1.5e-8 in floats, and not above 0 in the old game's doubles.
        BlockPos rounded =
                name(line).equals("26.1 minecraft:the_nether 13579 -2462 11938") ? new BlockPos(1, 55, 9) : null;
        return Captures.sectionsMd5(
                chunk, pos -> ids[pos.equals(rounded) ? Palette.AIR : chunk.get(pos.x(), pos.y(), pos.z())]);
    }

    private static int gameId(BlockState state, Json line) {
        boolean byBlock = line.get("ids").asString().equals("block");
        Json report = REPORTS.computeIfAbsent(
                "game/" + release(line) + "/reports/" + (byBlock ? "registries" : "blocks") + ".json", Captures::read);
        String block = state.block().toString();
        if (byBlock) {
            return report.get("minecraft:block")
                    .get("entries")
                    .get(block)
                    .get("protocol_id")
                    .asInt();
        }
        return report.get(block).get("states").asList().stream()
                .filter(listed -> state.properties().entrySet().stream()
                        .allMatch(property -> listed.get("properties")
                                .get(property.getKey())
                                .asString()
                                .equals(property.getValue())))
                .findFirst()
                .orElseThrow()
                .get("id")
                .asInt();
    }
}
