package io.github.worldlint.rules.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.analysis.StaticRules;
import io.github.worldlint.rules.registry.StaticChecks;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.stream.Stream;

/** A stack after loading and the static rules. */
public record Checked(LoadedStack stack, StackDimensions dimensions, StaticRules.Result result) {
    /** With no game data. */
    public static Checked of(TestPack... packs) {
        return of(GameData.none(Release.newest()), packs);
    }

    public static Checked of(GameData game, TestPack... packs) {
        return of(game, Stream.of(packs).map(TestPack::build).toList());
    }

    public static Checked of(GameData game, List<Pack> packs) {
        LoadedStack stack = StackLoader.load(PackStack.of(packs, game), key -> false);
        StackDimensions dimensions = StackDimensions.of(stack, Options.defaults());
        return new Checked(stack, dimensions, StaticChecks.run(stack, dimensions));
    }

    public List<Finding> findings() {
        return Stream.concat(stack.findings().stream(), result.findings().stream())
                .toList();
    }

    /** The errors and warnings, each as its rule, file name and pointer: {@code dead-branch hills.json /left}. */
    public List<String> faults() {
        return findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .map(Checked::brief)
                .toList();
    }

    /** The message of the only error or warning. */
    public String message() {
        List<Finding> faults = findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .toList();
        assertThat(faults).extracting(Finding::message).hasSize(1);
        return faults.get(0).message();
    }

    public static String brief(Finding finding) {
        String path = finding.at().file().name();
        return (finding.rule() + " " + path.substring(path.lastIndexOf('/') + 1) + " "
                        + finding.at().pointer())
                .strip();
    }
}
