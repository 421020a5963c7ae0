package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.testing.TestPack;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/** The least that passes for a jar of the game. */
final class FakeGame {
    static final String FILE = "data/minecraft/worldgen/noise/ridge.json";

    private FakeGame() {}

    static TestPack release(String id, String content) {
        return TestPack.create()
                .without("pack.mcmeta")
                .json("version.json", "{'id': '" + id + "'}")
                .text(FILE, content);
    }

    static String read(GameSources sources) {
        return read(Release.V26_3, sources);
    }

    static String read(Release release, GameSources sources) {
        try (GameData data = GameData.from(release, sources)) {
            return new String(data.read(FILE), StandardCharsets.UTF_8);
        }
    }

    /** Reads through the manifest and cache given, for a test that needs a second process. */
    public static void main(String[] args) {
        System.out.print(read(GameSources.of(Map.of(), Path.of(args[1])).withManifest(URI.create(args[0]))));
    }
}
