package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.ChunkGenerator;
import io.github.worldlint.linter.GeneratedChunk;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.workspace.ChunkStage;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Light and mobs as {@code chunk} and the Java API give them. */
class FullChunksTest {
    private static final String AREA = "chunk pack --area 0,0,2,2 --stage ";

    @TempDir
    Path root;

    private void write(String mob) {
        DemoPack.create()
                .with(Registry.BIOME, "demo:meadow", """
            {'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 0}, 'carvers': [],
             'features': [[{'feature': {'type': 'simple_block', 'to_place': {'id': 'glowstone'}},
                            'placement': [{'type': 'heightmap', 'heightmap': 'WORLD_SURFACE_WG'}]},
                           {'feature': {'type': 'end_spike', 'spikes': [{'centerX': 24, 'centerZ': 24, 'radius': 1, 'height': 80}]},
                            'placement': []}]],
             'attributes': {'gameplay/creature_world_gen_spawn_probability': 0.9,
               'gameplay/natural_mob_spawns': {'spawn_costs': {}, 'spawns_by_category': {'creature': [{'type': '%s', 'weight': 1, 'count': 2}]}}}}""".formatted(mob))
                .writeTo(root.resolve("pack"));
    }

    private Cli.Run run(String command) {
        return Cli.in(root).run(command.split(" "));
    }

    @Test
    void onlyTheLastStagePrintsLightAndMobs() {
        write("cow");

        assertThat(run(AREA + "features").out()).contains("glowstone").doesNotContain("Light", "Mobs");
        assertThat(run(AREA + "full").out())
                .contains(
                        "Light (blocks of air at each level):",
                        "Mobs:\n  minecraft:cow at ",
                        "  minecraft:end_crystal at 24.5 81 24.5\n");
    }

    @Test
    void theJsonOfTheLastStageAddsToTheLineOfTheOthers() {
        write("cow");
        String decorated =
                run("chunk pack --at 1,1 --format json --stage features").out();
        Cli.Run full = run("chunk pack --at 1,1 --format json --stage full");

        assertThat(full.out()).startsWith(decorated.replace("}\n", ", ")).hasLineCount(1);
        for (String kind : List.of("skyLight", "blockLight")) {
            JsonNode runs = full.json().get(kind);
            assertThat(IntStream.range(0, runs.size() / 2)
                            .map(i -> runs.get(2 * i + 1).asInt())
                            .sum())
                    .isEqualTo(256 * 112);
            assertThat(IntStream.range(0, runs.size() / 2)
                            .map(i -> runs.get(2 * i).asInt()))
                    .contains(0, 15);
        }
        assertThat(full.json().at("/mobs/0/type").asText()).isEqualTo("minecraft:cow");
        assertThat(full.json().at("/entities/0/y").asDouble()).isEqualTo(81);
    }

    @Test
    void theHashOfTheLastStageCoversTheMobs() {
        write("cow");
        String decorated = run(AREA + "features --format hash").out();
        String full = run(AREA + "full --format hash --threads 1").out();
        assertThat(run(AREA + "full --format hash --threads 3").out()).isEqualTo(full);
        write("pig");

        assertThat(run(AREA + "features --format hash").out()).isEqualTo(decorated);
        assertThat(run(AREA + "full --format hash").out()).isNotEqualTo(full);
    }

    @Test
    void theApiGivesWhatTheCommandPrintsAtEveryStage() {
        write("cow");
        try (ChunkGenerator generator =
                Worldlint.generator(Cli.in(root).request().packs(List.of(Path.of("pack"))), Id.of("demo:realm"), 0)) {
            for (ChunkStage stage : ChunkStage.values()) {
                List<String> digests = new ArrayList<>();
                generator.generate(0, 0, 2, 2, stage, chunk -> digests.add(chunk.digest()));
                assertThat(digests)
                        .isEqualTo(run(AREA + stage + " --format hash")
                                .out()
                                .lines()
                                .toList());
            }
            GeneratedChunk full = generator.generate(1, 1, ChunkStage.FULL);
            int surface = full.surface(0, 0);

            assertThat(List.of(full.chunkX(), full.skyLight(0, surface, 0), full.blockLight(0, surface, 0)))
                    .containsExactly(1, 15, 14);
            assertThat(full.mobs()).map(GeneratedChunk.Spawned::type).containsOnly(Id.minecraft("cow"));
            assertThat(full.entities()).map(GeneratedChunk.Spawned::type).containsExactly(Id.minecraft("end_crystal"));
            assertThatThrownBy(
                            () -> generator.generate(0, 0, ChunkStage.FEATURES).mobs())
                    .isInstanceOf(IllegalStateException.class);
            assertThatThrownBy(() -> generator.generate(0, 0, 0, 1, ChunkStage.FULL, chunk -> {}))
                    .isInstanceOf(WorldlintException.class);
        }
    }
}
