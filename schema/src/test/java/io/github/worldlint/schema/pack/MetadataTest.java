package io.github.worldlint.schema.pack;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.testing.TestPack;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetadataTest {
    private static final String PACK = "'pack': {'description': '', 'min_format': 121, 'max_format': 121}";

    private static String verdict(String metadata) {
        return brief(Findings.of(TestPack.create().metadata(metadata).build()));
    }

    private static String verdict(PackView view) {
        return brief(view.findings());
    }

    private static String brief(List<Finding> findings) {
        return String.join("; ", Findings.brief(findings))
                .replace(" pack-metadata pack.mcmeta", " ")
                .strip();
    }

    private static PackView view(String release, String metadata) {
        return TestPack.create().metadata(metadata).build().under(Releases.parse(release));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'min_format': 121, 'max_format': 121                           | ""
            'min_format': [121, 0, 9], 'max_format': [121]                 | ""
            'min_format': 88, 'max_format': 1000, 'pack_format': 94        | ""
            'min_format': 71, 'max_format': 121, 'pack_format': 71, 'supported_formats': [71, 81]  | ""
            'min_format': 71, 'max_format': 121, 'pack_format': 71, 'supported_formats': {'min_inclusive': 71, 'max_inclusive': 121} | ""
            'pack_format': 121                                             | warning /pack/pack_format
            'min_format': 121                                              | warning /pack
            'min_format': 122, 'max_format': 121                           | warning /pack/min_format
            'min_format': -1, 'max_format': 121                            | warning /pack/min_format
            'min_format': '121', 'max_format': 121                         | warning /pack/min_format
            'min_format': 1e999999999, 'max_format': 121                   | warning /pack/min_format
            'min_format': [], 'max_format': 121                            | warning /pack/min_format
            'min_format': 121, 'max_format': 121, 'pack_format': 48        | warning /pack/pack_format
            'min_format': 121, 'max_format': 121, 'supported_formats': 121 | warning /pack/supported_formats
            'min_format': 71, 'max_format': 121, 'pack_format': 71         | warning /pack
            'min_format': 71, 'max_format': 121, 'supported_formats': [71, 81] | warning /pack
            'min_format': 71, 'max_format': 121, 'pack_format': 71, 'supported_formats': [61, 81] | warning /pack/supported_formats
            'pack_format': 71, 'supported_formats': [71, 121]              | warning /pack/supported_formats
            'other': 1                                                     | warning /pack
            """)
    void formats(String fields, String expected) {
        assertThat(verdict("{'pack': {'description': '', " + fields + "}}")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'language': {}, 'fabric:overlays': 1                           | ""
            'features': {'enabled': ['minecraft:trade_rebalance']}         | ""
            'features': {'enabled': ['update_1_21']}                       | error /features/enabled/0
            'features': []                                                 | error /features
            'overlay': {}                                                  | warning /overlay
            'overlays': []                                                 | error /overlays
            'overlays': {'entries': [{'directory': 'a'}]}                  | warning /overlays/entries/0
            'overlays': {'entries': [{'formats': 48}]}                     | error /overlays/entries/0
            'overlays': {'entries': [{'directory': 'a/b', 'formats': 48}]} | error /overlays/entries/0/directory
            'overlays': {'entries': [{'directory': 'a', 'formats': [48, 121]}]} | error /overlays/entries/0/formats
            'overlays': {'entries': [{'directory': 'a', 'min_format': 121, 'max_format': 121, 'formats': 121}]} | error /overlays/entries/0/formats
            'overlays': {'entries': [{'directory': 'a', 'formats': 48}, {'directory': 'b', 'min_format': 121, 'max_format': 121}]} | error /overlays/entries/1
            'overlays': {'entries': [{'directory': 'a', 'formats': 48}, {'directory': 'b', 'min_format': 121, 'max_format': 121, 'formats': 121}]} | ""
            'filter': {'block': [{'path': '*.json'}]}                      | warning /filter/block/0/path
            'filter': {'block': ['x']}                                     | warning /filter/block/0
            'filter': {'block': [{'path': '(.*)(.*)(.*)(.*)(.*)(.*)(.*)(.*)(.*)!'}]} | error /filter/block/0/path
            """)
    void sections(String section, String expected) {
        assertThat(verdict("{" + PACK + ", " + section + "}")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        1.21.8  | 'min_format': 71, 'max_format': 88}                                        | error /pack
        1.21.8  | 'pack_format': '81'}                                                       | error /pack/pack_format
        1.21.8  | 'pack_format': 81, 'supported_formats': [48, 61, 81], 'min_format': 'x'}   | ""
        1.21.8  | 'pack_format': 15, 'supported_formats': [48, 81]}                          | warning /pack/pack_format
        1.21.10 | 'pack_format': 81, 'supported_formats': [48, 88]}                          | warning /pack/supported_formats
        1.21.1  | 'pack_format': 48}, 'features': {'enabled': ['bundle']}                    | ""
        1.21.4  | 'pack_format': 48}, 'features': {'enabled': ['bundle']}                    | warning /features/enabled/0
        26.1    | 'pack_format': 48}, 'features': {'enabled': ['bundle']}                    | error /features/enabled/0
        """)
    void eachReleaseReadsItsOwnFields(String release, String rest, String expected) {
        assertThat(verdict(view(release, "{'pack': {'description': '', " + rest + "}")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        1.21.8  | {'directory': 'a', 'formats': [48, 999]}                              | a  | ""
        1.21.10 | {'directory': 'a', 'formats': [48, 999]}                              | "" | warning /overlays/entries/0/formats
        26.1    | {'directory': 'a', 'formats': [48, 999]}                              | a  | error /overlays/entries/0/formats
        1.21.8  | {'directory': 'a', 'min_format': 88, 'max_format': 94}                | "" | ""
        1.21.11 | {'directory': 'a', 'min_format': 88, 'max_format': 94}                | a  | ""
        1.21.11 | {'directory': 'a', 'min_format': 88, 'max_format': [94, 0]}           | "" | ""
        1.21.8  | {'directory': 'a', 'min_format': 81, 'max_format': 94}                | "" | warning /overlays/entries/0
        1.21.4  | {'directory': 'a', 'formats': 61}, {'directory': 'b/c', 'formats': 48} | "" | warning /overlays/entries/1/directory
        1.21.4  | {'directory': 'a', 'formats': 61}, {'directory': 'b', 'formats': 48}  | a  | ""
        """)
    void eachReleaseAppliesItsOwnOverlays(String release, String entries, String applied, String expected) {
        PackView view = view(
                release,
                "{'pack': {'description': '', 'pack_format': 48}, 'overlays': {'entries': [" + entries + "]}}");
        assertThat(String.join(" ", view.metadata().applied())).isEqualTo(applied);
        assertThat(verdict(view)).isEqualTo(expected);
    }

    @Test
    void whatDropsThePack() {
        assertThat(verdict("[]")).isEqualTo("error");
        assertThat(verdict("{" + PACK + ", 'overlays': null}")).isEqualTo("error /overlays");
        assertThat(verdict("{" + PACK + ", 'features': null}")).isEqualTo("error /features");
        assertThat(verdict("{'pack': {'description': [{'color': 'gold'}], 'min_format': 121, 'max_format': 121}}"))
                .isEqualTo("error /pack/description");
        assertThat(verdict("{'pack': {'min_format': 121, 'max_format': 121}}")).isEqualTo("error /pack");
        assertThat(verdict("{'pack': {'description': [], 'min_format': 121, 'max_format': 121}}"))
                .isEqualTo("error /pack/description");
        assertThat(verdict("{" + PACK + ",}")).isEqualTo("error json-syntax pack.mcmeta");
        assertThat(verdict("{" + PACK + "} and more")).isEmpty();
    }

    @Test
    void theMeantRangeIsKnownEvenWhenItIsWrittenWrongly() {
        Pack pack = TestPack.create()
                .metadata("{'pack': {'description': '', 'pack_format': 107}}")
                .build();
        assertThat(pack.metadata().formats().orElseThrow()).hasToString("format 107");
    }

    @Test
    void anyValueInAnyPlaceGivesFindingsAndNoException() {
        String valid =
                "{'pack': {'description': 'x', 'min_format': [71, 0], 'max_format': 121, 'pack_format': 71, 'supported_formats': [71, 81]},"
                        + " 'overlays': {'entries': [{'directory': 'a', 'min_format': 71, 'max_format': 121, 'formats': {'min_inclusive': 71, 'max_inclusive': 81}}]},"
                        + " 'filter': {'block': [{'namespace': 'demo', 'path': 'x'}]}, 'features': {'enabled': ['vanilla']}}";
        assertThat(verdict(valid)).isEmpty();
        Deque<Json> places = new ArrayDeque<>(List.of(JsonReader.parse("valid", valid.replace('\'', '"'))));
        while (!places.isEmpty()) {
            Json place = places.pop();
            for (String value : List.of("null", "true", "-1", "1e99", "'..'", "[]", "[null]", "{}")) {
                String changed = valid.substring(0, place.at().start())
                        + value
                        + valid.substring(place.at().end());
                assertThat(Findings.of(TestPack.create().metadata(changed).build()))
                        .as(changed)
                        .hasSizeLessThanOrEqualTo(2);
            }
            if (place instanceof Json.Obj object) {
                object.members().values().forEach(member -> places.add(member.value()));
            } else if (place instanceof Json.Arr list) {
                places.addAll(list.items());
            }
        }
    }
}
