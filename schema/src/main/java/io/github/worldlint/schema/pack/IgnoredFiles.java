package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.OldFolders;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.support.Nearest;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Judges the files of a pack that define nothing: which were meant as worldgen data, and what is wrong with each. */
final class IgnoredFiles {
    private static final String NAME_RULE = "a-z, 0-9, `_`, `.` and `-`";
    private static final Set<String> TOP_FOLDERS = Set.of("worldgen", "tags", "dimension", "dimension_type");

    /** What people and their tools keep beside data on purpose. */
    private static final Pattern LOOSE_FILE = Pattern.compile(
            "(?i)\\..*|.*(~|\\.(md|png|jpe?g|svg|py|js|sh|bat|ps1|mcmeta))|thumbs\\.db|desktop\\.ini|(readme|licen[cs]e|notes?|todo|credits)(\\.txt)?");

    private final Origin origin;
    private final Release release;
    private final Folders folders;
    private final Predicate<String> exists;
    private final Set<String> otherDataFolders;
    private final Map<String, Optional<String>> meantFolders = new HashMap<>();
    private final Map<String, Finding> byPlace = new HashMap<>();

    /** @param exists whether the pack has a file */
    IgnoredFiles(Origin origin, Release release, Predicate<String> exists) {
        this.origin = origin;
        this.release = release;
        this.folders = Folders.of(release);
        this.exists = exists;
        otherDataFolders = new HashSet<>(Catalogue.of(release).dataFolders());
        Catalogue.of(release).tagFolders().forEach(folder -> otherDataFolders.add("tags/" + folder));
    }

    static boolean isLoose(DataPath file) {
        return LOOSE_FILE.matcher(file.fileName()).matches();
    }

    /** Whether the game itself has no use for the file's folder, which suggests a mod. */
    boolean isForeign(DataPath file) {
        return !otherDataFolders.contains(file.folder())
                && OldFolders.successor(file.folder()).isEmpty()
                && Folders.inAnyRelease(file.folder()).isEmpty()
                && Release.all().stream()
                        .noneMatch(other -> Catalogue.of(other).dataFolders().contains(file.folder()));
    }

    /** @param data the path of the {@code data} folder that holds the file, with a final slash */
    Optional<IgnoredFile> judge(String data, DataPath file) {
        String namespace = data + file.namespace();
        String path = namespace + "/" + file.folder() + "/" + file.name();
        if (isLoose(file)) {
            return Optional.empty();
        }
        if (file.isRead(folders)) {
            return isWorldgen(file.folder())
                    ? Optional.of(new IgnoredFile(
                            path,
                            file.folder(),
                            IgnoredFile.Cause.MISPLACED,
                            tidied(file).key(folders),
                            badName(namespace, file)))
                    : Optional.empty();
        }
        if (!file.name().endsWith(".json") && !file.name().endsWith(".nbt")) {
            return Optional.empty();
        }
        List<Release> readers = Folders.readers(file.folder());
        if (!readers.isEmpty() && release.isBefore(readers.get(0))) {
            return Optional.of(tooNew(namespace, path, file, readers.get(0)));
        }
        Optional<String> successor = OldFolders.successor(file.folder(), release);
        if (successor.isPresent()) {
            // A pack for several releases holds the file under both names.
            boolean hasTwin = exists.test(namespace + "/" + successor.get() + "/" + file.name());
            return hasTwin || !isWorldgen(successor.get())
                    ? Optional.empty()
                    : Optional.of(new IgnoredFile(
                            path,
                            file.folder(),
                            IgnoredFile.Cause.OLD_FOLDER,
                            file.in(successor.get()).key(folders),
                            badFolder(namespace, file.folder(), successor)));
        }
        if (TOP_FOLDERS.contains(file.namespace()) && !otherDataFolders.contains(file.folder())) {
            Finding finding = at(
                    namespace,
                    "`" + file.namespace()
                            + "` lies directly in `data`, where the game takes it for a namespace and reads none of this.",
                    "Move it to `data/<namespace>/" + file.namespace() + "`.");
            return Optional.of(
                    new IgnoredFile(path, file.folder(), IgnoredFile.Cause.MISPLACED, Optional.empty(), finding));
        }
        return misplaced(namespace, path, file);
    }

    /** @param first the release that began to read its folder */
    private IgnoredFile tooNew(String namespace, String path, DataPath file, Release first) {
        Registry registry = Folders.inAnyRelease(file.folder()).orElseThrow();
        Finding finding = at(
                namespace + "/" + file.folder(),
                "The game reads the folder `" + file.folder() + "` only from " + first.first()
                        + " on, so the files in it have no effect.",
                folders.has(registry)
                        ? "Before that it is `" + (file.isTag() ? "tags/" : "") + folders.folder(registry) + "`."
                        : "Earlier releases have nothing like it.");
        return new IgnoredFile(path, file.folder(), IgnoredFile.Cause.NEW_FOLDER, file.keyInAnyRelease(), finding);
    }

    private Optional<IgnoredFile> misplaced(String namespace, String path, DataPath file) {
        // The namespace `c` is where mods agree on formats of their own, such as worldgen/biome_colors.json.
        if (otherDataFolders.contains(file.folder())
                || (file.namespace().equals("c") && file.folder().equals("worldgen"))) {
            return Optional.empty();
        }
        // The fault may be in the name of `worldgen` or `tags` itself, with the registry's folder one level down.
        int slash = file.name().indexOf('/');
        if (slash > 0 && !file.folder().contains("worldgen/")) {
            DataPath deeper = new DataPath(
                    file.namespace(),
                    file.folder() + "/" + file.name().substring(0, slash),
                    file.name().substring(slash + 1));
            if (meantFolder(file.folder()).isEmpty()
                    && meantFolder(deeper.folder()).isPresent()) {
                return misplaced(namespace, path, deeper);
            }
        }
        Optional<String> meant = meantFolder(file.folder());
        if (meant.isEmpty() && !file.folder().matches("(tags/)?worldgen(/.*)?")) {
            return Optional.empty();
        }
        return Optional.of(new IgnoredFile(
                path,
                file.folder(),
                IgnoredFile.Cause.MISPLACED,
                meant.flatMap(folder -> file.in(folder).key(folders)),
                badFolder(namespace, file.folder(), meant)));
    }

