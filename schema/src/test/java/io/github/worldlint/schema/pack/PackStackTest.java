package io.github.worldlint.schema.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import org.junit.jupiter.api.Test;

class PackStackTest {
    private static final Key PLAINS = Key.of(Registry.BIOME, Id.of("plains"));
    private static final Key HEATH = Key.of(Registry.BIOME, Id.of("demo:heath"));

    private static TestPack filtering(String entries) {
        return TestPack.named("filter")
                .metadata("{'pack': {'description': '', 'min_format': 121, 'max_format': 121}, 'filter': {'block': ["
                        + entries + "]}}");
    }

    @Test
    void theTopmostFileWins() {
        Pack lower = TestPack.named("lower").json(PLAINS.path(), "{").asDependency();
        Pack upper = TestPack.named("upper").json(PLAINS.path(), "{}").build();
        PackStack stack = PackStack.of(
                List.of(lower, upper),
                TestPack.create().json(PLAINS.path(), "[]").asGameData());
        assertThat(stack.file(PLAINS).orElseThrow().packName()).isEqualTo("upper");
        assertThat(stack.layers(PLAINS)).extracting(PackFile::packName).containsExactly("lower", "upper");
        assertThat(stack.vanillaFile(PLAINS).orElseThrow().source().text()).isEqualTo("[]");
    }

    @Test
    void namesAndTheMaterialNoisesNeedNoGameData() {
        PackStack stack = TestPack.create().json(HEATH.path(), "{}").stack();
        assertThat(stack.ids(Registry.BIOME)).contains(PLAINS.id(), HEATH.id());
        assertThat(stack.nearest(Key.of(Registry.BIOME, Id.of("heath")))).contains(HEATH);
        assertThat(stack.file(Key.of(Registry.NOISE, Id.of("surface")))
                        .orElseThrow()
                        .json()
                        .root())
                .isPresent();
        assertThat(stack.game().data().wasNeeded()).isFalse();
        assertThatThrownBy(() -> stack.file(PLAINS)).isInstanceOf(MissingGameDataException.class);
    }

    @Test
    void aFilterHidesOnlyWhatLiesBelow() {
        Key own = Key.of(Registry.BIOME, Id.of("demo:own"));
        Pack lower = TestPack.create().json(HEATH.path(), "{}").build();
        PackStack stack = PackStack.of(
                List.of(
                        lower,
                        filtering("{'path': 'biome/'}").json(own.path(), "{}").build()),
                GameData.none(Release.newest()));
        assertThat(stack.ids(Registry.BIOME)).containsExactly(own.id());
        assertThat(stack.filteredKeys()).contains(PLAINS, HEATH);
        assertThat(stack.absence(PLAINS).orElseThrow().at().pointer()).isEqualTo("/filter/block/0/path");
    }

    @Test
    void filterEntriesAreNotPairs() {
        PackStack stack = filtering(
                        "{'namespace': 'minecraft', 'path': 'nothing'}, {'namespace': 'other', 'path': '^worldgen/biome/plains.json'}")
                .stack();
        assertThat(stack.filteredKeys()).containsExactly(PLAINS);
    }

    @Test
    void aDependencysFaultsAreNotReported() {
        Pack broken = TestPack.create()
                .metadata("{")
                .text("data/demo/worldgen/biomes/a.json", "")
                .asDependency();
        assertThat(Findings.of(broken)).isEmpty();
    }
}
