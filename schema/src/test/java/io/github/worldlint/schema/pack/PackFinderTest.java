package io.github.worldlint.schema.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.TestPack;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PackFinderTest {
    private static final String FILE = "data/demo/worldgen/noise/a.json";

    @TempDir
    Path base;

    private void pack(String... paths) {
        for (String path : paths) {
            TestPack pack = TestPack.create().text(FILE, "{}");
            if (path.endsWith(".zip") || path.endsWith(".jar")) {
                pack.zipTo(base.resolve(path));
            } else {
                pack.writeTo(base.resolve(path));
            }
        }
    }

    private void file(String... paths) {
        Stream.of(paths).forEach(path -> AtomicFiles.write(base.resolve(path), "{}"));
    }

    private List<String> find(String... paths) {
        return PackFinder.find(Stream.of(paths).map(Path::of).toList(), base).stacks().stream()
                .map(stack ->
                        stack.stream().map(pack -> Pack.displayName(pack, base)).collect(Collectors.joining(" + ")))
                .toList();
    }

    @Test
    void namedPacksFormOneStackInTheGivenOrder() {
        pack("b", "a.zip", "mod.jar");
        assertThat(find("b", "mod.jar", "a.zip", "b/")).containsExactly("b + mod.jar + a.zip");
    }

    @Test
    void aWorldsPacksStackInTheGamesOrder() {
        pack("world/datapacks/b", "world/datapacks/a.zip", "world/datapacks/Z", "world/datapacks/c/too_deep");
        file("world/level.dat", "world/data/minecraft/raids.dat", "world/datapacks/notes.txt");
        assertThat(find("world"))
                .isEqualTo(find("world/datapacks"))
                .containsExactly("world/datapacks/Z + world/datapacks/a.zip + world/datapacks/b + world/datapacks/c");
    }

    @Test
    void twoWorldsAreTwoStacks() {
        pack("one/datapacks/a", "two/datapacks/b", "addon");
        assertThat(find("one", "two", "addon")).containsExactly("one/datapacks/a + addon", "two/datapacks/b + addon");
    }

    @Test
    void aWorldsSavedListsComeFirst() {
        pack("world/datapacks/a", "world/datapacks/b", "world/datapacks/c.zip", "world/datapacks/off");
        AtomicFiles.write(base.resolve("world/level.dat"), bytes -> {
            try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(bytes))) {
                for (String compound : List.of("", "Data", "DataPacks")) {
                    out.writeByte(10);
                    out.writeUTF(compound);
                    out.writeByte(4);
                    out.writeUTF("Time");
                    out.writeLong(1);
                }
                writeList(out, "Enabled", "vanilla", "file/c.zip", "file/gone", "file/b");
                writeList(out, "Disabled", "file/off");
                out.write(new byte[3]);
            }
        });
        assertThat(find("world")).containsExactly("world/datapacks/c.zip + world/datapacks/b + world/datapacks/a");
    }

    private static void writeList(DataOutputStream out, String name, String... items) throws IOException {
        out.writeByte(9);
        out.writeUTF(name);
        out.writeByte(8);
        out.writeInt(items.length);
        for (String item : items) {
            out.writeUTF(item);
        }
    }

    @Test
    void aRepositorysPacksStandAlone() {
        pack("packs/a", "packs/b", "target/copy", "node_modules/x", ".git/y", "packs/build/c", "release.zip");
        file("art/pack.mcmeta", "art/assets/demo/a.json", "docs/data/table/a.json");
        assertThat(find(".")).containsExactly("packs/a", "packs/b");
    }

    @Test
    void aModsWrittenAndGeneratedResourcesBelongTogether() {
        file("src/main/resources/" + FILE, "src/generated/resources/" + FILE);
        assertThat(find("."))
                .isEqualTo(find("src/main/resources/" + FILE))
                .containsExactly("src/generated/resources + src/main/resources");
    }

    @Test
    void aFileLeadsToItsPack() {
        pack("a", "b");
        file("a/overlay/" + FILE, "a/README.md");
        for (String path : List.of(
                "a/" + FILE,
                "a/pack.mcmeta",
                "a/README.md",
                "a/data",
                "a/data/demo",
                "a/overlay",
                "a/overlay/" + FILE,
                "a/data/demo/gone/deleted.json")) {
            assertThat(find(path)).as(path).containsExactly("a");
        }
        assertThat(find("a/" + FILE, "b/" + FILE, "a/pack.mcmeta")).containsExactly("a", "b");
    }

    @Test
    void whatIsNoPackIsNamed() {
        pack("highlands");
        file("docs/a.json");
        assertThat(PackFinder.find(List.of(Path.of("docs/a.json")), base).outside())
                .containsExactly(base.resolve("docs/a.json"));
        assertThatThrownBy(() -> find("docs")).hasMessageContaining("no data pack in docs");
        assertThatThrownBy(() -> find("higlands")).hasMessage("higlands does not exist. Did you mean highlands?");
        assertThatThrownBy(() -> find("highlands/typo")).hasMessageContaining("does not exist");
    }

    @Test
    void aStrayPackMcmetaInDatapacksIsIgnored() {
        pack("world/datapacks/a", "world/datapacks/b.zip", "repo/datapacks");
        file("world/datapacks/pack.mcmeta");
        assertThat(find("world"))
                .isEqualTo(find("world/datapacks"))
                .containsExactly("world/datapacks/a + world/datapacks/b.zip");
        assertThat(find("repo/datapacks")).containsExactly("repo/datapacks");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkInDatapacksCountsOnlyIfTheGameAllowsIt() throws IOException {
        pack("saves/world/datapacks/a", "work/b");
        Path datapacks = base.resolve("saves/world/datapacks");
        Path link = Files.createSymbolicLink(datapacks.resolve("b"), base.resolve("work/b"));
        Path broken = Files.createSymbolicLink(datapacks.resolve("c"), base.resolve("work/gone"));
        PackFinder.Found refused = PackFinder.find(List.of(datapacks), base);
        assertThat(refused.stacks()).containsExactly(List.of(datapacks.resolve("a")));
        assertThat(refused.dropped()).containsOnlyKeys(link, broken);
        for (String line : List.of(base.resolve("work").toString(), "[glob]**/work/*", "[regex].*work.*")) {
            Files.writeString(base.resolve("allowed_symlinks.txt"), "# Mine.\r\n\r\n" + line + "\r\n");
            PackFinder.Found allowed = PackFinder.find(List.of(datapacks), base);
            assertThat(allowed.stacks()).containsExactly(List.of(datapacks.resolve("a"), link));
            assertThat(allowed.dropped().values()).extracting(Finding::rule).containsExactly("ignored-file");
        }
    }
}
