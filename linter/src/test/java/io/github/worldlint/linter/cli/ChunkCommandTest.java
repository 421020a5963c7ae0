package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.ChunkGenerator;
import io.github.worldlint.linter.GeneratedChunk;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Snapshots;
import io.github.worldlint.schema.Id;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChunkCommandTest {
    @TempDir
    Path root;

    private Cli cli;

    @BeforeEach
    void writeThePack() {
        DemoPack.create().writeTo(root.resolve("pack"));
        cli = Cli.in(root);
    }

    @Test
    void jsonHoldsEveryBlockWithXFastestAndYSlowest() {
        Cli.Run run = chunk("--at", "3,-5", "--format", "json");
        assertThat(run.out())
                .startsWith("{\"x\": 3, \"z\": -5, \"minY\": -16, \"height\": 112, \"palette\": [")
                .hasLineCount(1);
        JsonNode json = run.json();
        List<String> blocks = new ArrayList<>();
        for (int i = 0; i < json.get("runs").size(); i += 2) {
            String state =
                    json.get("palette").get(json.get("runs").get(i).asInt()).asText();
            blocks.addAll(Collections.nCopies(json.get("runs").get(i + 1).asInt(), state));
        }
        try (ChunkGenerator generator =
                Worldlint.generator(cli.request().packs(List.of(Path.of("pack"))), Id.of("demo:realm"), -7)) {
            GeneratedChunk chunk = generator.generate(3, -5);
            assertThat(blocks)
                    .isEqualTo(IntStream.range(0, 256 * 112)
                            .mapToObj(i -> chunk.block(i % 16, i / 256 - 16, i / 16 % 16))
                            .toList());
            assertThat(chunk("--at", "3,-5", "--format", "hash").out()).isEqualTo(chunk.digest() + "\n");
        }
        assertThat(Set.copyOf(blocks)).contains("minecraft:grass_block[snowy=false]", "minecraft:stone");
    }

    @Test
    void anAreaComesRowByRowOnAnyNumberOfThreads() {
        String area = chunk("--area", "-1,4,3,2", "--format", "hash", "--threads", "3")
                .out();
        assertThat(area.lines()).hasSize(6).doesNotHaveDuplicates();
        assertThat(chunk("--at", "-1,4", "0,4", "1,4", "-1,5", "--threads", "1", "--at=0,5", "1,5", "--format", "hash")
                        .out())
                .isEqualTo(area);
    }

    @Test
    void aLongAreaEndsWithItsLastChunk() {
        List<String> area = chunk("--area", "0,0,77,13", "--format", "hash", "--threads", "2")
                .out()
                .lines()
                .toList();

        assertThat(area).hasSize(1001);
        assertThat(List.of(area.get(9), area.get(999), area.get(1000)))
                .isEqualTo(chunk("--at", "9,0", "75,12", "76,12", "--format", "hash")
                        .out()
                        .lines()
                        .toList());
    }

    @Test
    void textReadsAsReviewedAndAPackMayFollowThePositions() {
        Snapshots.assertMatches(
                "chunk.txt",
                cli.run("chunk", "--dimension", "demo:realm", "--at", "0,0", "pack")
                        .out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --format json                      | Name the chunks
                    --at 1                             | is not CX,CZ
                    --at                               | is not CX,CZ
                    --area 0,0,0,4                     | at least 1
                    --at 30000000,0                    | outside the world
                    --area 0,0,2000000,2000000         | too many
                    --at 0,0 --dimension demo:relm     | Did you mean demo:realm?
                    --at 0,0 --dimension the_nether    | --game-data
                    """)
    void refusesClearly(String args, String message) {
        Cli.Run run = chunk(args.split(" "));
        assertThat(run.err()).contains(message);
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void aFaultyDimensionIsRefusedWithThePlace() {
        DemoPack.withMissingNoise().writeTo(root.resolve("pack"));
        Cli.Run run = chunk("--at", "0,0");
        assertThat(run.err()).contains("demo:realm cannot be generated", "demo:hils", "density_function/realm.json:1:");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void anErrorElsewhereIsRemarkedOn() {
        Cli.Run run = cli.write("pack/data/demo/worldgen/noise/spare.json", "{")
                .run("chunk", "pack", "--dimension", "demo:realm", "--at", "0,0");
        assertThat(run.err()).contains("1 error");
        assertThat(run.out()).startsWith("Chunk 0,0");
    }

    @Test
    void withoutADimensionItIsThePacksOwn() {
        Cli.Run run = cli.run("chunk", "pack", "--seed", "-7", "--at", "0,0");
        assertThat(run.err()).isEqualTo("Using the dimension demo:realm.\n");
        assertThat(run.out()).isEqualTo(chunk("--at", "0,0").out());
    }

    @Test
    void withoutAPackItIsVanilla() {
        assertThat(cli.withGameData()
                        .run("chunk", "--at", "0,0", "--format", "json")
                        .out())
                .contains("\"minY\": -64, \"height\": 384", "[\"minecraft:bedrock\", ", "minecraft:deepslate[axis=y]");
    }

    private Cli.Run chunk(String... args) {
        return cli.run(
                Stream.concat(Stream.of("chunk", "pack", "--dimension", "demo:realm", "--seed", "-7"), Stream.of(args))
                        .toArray(String[]::new));
    }
}
