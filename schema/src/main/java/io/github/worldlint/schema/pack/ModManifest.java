package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a loader's descriptor says of mods.
 *
 * @param own the ids of the mod itself
 * @param fault why it could not be read, if so
 */
record ModManifest(Loader loader, Location at, List<String> own, List<String> required, Optional<Finding> fault) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^}\\n]*)}");

    /** It is a bare word in TOML, and no mod's id. */
    private static final String UNRESOLVED = "UNRESOLVED";

    /** At most one for each loader: beside {@code data}, or else where a mod's sources keep it. */
    static List<ModManifest> find(FileTree tree, Origin origin, @Nullable Path folder) {
        List<ModManifest> found = new ArrayList<>();
        FileTree mod = tree instanceof InnerTree inner ? inner.jar() : tree;
        String up = tree instanceof InnerTree ? "../../" : "";
        for (Loader loader : Loader.MODDED) {
            if (mod.children("").contains(loader.descriptor.split("/", 2)[0])
                    && mod.files(loader.descriptor).stream()
                            .anyMatch(file -> file.path().equals(loader.descriptor))) {
                found.add(read(
                        loader,
                        origin.file(up + loader.descriptor, JsonReader.decode(mod.read(loader.descriptor))),
                        folder));
            } else if (folder != null) {
                homes(folder, loader).stream()
                        .map(home -> home.resolve(loader.descriptor))
                        .filter(Files::isRegularFile)
                        .findFirst()
                        .ifPresent(file -> found.add(read(
                                loader, origin.file(Pack.displayName(file, folder), text(file)), file.getParent())));
            }
        }
        return found;
    }

    /** The folders outside a pack that may hold its mod's descriptor. */
    private static List<Path> homes(Path pack, Loader loader) {
        List<Path> homes = new ArrayList<>();
        List<Path> above = upward(pack);
        boolean isInner = above.size() > 2
                && (above.get(1).endsWith("resourcepacks") || above.get(1).endsWith(PackFinder.DATAPACKS));
        if (isInner) {
            homes.add(above.get(2));
        }
        int sources = isInner ? 4 : 2;
        if (above.size() > sources + 1 && above.get(sources).endsWith("src")) {
            homes.add(above.get(sources).resolve("main/templates"));
            Path written = above.get(sources).resolve("main/resources");
            // Where all data is generated, the written resources are no pack that would bring the descriptor along.
            if (PackLayout.isResourcesFolder(pack) && !Files.exists(written.resolve(PackLayout.DATA))) {
                homes.add(written);
            }
            if (above.size() > sources + 2 && above.get(sources + 1).endsWith("common")) {
                homes.add(above.get(sources + 2).resolve(loader + "/src/main/resources"));
                homes.add(above.get(sources + 2).resolve(loader + "/src/main/templates"));
            }
        }
        return homes;
    }

    /** A folder and those above it, to the top of its repository. */
    private static List<Path> upward(Path start) {
        List<Path> folders = new ArrayList<>();
        for (Path folder = start;
                folder != null;
                folder = Files.exists(folder.resolve(".git")) ? null : folder.getParent()) {
            folders.add(folder);
        }
        return folders;
    }

    private static String text(Path file) {
        try (FileTree folder =
                FileTree.open(Objects.requireNonNull(file.getParent()), String.valueOf(file.getParent()))) {
            String name = String.valueOf(file.getFileName());
            return folder.files(name).isEmpty() ? "" : JsonReader.decode(folder.read(name));
        }
    }

    private static ModManifest read(Loader loader, SourceFile file, @Nullable Path folder) {
        String text = file.text().contains("${") ? filledIn(file.text(), folder) : file.text();
        Optional<List<List<String>>> ids = loader == Loader.FABRIC
                ? fabricIds(new SourceFile(file.name(), file.pathInPack(), file.owner(), text))
                : ModsToml.ids(text);
        Location at = Location.of(file);
        return ids.map(both ->
                        new ModManifest(loader, at, wellFormed(both.get(0)), wellFormed(both.get(1)), Optional.empty()))
                .orElseGet(() -> new ModManifest(
                        loader,
                        at,
                        List.of(),
                        List.of(),
                        Optional.of(LoadRules.PACK_METADATA.warning(
                                at,
                                "This descriptor cannot be parsed, so the mods that it requires are not known.",
                                "Mend its syntax, or name those mods with `--mod`."))));
    }

    private static List<String> wellFormed(List<String> ids) {
        return ids.stream().filter(id -> id.matches(ModChoices.MOD_ID)).toList();
    }

    private static String filledIn(String template, @Nullable Path folder) {
        Map<String, String> values = new HashMap<>();
        // A module's own properties add to those of the build.
        for (Path above : folder == null || !Files.isDirectory(folder) ? List.<Path>of() : upward(folder)) {
            if (Files.isRegularFile(above.resolve("gradle.properties"))) {
                Pattern.compile("(?m)^\\h*([\\w.]+)\\h*[=:]\\h*([\\w-]+)\\h*$")
                        .matcher(text(above.resolve("gradle.properties")))
                        .results()
                        .forEach(line -> values.putIfAbsent(line.group(1), line.group(2)));
            }
        }
        return PLACEHOLDER.matcher(template).replaceAll(name -> values.getOrDefault(name.group(1), UNRESOLVED));
    }

    /** The mod's own, and those that it requires. */
    private static Optional<List<List<String>>> fabricIds(SourceFile file) {
        return JsonReader.readFirstValue(file, Release.oldest())
                .root()
                .filter(Json.Obj.class::isInstance)
                .map(root -> List.of(
                        Stream.concat(
                                        root.find("id").stream(),
                                        root.find("provides").orElse(null) instanceof Json.Arr more
                                                ? more.items().stream()
                                                : Stream.empty())
                                .filter(Json.Str.class::isInstance)
                                .map(Json::asString)
                                .toList(),
                        root.find("depends").orElse(null) instanceof Json.Obj depends
                                ? List.copyOf(depends.members().keySet())
                                : List.<String>of()));
    }
}
