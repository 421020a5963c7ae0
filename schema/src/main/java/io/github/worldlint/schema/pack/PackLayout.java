package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Nearest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a pack's pack.mcmeta and {@code data} folders are, and whether the game would find them there. */
final class PackLayout {
    /** Where a mod's data generator or its Gradle tasks write resources. */
    private static final Pattern GENERATED = Pattern.compile("(.*/)?(src/[^/]+/generated|build/generated(/.+)?)");

    static final String DATA = "data";

    private final Origin origin;
    private final @Nullable Path path;
    private final FileTree tree;
    private final boolean isArchive;
    private final String root;
    private final SortedSet<String> children;
    private final boolean hasMetadata;
    private final boolean isMod;
    private final Set<String> overlays = new LinkedHashSet<>();

    PackLayout(Origin origin, @Nullable Path path, FileTree tree) {
        this.origin = origin;
        this.path = path;
        this.tree = tree;
        isArchive = tree instanceof ZipTree;
        String wrapper = wrapper();
        root = wrapper.isEmpty() ? "" : wrapper + "/";
        children = tree.children(wrapper);
        hasMetadata = children.contains(PackMetadata.FILE) && isFile(root + PackMetadata.FILE);
        isMod = origin.name().endsWith(".jar") || (path != null && isResourcesFolder(path)) || hasModFile();
        if (!hasMetadata && !isMod && !children.contains(DATA) && !hasBackslashes()) {
            throw new WorldlintException(
                    origin.name() + " is not a data pack: it holds neither a pack.mcmeta nor a `data` folder.");
        }
    }

    /** Whether a build tool copies the folder into a mod's jar: {@code src/<set>/resources} and its generated twin. */
    static boolean isResourcesFolder(Path folder) {
        return folder.endsWith("resources")
                || GENERATED.matcher(folder.toString().replace('\\', '/')).matches();
    }

    /** The companion in which macOS keeps a file's attributes on disks and in archives that have no place for them. */
    static boolean isAppleDouble(String path) {
        return path.startsWith("._", path.lastIndexOf('/') + 1);
    }

    /** Empty, or the folder that wraps the pack, with a final slash. */
    String root() {
        return root;
    }

    boolean hasMetadata() {
        return hasMetadata;
    }

    boolean isMod() {
        return isMod;
    }

    /** The {@code data} folders by overlay directory, with the pack's own under the empty name. */
    Map<String, String> layers(List<String> directories) {
        overlays.addAll(directories);
        Map<String, String> layers = new LinkedHashMap<>();
        if (children.contains(DATA)) {
            layers.put("", root + DATA);
        }
        for (String overlay : overlays) {
            if (children.contains(overlay)) {
                layers.put(overlay, root + overlay + "/" + DATA);
            }
        }
        return layers;
    }

    /**
     * @param files every file of the layers
     * @param metadata the text of pack.mcmeta
     */
    List<Finding> findings(Set<String> files, String metadata) {
        List<Finding> findings = new ArrayList<>();
        visibility().ifPresent(findings::add);
        for (FileTree.Link link : tree.links()) {
            // A build copies what a link points to, so the game never sees the links of a mod's sources.
            if (!link.followed() || !isMod) {
                findings.add(symbolicLink(link));
            }
        }
        for (String child : children) {
            misplacedFolder(child).or(() -> undeclaredOverlay(child, metadata)).ifPresent(findings::add);
        }
        List<String> companions = files.stream().filter(this::isParsedCompanion).toList();
        if (!companions.isEmpty()) {
            findings.add(LoadRules.JSON_SYNTAX.warning(
                    origin.place(companions.get(0)),
                    "This is a binary companion file that macOS made (the pack has " + companions.size()
                            + "). Its name is a legal one, so the game is likely to read it as JSON and refuse the pack.",
                    "Delete the `._` files; `dot_clean` does that."));
        }
        return findings;
    }

