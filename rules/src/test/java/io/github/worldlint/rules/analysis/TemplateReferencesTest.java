package io.github.worldlint.rules.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Hamlet;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.nbt.TestTemplate;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The blocks, pools and loot tables that templates name. */
class TemplateReferencesTest {
    private static final String IN_HOUSE = "unbound-reference house.nbt";
    private static final String IN_SQUARE = "unbound-reference square.nbt";

    private static Hamlet withHouse(TestTemplate house) {
        return new Hamlet().template("house", house);
    }

    private static Hamlet withFinalState(String state) {
        return withHouse(Hamlet.house().block(1, 2, 3, "jigsaw", Map.of("final_state", state)));
    }

    private static Hamlet withChest(String table) {
        Hamlet hamlet = withHouse(Hamlet.house().block(1, 2, 3, "chest", Map.of("LootTable", table)));
        hamlet.pack()
                .text("data/demo/loot_table/chests/hut.json", "{}")
                .text("data/demo/loot_table/chests/simple_dungeon.json", "{}")
                .text("data/demo/loot_tables/old.json", "{}");
        return hamlet;
    }

    private static String direct(String alias, String target) {
        return "{'type': 'direct', 'alias': 'demo:" + alias + "', 'target': 'demo:" + target + "'}";
    }

    private static String groups(String first, String second) {
        return "{'type': 'random_group', 'groups': [{'weight': 1, 'data': [" + first + "]}, {'weight': 1, 'data': ["
                + second + "]}]}";
    }

    @Test
    void anUnknownBlockIsOneFindingForAllItsStates() {
        withHouse(Hamlet.house().block(1, 2, 3, "oak_lgo[axis=x]").block(1, 3, 3, "oak_lgo[axis=y]"))
                .hasOnly(IN_HOUSE, "`oak_lgo`", "(1, 2, 3) and 1 more", "Did you mean `minecraft:oak_log`?");
        TestTemplate many = Hamlet.house();
        IntStream.range(0, 50).forEach(index -> many.block(0, 1, 0, "unheard_of_" + index));
        withHouse(many).hasOnly(IN_HOUSE, "and 46 more");
    }

    @Test
    void aBlockIsRenamedOnlyInATemplateFromBeforeThat() {
        withHouse(Hamlet.house().withOldKeys(3465).block(0, 1, 0, "grass").block(0, 2, 0, "chain"))
                .isHealthy();
        withHouse(Hamlet.house().withOldKeys(3955).block(0, 1, 0, "grass").block(0, 2, 0, "chain"))
                .hasOnly(IN_HOUSE, "Write `minecraft:short_grass`");
    }

    @Test
    void anOlderReleaseLacksOnlyTheNewBlocksOfALaterTemplate() {
        Function<String, Checked> checked = block -> Checked.of(
                GameData.none(Release.V1_21_1),
                TestPack.create()
                        .metadata("{'pack': {'description': '', 'pack_format': 48}}")
                        .bytes(
                                "data/demo/structure/hut.nbt",
                                TestTemplate.sized(1, 1, 1)
                                        .withOldKeys(4556)
                                        .block(0, 0, 0, block)
                                        .bytes()));
        assertThat(checked.apply("stone").findings()).isEmpty();
        assertThat(checked.apply("iron_chain").message()).contains("saved by a later release", "`iron_chain`");
    }

    @Test
    void aModsBlocksAreOnlyNoted() {
        assertThat(withHouse(Hamlet.house().block(0, 1, 0, "create:shaft").block(0, 2, 0, "create:cog"))
                        .check()
                        .findings())
                .extracting(Checked::brief)
                .containsExactly("mod-content house.nbt");
        withHouse(Hamlet.house().block(0, 1, 0, "minceraft:stone"))
                .hasOnly(IN_HOUSE, "Did you mean `minecraft:stone`?");
    }

