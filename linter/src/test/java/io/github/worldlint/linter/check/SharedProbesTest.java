package io.github.worldlint.linter.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.rules.probe.TerrainSummary;
import io.github.worldlint.rules.terrain.VoidTerrain;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class SharedProbesTest {
    private static final Finding VOID = VoidTerrain.RULE.at(
            Location.of(new SourceFile("realm.json", "realm.json", SourceFile.Owner.CHECKED, "{}")), "Void.", "");
    private static final Outcome LEVEL = probed(0, 1);

    private final SharedProbes probes = new SharedProbes();
    private final Outcome newest = probed(0, 1);
    private final Outcome older = probed(0, 1);

    private static Outcome probed(long raisedColumns, double dry, Finding... findings) {
        TerrainSummary terrain = new TerrainSummary(
                List.of(1L),
                16,
                false,
                dry,
                new TreeMap<>(Map.of(64, 4096 - raisedColumns, 65, raisedColumns)),
                List.of(),
                List.of());
        DimensionSummary summary = new DimensionSummary(
                "pack", Id.minecraft("overworld"), List.of(), 16, "", Optional.of(terrain), List.of());
        return new Outcome(List.of(findings), List.of(summary), List.of(), List.of());
    }

    private Outcome after(Outcome full, Outcome small) {
        probes.get("files", false, () -> LEVEL, () -> full);
        return probes.get("files", false, () -> small, () -> older);
    }

    @Test
    void theFirstReleaseNeedsNoSmallSample() {
        assertThat(probes.get("files", false, Assertions::fail, () -> newest)).isSameAs(newest);
    }

    @Test
    void theSameWorldSharesTheFullProbe() {
        assertThat(after(newest, probed(4, 1))).isSameAs(newest);
    }

    @Test
    void otherHeightsAreProbedInFull() {
        assertThat(after(newest, probed(20, 1))).isSameAs(older);
    }

    @Test
    void otherSeasAreProbedInFull() {
        assertThat(after(newest, probed(0, 0.99))).isSameAs(older);
    }

    @Test
    void aNewFindingIsProbedInFull() {
        assertThat(after(newest, probed(0, 1, VOID))).isSameAs(older);
    }

    @Test
    void aFindingThatOnlyTheFullProbeShowsIsNotPassedOn() {
        assertThat(after(probed(0, 1, VOID), LEVEL)).isSameAs(older);
    }

    @Test
    void anOverlaysFilesAreProbedInFull() {
        probes.get("files", false, () -> LEVEL, () -> newest);

        assertThat(probes.get("overlay", false, () -> LEVEL, () -> older)).isSameAs(older);
    }
}
