package io.github.worldlint.schema.pack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.SourceFile;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Forge's and NeoForge's descriptor. A class of its own, so that other packs do not load the TOML parser. */
final class ModsToml {
    private static final Pattern GAME = Pattern.compile("modId[\"']?\\s*=\\s*[\"']minecraft[\"']");

    private ModsToml() {}

    static Optional<ModDescriptor> read(SourceFile file) {
        JsonNode dependenciesByMod;
        try {
            dependenciesByMod = new TomlMapper().readTree(file.text()).path("dependencies");
        } catch (IOException e) {
            return Optional.empty();
        }
        return dependenciesByMod
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .filter(dependency -> dependency.path("modId").asText().equals("minecraft"))
                .filter(dependency -> !dependency.path("type").asText().matches("(?i)incompatible|discouraged"))
                .map(dependency -> dependency.path("versionRange").asText())
                .findFirst()
                .flatMap(text ->
                        VersionRange.ofIntervals(text).map(range -> ModDescriptor.of(locate(file, text), text, range)));
    }

    /** The parser keeps no positions, so this takes the copy of the range that is nearest to the game's id. */
    private static Location locate(SourceFile file, String range) {
        Matcher game = GAME.matcher(file.text());
        int near = game.find() ? game.start() : 0;
        return Pattern.compile("[\"']" + Pattern.quote(range) + "[\"']")
                .matcher(file.text())
                .results()
                .min(Comparator.comparingInt(copy -> Math.abs(copy.start() - near)))
                .map(copy -> new Location(file, Pointer.ROOT, copy.start(), copy.end()))
                .orElse(Location.of(file));
    }

    /** The mod's own, and those that it requires. Empty if the text is not TOML. */
    static Optional<List<List<String>>> ids(String text) {
        try {
            JsonNode root = new TomlMapper().readTree(text);
            return Optional.of(List.of(
                    root.path("mods")
                            .valueStream()
                            .map(mod -> mod.path("modId").asText())
                            .toList(),
                    root.path("dependencies")
                            .valueStream()
                            .flatMap(JsonNode::valueStream)
                            .filter(dependency ->
                                    dependency.path("type").asText("required").equalsIgnoreCase("required"))
                            .map(dependency -> dependency.path("modId").asText())
                            .toList()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
