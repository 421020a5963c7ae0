package io.github.worldlint.schema.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;

/** The folder of recordings, cases and game data that the project may not hold, named by -Dworldlint.shared. */
public final class Shared {
    private Shared() {}

    /** Skips the test if no folder was named, and fails it if the named folder lacks the entry. */
    public static Path path(String entry) {
        String root = System.getProperty("worldlint.shared", "");
        assumeFalse(root.isEmpty(), "needs -Dworldlint.shared");
        // The folder holds only the changes of 26.4, from which its data is put together.
        String[] inPreview = entry.split("^game/26\\.4(/|$)", -1);
        Path path = inPreview.length == 2
                ? PreviewGame.path().resolve(inPreview[1])
                : Path.of(root).resolve(entry);
        assertThat(path).exists();
        return path;
    }

    public static Path gameData() {
        return path("game/26.3");
    }
}
