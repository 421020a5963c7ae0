package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.Refusal;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.nbt.Blueprint;
import io.github.worldlint.schema.release.Catalogue;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of the types that are not jigsaws. The recordings pin their draws, and these their properties. */
class FixedLayoutsTest {
    private static final String PORTAL =
            "[{'placement': '%s', 'air_pocket_probability': 0.5, 'mossiness': 0, 'overgrown': false, 'vines': false,"
                    + " 'can_be_cold': true, 'replace_with_blackstone': false, 'weight': 1}]";

    private static Town onHighGround(Town town) {
        town.source.density(TestWorld.groundBelow(70)).set("sea_level", "63");
        return town;
    }

    private static List<StructureStart> starts(Town town) {
        Starts starts = town.world(7).structures().in(new ChunkArea(0, 0, 128, 128));
        assertThat(starts.failures()).isEmpty();
        assertThat(starts.found()).hasSize(16);
        return starts.found();
    }

    @ParameterizedTest
    @CsvSource({"igloo, 29", "swamp_hut, 29", "buried_treasure, 19", "fortress, 64", "stronghold, 0"})
    void aStartIsTestedAtTheHeightOfItsType(String type, int y) {
        Town town = Town.of(type);
        town.source.set("sea_level", "30");

        assertThat(town.verdict().testPoint().y()).isEqualTo(y);
        assertThat(town.verdict().refusal()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "desert_pyramid, BELOW_SEA",
        "jungle_temple, BELOW_SEA",
        "end_city, BELOW_60",
        "woodland_mansion, BELOW_60"
    })
    void lowGroundRefusesSomeTypes(String type, Refusal refusal) {
        Town town = Town.of(type);
        town.source.set("sea_level", "30");

        assertThat(town.verdict().refusal()).isEqualTo(refusal);
        assertThat(onHighGround(town).verdict().refusal()).isNull();
    }

    @Test
    void aFossilNeedsAFloorAboveTheSea() {
        Town town = Town.of("nether_fossil", "height", "{'absolute': 100}")
                .replacing("nether_fossils", new Blueprint(2, 2, 2, "bone_block"));

        assertThat(starts(town)).allMatch(start -> start.box().min().y() == Town.GROUND - 1);
        town.source.set("sea_level", "19");
        assertThat(town.verdict().refusal()).isEqualTo(Refusal.NO_FLOOR);
    }

    @ParameterizedTest
    @CsvSource({
        "on_land_surface, 69, 69",
        "partly_buried, 61, 67",
        "in_mountain, 59, 59",
        "underground, 15, 59",
        "in_nether, 27, 69"
    })
    void aPortalLiesWhereItsSetupSays(String placement, int lowest, int highest) {
        Town town = Town.of("ruined_portal", "setups", PORTAL.formatted(placement))
                .replacing("ruined_portal", new Blueprint(3, 10, 3, "obsidian"));

        assertThat(starts(onHighGround(town)))
                .allSatisfy(start -> assertThat(start.box().min().y()).isBetween(lowest, highest));
    }

    @ParameterizedTest
    @CsvSource({"mineshaft, msroom", "stronghold, shpr", "fortress, nebcr"})
    void aMazeHasItsMainRoomAndItsRoomsAreApart(String type, String room) {
        Town town = type.equals("mineshaft") ? Town.of(type, "mineshaft_type", "'mesa'") : Town.of(type);

        assertThat(starts(onHighGround(town)))
                .allMatch(StructureStart::lacksBlocks)
                .anyMatch(start -> start.pieces().size() > 50)
                .allSatisfy(start -> {
                    // A stronghold's filler reaches into the room that it leads to.
                    List<Piece> rooms = start.pieces().stream()
                            .filter(piece -> !piece.type().equals("shfc"))
                            .toList();
                    assertThat(rooms)
                            .anyMatch(piece -> piece.type().equals(room))
                            .allMatch(piece -> rooms.stream()
                                            .filter(other -> other.box().meets(piece.box()))
                                            .count()
                                    == 1);
                });
    }

    @ParameterizedTest
    @CsvSource({"end_city, base_floor, ship", "woodland_mansion, entrance, 1x2_c_stairs"})
    void aLargeLayoutUsesOnlyVanillasTemplates(String type, String first, String rare) {
        List<StructureStart> starts =
                starts(onHighGround(Town.of(type).replacing(type, new Blueprint(4, 4, 4, "bricks"))));

        assertThat(starts)
                .allMatch(start ->
                        start.pieces().get(0).template().equals(Optional.of(Id.minecraft(type + "/" + first))));
        assertThat(starts)
                .flatMap(StructureStart::pieces)
                .map(piece -> piece.template().orElseThrow())
                .contains(Id.minecraft(type + "/" + rare))
                .isSubsetOf(Catalogue.of(Release.newest()).ids(Registry.TEMPLATE));
    }

    @Test
    void aSetDrawsAgainUntilAStructureStarts() {
        Town town = Town.of("swamp_hut");
        town.source
                .with(
                        Registry.STRUCTURE,
                        "test:city",
                        "{'type': 'end_city', 'biomes': 'test:plain', 'step': 'lakes', 'spawn_overrides': {}}")
                .with(Registry.STRUCTURE, "test:mods", "{'type': 'other:city'}")
                .with(
                        Registry.STRUCTURE_SET,
                        "test:mixed",
                        "{'structures': [{'structure': 'test:city', 'weight': 99}, {'structure': 'test:mods', 'weight': 99}, {'structure': 'test:town', 'weight': 1}],"
                                + " 'placement': {'type': 'random_spread', 'salt': 1, 'spacing': 16, 'separation': 15}}");
        Structures structures = town.world(1).structures();

        assertThat(structures.in(new ChunkArea(0, 0, 32, 32)).found())
                .hasSize(4)
                .allMatch(start -> start.id().equals(Id.of("test:town")));
        assertThat(structures.leftOut()).extracting(Starts.Failure::name).containsExactly("test:mods");
    }
}
