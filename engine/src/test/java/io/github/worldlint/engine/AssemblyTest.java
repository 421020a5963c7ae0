package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.structure.Joint;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.Refusal;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.schema.nbt.Blueprint;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AssemblyTest {
    private static Blueprint square(String pool) {
        return new Blueprint(5, 1, 5, "oak_planks").jigsaw(4, 0, 2, "east_up", "empty", "test:door", pool);
    }

    private static Blueprint house(int x, String orientation, String name) {
        return new Blueprint(3, 3, 3, "bricks").jigsaw(x, 0, 1, orientation, name, "empty", "empty");
    }

    private static Town hamlet(Blueprint house) {
        return Town.jigsaw(square("test:house")).piece("house", house);
    }

    private static Town hamlet() {
        return hamlet(house(0, "west_up", "test:door"));
    }

    static Stream<Arguments> outcomes() {
        return Stream.of(
                Arguments.of(Joint.Outcome.JOINED, hamlet()),
                Arguments.of(Joint.Outcome.CLOSED, Town.jigsaw(square("empty"))),
                Arguments.of(Joint.Outcome.NO_POOL, Town.jigsaw(square("test:none"))),
                Arguments.of(
                        Joint.Outcome.NO_POOL,
                        hamlet().pool("bare", "empty").pool("house", "test:bare", Town.single("house"))),
                Arguments.of(
                        Joint.Outcome.EMPTY_ELEMENT,
                        hamlet().pool("house", "empty", "{'element_type': 'empty_pool_element'}")),
                Arguments.of(Joint.Outcome.NAME, hamlet(house(0, "west_up", "door"))),
                Arguments.of(Joint.Outcome.NAME, hamlet().pool("house", "empty", Town.single("missing"))),
                Arguments.of(Joint.Outcome.FACING, hamlet(house(0, "up_north", "test:door"))),
                Arguments.of(Joint.Outcome.NO_ROOM, hamlet(house(1, "west_up", "test:door"))),
                Arguments.of(Joint.Outcome.DISTANCE, hamlet().set("max_distance_from_center", "4")),
                Arguments.of(
                        Joint.Outcome.JOINED,
                        hamlet().pool("spare", "empty", Town.single("house"))
                                .pool("house", "test:spare", Town.single("missing"))),
                Arguments.of(
                        Joint.Outcome.JOINED,
                        hamlet().piece("start", square("test:any"))
                                .set(
                                        "pool_aliases",
                                        "[{'type': 'random_group', 'groups': [{'weight': 1, 'data': [{'type': 'random', 'alias': 'test:any', 'targets': [{'weight': 1, 'data': 'test:house'}]}]}]}]")));
    }

    @ParameterizedTest
    @MethodSource("outcomes")
    void eachJigsawTellsWhatBecameOfIt(Joint.Outcome outcome, Town town) {
        List<Piece> pieces = town.start().pieces();

        assertThat(((Piece.Pooled) pieces.get(0)).joints())
                .extracting(Joint::outcome)
                .containsExactly(outcome);
        assertThat(pieces).hasSize(outcome == Joint.Outcome.JOINED ? 2 : 1);
    }

    @Test
    void aChainEndsAtItsSizeWithAPieceOfTheFallback() {
        Town town = hamlet().piece("start", square("test:street"))
                .piece("street", square("test:street").jigsaw(0, 0, 2, "west_up", "test:door", "empty", "empty"))
                .pool("street", "test:house", Town.single("street"));

        assertThat(town.start().pieces())
                .map(piece -> piece.template().orElseThrow().path())
                .containsExactly("start", "street", "street", "street", "house");
        assertThat(((Piece.Pooled) town.pool("street", "empty", Town.single("street"))
                                .start()
                                .pieces()
                                .get(3))
                        .joints())
                .extracting(Joint::outcome)
                .containsExactlyInAnyOrder(Joint.Outcome.ENTRY, Joint.Outcome.DEPTH);
    }

    @Test
    void theExpansionHackMakesRoomInsideAFlatPiece() {
        Town town = hamlet(new Blueprint(5, 1, 5, "gravel")
                        .jigsaw(0, 0, 2, "west_up", "test:door", "empty", "empty")
                        .jigsaw(1, 0, 1, "east_up", "empty", "test:door", "test:shed"))
                .piece("shed", house(0, "west_up", "test:door"));

        assertThat(town.start().pieces()).hasSize(2);
        assertThat(town.set("use_expansion_hack", "true").start().pieces())
                .map(piece -> piece.box().sizeY())
                .containsExactly(1, 5, 3);
    }

    @Test
    void theNamedJigsawLiesAtTheChunksCorner() {
        Piece.Pooled first = hamlet().piece("start", house(2, "east_up", "test:door"))
                .set("start_jigsaw_name", "'test:door'")
                .verdict()
                .firstPiece();

        assertThat(first.pose().toWorld(2, 0, 1)).isEqualTo(new BlockPos(0, Town.GROUND - 1, 0));
    }

    @Test
    void aTryTellsWhyItFails() {
        assertThat(Stream.of(
                        hamlet().set("size", "0"),
                        hamlet().pool("start", "test:house"),
                        hamlet().set("start_jigsaw_name", "'test:well'"),
                        hamlet().set("dimension_padding", "30")))
                .map(town -> town.verdict().refusal())
                .containsExactly(Refusal.SIZE_ZERO, Refusal.EMPTY_START, Refusal.NO_START_JIGSAW, Refusal.PADDING);
    }

    @Test
    void whatCrashesTheGameIsAFailureOfThatStructure() {
        String alias = "{'type': 'direct', 'alias': 'test:any', 'target': 'test:house'}";
        String list =
                "{'element_type': 'list_pool_element', 'projection': 'rigid', 'elements': [{'element_type': 'empty_pool_element'}]}";

        assertThat(Stream.of(
                        hamlet().set("pool_aliases", "[" + alias + ", " + alias + "]"),
                        hamlet().pool("house", "empty", list)))
                .flatMap(town -> town.world(1).structures().at(Town.ORIGIN).failures())
                .map(failure -> failure.cause().getMessage())
                .satisfiesExactly(
                        text -> assertThat(text).contains("bound twice"),
                        text -> assertThat(text).contains("only empty elements"));
    }

    @Test
    void aStructureThatGrowsWithoutEndMeetsTheLimitOnWork() {
        Blueprint cell = new Blueprint(2, 2, 2, "air");
        List<String> faces =
                List.of("down_north", "east_up", "west_up", "up_north", "north_up", "air", "air", "south_up");
        IntStream.of(0, 1, 2, 3, 4, 7)
                .forEach(i -> cell.jigsaw(
                        i & 1, i >> 1 & 1, i == 4 ? 0 : i == 7 ? 1 : i >> 1 & 1, faces.get(i), "a", "a", "test:start"));
        Town town = Town.jigsaw(cell)
                .set("size", "20")
                .pool(
                        "start",
                        "test:start",
                        Collections.nCopies(400, Town.single("start")).toArray(String[]::new));

        assertThat(town.world(1).structures().at(Town.ORIGIN).failures())
                .singleElement()
                .extracting(Starts.Failure::cause)
                .isInstanceOf(WorkLimitException.class);
    }

    @Test
    void piecesNeverMeetAndStayWithinTheirDistance() {
        Blueprint crossing = square("test:start")
                .jigsaw(0, 0, 1, "west_up", "test:door", "test:door", "test:start")
                .jigsaw(3, 0, 0, "north_up", "test:door", "test:door", "test:start");
        Town town = Town.jigsaw(crossing).set("size", "7", "max_distance_from_center", "18");
        for (StructureStart start :
                town.world(5).structures().in(new ChunkArea(-64, -64, 160, 160)).found()) {
            BlockBox allowed = BlockBox.around(start.testPoint(), 18, 18, 18);

            assertThat(start.pieces())
                    .hasSizeGreaterThan(5)
                    .allMatch(piece -> start.pieces().stream()
                                    .filter(other -> other.box().meets(piece.box()))
                                    .count()
                            == 1);
            assertThat(allowed.with(start.box())).isEqualTo(allowed);
        }
    }
}