    @Test
    void aPropertyIsJudgedOnlyIfNoUpgradeCanMendIt() {
        withHouse(Hamlet.house().block(0, 1, 0, "basalt[axis=up]")).hasOnly("ignored-value house.nbt", "x, y, z");
        withHouse(Hamlet.house().withOldKeys(2586).block(0, 1, 0, "cauldron[level=2]"))
                .isHealthy();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        minecraft:stone_brick      | Did you mean `minecraft:stone_bricks`?
        Minecraft:Stone            | Did you mean `minecraft:stone`?
        ''                         | structure_void
        basalt[axis=x              | Close the properties
        basalt[axsi=x]             | Did you mean `axis`?
        basalt[axis=up]            | x, y, z
        basalt[axis=x,axis=y]      | each property once
        """)
    void aFinalStateMustParse(String state, String remedy) {
        withFinalState(state).hasOnly(IN_HOUSE, "(1, 2, 3)", remedy);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stone",
                "basalt[ axis = \"x\", ]",
                "basalt[]",
                "basalt[axis=x]]",
                "chest{Lock:1}",
                "create:shaft[a=b]"
            })
    void theGamesSyntaxOfAFinalStatePasses(String state) {
        withFinalState(state).isHealthy();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        demo:chests/hutt | Did you mean `demo:chests/hut`?
        chests/hut       | Did you mean `demo:chests/hut`?
        demo/chests/hut  | Did you mean `demo:chests/hut`?
        dmeo:chests/hut  | Did you mean `demo:chests/hut`?
        demo:treasure    | Add data/demo/loot_table/treasure.json
        demo:old         | `loot_tables`
        demo:Chests      | lower-case
        """)
    void aMissingLootTable(String table, String remedy) {
        withChest(table).hasOnly(IN_HOUSE, "(1, 2, 3)", remedy);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"demo:chests/hut", "chests/simple_dungeon", "chests/of_a_later_release", "create:chests/hut", ""
            })
    void aLootTableThatMayExistPasses(String table) {
        withChest(table).isHealthy();
    }

    @Test
    void mobsVaultsAndRulesNameLootTablesToo() {
        withHouse(Hamlet.house().with("entities", List.of(Map.of("nbt", Map.of("DeathLootTable", "demo:boss")))))
                .hasOnly(IN_HOUSE, "demo:boss");
        withHouse(Hamlet.house().block(0, 1, 0, "vault", Map.of("config", Map.of("loot_table", "demo:prize"))))
                .hasOnly(IN_HOUSE, "demo:prize");
        Hamlet hamlet = withChest("demo:chests/hut");
        hamlet.pack().with(Registry.PROCESSOR_LIST, "demo:digs", """
            {'processors': [{'processor_type': 'rule', 'rules': [{'input_predicate': {'predicate_type': 'always_true'},
              'location_predicate': {'predicate_type': 'always_true'}, 'output_state': 'suspicious_sand',
              'block_entity_modifier': {'type': 'append_loot', 'loot_table': 'demo:dig'}}]}]}""");
        hamlet.hasOnly(
                "unbound-reference digs.json /processors/0/rules/0/block_entity_modifier/loot_table", "demo:dig");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        demo:huoses | Did you mean `demo:houses`?
        houses      | Did you mean `demo:houses`?
        demo:Houses | Did you mean `demo:houses`?
        demo:barns  | Add data/demo/worldgen/template_pool/barns.json
        """)
    void aMissingPool(String pool, String remedy) {
        new Hamlet().template("square", Hamlet.square("demo:door", pool)).hasOnly(IN_SQUARE, "(8, 0, 4)", remedy);
    }

    @Test
    void aJigsawOutsideAnyPoolNeedsNoPool() {
        new Hamlet().template("spare", Hamlet.square("demo:door", "demo:barns")).isHealthy();
    }

    @Test
    void anAliasNeedsNoFileButItsTargetDoes() {
        Hamlet hamlet = new Hamlet().template("square", Hamlet.square("demo:door", "demo:any"));
        hamlet.aliases(direct("any", "houses")).isHealthy();
        hamlet.aliases(direct("any", "huoses"))
                .hasOnly("unbound-reference hamlet.json /pool_aliases/0/target", "Did you mean `demo:houses`?");
        hamlet.aliases(direct("any", "houses"))
                .structure("town", 3, "80", "")
                .hasOnly("unbound-reference town.json", "does not bind the alias `demo:any`");
    }

    @Test
    void anAliasMustBeBoundInEachGroupThatComesToIt() {
        Hamlet hamlet = new Hamlet().template("square", Hamlet.square("demo:door", "demo:any"));
        hamlet.aliases(groups(direct("any", "houses"), ""))
                .hasOnly("unbound-reference hamlet.json /pool_aliases/0", "Group 2", "(8, 0, 4) of `demo:square`");
        hamlet.pool("inns", "inn")
                .template("inn", Hamlet.house().exit(2, 0, 4, "south_up", "demo:door", "demo:annex"))
                .aliases(groups(direct("any", "houses"), direct("any", "inns") + ", " + direct("annex", "houses")))
                .isHealthy();
    }
}
