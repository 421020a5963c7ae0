package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Nearest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the paths that a user names into packs, and groups those into stacks. */
public final class PackFinder {
    static final String DATAPACKS = "datapacks";

    /** Besides hidden ones: folders of build output and of other people's code. */
    private static final Set<String> SKIPPED = Set.of("target", "build", "node_modules", "__MACOSX");

    /** Where IDEs and development servers keep copies. A pack may well have such a name itself. */
    private static final Set<String> NOT_SEARCHED = Set.of("out", "bin", "run", "runs");

    private static final int DEEPEST_SEARCH = 32;

    private final Path base;
    private final Set<Path> named = new LinkedHashSet<>();
    private final Set<List<Path>> alone = new LinkedHashSet<>();
    private final Set<List<Path>> worlds = new LinkedHashSet<>();
    private final List<Path> outside = new ArrayList<>();
    private final List<Path> unreadable = new ArrayList<>();
    private final Map<Path, Finding> dropped = new LinkedHashMap<>();

    /**
     * @param stacks the absolute paths of each stack's packs, bottom first
     * @param outside the named files that lie in no pack
     * @param unreadable the level.dat of each world whose packs were stacked by name for lack of its own order
     * @param dropped what the game leaves out of a world's {@code datapacks}, and why
     */
    public record Found(
            List<List<Path>> stacks, List<Path> outside, List<Path> unreadable, Map<Path, Finding> dropped) {}

    private PackFinder(Path base) {
        this.base = base.toAbsolutePath().normalize();
    }

    /**
     * Packs named as folders or archives form one stack, and so do a world's; two worlds never share one. A pack that is found through one of its
     * files, or in a repository, stands alone.
     *
     * @param base what relative paths start from
     * @throws WorldlintException if a path does not exist, or is a folder with no pack in it
     */
    public static Found find(List<Path> paths, Path base) {
        PackFinder finder = new PackFinder(base);
        for (Path path : paths) {
            finder.add(finder.base.resolve(path).normalize());
        }
        return finder.found();
    }

    /** The folder itself if it is a pack, and else the packs below it. There may be none. */
    public static List<Path> packsIn(Path folder) {
        return isPack(folder) ? List.of(folder) : search(folder);
    }

    /**
     * The stacks of a repository, and of the data packs that hold any of some files. There may be none.
     *
     * @param files absolute paths, which need not exist
     */
    public static Found near(List<Path> files, Path repository) {
        PackFinder finder = new PackFinder(repository);
        if (!packsIn(finder.base).isEmpty() && !isResourcePack(finder.base)) {
            finder.add(finder.base);
        }
        files.stream()
                .flatMap(file -> enclosingPack(file).or(() -> formerPack(file)).stream())
                .distinct()
                .filter(pack -> !isResourcePack(pack))
                .forEach(pack -> finder.alone.add(withSiblings(pack)));
        files.stream()
                .filter(file ->
                        file.startsWith(finder.base) && enclosingPack(file).isEmpty())
                .map(Path::getParent)
                .filter(Objects::nonNull)
                .distinct()
                .flatMap(folder -> zipsIn(folder).stream())
                .filter(zip -> !finder.dropped.containsKey(zip))
                .forEach(zip -> finder.alone.add(List.of(zip)));
        return finder.found();
    }

    /** The folder of a deleted pack.mcmeta, if its data is still there. */
    private static Optional<Path> formerPack(Path file) {
        return Optional.ofNullable(file.getParent())
                .filter(folder -> file.endsWith(PackMetadata.FILE)
                        && Files.isDirectory(folder.resolve(PackLayout.DATA))
                        && !isWorldsFolder(folder));
    }

    /** The stacks of {@link #near}. */
    public static List<List<Path>> around(List<Path> files, Path repository) {
        return near(files, repository).stacks();
    }

