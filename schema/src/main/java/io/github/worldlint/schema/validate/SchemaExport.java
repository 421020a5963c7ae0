package io.github.worldlint.schema.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the schemas for editors, with the settings that tell VS Code and IntelliJ which files each one is for. */
public final class SchemaExport {
    public static final String VS_CODE_SETTINGS = "vscode-settings.json";
    public static final String INTELLIJ_SETTINGS = "jsonSchemas.xml";

    private static final String DEFINITIONS = "definitions.json";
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
    private record Mapping(Release release, String name, boolean isDocument, String glob, List<String> masks) {
        String file() {
            return name + ".schema.json";
        }

        JsonNode schema(StandardSchema writer, String definitionsFile) {
            return writer.root(name + ".json", title(), isDocument, definitionsFile);
        }

        String title() {
            return "Minecraft " + release + " " + name.replace('_', ' ');
        }
    }

    private SchemaExport() {}

    /**
     * Writes self-contained schemas, and the settings.
     *
     * @param project the folder that the editor opens, from which the settings name the schemas
     * @return the files written
     */
    public static List<Path> write(Release release, Path folder, Path project) {
        Map<String, String> files = new LinkedHashMap<>();
        for (Mapping mapping : mappings(release)) {
            files.put(mapping.file(), text(mapping.schema(new StandardSchema(Shapes.of(release)), "")));
        }
        files.putAll(settings(release, folder, project));
        files.forEach((name, text) -> AtomicFiles.write(folder.resolve(name), text));
        return files.keySet().stream().map(folder::resolve).toList();
    }

    /** The same files by name, at a fraction of the size: the schemas share one file of definitions. */
    public static Map<String, String> compact(Release release, Path folder, Path project) {
        Map<String, String> files = new LinkedHashMap<>();
        StandardSchema shared = new StandardSchema(Shapes.of(release));
        for (Mapping mapping : mappings(release)) {
            files.put(mapping.file(), text(mapping.schema(shared, DEFINITIONS)));
        }
        files.put(DEFINITIONS, shared.definitions("Minecraft " + release + " definitions") + "\n");
        files.putAll(settings(release, folder, project));
        return files;
    }

    private static Map<String, String> settings(Release release, Path folder, Path project) {
        ObjectNode vsCode = JsonNodeFactory.instance.objectNode();
        StringBuilder intelliJ = new StringBuilder();
        Path root = project.toAbsolutePath().normalize();
        for (Mapping mapping : mappings(release)) {
            Path absolute = folder.resolve(mapping.file()).toAbsolutePath().normalize();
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
        return Map.of(VS_CODE_SETTINGS, text(vsCode), INTELLIJ_SETTINGS, INTELLIJ_FILE.formatted(intelliJ));
    }

    /** The folders of a release's documents, as both editors' settings spell them. */
    public static List<String> documentFolders(Release release) {
        return mappings(release).stream()
                .filter(Mapping::isDocument)
                .map(mapping -> mapping.masks().get(0).replace("*.json", ""))
                .toList();
    }

    private static List<Mapping> mappings(Release release) {
        List<Mapping> mappings = new ArrayList<>();
        Folders folders = Folders.of(release);
        List<String> tagMasks = new ArrayList<>();
        for (Registry registry : Registry.values()) {
            String folder = folders.folder(registry);
            if (registry.kind() == Registry.Kind.DOCUMENT && folders.has(registry)) {
                mappings.add(new Mapping(
                        release,
                        registry.name().toLowerCase(Locale.ROOT),
                        true,
                        "**/data/*/" + folder + "/**/*.json",
                        List.of("data/*/" + folder + "/*.json")));
            } else if (!Catalogue.of(release).tags(registry).isEmpty()) {
                tagMasks.add("data/*/tags/" + folder + "/*.json");
            }
        }
        mappings.add(new Mapping(release, "tag", false, "**/data/*/tags/**/*.json", tagMasks));
        mappings.add(new Mapping(release, "pack", false, PackMetadata.FILE, List.of(PackMetadata.FILE)));
        return mappings;
    }

    private static String text(JsonNode json) {
        return json.toPrettyString().replace("\r\n", "\n") + "\n";
    }
}
