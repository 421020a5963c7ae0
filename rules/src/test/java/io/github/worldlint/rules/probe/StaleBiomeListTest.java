package io.github.worldlint.rules.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Snippets;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StaleBiomeListTest {
    @ParameterizedTest
    @ValueSource(strings = {"dappled_forest", "pale_garden sulfur_caves dappled_forest"})
    void aCopyOfAnOlderListGetsANote(String missing) {
        List<String> left = List.of(missing.split(" "));

        Finding finding = listing(biome -> !left.contains(biome.path())).only();

        assertThat(finding.severity()).isEqualTo(Severity.INFO);
        assertThat(Checked.brief(finding)).isEqualTo("biome-not-seen realm.json /generator/biome_source/biomes");
        assertThat(finding.problem()).contains(left).contains("the other " + (56 - left.size()));
    }

    @Test
    void aWholeListAndASelectionAreLeftAlone() {
        assertThat(listing(biome -> true).findings()).isEmpty();
        assertThat(listing(biome -> !biome.path().contains("ocean")).findings()).isEmpty();
    }

    private static Probed listing(Predicate<Id> isListed) {
        Worldgen vanilla = StackLoader.load(PackStack.of(List.of(), GameData.none(Release.newest())), key -> false)
                .worldgen();
        Location nowhere = Location.of(new SourceFile("", "", SourceFile.Owner.VANILLA, ""));
        List<String> biomes = BiomeSources.possibleBiomes(
                        vanilla,
                        new BiomeSource.MultiNoisePreset(
                                nowhere, new Holder.Inline<>(nowhere, ClimatePreset.OVERWORLD)))
                .stream()
                .filter(isListed)
                .map(Id::toString)
                .toList();
        Realm realm = new Realm().biomeSource(Snippets.typed("checkerboard", "biomes", Snippets.ids(biomes)));
        biomes.forEach(biome -> realm.with(Registry.BIOME, biome, Snippets.biome("[]")));
        return realm.probe();
    }
}
