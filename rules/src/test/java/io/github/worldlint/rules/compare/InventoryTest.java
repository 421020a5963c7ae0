package io.github.worldlint.rules.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InventoryTest {
    @Test
    void filesGoByTheFoldersOfTheirRelease() {
        TestPack pack = TestPack.create()
                .json("data/demo/worldgen/configured_carver/old.json", "{}")
                .json("data/demo/worldgen/configured_feature/old.json", "{}")
                .json("data/demo/worldgen/carver/new.json", "{}")
                .json("data/demo/worldgen/feature/new.json", "{}");

        assertThat(added(pack, Release.oldest()))
                .extracting(FileChange::entry, FileChange::isPlaced)
                .containsExactly(
                        tuple("data/demo/worldgen/configured_carver/old.json", false),
                        tuple("data/demo/worldgen/configured_feature/old.json", true));
        assertThat(added(pack, Release.newest()))
                .extracting(FileChange::entry, FileChange::isPlaced)
                .containsExactly(
                        tuple("data/demo/worldgen/carver/new.json", false),
                        tuple("data/demo/worldgen/feature/new.json", true));
    }

    private static List<FileChange> added(TestPack pack, Release release) {
        return new Inventory(pack.stack(GameData.none(release))).changesSince(Map.of());
    }
}
