package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.nbt.Blueprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PieceWritingTest {
    private static final String ROT =
            "{'processors': [{'processor_type': 'rule', 'rules': [{'input_predicate': {'predicate_type': 'block_match', 'block': 'glass'},"
                    + " 'location_predicate': {'predicate_type': 'always_true'}, 'output_state': 'ice'}]}]}";

    /** Its lowest layer replaces the top of the ground. */
    private static Blueprint hut() {
        return new Blueprint(3, 2, 3, "bricks")
                .set(1, 0, 1, "air")
                .set(0, 1, 0, "oak_log[axis=x]")
                .set(2, 1, 2, "oak_slab")
                .set(0, 0, 2, "structure_block")
                .set(1, 1, 0, "chest", Map.of("LootTable", "test:hut"))
                .jigsaw(2, 0, 0, "north_up", "empty", "empty", "empty")
                .entity(1, 1, 1, "minecraft:cat");
    }

    private static Pose pose(Town town) {
        return ((Piece.Pooled) town.start().pieces().get(0)).pose();
    }

    private static List<String> blocks(Town town, int... positions) {
        Function<BlockPos, String> world = town.build();
        Pose pose = pose(town);
        return IntStream.range(0, positions.length / 3)
                .mapToObj(i -> world.apply(pose.toWorld(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2])))
                .toList();
    }

    @Test
    void aPieceIsTurnedAndWrittenWithItsAirItsLootAndItsEntities() {
        Town town = Town.jigsaw(hut());
        Pose pose = pose(town);

        assertThat(blocks(town, 0, 0, 0, 1, 0, 1, 0, 1, 0, 2, 0, 0, 0, 0, 2))
                .containsExactly(
                        "bricks",
                        "air",
                        pose.rotation().quarters() % 2 == 0 ? "oak_log[axis=x]" : "oak_log[axis=z]",
                        "glass",
                        "stone");
        assertThat(town.filled.get(pose.toWorld(1, 1, 0)))
                .isInstanceOfSatisfying(
                        BlockEntity.Saved.class,
                        chest -> assertThat(chest.lootSeed()).isNotZero());
        BlockPos cat = pose.toWorld(1, 1, 1);
        assertThat(town.entities)
                .containsExactly(new Entity(
                        "minecraft:cat",
                        cat.x() + 0.5,
                        cat.y(),
                        cat.z() + 0.5,
                        90 * pose.rotation().quarters(),
                        0));
    }

    @Test
    void aLegacyElementLeavesTheGroundAndProcessorsSeeTheFinalState() {
        Town town = Town.jigsaw(hut())
                .pool(
                        "start",
                        "empty",
                        Town.single("start")
                                .replace("'single", "'legacy_single")
                                .replace("'empty'", ROT));

        assertThat(blocks(town, 1, 0, 1, 2, 0, 0)).containsExactly("stone", "ice");
    }

    @Test
    void aPieceThatMatchesTheTerrainFallsOntoIt() {
        Town town = Town.jigsaw(hut())
                .set("start_height", "{'absolute': 9}")
                .pool("start", "empty", Town.single("start").replace("rigid", "terrain_matching"));

        assertThat(blocks(town, 0, 0, 0, 0, -9, 0)).containsExactly("air", "bricks");
    }

    @Test
    void aListWritesEachElementAndAFeatureRunsAtThePiecesCorner() {
        String feature =
                "{'element_type': 'feature_pool_element', 'projection': 'rigid', 'feature': {'feature': {'type': 'simple_block', 'to_place': {'id': 'gold_block'}}, 'placement': []}}";
        Town town = Town.jigsaw(hut())
                .pool(
                        "start",
                        "empty",
                        "{'element_type': 'list_pool_element', 'projection': 'rigid', 'elements': ["
                                + Town.single("start") + ", " + feature + "]}");

        assertThat(blocks(town, 0, 0, 0, 1, 0, 0)).containsExactly("gold_block", "bricks");
    }

    @ParameterizedTest
    @CsvSource({"apply_waterlogging, true", "ignore_waterlogging, false"})
    void waterFloodsAPieceUnlessItsStructureForbidsIt(String setting, boolean isWet) {
        Town town = Town.jigsaw(hut()).set("liquid_settings", "'" + setting + "'");
        town.source.set("sea_level", "30");

        assertThat(blocks(town, 2, 1, 2)).containsExactly("oak_slab[type=bottom,waterlogged=" + isWet + "]");
    }

    @ParameterizedTest
    @CsvSource({
        "none, 30, air, air",
        "beard_thin, 30, stone, air",
        "bury, 30, stone, stone",
        "encapsulate, 30, stone, stone",
        "none, -10, stone, stone",
        "beard_box, -10, stone, air"
    })
    void theTerrainBendsToAPiece(String adaptation, int height, String below, String above) {
        Town town = Town.jigsaw(hut())
                .set("terrain_adaptation", "'" + adaptation + "'", "start_height", "{'absolute': " + height + "}");

        assertThat(blocks(town, 1, -1, 1, 1, 2, 1)).containsExactly(below, above);
    }

    @Test
    void chunksWithManyStartsAreTheSameOnAnyNumberOfThreads() {
        Town town = Town.jigsaw(new Blueprint(70, 1, 70, "bricks"))
                .set(
                        "terrain_adaptation",
                        "'beard_thin'",
                        "start_height",
                        "{'type': 'uniform', 'min_inclusive': {'absolute': 0}, 'max_inclusive': {'absolute': 30}}")
                .spread(1);
        IntFunction<List<String>> digests = threads -> {
            List<String> all = new ArrayList<>();
            town.world(3)
                    .decorator()
                    .withStructures()
                    .generate(
                            new ChunkArea(0, 0, 2, 1),
                            threads,
                            DecorationListener.NONE,
                            chunk -> all.add(chunk.digest()));
            return all;
        };

        assertThat(town.world(3).structures().reaching(Town.ORIGIN).found())
                .hasSizeGreaterThan(24)
                .doesNotHaveDuplicates();
        assertThat(digests.apply(1)).doesNotHaveDuplicates().isEqualTo(digests.apply(3));
    }

    @ParameterizedTest
    @CsvSource({
        "igloo, igloo, 19, {}",
        "shipwreck, shipwreck, 20, is_beached=false",
        "shipwreck, shipwreck, 19, is_beached=true",
        "ocean_ruin, underwater_ruin, 20, biome_temp=\"warm\"=large_probability=1=cluster_probability=1"
    })
    void aSmallStructureMovesToTheGround(String type, String folder, int y, String fields) {
        Town town = Town.of(type, fields.equals("{}") ? new String[0] : fields.split("="))
                .replacing(folder, new Blueprint(4, 1, 4, "gold_block"));
        Function<BlockPos, String> world = town.build();
        List<Piece> pieces = town.start().pieces();

        assertThat(pieces.get(type.equals("igloo") ? pieces.size() - 1 : 0).box())
                .anyMatch(pos -> world.apply(pos.atY(y)).equals("gold_block"));
    }
}
