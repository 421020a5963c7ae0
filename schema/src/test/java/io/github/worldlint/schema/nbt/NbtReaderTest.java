package io.github.worldlint.schema.nbt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NbtReaderTest {
    private static final String TEXT = "é\0\uD83C\uDF32";
    private static final Map<String, ?> SAMPLE = Map.of(
            "numbers",
            Map.of("a", (byte) -1, "b", (short) -300, "c", 70_000, "d", -(1L << 40), "e", -0.5f, "f", 2.75),
            "array",
            new int[] {1, 2},
            "lists",
            List.of(List.of(), List.of("plain", TEXT)),
            TEXT,
            Map.of());

    private static void assertRefused(byte[] file, String reason) {
        assertThatThrownBy(() -> NbtReader.read(file))
                .isInstanceOf(InvalidNbtException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void readsEveryTypePlainOrGzipped() throws Exception {
        for (byte[] file : List.of(TestNbt.plain(SAMPLE), TestNbt.gzip(TestNbt.plain(SAMPLE)))) {
            Nbt root = NbtReader.read(file);
            Collection<Nbt> numbers =
                    root.find("numbers").orElseThrow().members().values();

            assertThat(root.members()).containsOnlyKeys(SAMPLE.keySet());
            assertThat(numbers)
                    .map(value -> value.number().orElseThrow())
                    .containsExactly(-1L, -300L, 70_000L, -(1L << 40), -0.5f, 2.75);
            assertThat(numbers).map(value -> value.intOr(9)).containsExactly(-1, -300, 70_000, 0, -1, 2);
            assertThat(root.find("lists").orElseThrow().items().get(1).items())
                    .map(item -> item.text().orElseThrow())
                    .containsExactly("plain", TEXT);
        }
    }

    @Test
    void aValueOfAnotherTypeIsAbsent() throws Exception {
        Nbt array = NbtReader.read(TestNbt.plain(SAMPLE)).find("array").orElseThrow();

        assertThat(array.type()).isEqualTo(NbtType.INT_ARRAY);
        assertThat(array.items()).isEmpty();
        assertThat(array.members()).isEmpty();
        assertThat(array.text()).isEmpty();
        assertThat(array.intOr(9)).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                            | empty
            76657273696f6e                | not NBT
            0a0000 0d0000                 | unknown type 13
            0a0000 090000 01 ffffffff 00  | negative length
            0a0000 090000 00 00000001 00  | have no type
            0a0000 090000 0a 7fffffff 00  | more than 4194304 entries
            0a0000 0c0000 7fffffff 00     | middle of a tag
            0a0000 080000 0001ff 00       | encoding
            1f8b09000000000000000000      | damaged
            """)
    void saysWhatIsWrong(String hex, String reason) {
        assertRefused(HexFormat.of().parseHex(hex.replace(" ", "")), reason);
    }

    @Test
    void aFileThatIsTornAnywhereIsRefused() throws IOException {
        byte[] plain = TestNbt.plain(SAMPLE);
        byte[] gzipped = TestNbt.gzip(plain);
        for (int length = 1; length < plain.length; length++) {
            assertRefused(Arrays.copyOf(plain, length), "middle of a tag");
        }
        for (int length = 2; length < gzipped.length; length++) {
            assertRefused(Arrays.copyOf(gzipped, length), "cut off");
        }
    }

    @Test
    void depthAndSizeAreLimited() throws Exception {
        Map<String, ?> nested = Map.of();
        for (int depth = 1; depth < NbtCursor.MAX_DEPTH; depth++) {
            nested = Map.of("a", nested);
        }
        assertThat(NbtReader.read(TestNbt.plain(nested)).members()).containsOnlyKeys("a");
        assertRefused(TestNbt.plain(Map.of("a", nested)), "nested more than 512");

        // Gzip streams that follow each other unpack as one.
        byte[] mebibyte = TestNbt.gzip(new byte[1 << 20]);
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        for (int i = 0; i <= NbtReader.MAX_BYTES >> 20; i++) {
            bomb.write(mebibyte);
        }
        assertRefused(bomb.toByteArray(), "more than 128 MiB");
    }

    @Test
    void aDamagedFileIsRefusedOrCanBeReadWhole() throws IOException {
        Random random = new Random(1);
        byte[] sample = TestNbt.plain(SAMPLE);
        int accepted = 0;
        int rounds = 5000;
        for (int round = 0; round < rounds; round++) {
            byte[] file = sample.clone();
            file[random.nextInt(file.length)] = (byte) random.nextInt(random.nextBoolean() ? 14 : 256);
            accepted += isReadable(file) ? 1 : 0;
        }
        assertThat(accepted).isBetween(rounds / 10, rounds - rounds / 10);
    }

    private static boolean isReadable(byte[] file) {
        try {
            visit(NbtReader.read(file));
            return true;
        } catch (InvalidNbtException e) {
            return false;
        }
    }

    private static void visit(Nbt value) {
        assertThat(value.text().isPresent() && value.number().isPresent()).isFalse();
        value.items().forEach(NbtReaderTest::visit);
        value.members().values().forEach(NbtReaderTest::visit);
    }

    @Test
    void theSizeInTheLastBytesIsOnlyAHint() throws Exception {
        byte[] plain = TestNbt.plain(SAMPLE);
        byte[] head = TestNbt.gzip(Arrays.copyOf(plain, 20));
        byte[] tail = TestNbt.gzip(Arrays.copyOfRange(plain, 20, plain.length));
        byte[] whole = TestNbt.gzip(plain);

        for (List<byte[]> parts : List.of(
                List.of(head, tail), List.of(whole, new byte[] {0, 0, 1, 0}), List.of(whole, new byte[] {-1, -1, -1, -1
                }))) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            parts.forEach(file::writeBytes);
            assertThat(NbtReader.read(file.toByteArray()).bytes).isEqualTo(plain);
        }
    }
}
