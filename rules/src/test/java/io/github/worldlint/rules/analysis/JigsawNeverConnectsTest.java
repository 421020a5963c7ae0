package io.github.worldlint.rules.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Hamlet;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.nbt.TestTemplate;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JigsawNeverConnectsTest {
    private static final String RULE = "jigsaw-never-connects ";
    private static final String IN_SQUARE = RULE + "square.nbt";
    private static final String EMPTY = "{'element_type': 'empty_pool_element'}";

    private final Hamlet hamlet = new Hamlet();

    private static TestTemplate box() {
        return TestTemplate.sized(5, 4, 5);
    }

    /** The house has a loft, and that a roof. */
    private Hamlet withStoreys() {
        return hamlet.template("house", Hamlet.house().exit(2, 3, 2, "up_north", "demo:floor", "demo:lofts"))
                .pool("lofts", "loft")
                .template(
                        "loft",
                        TestTemplate.sized(5, 30, 5)
                                .entry(2, 0, 2, "down_north", "demo:floor")
                                .exit(2, 29, 2, "up_north", "demo:floor", "demo:roofs"))
                .pool("roofs", "roof")
                .template("roof", box().entry(2, 0, 2, "down_north", "demo:floor"));
    }

    @Test
    void aHamletIsHealthy() {
        withStoreys().isHealthy();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        door      | An id without a namespace
        demo:dor  | Did you mean `demo:door`?
        demo:Door | is no id
        demo:gate | They have `demo:door`
        """)
    void noPieceHasTheName(String target, String remedy) {
        hamlet.template("square", Hamlet.square(target, "demo:houses")).hasOnly(IN_SQUARE, "(8, 0, 4)", remedy);
    }

    @Test
    void nameAndTargetAreSwapped() {
        hamlet.template("house", box().exit(2, 0, 0, "north_up", "demo:door", "empty"))
                .hasOnly(IN_SQUARE, "as that jigsaw's `name`");
        hamlet.template("house", box()).hasOnly(IN_SQUARE, "no jigsaw at all");
    }

    @Test
    void oneMisnamedPieceIsOneFindingForAllWhoAskForIt() {
        hamlet.pool("squares", "square", "green")
                .template("green", Hamlet.square("demo:door", "demo:houses"))
                .template("house", box().entry(2, 0, 0, "north_up", "demo:gate"))
                .hasOnly(IN_SQUARE, "demo:gate");
        assertThat(hamlet.check().findings().get(0).notes().get(0).text()).contains("demo:green");
    }

    @Test
    void theFrontsMustBeAbleToMeet() {
        hamlet.template("house", box().entry(2, 0, 0, "down_north", "demo:door"))
                .hasOnly(IN_SQUARE, "faces east", "at (2, 0, 0), faces down");
    }

    @Test
    void aPieceMustFitBesideItsParentOrInIt() {
        hamlet.template("house", box().entry(2, 0, 0, "south_up", "demo:door"))
                .hasOnly(RULE + "house.nbt", "would overlap");
        hamlet.template("house", Hamlet.house())
                .template("square", TestTemplate.sized(9, 3, 9).exit(8, 0, 4, "west_up", "demo:door", "demo:houses"))
                .hasOnly(IN_SQUARE, "into its own template", "9 x 3 x 9");
        hamlet.template("square", TestTemplate.sized(9, 4, 9).exit(8, 0, 4, "west_up", "demo:door", "demo:houses"))
                .isHealthy();
    }

    @Test
    void theExpansionHackMakesRoomInAllButTheFirstPiece() {
        hamlet.template("square", Hamlet.square("demo:door", "demo:streets"))
                .pool("streets", "street")
                .template(
                        "street",
                        TestTemplate.sized(9, 1, 9)
                                .entry(4, 0, 0, "north_up", "demo:door")
                                .exit(8, 0, 4, "west_up", "demo:door", "demo:houses"))
                .hasOnly(RULE + "street.nbt", "into its own template");
        hamlet.pack().with(Registry.STRUCTURE, "demo:hamlet", """
            {'type': 'jigsaw', 'biomes': ['demo:moor'], 'step': 'surface_structures', 'spawn_overrides': {}, 'start_pool': 'demo:squares',
             'start_height': {'absolute': 64}, 'use_expansion_hack': true, 'size': 3, 'max_distance_from_center': 80}""");
        hamlet.isHealthy();
    }

    @Test
    void anEmptyPoolOrFallbackStopsThePool() {
        hamlet.pool("spares", "house")
                .poolOf("houses", "demo:spares")
                .hasOnly(RULE + "houses.json", "does not try the fallback");
        hamlet.pool("spares")
                .poolOf("houses", "demo:spares", Hamlet.single("house"))
                .hasOnly(RULE + "houses.json /fallback", "`demo:spares` has no elements");
        hamlet.poolOf("houses", "empty", EMPTY).isHealthy();
    }

    @Test
    void aJigsawIsJudgedByItsWholePoolAndFallback() {
        hamlet.template("shed", box())
                .pool("spares", "house")
                .poolOf("houses", "demo:spares", Hamlet.single("shed"))
                .isHealthy();
    }

    @Test
    void onlyTheFirstOfAListHasJigsaws() {
        hamlet.template("shed", box())
                .poolOf("houses", "empty", Hamlet.list(Hamlet.single("house"), Hamlet.single("shed")))
                .isHealthy();
        hamlet.poolOf("houses", "empty", Hamlet.list(Hamlet.single("shed"), Hamlet.single("house")))
                .hasOnly(RULE + "houses.json /elements/0/element", "later element");
        hamlet.pool("houses", "house")
                .poolOf("squares", "empty", Hamlet.list(Hamlet.single("shed"), Hamlet.single("square")))
                .hasOnly(RULE + "squares.json /elements/0/element/elements/1", "(8, 0, 4)");
    }

    @Test
    void anEntryMayHaveItsPoolFilledIn() {
        hamlet.template("house", box().jigsaw(2, 0, 0, "north_up", "demo:door", "demo:street", "demo:houses"))
                .isHealthy();
        // Here the parent has the name, and the child none. A fault that parts them says nothing about the child's
        // entry.
        hamlet.template("square", Hamlet.square("empty", "demo:huoses"))
                .template("house", box().exit(2, 0, 0, "north_up", "demo:square", "demo:houses"))
                .hasOnly("unbound-reference square.nbt", "demo:huoses");
    }

    @Test
    void aPieceThatCannotBeReadMayBeTheOneThatJoins() {
        hamlet.template("shed", box())
                .pool("houses", "shed", "mansion")
                .hasOnly("unbound-reference houses.json /elements/1/element/location", "demo:mansion");
    }

    @Test
    void aPieceThatNoJigsawTakesIsOnlyNoted() {
        hamlet.template("shed", box().entry(2, 0, 0, "north_up", "demo:dor")).pool("houses", "house", "shed");
        assertThat(hamlet.check().findings()).singleElement().satisfies(finding -> {
            assertThat(finding.severity()).isEqualTo(Severity.INFO);
            assertThat(finding.message()).contains("`demo:shed`", "`demo:dor` at (2, 0, 0)");
        });
    }

    @Test
    void sizeMustReachEachPoolInSomeStructure() {
        withStoreys()
                .structure("hamlet", 1, "80", "")
                .hasOnly(RULE + "hamlet.json /size", "`demo:roofs`", "at least 3");
        hamlet.structure("town", 3, "80", "").isHealthy();
    }

    @Test
    void theDistanceMustHoldEachPoolsPieces() {
        hamlet.structure("hamlet", 3, "8", "")
                .hasOnly(RULE + "hamlet.json /max_distance_from_center", "beside the first", "9 blocks sideways");
        hamlet.structure("hamlet", 3, "9", "").isHealthy();
        withStoreys()
                .structure("hamlet", 3, "35", "")
                .hasOnly(RULE + "hamlet.json /max_distance_from_center", "`demo:roofs`", "36 blocks up or down");
        hamlet.structure("hamlet", 3, "{'horizontal': 9}", "").isHealthy();
    }

    @Test
    void anEndlessMazeIsLeftAlone() {
        TestTemplate crossing = TestTemplate.sized(1, 1, 1);
        for (String side : List.of("north_up", "south_up", "west_up", "east_up", "up_north", "down_north")) {
            crossing.jigsaw(0, 0, 0, side, "demo:door", "demo:door", "demo:houses");
        }
        hamlet.template("house", crossing.exit(0, 0, 0, "up_north", "demo:mast", "demo:masts"))
                .pool("masts", "mast")
                .template("mast", TestTemplate.sized(1, 200, 1).entry(0, 0, 0, "down_north", "demo:mast"))
                .structure("hamlet", 20, "80", "")
                .isHealthy();
    }

    @Test
    void underAModsTypeNamesAreJudgedAndRoomIsNot() {
        hamlet.pack().with(Registry.STRUCTURE, "demo:hamlet", "{'type': 'towns:jigsaw', 'start_pool': 'demo:squares'}");
        hamlet.template("house", box().entry(2, 0, 0, "south_up", "demo:door")).isHealthy();
        hamlet.template("house", box().entry(2, 0, 0, "north_up", "demo:gate")).hasOnly(IN_SQUARE, "demo:gate");
        hamlet.pack().with(Registry.STRUCTURE, "demo:hamlet", "{'type': 'towns:jigsaw', 'centres': 'demo:squares'}");
        hamlet.hasOnly(IN_SQUARE, "demo:gate");
    }

    @Test
    void aPoolOfVanillasIsNotCheckedWithoutTheGamesData() {
        Checked checked = hamlet.template("square", Hamlet.square("bottom", "village/common/cats"))
                .check();
        assertThat(checked.faults()).isEmpty();
        assertThat(checked.result().notChecked())
                .singleElement()
                .asString()
                .contains("jigsaw-never-connects", "village/common/cats");
    }

    @Test
    void aHouseThatReplacesAllOfAVillagesIsJudgedByVanillasStreets() {
        TestPack pack = TestPack.create()
                .bytes("data/demo/structure/house.nbt", Hamlet.house().bytes())
                .with(
                        Registry.TEMPLATE_POOL,
                        "minecraft:village/desert/houses",
                        "{'fallback': 'empty', 'elements': [{'weight': 1, 'element': " + Hamlet.single("house")
                                + "}]}");
        assertThat(Checked.of(GameData.at(Release.newest(), Shared.gameData()), pack)
                        .message())
                .contains("`minecraft:building_entrance`", "`demo:door`");
    }

    @Test
    void aCopyOfVanillaIsQuiet() {
        Pack copy = Pack.open(Shared.gameData(), SourceFile.Owner.CHECKED, Path.of(""));
        assertThat(Checked.of(GameData.at(Release.newest(), Shared.gameData()), List.of(copy))
                        .findings())
                .filteredOn(finding -> finding.at().file().name().contains("structure")
                        || finding.at().file().name().matches(".*(template_pool|processor_list).*"))
                .isEmpty();
    }
}
