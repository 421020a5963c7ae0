package io.github.worldlint.schema.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameDataTest {
    @TempDir
    Path folder;

    private GameSources offline(Map<String, String> environment) {
        return GameSources.of(environment, folder.resolve("cache")).withOffline(true);
    }

    private String readAt(Path path) {
        return FakeGame.read(offline(Map.of()).withPath(path));
    }

    @Test
    void readsAFolderAClientJarAndAServerJar() {
        TestPack game = FakeGame.release("26.3", "rule");
        TestPack bundler = TestPack.create()
                .text("META-INF/versions.list", "abc\t26.3\t26.3/server-26.3.jar")
                .bytes("META-INF/versions/26.3/server-26.3.jar", game.zipped());
        assertThat(readAt(game.writeTo(folder.resolve("unpacked")))).isEqualTo("rule");
        assertThat(readAt(game.zipTo(folder.resolve("my client.jar")))).isEqualTo("rule");
        assertThat(readAt(bundler.zipTo(folder.resolve("server.jar")))).isEqualTo("rule");
    }

    @Test
    void looksInOrder() throws IOException {
        Map<String, String> environment = new HashMap<>(Map.of("HOME", folder.toString()));
        FakeGame.release("26.3", "launcher").zipTo(folder.resolve(".minecraft/versions/26.3/26.3.jar"));
        AtomicFiles.write(offline(environment).cachedJar(Release.V26_3), "damaged");
        assertThat(FakeGame.read(offline(environment))).isEqualTo("launcher");
        FakeGame.release("26.3", "cache").zipTo(offline(environment).cachedJar(Release.V26_3));
        assertThat(FakeGame.read(offline(environment))).isEqualTo("cache");
        environment.put(
                GameSources.PATH_VARIABLE,
                FakeGame.release("26.3", "variable")
                        .writeTo(folder.resolve("v"))
                        .toString());
        assertThat(FakeGame.read(offline(environment))).isEqualTo("variable");
        assertThat(FakeGame.read(offline(environment).withPath(folder.resolve(".minecraft"))))
                .isEqualTo("launcher");
    }

    @Test
    void aLaunchersJarOfAnyVersionOfTheReleaseServes() {
        GameSources sources = offline(Map.of("HOME", folder.toString()));
        FakeGame.release("1.21.7", "hotfixed later").zipTo(folder.resolve(".minecraft/versions/1.21.7/1.21.7.jar"));

        assertThat(FakeGame.read(Release.V1_21_8, sources)).isEqualTo("hotfixed later");
        assertThatThrownBy(() -> FakeGame.read(Release.V1_21_6, sources))
                .isInstanceOf(MissingGameDataException.class)
                .hasMessageContainingAll("Minecraft 1.21.6 are needed", "the 1.21.6 client jar");
    }

    @Test
    void namedDataThatIsWrongIsAnErrorOfItsOwn() {
        FakeGame.release("26.3", "cache").zipTo(offline(Map.of()).cachedJar(Release.V26_3));
        assertThatThrownBy(() -> readAt(FakeGame.release("1.21.4", "").zipTo(folder.resolve("old.jar"))))
                .isInstanceOf(MissingGameDataException.class)
                .hasMessageContainingAll("Minecraft 26.3 are needed", "holds only 1.21.4");
        assertThatThrownBy(() -> readAt(
                        FakeGame.release("26.3", "").without(FakeGame.FILE).zipTo(folder.resolve("part.jar"))))
                .isExactlyInstanceOf(WorldlintException.class)
                .hasMessageContaining("lacks " + FakeGame.FILE);
        assertThatThrownBy(() -> readAt(Files.writeString(folder.resolve("text.txt"), "text")))
                .hasMessageContaining("cannot be read");
        assertThatThrownBy(() -> readAt(
                        TestPack.create().text("META-INF/versions.list", "abc").zipTo(folder.resolve("server.jar"))))
                .hasMessageContaining("lacks the jar");
        assertThatThrownBy(() -> GameData.at(Release.V26_3, folder.resolve("absent")))
                .hasMessageContaining("does not exist");
    }

    @Test
    void withNoneAtHandItSaysHowToSupplyIt() {
        GameData data = GameData.from(Release.newest(), offline(Map.of()));
        assertThat(data.problem()).isEmpty();
        assertThatThrownBy(() -> data.read(FakeGame.FILE)).isInstanceOf(MissingGameDataException.class);
        assertThat(data.problem().orElseThrow()).contains("downloads are turned off", "--game-data");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                FakeGame.FILE,
                "data/minecraft/worldgen/configured_carver/cave.json",
                "data/minecraft/tags/block/dirt.json",
                "data/minecraft/structure/igloo/top.nbt"
            })
    void theFingerprintFollowsEachFileThatMayBeRead(String path) throws IOException {
        GameData data = GameData.at(
                Release.V26_2, FakeGame.release("26.2", "a").text(path, "a").writeTo(folder));
        Path file = folder.resolve(path);
        String first = data.fingerprint();
        assertThat(data.fingerprint()).isEqualTo(first);

        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        String touched = data.fingerprint();
        Files.setLastModifiedTime(Files.writeString(file, "longer"), FileTime.fromMillis(0));
        String resized = data.fingerprint();
        Files.move(file, file.resolveSibling("renamed.json"));

        assertThat(List.of(first, touched, resized, data.fingerprint())).doesNotHaveDuplicates();
    }

    @Test
    void theFingerprintFollowsTheCache() {
        GameData data = GameData.from(Release.V26_2, offline(Map.of()));
        String before = data.fingerprint();
        FakeGame.release("26.3", "").zipTo(offline(Map.of()).cachedJar(Release.V26_3));
        assertThat(data.fingerprint()).isEqualTo(before);
        FakeGame.release("26.2", "").zipTo(offline(Map.of()).cachedJar(Release.V26_2));
        assertThat(data.fingerprint()).isNotEqualTo(before);
    }
}
