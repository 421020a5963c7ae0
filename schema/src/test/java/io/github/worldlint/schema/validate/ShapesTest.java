package io.github.worldlint.schema.validate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShapesTest {
    private static final Set<String> KEYWORDS = Set.of(
            "$ref",
            "$defs",
            "title",
            "description",
            "default",
            "anyOf",
            "properties",
            "additionalProperties",
            "propertyNames",
            "items",
            "x-bounds",
            "x-checks",
            "x-compare",
            "x-dispatch",
            "x-first-of",
            "x-hint",
            "x-id",
            "x-kind",
            "x-lenient",
            "x-number",
            "x-one-form",
            "x-one-key",
            "x-plain-types",
            "x-reference",
            "x-registry",
            "x-signed-zero",
            "x-state",
            "x-terrain",
            "x-approximate",
            "x-types",
            "x-since",
            "x-until",
            "x-when",
            "x-name",
            "x-optional",
            "x-instead",
            "x-wrapper",
            "x-may-lack",
            "x-ignored",
            "x-lenient-defaults",
            "x-open",
            "x-unconfirmed");

    /** Every shape that some document can hold. */
    static Set<Shape> all(Release release) {
        Set<Shape> seen = new LinkedHashSet<>();
        Deque<Shape> pending = new ArrayDeque<>(
                List.of(Shapes.of(release).named("tag.json"), Shapes.of(release).named("pack.json")));
        Stream.of(Registry.values())
                .filter(registry -> registry.kind() == Registry.Kind.DOCUMENT)
                .map(Shapes.of(release)::document)
                .forEach(pending::add);
        while (!pending.isEmpty()) {
            Shape shape = pending.remove();
            if (seen.add(shape)) {
                Keywords rules = shape.keywords();
                Stream.of(rules.forms, rules.properties.values(), rules.types.values())
                        .forEach(pending::addAll);
                Stream.of(rules.items, rules.keys, rules.values)
                        .filter(Objects::nonNull)
                        .forEach(pending::add);
                shape.schema()
                        .find("$ref")
                        .ifPresent(ref -> pending.add(Shapes.of(release).named(Shapes.address(ref))));
            }
        }
        return seen;
    }

    @ParameterizedTest
    @EnumSource
    void schemasUseOnlyKeywordsThatAreEnforced(Release release) {
        Set<String> known = new HashSet<>(KEYWORDS);
        Assertions.KEYWORDS.forEach(keyword -> known.add(keyword.getValue()));
        for (Shape shape : all(release)) {
            assertThat(known)
                    .as("%s", shape.schema().at())
                    .containsAll(shape.schema().asMap().keySet());
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyFieldAndTypeIsDescribedAndEveryDefaultIsValid(Release release) {
        for (Shape shape : all(release)) {
            Keywords rules = shape.keywords();
            Stream.concat(rules.properties.values().stream(), rules.types.values().stream())
                    .forEach(part -> assertThat(part.keywords().text("description"))
                            .as("%s", part.schema().at())
                            .endsWith("."));
            assertThat(shape.schema()
                            .find("properties")
                            .map(Json::asMap)
                            .orElse(Map.of())
                            .keySet())
                    .as("%s", shape.schema().at())
                    .containsAll(
                            Keywords.strings(shape.schema().find("required").orElse(null)));
            if (rules.has("default")) {
                assertThat(shape.accepts(rules.get("default")))
                        .as("%s", shape.schema().at())
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyKindHasItsShape(NodeKind kind) {
        for (Release release : Release.all()) {
            assertThat(Shapes.of(release).node(kind).kind()).contains(kind);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "BIOME_SOURCE, worldgen/biome_source",
        "BLOCK_ENTITY_MODIFIER, rule_block_entity_modifier",
        "BLOCK_PREDICATE, block_predicate_type",
        "BLOCK_STATE_PROVIDER, worldgen/block_state_provider_type",
        "CARVER, worldgen/carver_type",
        "DENSITY_FUNCTION, worldgen/density_function_type",
        "FEATURE, worldgen/feature_type",
        "FEATURE_SIZE, worldgen/feature_size_type",
        "FLOAT_PROVIDER, float_provider_type",
        "FOLIAGE_PLACER, worldgen/foliage_placer_type",
        "GENERATOR, worldgen/chunk_generator",
        "HEIGHT_PROVIDER, height_provider_type",
        "INT_PROVIDER, int_provider_type",
        "MATERIAL_CONDITION, worldgen/material_condition_type",
        "MATERIAL_RULE, worldgen/material_rule_type",
        "PLACEMENT_MODIFIER, worldgen/placement_modifier_type",
        "POOL_ALIAS, worldgen/pool_alias_binding",
        "POOL_ELEMENT, worldgen/structure_pool_element",
        "POSITION_TEST, pos_rule_test",
        "PROCESSOR, worldgen/structure_processor",
        "ROOT_PLACER, worldgen/root_placer_type",
        "RULE_TEST, rule_test",
        "STRUCTURE, worldgen/structure_type",
        "STRUCTURE_PLACEMENT, worldgen/structure_placement",
        "TREE_DECORATOR, worldgen/tree_decorator_type",
        "TRUNK_PLACER, worldgen/trunk_placer_type"
    })
    void typesAreThoseOfTheGame(NodeKind kind, String registry) {
        for (Release release : Release.all()) {
            Keywords rules = Shapes.of(release).node(kind).keywords();
            Keywords family = rules.forms.isEmpty() ? rules : rules.forms.get(1).keywords();

            assertThat(family.types.keySet())
                    .as("%s", release)
                    .map(Id::minecraft)
                    .containsExactlyInAnyOrderElementsOf(Catalogue.of(release).types(registry));
        }
    }

    @ParameterizedTest
    @EnumSource(names = "V(1_21_11|2.*)", mode = EnumSource.Mode.MATCH_ALL)
    void attributesAreThoseOfTheGame(Release release) {
        assertThat(Shapes.of(release)
                        .node(NodeKind.ATTRIBUTES)
                        .keywords()
                        .properties
                        .keySet())
                .map(Id::of)
                .containsExactlyInAnyOrderElementsOf(Catalogue.of(release).types("environment_attribute"));
    }

    @Test
    void leadsFromAValueToItsChildren() {
        Json ore = JsonReader.parse("ore", "{\"type\": \"sequence\", \"features\": [\"demo:a\", {}], \"stray\": 1}");
        Shape feature = Shapes.of(Release.newest()).document(Registry.FEATURE);
        Shape.Child features = feature.children(ore).get(0);
        List<Shape.Child> members = features.shape().children(features.value());

        assertThat(feature.children(ore)).map(Shape.Child::key).containsExactly("features");
        assertThat(feature.requires(ore, "features")).isTrue();
        assertThat(members.get(0).shape().target(members.get(0).value()))
                .contains(Key.of(Registry.PLACED_FEATURE, Id.of("demo:a")));
        assertThat(members.get(1).shape().kind(members.get(1).value())).contains(NodeKind.PLACED_FEATURE);
    }
}