    /** What to say of an archive that has no worldgen file. One can look into a folder, but not into a download. */
    Optional<Finding> nothingRead() {
        if (!isArchive || carriesPacks()) {
            return Optional.empty();
        }
        Optional<String> inner = tree.files("").stream()
                .map(FileTree.Entry::path)
                .filter(file ->
                        file.matches("(?i).*\\.(zip|jar)|.+/(pack\\.mcmeta|data/[^/]+/(worldgen|dimension)/.+)"))
                .findFirst();
        Location archive = Location.of(new SourceFile(origin.name(), "", origin.owner(), ""));
        String problem = "The game reads no worldgen file from this archive, so nothing in it was checked.";
        return Optional.of(inner.map(file -> LoadRules.PACK_METADATA.warning(
                        archive,
                        problem + " It holds `" + file + "`.",
                        "Unpack it, and check the pack that is inside."))
                .orElseGet(() -> LoadRules.PACK_METADATA.finding(
                        children.contains(DATA) ? Severity.INFO : Severity.WARNING,
                        archive,
                        problem,
                        "Worldgen files belong in `data/<namespace>/worldgen`, at the top of the archive.")));
    }

    /** Those are checked as packs of their own. */
    private boolean carriesPacks() {
        return origin.name().endsWith(".jar") && !InnerPacks.in(tree).isEmpty();
    }

    private boolean isParsedCompanion(String file) {
        return isAppleDouble(file)
                && file.endsWith(".json")
                && (file.contains("/worldgen/") || file.contains("/dimension"));
    }

    /** Why the game would not take this for a pack. */
    private Optional<Finding> visibility() {
        Location metadata = origin.place(root + PackMetadata.FILE);
        if (!root.isEmpty()) {
            return error(
                    metadata,
                    "The pack lies inside the folder `" + root
                            + "`, but the game looks for pack.mcmeta only at the top of the "
                            + (isArchive ? "zip" : "folder") + " and so leaves the pack out.",
                    isArchive
                            ? "Zip the contents of that folder, not the folder itself."
                            : "Move the contents of that folder up.");
        }
        if (isArchive && hasBackslashes()) {
            return Optional.of(
                    (hasMetadata ? LoadRules.IGNORED_FILE : LoadRules.PACK_METADATA)
                            .at(
                                    Location.of(new SourceFile(origin.name(), "", origin.owner(), "")),
                                    "The paths in this zip are written with backslashes, so the game does not find its files, and they were not checked.",
                                    "Zip the pack with another tool; `Compress-Archive` in Windows PowerShell 5 is known for this."));
        }
        if (isMod) {
            return Optional.empty();
        }
        if (isArchive && !origin.name().endsWith(".zip")) {
            return error(
                    metadata,
                    "The game takes an archive for a pack only if its name ends in `.zip`, in lower case.",
                    "Rename it.");
        }
        return hasMetadata || tree.links().stream().anyMatch(link -> link.path().equals(PackMetadata.FILE))
                ? Optional.empty()
                : Optional.of(noMetadata(metadata));
    }

    private Finding noMetadata(Location at) {
        Optional<String> lookalike = Nearest.word(PackMetadata.FILE, children).filter(name -> name.contains("meta"));
        boolean meantForGame = isArchive
                || lookalike.isPresent()
                || children.contains(PackMetadata.FILE)
                || (path != null && path.getParent() != null && path.getParent().endsWith(PackFinder.DATAPACKS));
        return LoadRules.PACK_METADATA
                .error(
                        at,
                        "There is no file pack.mcmeta, so the game does not take this for a data pack"
                                + (meantForGame ? "." : " unless a mod ships it."),
                        lookalike
                                .map(name -> "Rename `" + name + "` to `pack.mcmeta`.")
                                .orElse("Add one with a `pack` object that holds a `description` and "
                                        + FormatFields.CURRENT + "."))
                .withSeverity(meantForGame ? Severity.ERROR : Severity.WARNING);
    }

