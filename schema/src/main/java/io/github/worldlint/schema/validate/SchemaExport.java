package io.github.worldlint.schema.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the schemas for editors, with the settings that tell VS Code and IntelliJ which files each one is for. */
public final class SchemaExport {
    public static final String VS_CODE_SETTINGS = "vscode-settings.json";
    public static final String INTELLIJ_SETTINGS = "jsonSchemas.xml";

    private static final String INTELLIJ_FILE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <project version="4">
              <component name="JsonSchemaMappingsProjectConfiguration">
                <state>
                  <map>
            %s      </map>
                </state>
              </component>
            </project>
            """;
    private static final String INTELLIJ_ENTRY = """
            <entry key="%1$s">
              <value>
                <SchemaInfo>
                  <option name="name" value="%1$s" />
                  <option name="relativePathToSchema" value="%2$s" />
                  <option name="schemaVersion" value="JSON Schema version 7" />
                  <option name="patterns">
                    <list>
            %3$s        </list>
                  </option>
                </SchemaInfo>
              </value>
            </entry>
            """.indent(8).replace("        %3$s", "%3$s        ");
    private static final String INTELLIJ_PATTERN = """
            <Item>
              <option name="pattern" value="true" />
              <option name="path" value="%s" />
              <option name="mappingKind" value="Pattern" />
            </Item>
            """.indent(18);

    /**
     * @param glob the files that it is for, as VS Code matches them
     * @param masks the same for IntelliJ, where a star also matches slashes
     */
    private record Mapping(String name, boolean isDocument, String glob, List<String> masks) {
        String file() {
            return name + ".schema.json";
        }

        String title() {
            return "Minecraft " + Release.newest() + " " + name.replace('_', ' ');
        }
    }

    private SchemaExport() {}

    /** For a project whose root is the working directory. */
    public static List<Path> write(Path folder) {
        return write(folder, Path.of(""));
    }

    /**
     * @param project the folder that the editor opens, from which the settings name the schemas
     * @return the files written
     */
    public static List<Path> write(Path folder, Path project) {
        List<Path> written = new ArrayList<>();
        ObjectNode vsCode = JsonNodeFactory.instance.objectNode();
        StringBuilder intelliJ = new StringBuilder();
        Path root = project.toAbsolutePath().normalize();
        for (Mapping mapping : mappings()) {
            Path file = folder.resolve(mapping.file());
            save(
                    file,
                    text(StandardSchema.of(mapping.name() + ".json", mapping.title(), mapping.isDocument())),
                    written);
            Path absolute = file.toAbsolutePath().normalize();
            boolean inside = absolute.startsWith(root);
            String path =
                    (inside ? root.relativize(absolute) : absolute).toString().replace(File.separatorChar, '/');
            ObjectNode entry = vsCode.withArrayProperty("json.schemas").addObject();
            entry.putArray("fileMatch").add(mapping.glob());
            entry.put("url", inside ? "./" + path : absolute.toUri().toString());
            String patterns =
                    mapping.masks().stream().map(INTELLIJ_PATTERN::formatted).collect(Collectors.joining());
            intelliJ.append(INTELLIJ_ENTRY.formatted(mapping.title(), StringEscapeUtils.escapeXml10(path), patterns));
        }
        vsCode.putObject("files.associations").put(PackMetadata.FILE, "json");
        save(folder.resolve(VS_CODE_SETTINGS), text(vsCode), written);
        save(folder.resolve(INTELLIJ_SETTINGS), INTELLIJ_FILE.formatted(intelliJ), written);
        return written;
    }

    private static List<Mapping> mappings() {
        List<Mapping> mappings = new ArrayList<>();
        List<String> tagMasks = new ArrayList<>();
        for (Registry registry : Registry.values()) {
            String folder = registry.folder();
            if (registry.kind() == Registry.Kind.DOCUMENT) {
                mappings.add(new Mapping(
                        registry.name().toLowerCase(Locale.ROOT),
                        true,
                        "**/data/*/" + folder + "/**/*.json",
                        List.of("data/*/" + folder + "/*.json")));
            } else if (!Catalogue.of(Release.newest()).tags(registry).isEmpty()) {
                tagMasks.add("data/*/tags/" + folder + "/*.json");
            }
        }
        mappings.add(new Mapping("tag", false, "**/data/*/tags/**/*.json", tagMasks));
        mappings.add(new Mapping("pack", false, PackMetadata.FILE, List.of(PackMetadata.FILE)));
        return mappings;
    }

    private static String text(JsonNode json) {
        return json.toPrettyString().replace("\r\n", "\n") + "\n";
    }

    private static void save(Path file, String text, List<Path> written) {
        AtomicFiles.write(file, text);
        written.add(file);
    }
}
