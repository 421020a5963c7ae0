package io.github.worldlint.schema.pack;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModDescriptorTest {
    private static final String FABRIC = "fabric.mod.json";
    private static final String NEOFORGE = "META-INF/neoforge.mods.toml";
    private static final String TOML = """
            modLoader = "javafml"
            [[dependencies.demo]]
            modId = "library"
            versionRange = "%1$s"
            ordering = "AFTER"
            side = "BOTH"
            [[dependencies.demo]]
            modId = "minecraft" # the game
            type = "required"
            versionRange = "%1$s"
            """;

    private static Optional<ModDescriptor> read(String... pathsAndTexts) {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            files.put(pathsAndTexts[i], pathsAndTexts[i + 1].replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        }
        return ModDescriptor.read(FileTree.of(files, "mod"), new Origin("mod", SourceFile.Owner.CHECKED));
    }

    private static String fabric(String versions) {
        return "{'version': '${version}', 'description': 'Two\nlines', 'depends': {'minecraft': " + versions + "}}";
    }

    private static String covered(Optional<ModDescriptor> descriptor) {
        return descriptor
                .map(mod -> (mod.isBeforeSupported() ? "before" : "")
                        + (mod.isAfterSupported() ? "after" : "")
                        + mod.releases().stream().map(Release::toString).collect(Collectors.joining(" ")))
                .orElse("nothing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            '1.21'                       | 1.21.1
            '=1.21.0'                    | 1.21.1
            '1.21.7'                     | 1.21.8
            '>=1.21.2 <1.21.5'           | 1.21.3 1.21.4
            '>1.21.10 <=26.1'            | 1.21.11 26.1
            '>=1.20 <1.21.2-'            | 1.21.1
            '~1.21.9'                    | 1.21.10 1.21.11
            '~26.2-rc.1'                 | 26.2
            '^26.2'                      | 26.2 26.3 26.4
            '26.1.x'                     | 26.1
            '26.x.x'                     | 26.1 26.2 26.3 26.4
            '>=26.3-alpha.2+build.7'     | 26.3 26.4
            ['1.21.4', '>=26.3']         | 1.21.4 26.3 26.4
            '~1.20.1'                    | before
            '<1.21'                      | before
            '>=26.5'                     | after
            '1.21.5-alpha.25.2.a'        | ""
            ['1.20', '27.1']             | ""
            '*'                          | nothing
            ['1.21', '*']                | nothing
            '~${minecraft_version}'      | nothing
            '24w14a'                     | nothing
            '>=99999999999999999999'     | nothing
            ''                           | nothing
            []                           | nothing
            21                           | nothing
            '1.21',                      | nothing
            """)
    void fabricRanges(String versions, String expected) {
        assertThat(covered(read(FABRIC, fabric(versions)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            '26.2'                                       | 26.2 26.3 26.4
            '=26.2'                                      | 26.2
            {'all': ['>=1.21.4', '<1.21.6']}             | 1.21.4 1.21.5
            {'any': ['=1.21', {'all': ['>26.2', '<27']}]} | 1.21.1 26.3 26.4
            {}                                           | nothing
            """)
    void quiltRanges(String versions, String expected) {
        String text = "{'quilt_loader': {'depends': ['library', {'id': 'minecraft', 'versions': " + versions + "}]}}";

        assertThat(covered(read("quilt.mod.json", text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [1.21.1]                   | 1.21.1
            [1.21, 1.21.4)             | 1.21.1 1.21.3
            (26.1.2,]                  | 26.2 26.3 26.4
            (,1.21],[1.21.5,1.21.6]    | 1.21.1 1.21.5 1.21.6
            [1.20.1,1.21)              | before
            [26.5,)                    | after
            1.21.1                     | nothing
            (,)                        | nothing
            [1.21                      | nothing
            ${minecraft_version_range} | nothing
            """)
    void forgeRanges(String range, String expected) {
        assertThat(covered(read(NEOFORGE, TOML.formatted(range)))).isEqualTo(expected);
        assertThat(covered(read("META-INF/mods.toml", TOML.formatted(range)))).isEqualTo(expected);
    }

    @Test
    void theDeclarationIsQuotedAndLocated() {
        ModDescriptor json = read(FABRIC, fabric("[\n  '1.21', '1.21.4']")).orElseThrow();
        ModDescriptor toml = read(NEOFORGE, TOML.formatted("[1.21,)")).orElseThrow();

        assertThat(json.text()).isEqualTo("[ \"1.21\", \"1.21.4\"]");
        assertThat(json.at().pointer()).isEqualTo("/depends/minecraft");
        assertThat(toml.text()).isEqualTo("[1.21,)");
        assertThat(toml.at()).hasToString("mod/" + NEOFORGE + ":10:16");
    }

    @Test
    void theFirstDescriptorThatDeclaresAnythingCounts() {
        String toml = TOML.formatted("[26.2]");

        assertThat(covered(read(FABRIC, fabric("'26.1'"), NEOFORGE, toml))).isEqualTo("26.1");
        assertThat(covered(read(FABRIC, fabric("'*'"), NEOFORGE, toml))).isEqualTo("26.2");
    }

    @Test
    void anythingElseDeclaresNothing() {
        String toml = TOML.formatted("[26.2]");

        assertThat(read()).isEmpty();
        assertThat(read(FABRIC + "/inside.txt", "")).isEmpty();
        assertThat(read(FABRIC, "[]", "quilt.mod.json", "{'quilt_loader': {'depends': 1}}"))
                .isEmpty();
        assertThat(read(NEOFORGE, "")).isEmpty();
        assertThat(read(NEOFORGE, "dependencies = 1")).isEmpty();
        assertThat(read(NEOFORGE, "a = " + "[".repeat(100_000))).isEmpty();
        assertThat(read(NEOFORGE, toml.replace("demo", "${mod_id}"))).isEmpty();
        assertThat(read(NEOFORGE, toml.replace("required", "incompatible"))).isEmpty();
    }
}
