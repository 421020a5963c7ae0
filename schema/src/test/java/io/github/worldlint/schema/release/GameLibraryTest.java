package io.github.worldlint.schema.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameLibraryTest {
    @TempDir
    Path folder;

    private GameLibrary library(@Nullable Path path) {
        return GameLibrary.from(GameSources.of(Map.of(), folder.resolve("cache"))
                .withOffline(true)
                .withPath(path));
    }

    private List<Release> named(Path path) {
        return library(path).named().orElseThrow();
    }

    private static String read(GameLibrary library, Release release) {
        return new String(library.game(release).data().read(FakeGame.FILE), StandardCharsets.UTF_8);
    }

    @Test
    void nothingIsNamedByDefault() {
        assertThat(library(null).named()).isEmpty();
    }

    @Test
    void aFolderMayHoldEveryKindOfCopy() throws IOException {
        Path games = folder.resolve("games");
        FakeGame.release("1.21", "client").zipTo(games.resolve("any name.jar"));
        TestPack.create()
                .text("META-INF/versions.list", "abc\t1.21.4\tinner.jar")
                .bytes(
                        "META-INF/versions/inner.jar",
                        FakeGame.release("1.21.4", "server").zipped())
                .zipTo(games.resolve("my server/server.jar"));
        FakeGame.release("1.21.9", "launcher").zipTo(games.resolve("minecraft/versions/1.21.9/1.21.9.jar"));
        FakeGame.release("26.1", "misnamed").writeTo(games.resolve("26.2"));
        FakeGame.release("26.3.1", "version").zipTo(games.resolve("26.3.1/26.3.1.jar"));
        FakeGame.release("26.5-pre-1", "unknown").writeTo(games.resolve("next"));
        Files.writeString(games.resolve("torn.jar"), "PK");

        try (GameLibrary library = library(games)) {
            assertThat(library.named().orElseThrow())
                    .containsExactly(Release.V1_21_1, Release.V1_21_4, Release.V1_21_10, Release.V26_1, Release.V26_3);
            assertThat(library.named().orElseThrow())
                    .map(release -> read(library, release))
                    .containsExactly("client", "server", "launcher", "misnamed", "version");
        }
        assertThat(named(games.resolve("26.3.1"))).containsExactly(Release.V26_3);
        assertThat(named(games.resolve("my server"))).containsExactly(Release.V1_21_4);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAreFollowed() throws IOException {
        Path games = Files.createDirectory(folder.resolve("games"));
        Files.createSymbolicLink(
                games.resolve("a"), FakeGame.release("26.2", "").writeTo(folder.resolve("real")));
        Files.createSymbolicLink(
                games.resolve("b.jar"), FakeGame.release("26.3", "").zipTo(folder.resolve("real.jar")));
        Files.createSymbolicLink(games.resolve("c.jar"), folder.resolve("absent"));

        assertThat(named(games)).containsExactly(Release.V26_2, Release.V26_3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            APPDATA       | PrismLauncher                           | libraries/com/mojang/minecraft/1.21.1/minecraft-1.21.1-client.jar
            XDG_DATA_HOME | PrismLauncher                           | libraries/com/mojang/minecraft/1.21/minecraft-1.21-client.jar
            HOME          | .local/share/ModrinthApp                | meta/versions/1.21.1/1.21.1.jar
            HOME          | Library/Application Support/ModrinthApp | meta/versions/1.21.1-0.16.5/1.21.1-0.16.5.jar
            USERPROFILE   | curseforge/minecraft                    | Install/versions/1.21.1/1.21.1.jar
            HOME          | Documents/curseforge/minecraft          | Install/versions/1.21.1/1.21.1.jar
            """)
    void otherLaunchersAreFoundAndMayBeNamed(String variable, String launcher, String jar) {
        FakeGame.release("1.21.1", "installed").zipTo(folder.resolve(launcher).resolve(jar));
        GameSources sources = GameSources.of(Map.of(variable, folder.toString()), folder.resolve("cache"));

        assertThat(FakeGame.read(Release.V1_21_1, sources.withOffline(true))).isEqualTo("installed");
        assertThat(named(folder.resolve(launcher))).containsExactly(Release.V1_21_1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "versions/26.2/server-26.2.jar",
                "cache/mojang_26.2.jar",
                "libraries/net/minecraft/server/26.2/server-26.2.jar"
            })
    void aServersFolderServesWhateverStartsIt(String jar) {
        FakeGame.release("26.2", "").zipTo(folder.resolve(jar));
        TestPack.create().text("Starter.class", "").zipTo(folder.resolve("server.jar"));
        FakeGame.release("26.1", "").writeTo(folder.resolve("backup"));

        assertThat(named(folder)).containsExactly(Release.V26_2);
    }

    @Test
    void theRestOfALaunchersFolderIsLeftAlone() {
        FakeGame.release("26.3", "").zipTo(folder.resolve("versions/26.3/26.3.jar"));
        FakeGame.release("26.2", "").writeTo(folder.resolve("backup"));

        assertThat(named(folder)).containsExactly(Release.V26_3);
    }

    @Test
    void dataOfNoSupportedReleaseIsRefused() throws IOException {
        assertThatThrownBy(() -> named(FakeGame.release("1.20.6", "").zipTo(folder.resolve("old.jar"))))
                .hasMessageContainingAll("Minecraft 1.20.6, which is not supported", "from 1.21 to 26.4");
        assertThatThrownBy(() -> named(TestPack.create()
                        .with(Registry.BIOME, "minecraft:plains", "{}")
                        .writeTo(folder.resolve("26.3"))))
                .hasMessageContaining("has no version.json");
        Path empty = Files.createDirectory(folder.resolve("empty"));
        assertThatThrownBy(() -> named(empty)).hasMessageContaining("holds no data/minecraft");
    }

    @ParameterizedTest
    @EnumSource
    void theFilesOfAReleaseTellItWithoutItsVersion(Release release) {
        TestPack game = TestPack.create().with(Registry.WORLD_PRESET, "normal", "{}");
        for (Release any : Release.all()) {
            if (Catalogue.of(release).contains(Landmarks.of(any))) {
                game.text(Folders.of(release).path(Landmarks.of(any)), "{}");
            }
        }
        List<Release> twins = List.of(Release.V1_21_6, Release.V1_21_8);

        assertThat(named(game.writeTo(folder.resolve("generated"))))
                .isEqualTo(twins.contains(release) ? twins : List.of(release));
    }

    @Test
    void thePreviewsChangesAloneAreNotTakenForItsData() {
        assertThat(named(Shared.path("game"))).endsWith(Release.newest());
    }

    @Test
    void aPreviewTakesItsNamesFromTheDataAndIsNeverDownloaded() {
        Path jar = FakeGame.release("26.4-rc-2", "{}")
                .with(Registry.WORLD_PRESET, "normal", "{}")
                .tag(Registry.BLOCK, "pathfinding/new", "stone")
                .zipTo(folder.resolve("next.jar"));
        try (GameLibrary library = library(jar)) {
            Catalogue listed = library.game(Release.V26_4).catalogue();
            assertThat(listed.ids(Registry.NOISE)).containsExactly(Id.minecraft("ridge"));
            assertThat(listed.tags(Registry.BLOCK)).containsExactly(Id.minecraft("pathfinding/new"));
            assertThat(listed.ids(Registry.BLOCK)).contains(Id.minecraft("icicle"));
        }
        GameSources online = GameSources.of(Map.of(), folder)
                .withManifest(folder.resolve("no-manifest").toUri());
        assertThatThrownBy(() -> FakeGame.read(Release.V26_4, online)).hasMessageContaining("never downloaded");
    }
}
