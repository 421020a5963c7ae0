package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.density.Interval;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.decode.CarverDecoder;
import io.github.worldlint.schema.decode.DensityDecoder;
import io.github.worldlint.schema.decode.MaterialDecoder;
import io.github.worldlint.schema.decode.ProviderDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Tree;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.release.Catalogue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nodes whose arithmetic the engine does not have: libraries' types, and stand-ins for faulty nodes. */
class OpenTypesTest {
    private static final Location AT = parse("0").at();
    private static final Json.Unknown FAULTY =
            new Json.Unknown(AT, false, List.of(new Json.Part(NodeKind.DENSITY_FUNCTION, parse("7"))));
    private static final Worldgen EMPTY = new TestWorld().lowered();

    private static Json parse(String json) {
        return JsonReader.parse("test", json.replace('\'', '"'));
    }

    /** Puts a stand-in in place of each {@code '?'}. */
    private static Json withFaults(Json json) {
        if (json instanceof Json.Obj object) {
            Map<String, Json.Member> members = new LinkedHashMap<>();
            object.members()
                    .forEach((key, member) ->
                            members.put(key, new Json.Member(key, member.keyAt(), withFaults(member.value()))));
            return new Json.Obj(json.at(), members);
        } else if (json instanceof Json.Arr list) {
            return new Json.Arr(
                    json.at(),
                    list.items().stream().map(OpenTypesTest::withFaults).toList());
        }
        return json instanceof Json.Str text && text.value().equals("?") ? FAULTY : json;
    }

    private static String raised(String type) {
        return "{'type': '%s', 'arguments': [20], 'children': [%s]}".formatted(type, TestWorld.groundBelow(10));
    }

    @Test
    void anExtensionGetsItsRangeAndValuesFromItsOwnClass() {
        Worldgen worldgen = new TestWorld().density(raised("test:raised")).lowered();
        World world = TestWorld.build(worldgen, 1);
        DensityFunction density = world.settings().orElseThrow().router().finalDensity();
        assertThat(new Ranges(worldgen).of(density)).isEqualTo(new Interval(-1, 1));
        assertThat(new Ranges(worldgen).axes(density)).isEqualTo(Ranges.Y);
        assertThat(world.generate(0, 0).heightmap(Heightmap.WORLD_SURFACE, 3, 4))
                .isEqualTo(30);
        assertThat(world.trace(density, new BlockPos(0, 29, 0)).value()).isEqualTo(1);
    }

    @Test
    void anExtensionWithoutAClassIsUnknown() {
        assertThat(new Ranges(EMPTY).isKnown(DensityDecoder.function(parse(raised("test:other")))))
                .isFalse();
        assertThatThrownBy(() -> TestWorld.build(
                        new TestWorld().density(raised("test:other")).lowered(), 1))
                .isInstanceOf(GenerationException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'?'",
                "{'type': 'shift', 'noise': '?'}",
                "{'type': 'range_choice', 'input': 0, 'min_inclusive': 0, 'max_exclusive': 1, 'when_in_range': 1, 'when_out_of_range': '?'}",
                "{'type': 'find_top_surface', 'density': 0, 'upper_bound': '?', 'lower_bound': 0, 'cell_height': 8}",
                "{'type': 'spline', 'spline': '?'}",
                "{'type': 'spline', 'spline': {'coordinate': 0, 'points': [{'location': 0, 'derivative': 0, 'value': '?'}]}}"
            })
    void whatDependsOnAFaultyNodeHasNoRangeAndIsNotGenerated(String json) {
        DensityFunction function = DensityDecoder.function(withFaults(parse(json)));
        Ranges ranges = new Ranges(EMPTY);
        assertThat(ranges.of(function).isNaI()).isTrue();
        assertThat(ranges.isKnown(function)).isFalse();
        assertThatThrownBy(() -> TestWorld.build(EMPTY, 1).trace(function, new BlockPos(0, 0, 0)))
                .isInstanceOf(GenerationException.class)
                .hasMessageContaining("faulty");
    }

    @Test
    void aStandInKeepsWhatCouldBeReadInsideIt() {
        assertThat(DensityDecoder.function(FAULTY).children())
                .singleElement()
                .extracting(Tree::parameters)
                .isEqualTo(List.of(7f));
    }

    @Test
    void aFaultyFieldWithoutAStandInOfItsOwnMakesItsNodeUnknown() {
        assertThat(MaterialDecoder.rule(withFaults(parse(TestWorld.block("?"))), Catalogue.of(Release.newest())))
                .isInstanceOf(MaterialRule.Unknown.class);
        assertThat(MaterialDecoder.condition(withFaults(parse("{'type': 'biome', 'biome_is': ['plains', '?']}"))))
                .isInstanceOf(MaterialCondition.Unknown.class);
        assertThat(ProviderDecoder.heights(withFaults(
                        parse("{'type': 'uniform', 'min_inclusive': {'absolute': 0}, 'max_inclusive': '?'}"))))
                .isInstanceOf(HeightProvider.Unknown.class);
        assertThat(CarverDecoder.carver(withFaults(parse("{'type': 'cave', 'lava_level': '?'}"))))
                .isInstanceOf(Carver.Unknown.class);
    }
}
