package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Heightmap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The last stage of a chunk, in a small world whose ground ends at y 16. */
class FirstAnimalsTest {
    private static final ChunkArea AREA = new ChunkArea(-1, -1, 3, 2);
    private static final String PROBABILITY = "'gameplay/creature_world_gen_spawn_probability': ";

    private final TestWorld source = new TestWorld()
            .level(0, 48)
            .noise(0, 48)
            .density(TestWorld.groundBelow(16))
            .rule(TestWorld.block("grass_block"));

    private static String lists(String mob) {
        return "{'spawn_costs': {}, 'spawns_by_category': {%s}}"
                .formatted(mob.isEmpty() ? "" : "'creature': [{'type': '" + mob + "', 'weight': 1, 'count': 3}]");
    }

    private static String often(String setting) {
        return "'gameplay/natural_mob_spawns': " + setting + ", " + PROBABILITY + "0.8";
    }

    private void biome(String attributes) {
        source.with(Registry.BIOME, "test:plain", """
            {'has_precipitation': true, 'temperature': 1, 'downfall': 0, 'effects': {'water_color': 0}, 'carvers': [],
             'features': [], 'attributes': {%s}}""".formatted(attributes));
    }

    private void level(boolean hasSky, double ambientLight, String attributes) {
        source.with(Registry.DIMENSION_TYPE, "test:level", """
            {'min_y': 0, 'height': 48, 'logical_height': 0, 'coordinate_scale': 1, 'has_skylight': %s, 'has_ceiling': false,
             'has_ender_dragon_fight': false, 'ambient_light': %s, 'infiniburn': [], 'monster_spawn_light_level': 0,
             'monster_spawn_block_light_limit': 0, 'attributes': {%s}}""".formatted(hasSky, ambientLight, attributes));
    }

    private List<FullChunk> finish(int threads) {
        List<FullChunk> chunks = new ArrayList<>();
        source.build().decorator().finish(AREA, threads, DecorationListener.NONE, chunks::add);
        return chunks;
    }

    private List<Entity> mobs() {
        return finish(1).stream().flatMap(chunk -> chunk.mobs().stream()).toList();
    }

    private String types() {
        return mobs().stream().map(mob -> Id.of(mob.type()).path()).distinct().collect(Collectors.joining(" "));
    }

    @Test
    void animalsStandOnTheGroundOfTheirOwnChunk() {
        biome(often(lists("cow")));

        assertThat(mobs()).hasSizeGreaterThan(20);
        assertThat(finish(1))
                .allSatisfy(chunk -> assertThat(chunk.mobs()).allSatisfy(cow -> {
                    assertThat(cow.y()).isEqualTo(16);
                    assertThat(List.of(
                                    cow.x() - 16 * chunk.blocks().x(),
                                    cow.z() - 16 * chunk.blocks().z()))
                            .allMatch(inside -> inside > 0.89 && inside < 15.11);
                }));
    }

    @Test
    void theLastStageKeepsTheBlocksAndIsTheSameOnAnyNumberOfThreads() {
        biome(often(lists("cow")));
        source.density(
                TestWorld.binary(
                        "add",
                        "{'type': 'gradient', 'axis': 'y', 'from_coordinate': 0, 'to_coordinate': 32, 'from_value': 1, 'to_value': -1}",
                        "{'type': 'gradient', 'axis': 'x', 'from_coordinate': -16, 'to_coordinate': 32, 'from_value': -0.5, 'to_value': 0.5}"));
        List<String> decorated = new ArrayList<>();
        source.build().decorator().generate(AREA, 1, DecorationListener.NONE, chunk -> decorated.add(chunk.digest()));
        List<FullChunk> chunks = finish(1);

        assertThat(chunks).map(chunk -> chunk.blocks().digest()).isEqualTo(decorated);
        assertThat(finish(3))
                .map(FullChunk::digest)
                .isEqualTo(chunks.stream().map(FullChunk::digest).toList());
        assertThat(chunks).allSatisfy(chunk -> {
            int surface = chunk.blocks().heightmap(Heightmap.WORLD_SURFACE, 5, 5);
            assertThat(List.of(
                            chunk.skyLight().at(5, surface, 5), chunk.skyLight().at(5, surface - 1, 5)))
                    .containsExactly(15, 0);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "cow, stone, 0, true, 0, ''",
        "cow, grass_block, 17, true, 0, ''",
        "cow, grass_block, 0, false, 1, ''",
        "villager, grass_block, 0, true, 0, pig",
        "goat, stone, 0, true, 0, goat",
        "turtle, sand, 13, true, 0, turtle",
        "turtle, sand, 12, true, 0, ''",
        "ocelot, grass_block, 0, true, 0, ocelot",
        "ocelot, stone, 0, true, 0, ''",
        "zombie, stone, 0, true, 0, ''",
        "zombie, stone, 0, false, 0.5, zombie",
        "zombie, stone, 0, false, 0.6, ''",
        "zombie, magma_block, 0, false, 0, ''",
        "blaze, magma_block, 0, false, 0, blaze",
        "husk, stone, 0, false, 0, ''"
    })
    void aMobNeedsItsGroundItsHeightAndItsLight(
            String listed, String ground, int seaLevel, boolean hasSky, double ambientLight, String placed) {
        biome(often(lists(listed)));
        level(hasSky, ambientLight, "");
        source.rule(TestWorld.block(ground)).set("sea_level", String.valueOf(seaLevel));

        assertThat(types()).isEqualTo(placed);
    }

    @Test
    void aPacksTagGivesAnimalsOtherGround() {
        biome(often(lists("cow")));
        source.rule(TestWorld.block("moss_block"))
                .pack
                .json("data/minecraft/tags/block/animals_spawnable_on.json", "{'values': ['moss_block']}");

        assertThat(types()).isEqualTo("cow");
    }

    @ParameterizedTest
    @CsvSource({"overlay, '', sheep", "overlay, cow, cow", "override, '', ''"})
    void aBiomesListsAreLaidOverThoseOfTheDimensionType(String modifier, String listed, String placed) {
        level(true, 0, often(lists("sheep")));
        biome("'gameplay/natural_mob_spawns': {'modifier': '%s', 'argument': %s}".formatted(modifier, lists(listed)));

        assertThat(types()).isEqualTo(placed);
    }

    @Test
    void aBiomeModifiesTheChanceOfAGroup() {
        level(true, 0, often(lists("sheep")));
        biome(PROBABILITY + "{'modifier': 'subtract', 'argument': 0.8}");

        assertThat(mobs()).isEmpty();
    }

    @Test
    void theSettingsCanTurnFirstAnimalsOff() {
        biome(often(lists("cow")));
        source.set("disable_mob_generation", "true");

        assertThat(mobs()).isEmpty();
    }

    @Test
    void endlessGroupsPassTheLimitOnWork() {
        biome(often(lists("cow")).replace("'count': 3", "'count': 2000000000"));

        assertThatThrownBy(this::mobs).isInstanceOf(WorkLimitException.class);
    }
}
