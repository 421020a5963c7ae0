package io.github.worldlint.schema.pack;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TagsTest {
    private static final Key A = block("demo:a");
    private static final String A_FILE = "data/demo/tags/block/a.json";
    private static final Predicate<Key> NOTHING = key -> false;

    private static Key block(String tag) {
        return Key.tag(Registry.BLOCK, Id.of(tag));
    }

    private static Tags resolve(TestPack... packs) {
        return Tags.resolve(
                PackStack.of(Stream.of(packs).map(TestPack::build).toList(), GameData.none(Release.newest())), NOTHING);
    }

    private static TestPack tagA(String... values) {
        return TestPack.create().tag(Registry.BLOCK, "demo:a", values);
    }

    @Test
    void packsMergeInFirstSeenOrder() {
        TestPack lower = tagA("stone", "#demo:b", "dirt").tag(Registry.BLOCK, "demo:b", "sand", "stone");
        assertThat(resolve(lower, tagA("clay", "sand")).members(A))
                .extracting(Id::path)
                .containsExactly("stone", "sand", "dirt", "clay");
    }

    @Test
    void replaceDiscardsWhatLiesBelowWithItsFaults() {
        Tags tags = resolve(
                tagA("stone", "nothing"), TestPack.create().json(A_FILE, "{'replace': true, 'values': ['clay']}"));
        assertThat(tags.members(A)).containsExactly(Id.of("clay"));
        assertThat(tags.findings(key -> true)).isEmpty();
    }

    @Test
    void aMissingBlockDropsTheTagAndThoseThatRequireItAndIsFatalOnlyIfNeeded() {
        Tags tags = resolve(
                tagA("red_sandd")
                        .tag(Registry.BLOCK, "demo:b", "#demo:a")
                        .json(
                                block("demo:c").path(),
                                "{'values': ['clay', {'id': '#demo:a', 'required': false}, {'id': 'nothing', 'required': false}]}"));
        assertThat(tags.dropped()).containsExactly(A, block("demo:b"));
        assertThat(tags.members(block("demo:c"))).containsExactly(Id.of("clay"));
        assertThat(Findings.brief(tags.findings(block("demo:c")::equals)))
                .containsExactly("warning unbound-reference " + A_FILE + "/values/0");
        assertThat(Findings.brief(tags.findings(block("demo:b")::equals)))
                .containsExactly("error unbound-reference " + A_FILE + "/values/0");
        assertThat(tags.findings(NOTHING).get(0).remedy()).contains("minecraft:red_sand");
        assertThat(tags.absence(block("demo:b")).orElseThrow().isReported()).isTrue();
    }

    @Test
    void aMissingBiomeIsFatalEvenIfTheTagIsUnused() {
        Tags tags = resolve(TestPack.create().tag(Registry.BIOME, "demo:a", "demo:moor"));
        assertThat(tags.findings(NOTHING)).extracting(Finding::severity).containsExactly(Severity.ERROR);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'values': ['stone',]}                             | json-syntax    | false
            {'value': ['stone']}                               | missing-field  | true
            ['stone']                                          | invalid-value  | true
            {'values': ['stone', 'Dirt']}                      | invalid-value  | true
            {'values': ['stone', null]}                        | invalid-value  | true
            {'values': ['stone', {'required': false}]}         | missing-field  | true
            {'values': ['stone'], 'replace': 'true'}           | invalid-value  | true
            {'values': [], 'replaces': true, 'remove': []}     | unknown-field  | true
            """)
    void aFaultyFileGivesNothing(String json, String rule, boolean exists) {
        Tags tags = resolve(TestPack.create().json(A_FILE, json));
        assertThat(tags.exists(A)).isEqualTo(exists);
        assertThat(tags.members(A)).isEmpty();
        assertThat(tags.findings(NOTHING))
                .extracting(finding -> finding.severity() + " " + finding.rule())
                .containsExactly("warning " + rule);
        assertThat(tags.findings(A::equals))
                .extracting(Finding::severity)
                .containsExactly(exists ? Severity.WARNING : Severity.ERROR);
    }

    @Test
    void aKnotIsOneFindingAndAnOptionalEntryClosesNone() {
        TestPack pack = tagA("stone", "#demo:b").tag(Registry.BLOCK, "demo:b", "#demo:a", "#demo:b");
        assertThat(resolve(pack).findings(NOTHING))
                .singleElement()
                .extracting(Finding::problem)
                .asString()
                .contains("#demo:a -> #demo:b -> #demo:a");
        pack.json(block("demo:b").path(), "{'values': [{'id': '#demo:a', 'required': false}]}");
        assertThat(resolve(pack).findings(NOTHING)).isEmpty();
        assertThat(resolve(pack).members(A)).containsExactly(Id.of("stone"));
    }

    @Test
    void longChainsNeedNoStack() {
        TestPack pack = tagA("#demo:t0");
        for (int i = 0; i < 20_000; i++) {
            pack.tag(Registry.BLOCK, "demo:t" + i, "#demo:t" + (i + 1));
        }
        assertThat(resolve(pack.tag(Registry.BLOCK, "demo:t20000", "stone")).members(A))
                .containsExactly(Id.of("stone"));
        assertThat(resolve(pack.tag(Registry.BLOCK, "demo:t20000", "#demo:a")).findings(NOTHING))
                .hasSize(1);
    }

    @Test
    void aModsEntriesAreUnverifiableAndNotWrong() {
        PackStack stack = tagA("mod:ore", "mod:rock", "#c:ores").stack();
        Tags tags = Tags.resolve(stack, key -> key.id().namespace().equals("c"));
        assertThat(tags.findings(A::equals)).extracting(Finding::rule).containsExactly(LoadRules.MOD_CONTENT.id());
        assertThat(tags.members(A)).extracting(Id::path).containsExactly("ore", "rock");
    }

    @Test
    void aTagThatTheGameNoLongerReadsIsFineIfThePackUsesIt() {
        TestPack pack = TestPack.create().tag(Registry.BLOCK, "convertable_to_mud", "sand");
        assertThat(resolve(pack).findings(NOTHING))
                .extracting(Finding::rule)
                .containsExactly(LoadRules.OUTDATED_FORMAT.id());
        assertThat(resolve(pack).findings(key -> true)).isEmpty();
        assertThat(resolve(pack, tagA("#convertable_to_mud")).findings(NOTHING)).isEmpty();
    }

    @Test
    void itemTagsAreLeftAlone() {
        assertThat(resolve(TestPack.create().tag(Registry.ITEM, "demo:a", "nothing"))
                        .findings(NOTHING))
                .isEmpty();
    }

    @Test
    void addingToVanillasTagsNeedsNoGameData() {
        PackStack stack = tagA("#logs")
                .tag(Registry.BIOME, "is_forest", "meadow")
                .tag(Registry.BLOCK, "uncarvable", "obsidian")
                .stack();
        Tags tags = Tags.resolve(stack, NOTHING);
        assertThat(tags.members(block("uncarvable"))).extracting(Id::path).containsExactly("bedrock", "obsidian");
        assertThat(stack.game().data().wasNeeded()).isFalse();
    }

    @Test
    void faultsSpreadThroughVanillasTags() {
        TestPack vanilla = TestPack.create();
        Catalogue.of(Release.newest())
                .tags(Registry.FLUID)
                .forEach(tag ->
                        vanilla.tag(Registry.FLUID, tag.toString(), tag.path().equals("water") ? "water" : "#water"));
        TestPack pack = TestPack.create().tag(Registry.FLUID, "water", "#lava");
        Tags tags = Tags.resolve(pack.stack(vanilla.asGameData()), NOTHING);
        assertThat(tags.dropped()).hasSameSizeAs(Catalogue.of(Release.newest()).tags(Registry.FLUID));
        assertThat(Findings.brief(tags.findings(NOTHING)))
                .containsExactly("warning reference-cycle data/minecraft/tags/fluid/water.json/values/0");
        assertThat(resolve(pack).notChecked()).hasSize(1);
    }

    @Test
    void aFilterIsBlamedForWhatVanillasTagsLose() {
        TestPack vanilla = TestPack.create();
        Catalogue.of(Release.newest())
                .tags(Registry.BIOME)
                .forEach(tag -> vanilla.tag(Registry.BIOME, tag.toString(), "plains"));
        TestPack pack = TestPack.create()
                .metadata(
                        "{'pack': {'description': '', 'min_format': 121, 'max_format': 121}, 'filter': {'block': [{'path': 'biome/plains'}]}}");
        assertThat(Findings.brief(
                        Tags.resolve(pack.stack(vanilla.asGameData()), NOTHING).findings(NOTHING)))
                .containsExactly("error unbound-reference pack.mcmeta/filter/block/0/path");
    }
}