    /** The zips of a folder that count as packs. Beside sources, zips are their releases, unless the folder is a world's. */
    public static List<Path> zipsIn(Path folder) {
        List<Path> zips = children(folder).stream()
                .filter(child -> fileName(child).endsWith(".zip")
                        && !PackLayout.isAppleDouble(fileName(child))
                        && Files.isRegularFile(child))
                .toList();
        return zips.isEmpty() || folder.endsWith(DATAPACKS) || folders(folder).isEmpty() ? zips : List.of();
    }

    /** Whether a zip holds something else than a data pack. One that cannot be read may well be meant for one. */
    public static boolean isOtherZip(Path zip) {
        try (FileTree tree = FileTree.open(zip, "")) {
            List<String> files = tree.files("").stream()
                    .map(file -> "/" + file.path().replace('\\', '/'))
                    .toList();
            boolean hasMetadata = files.stream().anyMatch(file -> file.endsWith("/" + PackMetadata.FILE));
            return files.stream()
                            .noneMatch(file -> file.contains("/data/") && (hasMetadata || file.contains("/worldgen/")))
                    && (!hasMetadata || files.stream().anyMatch(file -> file.contains("/assets/")));
        } catch (WorldlintException unreadable) {
            return false;
        }
    }

    private Found found() {
        List<List<Path>> stacks = new ArrayList<>();
        if (worlds.isEmpty() && !named.isEmpty()) {
            stacks.add(List.copyOf(named));
        }
        for (List<Path> world : worlds) {
            stacks.add(named.stream()
                    .filter(pack -> world.contains(pack) || worlds.stream().noneMatch(other -> other.contains(pack)))
                    .toList());
        }
        alone.stream().filter(packs -> !named.containsAll(packs)).forEach(stacks::add);
        return new Found(
                List.copyOf(stacks),
                List.copyOf(outside),
                List.copyOf(unreadable),
                Collections.unmodifiableMap(dropped));
    }

    /** The packs at one path, bottom first, as for a dependency. */
    public static List<Path> packsAt(Path path, Path base) {
        Found found = find(List.of(path), base);
        if (found.stacks().isEmpty()) {
            throw new WorldlintException(Pack.displayName(path, base) + " is not a pack and lies in none.");
        }
        return found.stacks().stream().flatMap(List::stream).toList();
    }

    private void add(Path path) {
        if (Files.isRegularFile(path) && isArchive(path)) {
            List<Path> inner = InnerPacks.in(path);
            named.add(inner.size() == 1 && !InnerPacks.hasData(path) ? inner.get(0) : path);
        } else if (isPack(path)
                || InnerPacks.jarOf(path)
                        .filter(jar -> InnerPacks.in(jar).contains(path))
                        .isPresent()) {
            named.add(path);
        } else if (Files.isRegularFile(path.resolve(SavedOrder.FILE))
                || path.endsWith(DATAPACKS)
                || isBareWorld(path)) {
            addWorld(path);
        } else {
            addFound(path);
        }
    }

    private void addFound(Path path) {
        Optional<Path> enclosing = enclosingPack(path);
        boolean isFolder = Files.isDirectory(path);
        List<Path> below =
                isFolder && enclosing.filter(pack -> isData(pack, path)).isEmpty() ? search(path) : List.of();
        if (!below.isEmpty()) {
            below.forEach(pack -> alone.add(withSiblings(pack)));
        } else if (enclosing.isPresent() && (Files.exists(path) || isData(enclosing.get(), path))) {
            alone.add(withSiblings(enclosing.get()));
        } else if (isFolder) {
            throw noPack(path);
        } else if (Files.exists(path)) {
            outside.add(path);
        } else if (Files.isSymbolicLink(path)) {
            throw new WorldlintException(
                    Pack.displayName(path, base) + " is a symbolic link that loops or leads nowhere.");
        } else {
            throw new WorldlintException(Pack.displayName(path, base) + " does not exist." + suggestion(path));
        }
    }

