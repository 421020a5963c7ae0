package io.github.worldlint.rules.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.analysis.UnusedDefinition;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.nbt.TestTemplate;
import io.github.worldlint.schema.testing.TestPack;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A healthy jigsaw structure, a square with one house, to change as a test needs. */
public final class Hamlet {
    private final TestPack pack = Examples.pack();

    public Hamlet() {
        structure("hamlet", 3, "80", "");
        pack.with(
                Registry.STRUCTURE_SET,
                "demo:hamlets",
                "{'structures': [{'structure': 'demo:hamlet', 'weight': 1}], 'placement': {'type': 'random_spread', 'spacing': 24, 'separation': 8, 'salt': 1}}");
        pool("squares", "square").template("square", square("demo:door", "demo:houses"));
        pool("houses", "house").template("house", house());
    }

    public static TestTemplate square(String target, String pool) {
        return TestTemplate.sized(9, 3, 9).exit(8, 0, 4, "east_up", target, pool);
    }

    public static TestTemplate house() {
        return TestTemplate.sized(5, 4, 5).entry(2, 0, 0, "north_up", "demo:door");
    }

    public static String single(String template) {
        return "{'element_type': 'single_pool_element', 'location': 'demo:" + template
                + "', 'processors': 'empty', 'projection': 'rigid'}";
    }

    public static String list(String... elements) {
        return "{'element_type': 'list_pool_element', 'projection': 'rigid', 'elements': ["
                + String.join(", ", elements) + "]}";
    }

    /** @param more further members, after a comma */
    public Hamlet structure(String name, int size, String distance, String more) {
        pack.with(
                Registry.STRUCTURE,
                "demo:" + name,
                "{'type': 'jigsaw', 'biomes': ['demo:moor'], 'step': 'surface_structures', 'spawn_overrides': {}, 'start_pool': 'demo:squares', 'start_height': {'absolute': 64}, 'use_expansion_hack': false, 'size': "
                        + size + ", 'max_distance_from_center': " + distance + more + "}");
        return this;
    }

    public Hamlet aliases(String... aliases) {
        return structure("hamlet", 3, "80", ", 'pool_aliases': [" + String.join(", ", aliases) + "]");
    }

    public Hamlet pool(String name, String... templates) {
        return poolOf(name, "empty", Stream.of(templates).map(Hamlet::single).toArray(String[]::new));
    }

    public Hamlet poolOf(String name, String fallback, String... elements) {
        pack.with(
                Registry.TEMPLATE_POOL,
                "demo:" + name,
                Stream.of(elements)
                        .map(element -> "{'weight': 1, 'element': " + element + "}")
                        .collect(Collectors.joining(", ", "{'fallback': '" + fallback + "', 'elements': [", "]}")));
        return this;
    }

    public Hamlet template(String name, TestTemplate template) {
        return template(name, template.bytes());
    }

    public Hamlet template(String name, byte[] file) {
        pack.bytes("data/demo/structure/" + name + ".nbt", file);
        return this;
    }

    public TestPack pack() {
        return pack;
    }

    public Checked check() {
        return Checked.of(pack);
    }

    /** Requires exactly one error or warning, as {@link Checked#faults} gives it, with these texts in its message. */
    public void hasOnly(String fault, String... texts) {
        Checked checked = check();
        assertThat(checked.faults()).containsExactly(fault);
        assertThat(checked.message()).contains(texts);
    }

    public void isHealthy() {
        Checked checked = check();
        assertThat(checked.findings())
                .filteredOn(finding -> !finding.is(UnusedDefinition.RULE) && !finding.is(LoadRules.MOD_CONTENT))
                .extracting(Finding::message)
                .isEmpty();
        assertThat(checked.result().notChecked()).isEmpty();
    }
}
