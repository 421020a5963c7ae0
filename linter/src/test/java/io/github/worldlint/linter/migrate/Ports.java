package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.pack.FileTree;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Ports packs over a small stand-in for the game's data. */
final class Ports {
    private static final Example STAND_INS = Example.read("vanilla.txt").get(0);

    private Ports() {}

    static GameData game() {
        TestPack game = STAND_INS.pack(Release.newest().format(), true);
        for (Id id : Catalogue.of(Release.newest()).ids(Registry.PLACED_FEATURE)) {
            String path = Key.of(Registry.PLACED_FEATURE, id).path();
            if (!STAND_INS.before().containsKey(path)) {
                game.json(path, "{'feature': {'type': 'no_op'}, 'placement': []}");
            }
        }
        for (Registry registry : List.of(Registry.BLOCK, Registry.BIOME)) {
            Catalogue.of(Release.newest()).tags(registry).stream()
                    .map(id -> Key.tag(registry, id).path())
                    .filter(path -> !STAND_INS.before().containsKey(path))
                    .forEach(path -> game.json(path, "{'values': []}"));
        }
        return game.asGameData();
    }

    static Migration port(Path pack, Path out, GameData game, boolean asOverlay) {
        Path base = Objects.requireNonNull(out.getParent());
        return Migration.run(
                Pack.open(pack, SourceFile.Owner.CHECKED, base),
                PackStack.of(List.of(), game),
                Optional.empty(),
                asOverlay,
                Optional.of(out),
                base);
    }

    /** Each file's bytes, one character for each, by its path. */
    static SortedMap<String, String> files(Path folder) {
        SortedMap<String, String> files = new TreeMap<>();
        try (FileTree tree = FileTree.open(folder, "folder")) {
            tree.files("")
                    .forEach(file ->
                            files.put(file.path(), new String(tree.read(file.path()), StandardCharsets.ISO_8859_1)));
        }
        return files;
    }
}