    private void addWorld(Path path) {
        Path folder = path.endsWith(DATAPACKS) ? path : path.resolve(DATAPACKS);
        if (!Files.exists(path)) {
            addFound(path);
            return;
        }
        List<Path> packs = children(folder).stream()
                .filter(child -> Files.isDirectory(child)
                        ? isPack(child) || children(child).stream().anyMatch(PackFinder::hasMetadata)
                        : fileName(child).toLowerCase(Locale.ROOT).endsWith(".zip") || !Files.exists(child))
                .filter(child ->
                        !fileName(child).startsWith("._") && !fileName(child).equals("__MACOSX"))
                .toList();
        if (packs.isEmpty()) {
            throw noPack(folder);
        }
        Path level = folder.resolveSibling(SavedOrder.FILE);
        Optional<List<Path>> saved = SavedOrder.apply(level, packs);
        if (saved.isEmpty()) {
            unreadable.add(level);
        }
        List<Path> enabled = saved.orElse(packs);
        if (enabled.isEmpty()) {
            throw new WorldlintException("The world has disabled every pack in " + Pack.displayName(folder, base)
                    + ". Name a pack itself to check it.");
        }
        enabled.forEach(pack ->
                DroppedPacks.judge(pack, Pack.displayName(pack, base)).ifPresent(why -> dropped.put(pack, why)));
        List<Path> loaded =
                enabled.stream().filter(pack -> !dropped.containsKey(pack)).toList();
        if (loaded.isEmpty()) {
            throw new WorldlintException(enabled.stream()
                    .map(pack -> Pack.displayName(pack, base) + ": "
                            + Objects.requireNonNull(dropped.get(pack)).message())
                    .collect(Collectors.joining("\n")));
        }
        named.addAll(loaded);
        worlds.add(loaded);
    }

    private static boolean isBareWorld(Path folder) {
        return Files.isDirectory(folder.resolve(DATAPACKS))
                && !Files.exists(folder.resolve(".git"))
                && search(folder).stream().allMatch(pack -> pack.startsWith(folder.resolve(DATAPACKS)));
    }

