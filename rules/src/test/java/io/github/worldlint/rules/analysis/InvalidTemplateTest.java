package io.github.worldlint.rules.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.testing.Checked;
import io.github.worldlint.rules.testing.Hamlet;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.nbt.TestNbt;
import io.github.worldlint.schema.nbt.TestTemplate;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InvalidTemplateTest {
    private static final String FAULT = "invalid-template house.nbt";

    private static Arguments text(String text, String cause) {
        return Arguments.of(text.getBytes(StandardCharsets.ISO_8859_1), cause);
    }

    private static Arguments changed(String key, Object value, String cause) {
        return Arguments.of(Hamlet.house().with(key, value).bytes(), cause);
    }

    /** A sound file with exactly one CRLF, and further line feeds. */
    private static String withLineEnds() {
        for (Random random = new Random(1); ; ) {
            String noise = new BigInteger(8000, random).toString(36);
            String file = new String(Hamlet.house().with("author", noise).bytes(), StandardCharsets.ISO_8859_1);
            if (file.split("\r\n", -1).length == 2 && file.split("\n").length > 3) {
                return file;
            }
        }
    }

    static Stream<Arguments> faultyFiles() throws IOException {
        byte[] sound = Hamlet.house().bytes();
        String lines = withLineEnds();
        Map<String, ?> deep = Map.of();
        for (int depth = 0; depth < 600; depth++) {
            deep = Map.of("a", deep);
        }
        TestTemplate crowded = TestTemplate.sized(1, 1, 1);
        IntStream.range(0, 17_000).forEach(x -> crowded.entry(x, 0, 0, "up_north", "a"));
        byte[] mebibyte = TestNbt.gzip(new byte[1 << 20]);
        return Stream.of(
                text("", "it is empty"),
                text("version https://git-lfs.github.com/spec/v1\noid sha256:1\nsize 9\n", "git lfs pull"),
                text("\357\273\277{size: [1, 1, 1]}", "SNBT"),
                text("\n<!DOCTYPE html>", "web page"),
                text("PK\003\004", "zip archive"),
                text("x\234abc", "zlib"),
                text("\n\0\0\3\016\0format_version\1\0\0\0", "Bedrock"),
                text(lines.replace("\r\n", "\n"), "0x0D back at offset " + lines.indexOf("\r\n")),
                text(lines.replace("\n", "\r\n"), "from LF to CRLF"),
                text(
                        new String(mebibyte, StandardCharsets.ISO_8859_1).repeat(129),
                        "cannot be checked: it unpacks to more than 128 MiB"),
                Arguments.of(
                        new String(sound, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8),
                        "resource filtering"),
                Arguments.of(TestNbt.plain(Hamlet.house().root()), "not gzipped"),
                Arguments.of(TestNbt.gzip(sound), "gzipped twice"),
                Arguments.of(Arrays.copyOf(sound, sound.length / 2), "cut off"),
                Arguments.of(TestNbt.file(deep), "nested more than 512"),
                Arguments.of(crowded.bytes(), "more than 16384 jigsaws"),
                Arguments.of(TestNbt.file(Map.of("Schematic", Map.of())), "WorldEdit"),
                Arguments.of(TestNbt.file(Map.of("Regions", Map.of())), "Litematica"),
                Arguments.of(TestNbt.file(Map.of("Data", Map.of())), "no template"),
                Arguments.of(
                        TestTemplate.sized(1, 1, 1)
                                .withOldKeys(5023)
                                .block(0, 0, 0, "stone")
                                .bytes(),
                        "has the key `Name`"),
                changed("size", new int[] {5, 4, 5}, "an int array"),
                changed("size", List.of(5, 0, 5), "`size` is (5, 0, 5)"),
                changed("blocks", "none", "no list `blocks`"),
                changed("blocks", List.of(Map.of("pos", new int[3], "state", 0)), "The `pos` of 1 block"),
                changed(
                        "blocks",
                        List.of(Map.of("pos", List.of(1, 2, 3), "state", 7)),
                        "air for the block at (1, 2, 3)"),
                changed("entities", Collections.nCopies(70_000, Map.of()), "more than 65536 entities"),
                changed(
                        "author",
                        IntStream.range(0, 70_000).boxed().collect(Collectors.toMap(String::valueOf, key -> key)),
                        "more than 65536 entries"),
                changed("palette", List.of(), "no `palette`"),
                changed("palette", List.of(Map.of("name", "stone")), "has no `id`"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faultyFiles")
    void theCauseIsNamedAndNothingFollowsFromIt(byte[] file, String cause) {
        new Hamlet().template("house", file).hasOnly(FAULT, cause);
    }

    @Test
    void templatesOfOlderReleasesAndEmptyOnesAreSound() {
        new Hamlet()
                .template(
                        "house", TestTemplate.sized(5, 4, 5).withOldKeys(3465).entry(2, 0, 0, "north_up", "demo:door"))
                .template(
                        "ancient", TestTemplate.sized(1, 1, 1).withOldKeys(1343).block(0, 0, 0, "minecraft:stonebrick"))
                .template("nothing", TestTemplate.sized(0, 0, 0))
                .isHealthy();
    }

    @Test
    void anOlderReleaseCannotReadTheNewKeys() {
        TestPack pack = TestPack.create()
                .metadata("{'pack': {'description': '', 'pack_format': 48}}")
                .bytes("data/demo/structure/house.nbt", Hamlet.house().bytes());
        assertThat(Checked.of(GameData.none(Release.V1_21_1), pack).message()).contains("only 26.3 and later read");
    }

    @Test
    void aDependencysFaultsAreItsOwn() {
        TestPack below = TestPack.named("below").text("data/other/structure/hut.nbt", "");
        assertThat(Checked.of(
                                GameData.none(Release.newest()),
                                List.of(
                                        below.asDependency(),
                                        new Hamlet().pack().build()))
                        .faults())
                .isEmpty();
    }

    @Test
    void noChangeOfBytesStopsTheCheck() throws IOException {
        Random random = new Random(5);
        byte[] plain = TestNbt.plain(Hamlet.house()
                .block(1, 1, 1, "chest[facing=north]", Map.of("LootTable", "demo:hut"))
                .root());
        Hamlet hamlet = new Hamlet();
        String[] names =
                IntStream.range(0, 400).mapToObj(index -> "house" + index).toArray(String[]::new);
        for (String name : names) {
            byte[] changed = plain.clone();
            changed[random.nextInt(changed.length)] = (byte) random.nextInt(256);
            hamlet.template(name, TestNbt.gzip(changed));
        }
        assertThat(hamlet.pool("houses", names).check().findings())
                .extracting(Finding::rule)
                .contains("invalid-template", "unbound-reference");
    }

    @Test
    void anotherFormatIsNotToBeRenamed() {
        assertThat(Checked.of(new Hamlet().pack().text("data/demo/structure/hut.snbt", "{}"))
                        .message())
                .contains("convert it");
    }
}
