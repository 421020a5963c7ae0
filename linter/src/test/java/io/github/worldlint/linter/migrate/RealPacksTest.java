package io.github.worldlint.linter.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.Shared;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ports the older releases of the game's own data, and other authors' packs. */
class RealPacksTest {
    private static final long SEED = 99;

    /** How many chunks of each dimension are compared. */
    private static final int CHUNKS = Integer.getInteger("worldlint.portChunks", 2);

    /** Sulfur caves, grass under carved water, and bedrock over veins. */
    private static final Pattern MOJANGS_CHANGES = Pattern.compile(
            ".* -> (sulfur|cinnabar)|dirt -> grass_block|(tuff|deepslate_iron_ore|raw_iron_block) -> bedrock");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"1.21.1", "1.21.4", "1.21.8", "1.21.11", "26.1", "26.2"})
    void vanillaPortsWithoutAnErrorAndKeepsItsTerrain(String release) {
        Cli.Run run = migrate("game/" + release);

        assertThat(errors(run)).isEmpty();
        assertThat(run.exitCode()).isZero();
        assertThat(Release.named(run.json().at("/migration/from").asText())).isEqualTo(Release.named(release));
        try (GameData game = GameData.at(Release.newest(), Shared.gameData())) {
            Pack ported = Pack.open(folder.resolve("new"), SourceFile.Owner.CHECKED, folder);
            Worldgen ours =
                    StackLoader.load(PackStack.of(List.of(ported), game)).worldgen();
            Worldgen mojangs = StackLoader.load(PackStack.of(List.of(), game)).worldgen();
            for (String dimension : List.of("overworld", "the_nether", "the_end")) {
                Map<String, Integer> counts = differences(world(ours, dimension), world(mojangs, dimension));
                if (!counts.isEmpty()) {
                    System.out.println(release + " " + dimension + ": " + counts);
                }
                counts.keySet().removeIf(MOJANGS_CHANGES.asMatchPredicate());
                // Mojang also regrouped the arithmetic, which tips the odd block whose density rounds to zero.
                assertThat(counts.values().stream().mapToInt(Integer::intValue).sum())
                        .as(dimension + " " + counts)
                        .isLessThanOrEqualTo(CHUNKS / 50);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "carrotcore-1.21.11, 0",
        "larion-1.21.1, 0",
        "tectonic-1.21.4, 0",
        "moogs-voyager-1.21.1, 6",
        "fable-1.21.1, 1",
        "terrabloom-1.21, 1"
    })
    void realPacksPortWithOnlyTheFaultsThatTheyHadBefore(String pack, int faults) {
        assertThat(errors(migrate("packs/" + pack)))
                .hasSize(faults)
                .isSubsetOf("unbound-reference", "invalid-template");
        try (GameData game = GameData.at(Release.newest(), Shared.gameData())) {
            Migration again = Ports.port(folder.resolve("new"), folder.resolve("again"), game, false);
            assertThat(again.changes()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"game/1.21.1, 1.21.1", "game/26.2, 26.2", "packs/carrotcore-1.21.11, 1.21.11"})
    void anOverlayServesBothReleasesWithTheirOwnTerrain(String pack, String release) {
        String source = Shared.path(pack).toString();
        migrate(pack);
        assertThat(everyRelease("migrate", source, "--overlay", "--out", "both", "--no-probe")
                        .exitCode())
                .isZero();

        assertThat(errors(check("both", release))).isEqualTo(errors(check(source, release)));
        assertThat(terrain("both", release)).isNotBlank().isEqualTo(terrain(source, release));
        assertThat(terrain("both", "26.3")).isNotBlank().isEqualTo(terrain("new", "26.3"));
    }

    private Cli.Run check(String pack, String release) {
        return everyRelease("check", pack, "--release", release, "--no-probe", "--format", "json");
    }

    private String terrain(String pack, String release) {
        return everyRelease(
                        "chunk",
                        pack,
                        "--release",
                        release,
                        "--dimension",
                        "overworld",
                        "--seed",
                        "99",
                        "--area",
                        "5,5,2,1",
                        "--format",
                        "hash")
                .out();
    }

    private Cli.Run everyRelease(String... args) {
        Cli.Run run = Cli.in(folder)
                .run(Stream.concat(
                                Stream.of(args),
                                Stream.of("--game-data", Shared.path("game").toString()))
                        .toArray(String[]::new));
        assertThat(run.exitCode()).as(run.err()).isLessThan(2);
        return run;
    }

    private Cli.Run migrate(String shared) {
        return Cli.in(folder)
                .withGameData()
                .run("migrate", Shared.path(shared).toString(), "--out", "new", "--no-probe", "--format", "json");
    }

    private static List<String> errors(Cli.Run run) {
        return run.findings().stream()
                .filter(finding -> finding.get("severity").asText().equals("error"))
                .map(finding -> finding.get("rule").asText())
                .toList();
    }

    private static World world(Worldgen worldgen, String dimension) {
        Dimension definition =
                worldgen.worldPreset(Id.minecraft("normal")).dimensions().get(Id.minecraft(dimension));
        return World.of(worldgen, Objects.requireNonNull(definition), SEED);
    }

    /** Counts of differing blocks, by their pair, in the chunk at the origin and in random ones. */
    private static Map<String, Integer> differences(World ours, World mojangs) {
        Map<String, Integer> counts = new TreeMap<>();
        Random random = new Random(SEED);
        for (int i = 0; i < CHUNKS; i++) {
            int chunkX = i == 0 ? 0 : random.nextInt(-600, 601);
            int chunkZ = i == 0 ? 0 : random.nextInt(-600, 601);
            Chunk one = ours.generate(chunkX, chunkZ);
            Chunk other = mojangs.generate(chunkX, chunkZ);
            for (int y = one.minY(); y < one.minY() + one.height(); y++) {
                for (int column = 0; column < 256; column++) {
                    BlockState state = one.state(column & 15, y, column >> 4);
                    BlockState expected = other.state(column & 15, y, column >> 4);
                    if (!state.equals(expected)) {
                        counts.merge(
                                state.block().path() + " -> " + expected.block().path(), 1, Integer::sum);
                    }
                }
            }
        }
        return counts;
    }
}