    private static Optional<Path> enclosingPack(Path path) {
        for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
            if (hasMetadata(folder)) {
                return Optional.of(folder);
            }
            if (hasWorldgenData(folder) && !isWorldsFolder(folder)) {
                // An overlay has data but no pack.mcmeta of its own.
                Path parent = folder.getParent();
                return Optional.of(parent != null && hasMetadata(parent) ? parent : folder);
            }
            if (Files.exists(folder.resolve(".git"))) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Whether a path, which may have been deleted, is the pack's metadata or lies in its data or an overlay's. */
    private static boolean isData(Path pack, Path path) {
        Path inside = pack.relativize(path);
        return inside.startsWith(PackMetadata.FILE)
                || inside.startsWith(PackLayout.DATA)
                || (inside.getNameCount() > 1 && inside.getName(1).startsWith(PackLayout.DATA))
                || (inside.getNameCount() == 1
                        && !hasMetadata(path)
                        && Files.isDirectory(path.resolve(PackLayout.DATA)));
    }

    /** A mod's written and generated resources end up in one jar, and name each other's files. */
    public static List<Path> withSiblings(Path pack) {
        for (Path sources = pack.getParent();
                sources != null && PackLayout.isResourcesFolder(pack);
                sources = sources.getParent()) {
            if (sources.endsWith("src")) {
                List<Path> parts = Stream.of("generated/resources", "main/generated", "main/resources")
                        .map(sources::resolve)
                        .filter(PackFinder::isPack)
                        .toList();
                return parts.contains(pack) ? parts : List.of(pack);
            }
        }
        return List.of(pack);
    }

    private static List<Path> search(Path repository) {
        List<Path> packs = folders(repository);
        return packs.isEmpty() ? zipsIn(repository) : packs;
    }

    private static List<Path> folders(Path repository) {
        List<Path> packs = new ArrayList<>();
        search(repository, 0, packs);
        return packs;
    }

    private static void search(Path folder, int depth, List<Path> packs) {
        for (Path child : children(folder)) {
            String name = fileName(child);
            if (name.startsWith(".") || SKIPPED.contains(name) || !Files.isDirectory(child)) {
                continue;
            }
            if (isPack(child)) {
                if (!isResourcePack(child)) {
                    packs.add(child);
                }
            } else if (depth < DEEPEST_SEARCH && !NOT_SEARCHED.contains(name) && !Files.isSymbolicLink(child)) {
                search(child, depth + 1, packs);
            }
        }
    }

    static boolean isPassedOver(String folder) {
        return SKIPPED.contains(folder) || NOT_SEARCHED.contains(folder);
    }

    private static boolean isPack(Path folder) {
        if (hasMetadata(folder)) {
            return true;
        }
        Path parent = folder.getParent();
        return hasWorldgenData(folder)
                && !Files.exists(folder.resolve(SavedOrder.FILE))
                && !isWorldsFolder(folder)
                && (parent == null || !hasMetadata(parent));
    }

    private static boolean hasMetadata(Path folder) {
        return Files.isRegularFile(folder.resolve(PackMetadata.FILE)) && !isWorldsFolder(folder);
    }

    /** The game ignores a pack.mcmeta in a world's {@code datapacks}. A pack may have that name too. */
    private static boolean isWorldsFolder(Path folder) {
        return folder.endsWith(DATAPACKS)
                && (Files.isRegularFile(folder.resolveSibling(SavedOrder.FILE))
                        || children(folder).stream()
                                .anyMatch(
                                        child -> hasMetadata(child) || (isArchive(child) && !hasWorldgenData(folder))));
    }

    /** Many projects have a folder named data; a pack's holds namespaces with the game's folders in them. */
    private static boolean hasWorldgenData(Path folder) {
        Path data = folder.resolve(PackLayout.DATA);
        if (!Files.isDirectory(data) || !Files.isReadable(data)) {
            return false;
        }
        return PackLayout.isResourcesFolder(folder)
                || children(data).stream()
                        .anyMatch(namespace -> Stream.of("worldgen", "dimension", "dimension_type", "tags")
                                .anyMatch(name -> Files.isDirectory(namespace.resolve(name))));
    }

    /** A resource pack has a pack.mcmeta too, with format numbers of its own. */
    private static boolean isResourcePack(Path folder) {
        return Files.isDirectory(folder.resolve("assets"))
                && !Files.exists(folder.resolve(PackLayout.DATA))
                && children(folder).stream().noneMatch(PackFinder::hasWorldgenData);
    }

    /** Whether a path, which need not exist, is that of a zip or jar. */
    public static boolean isArchive(Path path) {
        String name = fileName(path).toLowerCase(Locale.ROOT);
        return (name.endsWith(".zip") || name.endsWith(".jar")) && !Files.isDirectory(path);
    }

    /** In the game's order, which is by UTF-16 code unit. */
    private static List<Path> children(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted(Comparator.comparing(PackFinder::fileName)).toList();
        } catch (IOException e) {
            throw new WorldlintException("Cannot look for packs in " + folder + ": " + AtomicFiles.reason(e) + ".", e);
        }
    }

    private WorldlintException noPack(Path folder) {
        return new WorldlintException(
                "There is no data pack in " + (folder.equals(base) ? folder : Pack.displayName(folder, base))
                        + ". Name a folder or zip that holds a pack.mcmeta, a mod's jar or resources, a world, or a repository of packs.");
    }

    private static String suggestion(Path missing) {
        Path parent = missing.getParent();
        List<String> names = parent == null || !Files.isReadable(parent)
                ? List.of()
                : children(parent).stream().map(PackFinder::fileName).toList();
        return Nearest.word(fileName(missing), names)
                .map(name -> " Did you mean " + name + "?")
                .orElse("");
    }

    private static String fileName(Path path) {
        return String.valueOf(path.getFileName());
    }
}