    private Optional<String> meantFolder(String folder) {
        return meantFolders.computeIfAbsent(folder, this::nearestFolder);
    }

    private Optional<String> nearestFolder(String folder) {
        // Each folder is also known by the forms that authors guess: with or without `worldgen/`, and by its old name.
        Map<String, String> spellings = new HashMap<>();
        for (String known : folders.registries().keySet()) {
            String bare = known.replace("worldgen/", "");
            spellings.put(bare, known);
            spellings.put(
                    known.startsWith("tags/") ? bare.replace("tags/", "tags/worldgen/") : "worldgen/" + bare, known);
            spellings.put(bare.replace("configured_", ""), known);
            String old = known.replace("worldgen/", "worldgen/configured_");
            OldFolders.successor(old, release).ifPresent(successor -> spellings.put(old, successor));
        }
        otherDataFolders.forEach(known -> spellings.put(known, known));
        Optional<String> spelling =
                spellings.containsKey(folder) ? Optional.of(folder) : Nearest.misspelling(folder, spellings.keySet());
        if (spelling.isEmpty() && folder.contains("worldgen/")) {
            spelling = Nearest.word(folder, folders.registries().keySet());
        }
        return spelling.map(spellings::get).filter(this::isWorldgen);
    }

    private Finding badFolder(String namespace, String folder, Optional<String> meant) {
        return at(
                namespace + "/" + folder,
                folder.endsWith("worldgen")
                        ? "The game reads no file that lies directly in `" + folder + "`."
                        : "The game reads no folder `" + folder + "`, so the files in it have no effect.",
                meant.map(right -> "Move them to `" + right + "`.")
                        .orElse("Unless a mod reads them, move them to their registry's folder, such as `"
                                + (folder.startsWith("tags/") ? "tags/" : "") + "worldgen/biome`."));
    }

    private Finding badName(String namespace, DataPath file) {
        DataPath tidied = tidied(file);
        if (!Id.isNamespace(file.namespace()) || file.namespace().isEmpty()) {
            return at(
                    namespace,
                    "The game skips the whole namespace `" + file.namespace() + "`, because a namespace may hold only "
                            + NAME_RULE + ".",
                    "Rename the folder to `" + tidied.namespace() + "`.");
        }
        String place = namespace + "/" + file.folder();
        for (String segment : file.name().split("/")) {
            place += "/" + segment;
            if (!Id.isPath(segment)) {
                boolean isFile = place.endsWith("/" + file.name());
                String right = isFile ? tidied.fileName() : tidy(segment);
                String problem = "The game skips the " + (isFile ? "file" : "folder") + " `" + segment
                        + "`, because a name may hold only " + NAME_RULE + ".";
                return exists.test(place.substring(0, place.length() - segment.length())
                                        + segment.toLowerCase(Locale.ROOT))
                                && Id.isPath(segment.toLowerCase(Locale.ROOT))
                        ? at(
                                place,
                                problem + " It differs from `" + right
                                        + "` only by case, so on Windows and macOS one overwrites the other.",
                                "Delete one of the two.")
                        : at(place, problem, rename(place, right));
            }
        }
        if (file.folder().equals(Registry.TEMPLATE.folder()) && file.name().endsWith(".json")) {
            return at(
                    place,
                    "The folder `structure` holds `.nbt` templates, so the game does not read this file.",
                    "If it defines a structure, move it to `worldgen/structure`.");
        }
        return at(
                place,
                "The game reads only `" + file.extension() + "` files here, so this one has no effect.",
                file.folder().equals(Registry.TEMPLATE.folder())
                                && file.name().matches(".*\\.(snbt|schem|schematic|litematic|mcstructure)")
                        ? "If the game should read it, convert it to a template. Renaming it is not enough."
                        : rename(place, tidied.fileName()));
    }

    /** A copy or a backup must not be renamed over the file that it was made from. */
    private String rename(String place, String name) {
        return exists.test(place.substring(0, place.lastIndexOf('/') + 1) + name)
                ? "There is a `" + name + "` already. Move this one out of the pack, or give it a name of its own."
                : "If the game should read it, rename it to `" + name + "`.";
    }

    private static DataPath tidied(DataPath file) {
        String name = tidy(file.name());
        int dot = name.indexOf(file.extension(), name.lastIndexOf('/') + 1);
        dot = dot >= 0 ? dot : name.lastIndexOf('.');
        String stem = dot > name.lastIndexOf('/') ? name.substring(0, dot) : name;
        return new DataPath(tidy(file.namespace()), file.folder(), stem + file.extension());
    }

    private static String tidy(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9_./-]+", "_");
    }

    private boolean isWorldgen(String folder) {
        Registry registry = folders.registries().get(folder);
        return registry != null && Tags.isWorldgen(registry);
    }

    private Finding at(String place, String problem, String remedy) {
        return byPlace.computeIfAbsent(
                place, path -> LoadRules.IGNORED_FILE.warning(origin.place(path), problem, remedy));
    }
}
