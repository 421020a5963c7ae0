package io.github.worldlint.linter.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.linter.testing.Snapshots;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.analysis.UnusedDefinition;
import io.github.worldlint.rules.terrain.SlowGeneration;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static final String EVERYTHING = """
            version = 1
            dependencies = ["base"]
            fail-on = "warning"
            accepted = "lint/accepted.json"

            [game]
            data = "vanilla é.jar"
            manifest = "https://mirror.example/manifest.json"
            offline = true

            [mods]
            ids = ["examplemod:*", "#c:is_cave"]

            [probe]
            enabled = false
            seeds = [
              1,
              -9223372036854775808, # the least
              9_223_372_036_854_775_807,
              -4172144997902289642,
              1234567890123456789,
              2147483648,
            ]
            chunks = 64
            preset = "demo:art"

            [dimensions."demo:canvas"]
            intent = ["void", "open-floor"]
            probe = false

            [thresholds]
            slow-generation-ratio = 4.5

            [rules]
            unknown-field = "error"
            unused-definition = "off"

            [[suppress]]
            rule = "dead-branch"
            file = 'data\\demo\\**'
            pointer = "/left"
            reason = "Kept for \\"tuning\\"."
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void makeTheDependency() throws IOException {
        Files.createDirectory(folder.resolve("base"));
    }

    @Test
    void readsEverySettingOfVersionOne() {
        Settings settings = read(EVERYTHING);
        assertThat(settings.dependencies()).containsExactly(folder.resolve("base"));
        assertThat(settings.failOn()).isEqualTo(Severity.WARNING);
        assertThat(settings.accepted()).contains(folder.resolve("lint/accepted.json"));
        assertThat(settings.game().data()).contains(folder.resolve("vanilla é.jar"));
        assertThat(settings.game().offline()).isTrue();
        assertThat(settings.probe()).isFalse();
        assertThat(settings.unprobed()).containsExactly(Id.of("demo:canvas"));
        assertThat(settings.options().seeds())
                .containsExactly(
                        1L, Long.MIN_VALUE, Long.MAX_VALUE, -4172144997902289642L, 1234567890123456789L, 2147483648L);
        assertThat(settings.options().chunks()).hasValue(64);
        assertThat(settings.options().intends(Id.of("demo:canvas"), Intent.OPEN_FLOOR))
                .isTrue();
        assertThat(settings.options().threshold(SlowGeneration.SLOW_GENERATION_RATIO))
                .isEqualTo(4.5);
        assertThat(settings.levels())
                .containsOnly(
                        Map.entry(LoadRules.UNKNOWN_FIELD, Level.ERROR), Map.entry(UnusedDefinition.RULE, Level.OFF));
        Suppression suppression = settings.suppressions().get(0);
        assertThat(suppression.file()).hasToString("data/demo/**");
        assertThat(suppression.place().get().line()).isEqualTo(38);
    }

    @Test
    void theDocumentedExampleIsValid() throws IOException {
        AtomicFiles.write(folder.resolve("libs/base.zip"), "");
        String page = Files.readString(Path.of("../docs/settings.md"));
        assertThat(read(page.split("```(toml)?")[1]).suppressions()).hasSize(1);
    }

    @Test
    void seedsKeepEveryDigit() {
        Random random = new Random(3);
        List<Long> seeds = IntStream.range(0, 640)
                .mapToObj(i -> random.nextLong() >> (i % 64))
                .toList();
        assertThat(read("[probe]\nseeds = " + seeds).options().seeds()).isEqualTo(seeds);
    }

    @Test
    void whatIsPrintedReadsBackTheSame() {
        String printed = SettingsPrinter.print(read(EVERYTHING));
        assertThat(printed).contains("unknown-field = \"error\"", "# json-syntax = \"error\"", "\"#c:is_cave\"");
        assertThat(SettingsPrinter.print(read(printed))).isEqualTo(printed);
    }

    @Test
    void aByteOrderMarkAndCarriageReturnsChangeNothing() {
        Settings windows = read("\uFEFF" + EVERYTHING.replace("\n", "\r\n"));
        assertThat(windows.suppressions().get(0).place().get().line()).isEqualTo(38);
        assertThat(SettingsPrinter.print(windows)).isEqualTo(SettingsPrinter.print(read(EVERYTHING)));
    }

    @Test
    void everyFaultIsReportedWithItsLine() {
        String toml = """
                fail_on = "warning"
                seeds = [1]
                dependencies = ["nowhere"]

                [probe]
                seeds = [
                  1,
                  "two",
                ]
                # A comment about chunks.
                chunks = 0
                dependencies = []

                [rules]
                unknown-feild = "off"
                dead-branch = "warn"

                [dimensions."demo:canvas"]
                intent = ["viod"]
                [dimensions."Demo Canvas"]

                [thresholds]
                slow-generation-ratio = nan

                [[suppress]]
                rule = "dead-branch"
                reason = "Fine."
                [[suppress]]
                rule = "dead-branches"
                pointer = "left"

                [mod]
                """;
        Snapshots.assertMatches("settings-faults.txt", refusal(toml) + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    version = 2                              | newer worldlint
                    '\n[dimensions.demo:canvas]'             | worldlint.toml:2: This is not valid TOML
                    'fail-on = "error"\nfail-on = "warning"' | Duplicate key
                    '[suppress]\nrule = "dead-branch"'       | Write [[suppress]]
                    'probe = false'                          | `probe` must be a table
                    '[game]\nmanifest = "file:///x"'         | must be an address that starts with https://
                    '[mods]\nids = ["examplemod"]'           | must be an id with its namespace
                    '[probe]\nseeds = [1.5]'                 | must be a whole number
                    """)
    void refusesClearly(String toml, String message) {
        assertThat(refusal(toml)).contains(message);
    }

    @Test
    void anotherEncodingIsRefusedRatherThanMisread() throws IOException {
        Path file = Files.write(folder.resolve("worldlint.toml"), EVERYTHING.getBytes(StandardCharsets.UTF_16));
        assertThatThrownBy(() -> Settings.read(file, file, "worldlint.toml", Files::exists))
                .hasMessageContaining("Save it as UTF-8");
    }

    @Test
    void aMangledFileGivesSettingsOrAMessage() {
        Random random = new Random(11);
        for (int round = 0; round < 300; round++) {
            StringBuilder text = new StringBuilder(EVERYTHING);
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(4), String.valueOf("[]\"=.\n#{\\1e".charAt(random.nextInt(11))));
            Throwable thrown = Assertions.catchThrowable(() -> read(text.toString()));
            if (thrown != null) {
                assertThat(thrown).isInstanceOf(WorldlintException.class).hasMessageStartingWith("worldlint.toml");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "data/*/biome, data/demo/biome/a.json, true",
        "data/*.json, data/demo/a.json, false",
        "**/a.json, a.json, true",
        "**/a.json, data/ba.json, false",
        "data/**/a.json, data/x/y/a.json, true",
        "data/, data/x, true",
        "/features/1, /features/10, false",
        "/features/?/0, /features/6/0/type, true",
        "a (1).json, a (1).json, true"
    })
    void globsCoverWhatLiesBelow(String glob, String path, boolean covers) {
        assertThat(new Glob(glob).covers(path)).isEqualTo(covers);
    }

    @Test
    void aTagPatternLeavesEntriesAlone() {
        ModIds ids = read(EVERYTHING).modIds();
        assertThat(ids.test(Key.of(Registry.BIOME, Id.of("examplemod:cave/deep"))))
                .isTrue();
        assertThat(ids.test(Key.tag(Registry.BIOME, Id.of("c:is_cave")))).isTrue();
        assertThat(ids.test(Key.of(Registry.BIOME, Id.of("c:is_cave")))).isFalse();
    }

    private String refusal(String toml) {
        return Assertions.catchThrowableOfType(WorldlintException.class, () -> read(toml))
                .getMessage();
    }

    private Settings read(String toml) {
        Path file = folder.resolve("worldlint.toml");
        AtomicFiles.write(file, toml);
        return Settings.read(file, file, "worldlint.toml", Files::exists);
    }
}
