package io.github.worldlint.schema.validate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class SchemaExportTest {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final SchemaRegistry DRAFT_7 = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final Map<String, Schema> COMPILED = new HashMap<>();

    private static Path project = Path.of("");
    private static Path folder = Path.of("");
    private static List<Path> written = List.of();

    @BeforeAll
    static void export(@TempDir Path temp) {
        project = temp;
        folder = project.resolve("R&D schemas");
        written = SchemaExport.write(Release.newest(), folder, project);
    }

    private static Schema schema(String name) throws IOException {
        if (!COMPILED.containsKey(name)) {
            COMPILED.put(
                    name,
                    DRAFT_7.getSchema(MAPPER.readTree(
                            folder.resolve(name + ".schema.json").toFile())));
        }
        return Objects.requireNonNull(COMPILED.get(name));
    }

    @Test
    void schemasAreStandard() throws IOException {
        Schema meta = DRAFT_7.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_7.getDialectId()));
        List<Path> schemas = written.stream()
                .filter(file -> file.toString().endsWith(".schema.json"))
                .toList();
        assertThat(schemas).hasSize(27);
        for (Path file : schemas) {
            assertThat(Files.readString(file)).doesNotContain("\"x-");
            assertThat(meta.validate(MAPPER.readTree(file.toFile())))
                    .as("%s", file)
                    .isEmpty();
        }
    }

    @Test
    void compactSchemasSayTheSameThroughSharedDefinitions() throws IOException {
        Map<String, String> compact = SchemaExport.compact(Release.newest(), folder, project);
        JsonNode shared = MAPPER.readTree(compact.get("definitions.json")).get("definitions");
        for (Path file : written.subList(0, written.size() - 2)) {
            ObjectNode whole = (ObjectNode) MAPPER.readTree(file.toFile());
            whole.remove("definitions")
                    .properties()
                    .forEach(entry -> assertThat(shared.get(entry.getKey()))
                            .as(entry.getKey())
                            .isEqualTo(entry.getValue()));
            assertThat(MAPPER.readTree(compact.get(file.getFileName().toString())))
                    .isEqualTo(MAPPER.readTree(
                            whole.toString().replace("#/definitions/", "definitions.json#/definitions/")));
        }
    }

    @Test
    void editorSettingsNameEverySchema() throws Exception {
        JsonNode settings =
                MAPPER.readTree(folder.resolve(SchemaExport.VS_CODE_SETTINGS).toFile());
        List<Path> fromVsCode = new ArrayList<>();
        settings.get("json.schemas")
                .forEach(entry -> fromVsCode.add(
                        project.resolve(entry.get("url").asText()).normalize()));
        NodeList options = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve(SchemaExport.INTELLIJ_SETTINGS).toFile())
                .getElementsByTagName("option");
        List<Path> fromIntelliJ = new ArrayList<>();
        for (int i = 0; i < options.getLength(); i++) {
            if (options.item(i) instanceof Element option
                    && option.getAttribute("name").equals("relativePathToSchema")) {
                fromIntelliJ.add(project.resolve(option.getAttribute("value")));
            }
        }
        assertThat(fromVsCode).isEqualTo(fromIntelliJ).isEqualTo(written.subList(0, written.size() - 2));
        assertThat(settings.findValues("fileMatch").toString()).contains("**/data/*/worldgen/biome/**/*.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            true  | density_function | {'type': 'abs', 'input': 'demo:x', '_why': 1}
            true  | density_function | {'type': 'somemod:warp', 'anything': 1}
            true  | density_function | 0.5
            true  | density_function | {'type': 'abs', 'input': 1, 'somemod:extra': 1}
            false | density_function | 'demo:x'
            false | density_function | {'type': 'minecraft:abs'}
            false | density_function | {'type': 'abs', 'input': 1, 'imput': 1}
            false | density_function | {'type': 'abs', 'input': {'type': 'abz', 'input': 1}}
            false | density_function | {'type': 'abs', 'input': 'Demo:X'}
            true  | placed_feature   | {'feature': 'oak', 'placement': [{'type': 'count', 'count': 4096}]}
            false | placed_feature   | {'feature': 'oak', 'placement': [{'type': 'count', 'count': 4097}]}
            false | placed_feature   | {'feature': 'oak', 'placement': [{'type': 'height_range', 'height': {}}]}
            true  | biome            | {'values': ['plains']}
            true  | pack             | {'pack': {'description': 'x', 'min_format': [121, 0], 'max_format': 121}, 'language': {}}
            false | pack             | {'pack': {'min_format': 121}}
            false | tag              | {'values': [3]}
            """)
    void judgesLikeTheValidator(boolean valid, String name, String json) throws IOException {
        assertThat(schema(name)
                        .validate(MAPPER.readTree(json.replace('\'', '"')))
                        .isEmpty())
                .isEqualTo(valid);
    }

    @ParameterizedTest
    @EnumSource
    void eachReleasesVanillaIsValid(Release release, @TempDir Path out) throws IOException {
        Map<Key, Path> files = VanillaDocumentsTest.files(release);
        SchemaExport.write(release, out, out);
        Map<String, Schema> schemas = new HashMap<>();

        assertThat(files).hasSizeGreaterThan(1000);
        for (Map.Entry<Key, Path> file : files.entrySet()) {
            String name = file.getKey().isTag()
                    ? "tag"
                    : file.getKey().registry().name().toLowerCase(Locale.ROOT);
            if (!schemas.containsKey(name)) {
                schemas.put(
                        name,
                        DRAFT_7.getSchema(MAPPER.readTree(
                                out.resolve(name + ".schema.json").toFile())));
            }
            assertThat(Objects.requireNonNull(schemas.get(name))
                            .validate(MAPPER.readTree(file.getValue().toFile())))
                    .as("%s", file.getValue())
                    .isEmpty();
        }
    }

    @Test
    void anOlderReleaseHasItsOwnFoldersAndForms(@TempDir Path out) throws IOException {
        SchemaExport.write(Release.V1_21_1, out, out);
        Schema feature = DRAFT_7.getSchema(
                MAPPER.readTree(out.resolve("feature.schema.json").toFile()));
        Schema pack = DRAFT_7.getSchema(
                MAPPER.readTree(out.resolve("pack.schema.json").toFile()));

        assertThat(Files.readString(out.resolve(SchemaExport.VS_CODE_SETTINGS)))
                .contains("worldgen/configured_feature/")
                .doesNotContain("material_rule", "timeline");
        assertThat(feature.validate(MAPPER.readTree("{\"type\": \"kelp\", \"config\": {}}")))
                .isEmpty();
        assertThat(feature.validate(MAPPER.readTree("{\"type\": \"kelp\"}"))).isNotEmpty();
        assertThat(pack.validate(MAPPER.readTree(
                        "{\"pack\": {\"description\": \"\", \"pack_format\": 48, \"min_format\": 48}}")))
                .isEmpty();
        assertThat(pack.validate(MAPPER.readTree("{\"pack\": {\"description\": \"\"}}")))
                .isNotEmpty();
    }
}
