package io.github.worldlint.schema.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
        AtomicFiles.write(offline(environment).cachedJar(), "damaged");
        assertThat(FakeGame.read(offline(environment))).isEqualTo("launcher");
        FakeGame.release("26.3", "cache").zipTo(offline(environment).cachedJar());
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
    void namedDataThatIsWrongIsAnErrorOfItsOwn() {
        assertThatThrownBy(() -> readAt(FakeGame.release("1.21.4", "").zipTo(folder.resolve("old.jar"))))
                .isExactlyInstanceOf(WorldlintException.class)
                .hasMessageContaining("Minecraft 1.21.4, not 26.3");
        assertThatThrownBy(() -> readAt(
                        TestPack.create().with(Registry.BIOME, "plains", "{}").writeTo(folder.resolve("old"))))
                .hasMessageContaining("is not that of Minecraft 26.3");
        assertThatThrownBy(() -> readAt(Files.writeString(folder.resolve("text.txt"), "text")))
                .hasMessageContaining("cannot be read");
        assertThatThrownBy(() -> GameData.at(Release.newest(), folder.resolve("absent")))
                .hasMessageContaining("does not exist");
    }

    @Test
    void withNoneAtHandItSaysHowToSupplyIt() {
        GameData data = GameData.from(Release.newest(), offline(Map.of()));
        assertThat(data.problem()).isEmpty();
        assertThatThrownBy(() -> data.read(FakeGame.FILE)).isInstanceOf(MissingGameDataException.class);
        assertThat(data.problem().orElseThrow()).contains("downloads are turned off", "--game-data");
    }

    @Test
    void theFingerprintFollowsAnEdit() {
        GameData data =
                GameData.at(Release.newest(), FakeGame.release("26.3", "a").writeTo(folder));
        String before = data.fingerprint();
        assertThat(data.fingerprint()).isEqualTo(before);
        AtomicFiles.write(folder.resolve(FakeGame.FILE), "longer");
        assertThat(data.fingerprint()).isNotEqualTo(before);
    }
}
