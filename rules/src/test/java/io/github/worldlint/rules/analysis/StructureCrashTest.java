package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.testing.Hamlet;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.nbt.TestTemplate;
import org.junit.jupiter.api.Test;

class StructureCrashTest {
    private static final String RULE = "generation-crash ";
    private static final String DIRECT = "{'type': 'direct', 'alias': 'demo:any', 'target': 'demo:houses'}";

    private final Hamlet hamlet = new Hamlet();

    private static String groups(int weight) {
        String group = "{'weight': " + weight + ", 'data': [" + DIRECT + "]}";
        return "{'type': 'random_group', 'groups': [" + group + ", " + group + "]}";
    }

    @Test
    void anAliasIsBoundOnceInEachDraw() {
        hamlet.aliases(groups(1)).isHealthy();
        hamlet.aliases(groups(1), DIRECT).hasOnly(RULE + "hamlet.json /pool_aliases/1/alias", "a second time");
    }

    @Test
    void someGroupMustHaveAWeight() {
        hamlet.aliases(groups(0)).hasOnly("invalid-value hamlet.json /pool_aliases/0/groups", "weight");
    }

    @Test
    void aListNeedsARealElement() {
        String empty = "{'element_type': 'empty_pool_element'}";
        hamlet.poolOf("houses", "empty", Hamlet.list(Hamlet.single("house"), empty))
                .isHealthy();
        hamlet.poolOf("houses", "empty", Hamlet.list(empty, empty))
                .hasOnly(RULE + "houses.json /elements/0/element", "only empty elements");
    }

    @Test
    void aJigsawInAPoolNeedsItsData() {
        TestTemplate bare = Hamlet.house().block(1, 2, 3, "jigsaw");
        hamlet.template("spare", bare).isHealthy();
        hamlet.template("house", bare).hasOnly(RULE + "house.nbt", "(1, 2, 3)");
    }

    @Test
    void aStructureNeedsAnId() {
        hamlet.pack().with(Registry.STRUCTURE_SET, "demo:huts", """
            {'structures': [{'weight': 1, 'structure': {'type': 'igloo', 'biomes': ['demo:moor'], 'step': 'surface_structures', 'spawn_overrides': {}}}],
             'placement': {'type': 'random_spread', 'spacing': 24, 'separation': 8, 'salt': 2}}""");
        hamlet.hasOnly(RULE + "huts.json /structures/0/structure", "inline");
    }

    @Test
    void aRuleForJigsawsIsDeadInAPool() {
        hamlet.pack().with(Registry.PROCESSOR_LIST, "demo:tidy", """
            {'processors': [{'processor_type': 'rule', 'rules': [{'input_predicate': {'predicate_type': 'block_match', 'block': 'jigsaw'},
              'location_predicate': {'predicate_type': 'always_true'}, 'output_state': 'air'}]}]}""");
        hamlet.isHealthy();
        hamlet.poolOf("houses", "empty", Hamlet.single("house").replace("'empty'", "'demo:tidy'"))
                .hasOnly("dead-branch tidy.json /processors/0/rules/0/input_predicate", "`final_state`");
    }
}
