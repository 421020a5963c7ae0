package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.WorldlintException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The data packs that a mod carries in {@code resourcepacks} or {@code datapacks}. In a jar, the path of one goes on below the jar's. */
public final class InnerPacks {
    private static final List<String> FOLDERS = List.of("resourcepacks", PackFinder.DATAPACKS);
    /** A jar may hold names that no path can. */
    private static final Pattern FOLDER_NAME = Pattern.compile("[^.\\\\:*?\"<>|\\p{Cntrl}][^\\\\:*?\"<>|\\p{Cntrl}]*");

    private static final Pattern IN_DATA = Pattern.compile("(?:[^/]+/)?data/(.+)");

    private InnerPacks() {}

    /** Those with worldgen files. There are none unless the path is a mod's jar or resources. */
    public static List<Path> in(Path mod) {
        if (!isMod(mod)) {
            return List.of();
        }
        try (FileTree tree = FileTree.open(mod, mod.toString())) {
            return in(tree).stream().map(mod::resolve).toList();
        } catch (WorldlintException unreadable) {
            // Reading the mod itself reports that.
            return List.of();
        }
    }

    static List<String> in(FileTree mod) {
        return FOLDERS.stream()
                .filter(folder -> mod.children("").contains(folder))
                .flatMap(folder -> mod.children(folder).stream()
                        .filter(FOLDER_NAME.asMatchPredicate())
                        .map(name -> folder + "/" + name))
                .filter(pack -> mod.files(pack).stream().anyMatch(file -> isWorldgen(file.path(), pack)))
                .toList();
    }

    private static boolean isWorldgen(String file, String pack) {
        Matcher data = IN_DATA.matcher(file).region(Math.min(file.length(), pack.length() + 1), file.length());
        return data.matches()
                && DataPath.of(data.group(1)).flatMap(DataPath::keyInAnyRelease).isPresent();
    }

    /** The jar or the resources that hold a pack. */
    public static Optional<Path> modOf(Path pack) {
        return Optional.ofNullable(pack.getParent())
                .filter(folder -> FOLDERS.stream().anyMatch(folder::endsWith))
                .map(Path::getParent)
                .filter(InnerPacks::isMod);
    }

    public static boolean carries(Pack mod, Pack pack) {
        return pack.path().flatMap(InnerPacks::modOf).stream()
                .flatMap(path -> PackFinder.withSiblings(path).stream())
                .anyMatch(path -> mod.path().equals(Optional.of(path)));
    }

    public static Optional<Path> jarOf(Path pack) {
        return modOf(pack).filter(Files::isRegularFile);
    }

    /** Whether a mod has a {@code data} folder of its own. */
    public static boolean hasData(Path mod) {
        try (FileTree tree = FileTree.open(mod, mod.toString())) {
            return tree.children("").contains(PackLayout.DATA);
        }
    }

    private static boolean isMod(Path path) {
        return Files.isDirectory(path)
                ? PackLayout.isResourcesFolder(path)
                        || ModDescriptor.FILES.stream().anyMatch(file -> Files.isRegularFile(path.resolve(file)))
                : path.toString().endsWith(".jar") && Files.isRegularFile(path);
    }
}
