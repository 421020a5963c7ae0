package io.github.worldlint.linter.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.rules.compare.ChunkRecord;
import io.github.worldlint.rules.compare.Cover;
import io.github.worldlint.rules.compare.DimensionRecord;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.Sampling;
import io.github.worldlint.rules.compare.Snapshot;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.rules.compare.TerrainMap;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BaselineFileTest {
    private String text;

    @BeforeEach
    void load() throws IOException {
        text = Files.readString(Path.of("src/test/resources/baseline-v2/worldlint.baseline"));
    }

    @Test
    void whatIsReadIsWrittenBackTheSame() {
        assertThat(BaselineFile.write(new BaselineFile.Content(Release.newest(), List.of("fabric"), "", read(text))))
                .isEqualTo(text);
    }

    @Test
    void lineEndingsAndWhiteSpaceDoNotCount() {
        for (String saved : List.of(
                text.replace("\n", "\r\n"), text.replace("\n", " \n\n"), text.replace("\n ", "\n\t"), text.strip())) {
            assertThat(read(saved)).isEqualTo(read(text));
        }
    }

    @Test
    void eachFaultHasItsOwnMessage() {
        assertRefused("", "it is empty");
        assertRefused("version https://git-lfs.github.com/spec/v1\n", "is not a baseline");
        assertRefused(text.substring(0, text.length() / 2), "cut off");
        assertRefused(text.replaceFirst("seed=7", "seed=8"), "checksum does not match");
        assertRefused(text.replace("\nchunks", "\n<<<<<<< HEAD\nchunks"), "merge conflict");
        assertRefused("worldlint baseline 3\nanything", "from a newer worldlint");
        assertRefused(sealed(text.replace("game 26.3", "game 27.1")), "recorded for Minecraft 27.1");
        assertRefused(sealed(text.replaceAll("(?m)^ chunk .*\n.*\n.*\n", "")), "is damaged near");
    }

    @Test
    void anyChangedCharacterIsNoticed() {
        Random random = new Random(1);
        int start = text.indexOf("game");
        for (int i = 0; i < 50; i++) {
            int at = start + random.nextInt(text.length() - start);
            assertRefused(text.substring(0, at) + "%" + text.substring(at + 1), "is damaged");
        }
    }

    @Test
    void aLineLostUnderAValidChecksumIsReadOrRefusedAndNothingElse() {
        List<String> lines = text.lines().toList();
        int refused = 0;
        for (int lost = 2;
                lost
                        < lines.indexOf(lines.stream()
                                .filter(line -> line.startsWith(" map "))
                                .findFirst()
                                .orElseThrow());
                lost++) {
            List<String> rest = new ArrayList<>(lines);
            rest.remove(lost);
            try {
                read(sealed(String.join("\n", rest)));
            } catch (WorldlintException e) {
                assertThat(e).hasMessageContaining("is damaged near");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(10);
    }

    @Test
    void numbersSurviveAsLetters() {
        Random random = new Random(2);
        for (int i = 0; i < 300; i++) {
            int reach = 1 << random.nextInt(20);
            int[] values =
                    random.ints(1 + random.nextInt(256), -reach / 2, reach).toArray();
            assertThat(DeltaCodec.decode(DeltaCodec.encode(values), values.length))
                    .isEqualTo(values);
        }
        assertThat(DeltaCodec.encode(new int[] {64, 64, 64, 63, 64})).isEqualTo("Eya2bc");
        assertThatThrownBy(() -> DeltaCodec.decode("a999", 256)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void ruggedTerrainGetsACoarserMapAndStaysSmall() {
        Random random = new Random(4);
        List<Cover> covers = Stream.of("stone", "gravel", "snow_block")
                .map(block -> new Cover(Id.of("tiny:peaks"), Id.of(block), Cover.AIR, 0))
                .toList();
        Supplier<Relief> jagged = () ->
                new Relief(Stream.generate(() -> new SurfaceColumn(random.nextInt(200), covers.get(random.nextInt(3))))
                        .limit(Relief.AREA)
                        .toList());
        Snapshot.Entry land = read(text).dimensions().get(3);
        DimensionRecord tame = land.terrain().orElseThrow();
        ChunkRecord chunk = tame.chunks().get(0);
        DimensionRecord rugged = new DimensionRecord(
                tame.level(),
                tame.census(),
                Stream.generate(() -> new ChunkRecord(chunk.spot(), chunk.digests(), chunk.sketch(), jagged.get()))
                        .limit(144)
                        .toList(),
                tame.map()
                        .map(map -> new TerrainMap(
                                map.frame(), Stream.generate(jagged).limit(100).toList())));
        Sampling defaults = new Sampling(Sampling.DEFAULT_SEEDS, Sampling.DEFAULT_CHUNKS, List.of(), Optional.empty());

        String written = BaselineFile.write(new BaselineFile.Content(
                Release.newest(),
                List.of(),
                "",
                new Snapshot(
                        defaults,
                        List.of(new Snapshot.Entry(
                                land.name(), land.state(), Optional.of(rugged), land.contents(), Set.of())),
                        Map.of(),
                        false)));

        assertThat(written.length()).isLessThan(200_000);
        TerrainMap coarse = read(written)
                .dimensions()
                .get(0)
                .terrain()
                .flatMap(DimensionRecord::map)
                .orElseThrow();
        assertThat(coarse.frame().step()).isEqualTo(6);
        assertThat(coarse.at(21, 70)).isEqualTo(rugged.map().orElseThrow().at(42, 140));
    }

    private static String sealed(String edited) {
        String content = edited.substring(0, edited.lastIndexOf("checksum"));
        return content + BaselineFile.checksum(BaselineFile.significant(content));
    }

    private static Snapshot read(String content) {
        return BaselineFile.read(content, "b", "worldlint snapshot").snapshot();
    }

    private static void assertRefused(String content, String words) {
        assertThatThrownBy(() -> read(content))
                .isInstanceOf(WorldlintException.class)
                .hasMessageContaining(words);
    }
}