    private Finding symbolicLink(FileTree.Link link) {
        return LoadRules.PACK_METADATA.error(
                origin.place(link.path()),
                "This is a symbolic link to `" + link.target() + "`."
                        + (isMod
                                ? ""
                                : " The game leaves out a pack that holds one, unless the player's allowed_symlinks.txt allows it.")
                        + (link.followed()
                                ? ""
                                : " It loops, is broken or leads out of the pack, so what it points to was not checked."),
                "Replace the link with a copy, or remove it.");
    }

    private Optional<Finding> misplacedFolder(String child) {
        if (!isMod
                && !children.contains(DATA)
                && !overlays.contains(child)
                && (child.equals("worldgen") || tree.children(root + child).contains("worldgen"))) {
            return ignored(
                    child, "The game reads worldgen files only below `data/<namespace>/`.", "Move the folder there.");
        }
        return Stream.concat(Stream.of(DATA), overlays.stream())
                .filter(name -> name.equalsIgnoreCase(child)
                        && !name.equals(child)
                        && !overlays.contains(child)
                        && !child.equals(DATA))
                .findFirst()
                .flatMap(name -> ignored(
                        child,
                        "The game looks for `" + name + "`, so in a zip and on Linux it does not read `" + child + "`.",
                        "Rename the folder to `" + name + "`."));
    }

    /** Any mention in pack.mcmeta will do, since mod loaders have overlay lists of their own. */
    private Optional<Finding> undeclaredOverlay(String child, String metadata) {
        if (isMod
                || metadata.isEmpty()
                || child.equals(DATA)
                || !child.matches("[\\w][\\w.-]*")
                || PackFinder.isPassedOver(child)
                || metadata.contains("\"" + child + "\"")
                || metadata.contains("\"" + child + "/")) {
            return Optional.empty();
        }
        SortedSet<String> inside = tree.children(root + child);
        String data = root + child + "/" + DATA;
        return inside.contains(DATA)
                        && !inside.contains(PackMetadata.FILE)
                        && tree.children(data).stream()
                                .anyMatch(namespace ->
                                        tree.children(data + "/" + namespace).contains("worldgen"))
                ? ignored(
                        child,
                        "pack.mcmeta lists no overlay `" + child + "`, so the game does not read the files in it.",
                        "Add it to `overlays`, or move its files to the pack's own `data`.")
                : Optional.empty();
    }

    private Optional<Finding> ignored(String child, String problem, String remedy) {
        return Optional.of(LoadRules.IGNORED_FILE.warning(origin.place(root + child), problem, remedy));
    }

    private static Optional<Finding> error(Location at, String problem, String remedy) {
        return Optional.of(LoadRules.PACK_METADATA.error(at, problem, remedy));
    }

    /** The folder that holds the pack.mcmeta, when the top holds neither that nor data. */
    private String wrapper() {
        SortedSet<String> top = tree.children("");
        if (top.contains(PackMetadata.FILE)
                || top.contains(DATA)
                || origin.name().endsWith(".jar")) {
            return "";
        }
        Stream<String> candidates = isArchive
                ? tree.files("").stream().map(FileTree.Entry::path)
                : top.stream()
                        .filter(child -> tree.children(child).contains(PackMetadata.FILE))
                        .map(child -> child + "/" + PackMetadata.FILE);
        return candidates
                .filter(file -> file.endsWith("/" + PackMetadata.FILE))
                .min(Comparator.comparingInt(String::length))
                .map(file -> file.substring(0, file.lastIndexOf('/')))
                .orElse("");
    }

    private boolean hasModFile() {
        for (String file : ModDescriptor.FILES) {
            if (children.contains(file.split("/")[0]) && isFile(file)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasBackslashes() {
        return children.stream()
                .anyMatch(child -> child.startsWith(DATA + "\\") || child.endsWith("\\" + PackMetadata.FILE));
    }

    private boolean isFile(String file) {
        List<FileTree.Entry> found = tree.files(file);
        return !found.isEmpty() && found.get(0).path().equals(file);
    }
}
