package io.github.worldlint.schema.validate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.pack.ModLibrary;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTypesTest {
    private static List<Finding> findings(Registry registry, String json) {
        return StackLoader.load(
                        TestPack.create().with(registry, "demo:it", json).stack())
                .findings()
                .stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        ERROR missing-field      | 'larion:div', 'argument1': 1
        WARNING unknown-field    | 'fable:tri', 'argument': 1, 'period': 2
        ERROR unbound-reference  | 'fable:tri', 'argument': 'demo:none'
        WARNING unknown-type     | 'larion:sinee', 'argument': 1
        ERROR invalid-value      | 'moredfs:clamp', 'input': 0, 'min': 2, 'max': 1
        ERROR missing-field      | 'moredfs:gradient_magnitude', 'argument': 0
        WARNING unknown-type     | 'moredfs:sin', 'argument': {'type': 'moredfs:sine', 'argument': 0}
        WARNING ignored-value    | 'tectonic:config', 'option': 'ocean_dept'
        ERROR invalid-value      | 'tectonic:config_noise', 'key': 'hills', 'noise': 'erosion', 'shift_x': 0, 'shift_z': 0
        ERROR outdated-format    | 'lithostitched:floor', 'argument': 1
        ERROR missing-field      | 'lithostitched:sin'
        """)
    void aFaultGivesOneFinding(String expected, String fields) {
        assertThat(findings(Registry.DENSITY_FUNCTION, "{'type': " + fields + "}"))
                .map(finding -> finding.severity().name() + " " + finding.rule())
                .containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'larion:something_new'",
                "'lithostitched:fast_noise', 'config': 1",
                "'moredfs:value_noise', 'sampler': {'type': 'moredfs:normal'}"
            })
    void whatIsNotComputedIsAModsType(String fields) {
        LoadedStack stack = StackLoader.load(TestPack.create()
                .with(Registry.DENSITY_FUNCTION, "demo:it", "{'type': " + fields + "}")
                .stack());
        assertThat(stack.findings())
                .noneMatch(finding -> finding.is(LoadRules.UNKNOWN_TYPE) || finding.severity() == Severity.ERROR);
        assertThat(stack.worldgen()
                        .find(DensityFunction.class, Id.of("demo:it"))
                        .found())
                .containsInstanceOf(DensityFunction.Unknown.class);
    }

    @Test
    void aDelegatingElementIsLaidOutAsItsDelegate() {
        String pool =
                "{'fallback': 'empty', 'elements': [{'weight': 1, 'element': {'element_type': 'lithostitched:delegating', %s 'delegate': {'element_type': 'empty_pool_element'}}}]}";
        assertThat(findings(Registry.TEMPLATE_POOL, pool.formatted("'forced_count': 1, 'max_count': 2,")))
                .map(Finding::rule)
                .containsExactly("invalid-value");
        assertThat(StackLoader.load(TestPack.create()
                                .with(Registry.TEMPLATE_POOL, "demo:it", pool.formatted("'allowed_depth': [1, 2],"))
                                .stack())
                        .worldgen()
                        .find(TemplatePool.class, Id.of("demo:it"))
                        .orElseThrow()
                        .elements()
                        .get(0)
                        .data())
                .isInstanceOf(PoolElement.Empty.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        'ceil', 'argument': 1 | 'ceil', 'input': 1
        'axis', 'axis': 'z'   | 'gradient', 'axis': 'z', 'from_coordinate': -1000000, 'to_coordinate': 1000000, 'from_value': -1000000, 'to_value': 1000000
        'mix', 'input': 3, 'argument1': 4, 'argument2': 5 | 'lerp', 'alpha': {'type': 'clamp', 'input': 3, 'min': 0, 'max': 1}, 'first': 4, 'second': 5
        'select', 'input': 3, 'fallback': 4, 'selections': [{'range': [0, 1], 'function': 5}] | 'range_choice', 'input': 3, 'min_inclusive': 0, 'max_exclusive': 1.0000001, 'when_in_range': 5, 'when_out_of_range': 4
        """)
    void aRetiredTypeHasASuccessor(String old, String now) {
        Shape place = Shapes.of(Release.newest()).node(NodeKind.DENSITY_FUNCTION);
        Json successor = LibraryTypes.successor(place, parse("{'type': 'lithostitched:" + old.substring(1) + "}"))
                .orElseThrow();
        assertThat(Nodes.same(successor, parse("{'type': " + now + "}")))
                .as("%s", successor)
                .isTrue();
    }

    private static Json parse(String json) {
        return JsonReader.parse("test", json.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource({
        "moredfs, 2.0.0, 2.0",
        "moredfs, 2.1, 2.0",
        "moredfs, 2.10, 2.2",
        "tectonic, 3.0.1, 3",
        "tectonic, 2.3, 2.4"
    })
    void aNamedVersionTakesTheTypesOfTheLatestBeforeIt(String namespace, String named, String version) {
        assertThat(ModLibrary.ofNamespace(namespace).orElseThrow().versionFor(named))
                .isEqualTo(version);
    }

    @Test
    void everyTypeResolvesAndIsDescribed() {
        assertThat(ModLibrary.all())
                .map(ModLibrary::namespace)
                .contains("fable", "larion", "lithostitched", "moredfs", "tectonic");
        for (ModLibrary library : ModLibrary.all()) {
            for (String version : LibraryTypes.sections(library)) {
                Stream.of(NodeKind.values())
                        .flatMap(kind -> LibraryTypes.table(library, version, kind).values().stream())
                        .forEach(schema -> {
                            Keywords rules = new Shape(Shapes.of(Release.newest()), schema).keywords();
                            assertThat(rules.text("description"))
                                    .as("%s", schema.at())
                                    .endsWith(".");
                            rules.properties
                                    .values()
                                    .forEach(
                                            field -> assertThat(field.keywords().text("description"))
                                                    .as("%s", schema.at())
                                                    .endsWith("."));
                        });
            }
        }
    }
}
