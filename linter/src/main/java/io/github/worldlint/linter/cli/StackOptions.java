package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.release.Releases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that loads packs. */
final class StackOptions {
    @Option(
            names = "--with",
            paramLabel = "PACK",
            order = 60,
            description = "A dependency, stacked below. Its own faults are not reported. Repeatable.")
    List<Path> dependencies = new ArrayList<>();

    @Option(
            names = "--release",
            paramLabel = "R",
            order = 59,
            description = "A release to work for, such as 1.21.1. Repeatable. Default: those that the packs declare.")
    List<String> releases = new ArrayList<>();

    @Option(
            names = "--loader",
            paramLabel = "ID",
            order = 59,
            description = "fabric, neoforge or none. Repeatable. Default: what the packs are made for.")
    List<String> loaders = new ArrayList<>();

    @Option(
            names = "--mod",
            paramLabel = "ID",
            order = 59,
            description = "A mod that is installed, as ID or ID=VERSION. Repeatable.")
    List<String> mods = new ArrayList<>();

    @Option(
            names = "--config",
            paramLabel = "FILE",
            order = 61,
            description = "The settings, in place of the worldlint.toml found upward from the pack.")
    @Nullable
    Path config;

    @Option(
            names = "--game-data",
            paramLabel = "PATH",
            order = 62,
            description =
                    "The game's client jar, its server jar, a folder that holds data/, or a folder of those. Default: WORLDLINT_GAME_DATA.")
    @Nullable
    Path gameData;

    @Option(names = "--offline", order = 63, description = "Never download the game's data, as WORLDLINT_OFFLINE=1.")
    boolean offline;

    @Option(names = "--preset", paramLabel = "ID", order = 64, description = "The one world preset to look at.")
    @Nullable
    Id preset;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 65,
            converter = Arguments.Positive.class,
            description = "Default: one per core. Results never depend on it.")
    @Nullable
    Integer threads;

    Request applyTo(Request base) {
        Request request = base.dependencies(dependencies)
                .releases(releases.stream().map(Releases::parse).toList())
                .loaders(loaders)
                .mods(mods)
                .offline(offline);
        request = config == null ? request : request.config(config);
        request = gameData == null ? request : request.gameData(gameData);
        request = preset == null ? request : request.preset(preset);
        return threads == null ? request : request.threads(threads);
    }
}
