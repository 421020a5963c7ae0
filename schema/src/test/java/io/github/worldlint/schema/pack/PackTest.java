package io.github.worldlint.schema.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackTest {
    private static final Key HILLS = Key.of(Registry.NOISE, Id.of("demo:hills"));

    @TempDir
    Path folder;

    private final TestPack pack = TestPack.create().json(HILLS.path(), "{}");

    private Pack open(Path path) {
        return Pack.open(path, SourceFile.Owner.CHECKED, folder);
    }

    private List<String> findings(Path path) {
        return Findings.brief(Findings.of(open(path)));
    }

    @Test
    void foldersAndZipsReadAlike() {
        pack.text("data/demo/structure/hut.nbt", "").text("data/demo/function/a.mcfunction", "say hi");
        for (Path path : List.of(pack.writeTo(folder.resolve("my pack")), pack.zipTo(folder.resolve("my pack.zip")))) {
            Pack read = open(path);
            assertThat(read.under(Release.newest()).files())
                    .containsOnlyKeys(HILLS, Key.of(Registry.TEMPLATE, Id.of("demo:hut")));
            assertThat(read.under(Release.newest()).files().get(HILLS).source().name())
                    .isEqualTo(path.getFileName() + "/" + HILLS.path());
            assertThat(Findings.of(read)).isEmpty();
            List<String> functions = new ArrayList<>();
            read.under(Release.newest()).readFunctions(functions::add);
            assertThat(functions).containsExactly("say hi");
        }
    }

    @Test
    void theLastOverlayThatAppliesWins() {
        pack.metadata("""
                {'pack': {'description': '', 'min_format': 121, 'max_format': 121}, 'overlays': {'entries': [
                  {'directory': 'b', 'min_format': 100, 'max_format': 121}, {'directory': 'a', 'min_format': 121, 'max_format': 130},
                  {'directory': 'c', 'min_format': 122, 'max_format': 130}, {'directory': 'absent', 'min_format': 121, 'max_format': 121}]}}
                """);
        List.of("a/", "b/", "c/").forEach(overlay -> pack.json(overlay + HILLS.path(), "{}"));
        assertThat(open(pack.writeTo(folder))
                        .under(Release.newest())
                        .files()
                        .get(HILLS)
                        .source()
                        .name())
                .isEqualTo("a/" + HILLS.path());
    }

    @Test
    void aWrappedZipIsReportedAndStillChecked() {
        TestPack wrapped = TestPack.create()
                .without("pack.mcmeta")
                .json("top/" + HILLS.path(), "{}")
                .json("top/pack.mcmeta", "{'pack': {'description': '', 'min_format': 121, 'max_format': 121}}");
        Path zip = wrapped.zipTo(folder.resolve("a.zip"));
        assertThat(findings(zip)).containsExactly("error pack-metadata top/pack.mcmeta");
        assertThat(open(zip).under(Release.newest()).files()).containsOnlyKeys(HILLS);
    }

    @Test
    void onlyAModMayLackMetadata() {
        assertThat(findings(pack.zipTo(folder.resolve("a.ZIP")))).containsExactly("error pack-metadata pack.mcmeta");
        pack.without("pack.mcmeta");
        assertThat(findings(pack.zipTo(folder.resolve("mod.jar")))).isEmpty();
        assertThat(findings(pack.writeTo(folder.resolve("src/main/resources")))).isEmpty();
        assertThat(findings(pack.zipTo(folder.resolve("a.zip")))).containsExactly("error pack-metadata pack.mcmeta");
        assertThat(findings(pack.writeTo(folder.resolve("unsure"))))
                .containsExactly("warning pack-metadata pack.mcmeta");
        assertThat(Findings.of(pack.text("pack.mcmeta.txt", "").build()).get(0).message())
                .contains("Rename `pack.mcmeta.txt`");
        assertThat(Findings.of(pack.text("fabric.mod.json", "{}").build())).isEmpty();
    }

    @Test
    void aModsMetadataMayBeATemplate() {
        pack.metadata("{'pack': {'description': '', 'pack_format': ${format}}}");
        assertThat(findings(pack.writeTo(folder.resolve("src/main/resources"))))
                .containsExactly("info pack-metadata pack.mcmeta");
        assertThat(findings(pack.writeTo(folder.resolve("plain"))))
                .singleElement()
                .asString()
                .startsWith("error json-syntax");
    }

    @Test
    void backslashesInAZipAreReported() {
        Path zip = TestPack.create().text(HILLS.path().replace('/', '\\'), "{}").zipTo(folder.resolve("a.zip"));
        assertThat(Findings.of(open(zip)))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("backslashes");
    }

    @Test
    void aZipCutAnywhereIsRefusedByName() throws IOException {
        byte[] whole = pack.zipped();
        for (int length = 0; length < whole.length; length += 7) {
            Path cut = Files.write(folder.resolve("cut" + length + ".zip"), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> open(cut))
                    .isInstanceOf(WorldlintException.class)
                    .hasMessageContaining(".zip cannot be read as a zip");
        }
    }

    @Test
    void aZipBombIsRefusedWhetherOrNotItAdmitsItsSize() throws IOException {
        byte[] zip = TestPack.create()
                .without("pack.mcmeta")
                .bytes(HILLS.path(), new byte[PackLimits.FILE_BYTES + 1])
                .zipped();
        ByteBuffer fields = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        int statedSize = fields.getInt(zip.length - 6) + 24;
        fields.putInt(statedSize, 1_500_000_000);
        Path honest = Files.write(folder.resolve("honest.zip"), zip);
        assertThatThrownBy(() -> open(honest)).hasMessageContaining("unpacks to more than 1,024 MiB");
        fields.putInt(statedSize, 10);
        Path lying = Files.write(folder.resolve("lying.zip"), zip);
        assertThatThrownBy(() -> open(lying)).hasMessageContaining("hills.json is larger than 128 MiB");
    }

    @Test
    void tooManyValuesOrFilesAreRefused() {
        pack.text(HILLS.path(), "[" + "0,".repeat((int) PackLimits.JSON_VALUES) + "0]");
        assertThatThrownBy(pack::build).hasMessageContainingAll("hills.json", "JSON values");
        TestPack crowded = TestPack.create();
        for (int i = 0; i < PackLimits.ENTRIES; i++) {
            crowded.text("f" + i, "");
        }
        assertThatThrownBy(crowded::build).hasMessageContaining("more than 250,000 files");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAreReportedAndNeverLeadOutOrAround() throws IOException {
        Path noises = pack.writeTo(folder.resolve("pack")).resolve("data/demo/worldgen/noise");
        Files.createSymbolicLink(noises.resolve("inside.json"), Path.of("hills.json"));
        Files.createSymbolicLink(noises.resolve("loop"), Path.of(".."));
        Files.createSymbolicLink(noises.resolve("self.json"), Path.of("self.json"));
        Files.createSymbolicLink(noises.resolve("secret.json"), Files.writeString(folder.resolve("secret"), "hunter2"));
        Pack read = open(folder.resolve("pack"));
        assertThat(read.under(Release.newest()).files().keySet())
                .extracting(Key::toString)
                .containsExactly("demo:hills", "demo:inside");
        assertThat(Findings.of(read))
                .hasSize(4)
                .allMatch(finding -> finding.message().contains("symbolic link"));
    }

    @Test
    void theFingerprintFollowsContentAndNames() {
        String before = pack.build().fingerprint();
        assertThat(pack.text("README.md", "hello").build().fingerprint()).isEqualTo(before);
        assertThat(List.of(
                        before,
                        pack.asDependency().fingerprint(),
                        pack.json(HILLS.path(), "[]").build().fingerprint(),
                        pack.text("data/demo/structure/a.nbt", "").build().fingerprint(),
                        pack.text("data/demo/function/a.mcfunction", "a")
                                .build()
                                .fingerprint()))
                .doesNotHaveDuplicates();
        assertThat(List.of(
                        pack.build().lateFingerprint(),
                        pack.text("data/demo/function/a.mcfunction", "b")
                                .build()
                                .lateFingerprint(),
                        pack.text("data/demo/structure/a.nbt", "b").build().lateFingerprint()))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "data/demo/function/a.mcfunction, info",
        "inner.zip, warning",
        "Inner/data/demo/worldgen/noise/a.json, warning",
        "README.md, warning"
    })
    void aZipFromWhichNothingIsReadSaysSo(String file, String severity, @TempDir Path place) {
        Pack zipped = open(TestPack.create().text(file, "{}").zipTo(place.resolve("pack.zip")));
        assertThat(Findings.of(zipped))
                .singleElement()
                .satisfies(finding -> assertThat(finding.severity()).hasToString(severity));
    }

    @Test
    void theLateFingerprintFollowsTheContentWhetherOrNotItWasRead() {
        Path path = pack.text("data/demo/structure/hut.nbt", "a")
                .text("data/demo/function/a.mcfunction", "say hi")
                .writeTo(folder);
        String unread = open(path).lateFingerprint();
        Pack outlined = open(path);
        outlined.readOutlines();
        assertThat(outlined.lateFingerprint()).isEqualTo(unread);

        AtomicFiles.write(path.resolve("data/demo/structure/hut.nbt"), "b");
        String otherTemplate = open(path).lateFingerprint();
        AtomicFiles.write(path.resolve("data/demo/function/a.mcfunction"), "say ho");
        assertThat(List.of(unread, otherTemplate, open(path).lateFingerprint())).doesNotHaveDuplicates();
    }
}
