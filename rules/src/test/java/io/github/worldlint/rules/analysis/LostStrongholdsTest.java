package io.github.worldlint.rules.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Hamlet;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import org.junit.jupiter.api.Test;

class LostStrongholdsTest {
    private static final String EYES = "data/minecraft/tags/worldgen/structure/eye_of_ender_located.json";
    private static final String BIOMES = "data/minecraft/tags/worldgen/biome/has_structure/stronghold.json";
    private static final String EMPTIED = "{'replace': true, 'values': []}";

    private final TestPack pack = new Hamlet().pack();

    private List<String> findings() {
        return Checked.of(pack).findings().stream()
                .filter(finding -> finding.is(SharedRules.STRUCTURE_NEVER_STARTS))
                .map(finding ->
                        finding.severity() + " " + finding.at().file().name().replaceAll(".*/", ""))
                .toList();
    }

    private void withOverworld() {
        pack.with(
                Registry.DIMENSION,
                "minecraft:overworld",
                "{'type': 'demo:realm', 'generator': {'type': 'noise', 'settings': 'demo:realm', 'biome_source': {'type': 'fixed', 'biome': 'demo:moor'}}}");
    }

    @Test
    void anEyeNeedsAStructureToFlyTo() {
        pack.json(EYES, EMPTIED);
        assertThat(findings()).containsExactly("warning eye_of_ender_located.json");
        pack.json(EYES, "{'replace': true, 'values': ['demo:hamlet']}");
        assertThat(findings()).isEmpty();
    }

    @Test
    void theStrongholdNeedsASetUnlessThePackHasItsOwn() {
        pack.with(
                Registry.STRUCTURE_SET,
                "minecraft:strongholds",
                "{'structures': [], 'placement': {'type': 'random_spread', 'spacing': 9, 'separation': 1, 'salt': 0}}");
        assertThat(findings()).containsExactly("warning strongholds.json");
        pack.json(EYES, "{'values': ['demo:hamlet']}");
        assertThat(findings()).isEmpty();
        pack.without(EYES)
                .bytes(
                        "data/demo/structure/house.nbt",
                        Hamlet.house()
                                .block(1, 1, 1, "minecraft:end_portal_frame")
                                .bytes());
        assertThat(findings()).isEmpty();
    }

    @Test
    void anOverworldNeedsABiomeOfTheStronghold() {
        assertThat(findings()).isEmpty();
        withOverworld();
        assertThat(findings()).containsExactly("info overworld.json");
        pack.tag(Registry.BIOME, "minecraft:is_overworld", "demo:moor");
        assertThat(findings()).isEmpty();
        pack.json(BIOMES, EMPTIED);
        assertThat(findings()).containsExactly("warning stronghold.json");
        pack.json(BIOMES, "{'replace': true, 'values': ['demo:moor']}");
        assertThat(findings()).isEmpty();
    }

    @Test
    void aStrongholdCanBeTurnedOffInItsOwnFiles() {
        pack.with(Registry.STRUCTURE_SET, "minecraft:strongholds", """
        {'structures': [{'structure': 'stronghold', 'weight': 1}], 'placement': {'type': 'concentric_rings', 'distance': 32, 'spread': 3,
          'count': 128, 'preferred_biomes': [], 'salt': 0, 'frequency': 0}}""");
        assertThat(findings()).containsExactly("warning strongholds.json");
        pack.with(
                Registry.STRUCTURE,
                "minecraft:stronghold",
                "{'type': 'stronghold', 'biomes': [], 'step': 'strongholds', 'spawn_overrides': {}}");
        assertThat(findings()).containsExactly("warning stronghold.json");
    }
}
