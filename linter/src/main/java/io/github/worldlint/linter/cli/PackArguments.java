package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code [PACK...]}, with the options that go with it. */
final class PackArguments {
    @Parameters(
            paramLabel = "PACK",
            description = "A pack's folder or zip, a mod's jar or resources, a world, a repository of packs, or a file"
                    + " inside a pack. Folders and zips form one stack, bottom first.")
    List<Path> packs = new ArrayList<>();

    @Mixin
    StackOptions stack = new StackOptions();

    Request applyTo(Request base) {
        return stack.applyTo(base.packs(packs));
    }
}
