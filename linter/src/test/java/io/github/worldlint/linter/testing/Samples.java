package io.github.worldlint.linter.testing;

import java.nio.file.Path;

/** The packs under samples/. */
public final class Samples {
    private Samples() {}

    public static String path(String name) {
        return Path.of("..", "samples", name).toAbsolutePath().normalize().toString();
    }
}
