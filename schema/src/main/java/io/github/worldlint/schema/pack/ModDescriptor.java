package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import java.util.List;
import java.util.Optional;

/**
 * The game versions that a mod's descriptor declares.
 *
 * @param text the declaration as written, such as {@code >=1.21.4}
 * @param releases those of which it accepts any version, oldest first
 * @param isBeforeSupported whether it accepts only versions older than every supported one
 * @param isAfterSupported whether it accepts only newer ones
 */
public record ModDescriptor(
        Location at, String text, List<Release> releases, boolean isBeforeSupported, boolean isAfterSupported) {
    /** In the order in which they count, where a mod has several. */
    static final List<String> FILES =
            List.of("fabric.mod.json", "quilt.mod.json", "META-INF/neoforge.mods.toml", "META-INF/mods.toml");

    /** Empty if there is none, or it is unreadable, accepts every version or leaves the version to the build. */
    static Optional<ModDescriptor> read(FileTree tree, Origin origin) {
        for (String path : FILES) {
            Optional<ModDescriptor> found = read(tree, origin, path);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    static ModDescriptor of(Location at, String text, VersionRange range) {
        List<Release> releases = range.releases();
        boolean isOutside = releases.isEmpty() && range.reachesEarlier() != range.reachesLater();
        return new ModDescriptor(
                at, text, releases, isOutside && range.reachesEarlier(), isOutside && range.reachesLater());
    }

    private static Optional<ModDescriptor> read(FileTree tree, Origin origin, String path) {
        List<FileTree.Entry> entries = tree.files(path);
        if (entries.isEmpty() || !entries.get(0).path().equals(path)) {
            return Optional.empty();
        }
        SourceFile file = origin.file(path, JsonReader.decode(tree.read(path)));
        if (path.endsWith(".toml")) {
            return ModsToml.read(file);
        }
        // Fabric reads its file as the oldest releases read pack.mcmeta: a description may hold raw line breaks.
        Optional<Json> root = JsonReader.readFirstValue(file, Release.oldest()).root();
        boolean isQuilt = path.startsWith("quilt");
        return root.flatMap(isQuilt ? ModDescriptor::quiltVersions : ModDescriptor::fabricVersions)
                .flatMap(versions ->
                        range(versions, isQuilt ? "^" : "=").map(range -> of(versions.at(), text(versions), range)));
    }

    private static Optional<Json> fabricVersions(Json root) {
        return root.find("depends").flatMap(depends -> depends.find("minecraft"));
    }

    private static Optional<Json> quiltVersions(Json root) {
        return root
                .find("quilt_loader")
                .flatMap(loader -> loader.find("depends"))
                .filter(Json.Arr.class::isInstance)
                .stream()
                .flatMap(depends -> depends.asList().stream())
                .filter(dependency -> dependency.find("id").orElse(null) instanceof Json.Str id
                        && id.value().equals("minecraft"))
                .findFirst()
                .flatMap(dependency -> dependency.find("versions"));
    }

    private static Optional<VersionRange> range(Json versions, String implied) {
        if (versions instanceof Json.Str text) {
            return VersionRange.ofComparisons(text.value(), implied);
        }
        Optional<Json> all = versions.find("all");
        if (!(all.or(() -> versions.find("any")).orElse(versions) instanceof Json.Arr list)) {
            return Optional.empty();
        }
        List<Optional<VersionRange>> parts =
                list.items().stream().map(item -> range(item, implied)).toList();
        return all.isPresent() ? VersionRange.allOf(parts) : VersionRange.anyOf(parts);
    }

    private static String text(Json versions) {
        Location at = versions.at();
        return versions instanceof Json.Str text
                ? text.value()
                : at.file().text().substring(at.start(), at.end()).replaceAll("\\s+", " ");
    }
}
