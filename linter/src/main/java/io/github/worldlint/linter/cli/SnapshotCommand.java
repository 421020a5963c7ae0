package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.SnapshotResult;
import io.github.worldlint.linter.Worldlint;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "snapshot",
        description = "Record terrain, features and structures as accepted, for check and diff to compare with.",
        footer = {
            "  worldlint snapshot my-pack                  Write my-pack/worldlint.baseline",
            "  worldlint snapshot --seed 42 --chunks 100   Sample one seed more closely",
            "",
            "Exit codes: 0 written, 2 nothing was written."
        })
final class SnapshotCommand extends Subcommand {
    @Mixin
    PackArguments packs = new PackArguments();

    @Mixin
    BaselineOption baseline = new BaselineOption();

    @Mixin
    SamplingOptions sampling = new SamplingOptions();

    @Override
    int run() {
        SnapshotResult result = Worldlint.snapshot(baseline.applyTo(sampling.applyTo(packs.applyTo(request()))));
        out().print(result.text());
        return 0;
    }
}
