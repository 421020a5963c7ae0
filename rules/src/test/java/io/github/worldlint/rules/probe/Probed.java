package io.github.worldlint.rules.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.registry.TerrainChecks;
import io.github.worldlint.rules.terrain.ProbedStack;
import io.github.worldlint.rules.terrain.StackCheck;
import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.ModChoices;
import io.github.worldlint.schema.pack.ModSetup;
import io.github.worldlint.schema.pack.ModSetups;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Game;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.testing.TestPack;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the probes make of a stack that loads without an error. */
record Probed(List<Finding> findings, List<TerrainSummary> terrain, List<String> notChecked) {
    /** A pack that every release loads. */
    static TestPack forAnyRelease(String name) {
        return TestPack.named(name)
                .metadata(
                        "{'pack': {'description': 'Test', 'pack_format': 48, 'supported_formats': [48, 121], 'min_format': 48, 'max_format': 121}}");
    }

    static Probed of(GameData game, Options options, Pack... packs) {
        ModSetup mods = new ModSetups(List.of(packs), ModChoices.NONE)
                .under(game.release())
                .get(0);
        LoadedStack stack =
                StackLoader.load(PackStack.of(List.of(packs), Game.of(game), mods, new Queries()), key -> false);
        assertThat(stack.findings())
                .filteredOn(finding -> finding.severity() == Severity.ERROR)
                .extracting(Finding::message)
                .isEmpty();
        StackDimensions dimensions = StackDimensions.of(stack, options);
        DimensionProber prober = TerrainChecks.prober(stack, options);
        Probed probed = new Probed(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        // Without game data, a test that borrows one of vanilla's ids leaves vanilla's dimensions unreadable.
        List<StackDimension> readable = dimensions.changed().stream()
                .filter(dimension -> dimension.obstacle().isEmpty())
                .toList();
        assertThat(readable).isNotEmpty();
        for (StackDimension dimension : readable) {
            probed.add(prober.probe(dimension, Sample.Listener.NONE));
        }
        for (StackCheck check : TerrainChecks.OF_THE_STACK) {
            probed.add(prober.probe(check, dimensions, List.copyOf(probed.findings), Set.of(), ProbedStack.Store.NONE));
        }
        return probed;
    }

    /** The errors and warnings of a run that checked everything, each as its rule, file name and pointer. */
    List<String> faults() {
        assertThat(notChecked).isEmpty();
        return findings.stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .map(Checked::brief)
                .toList();
    }

    Finding only() {
        assertThat(findings).extracting(Finding::message).hasSize(1);
        return findings.get(0);
    }

    private void add(ProbeResult result) {
        findings.addAll(result.findings());
        result.terrain().ifPresent(terrain::add);
        notChecked.addAll(result.notChecked());
    }
}
