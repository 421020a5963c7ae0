package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the loaders and the installed mods of a stack, from the user's choices and from the packs. */
public final class ModSetups {
    private final List<Pack> packs;
    private final ModChoices choices;
    private final List<Loader> loaders;
    private final String source;

    /** @param packs bottom first, dependencies included */
    public ModSetups(List<Pack> packs, ModChoices choices) {
        this.packs = packs;
        this.choices = choices;
        List<ModManifest> own = manifests(packs.stream()
                .filter(pack -> pack.owner() == SourceFile.Owner.CHECKED)
                .toList());
        List<ModManifest> manifests = own.isEmpty() ? manifests(packs) : own;
        if (!choices.loaders().isEmpty()) {
            loaders = choices.loaders().stream().distinct().toList();
            source = "as chosen";
        } else if (!manifests.isEmpty()) {
            loaders = manifests.stream()
                    .map(ModManifest::loader)
                    .distinct()
                    .sorted()
                    .toList();
            source = "from "
                    + Words.list(
                            loaders.stream().map(loader -> loader.descriptor).toList(), 2);
        } else if (!choices.installed().isEmpty() || packs.stream().anyMatch(ModSetups::usesModType)) {
            List<Loader> used = Loader.MODDED.stream()
                    .filter(loader ->
                            packs.stream().anyMatch(pack -> signOf(loader, pack).isPresent()))
                    .toList();
            loaders = used.isEmpty() ? List.of(Loader.FABRIC) : used;
            source = used.isEmpty() ? "by default, since mods are needed" : "from the packs' keys and folders";
        } else {
            loaders = List.of();
            source = "";
        }
    }

    private static List<ModManifest> manifests(List<Pack> packs) {
        return packs.stream()
                .flatMap(pack -> pack.contents().manifests().stream())
                .toList();
    }

    /** In the files that the unmodified game reads. A type in a plain pack's own namespace is a slip. */
    private static boolean usesModType(Pack pack) {
        Set<String> directories = new HashSet<>(Set.of(""));
        pack.metadata().overlays().forEach(overlay -> directories.add(overlay.directory()));
        for (String directory : directories) {
            PackReader.Layer layer = pack.contents().layers().get(directory);
            for (FileContent file :
                    layer == null ? List.<FileContent>of() : layer.contents().values()) {
                String below = file.path()
                        .substring(file.path()
                                        .indexOf(
                                                '/',
                                                Objects.requireNonNull(layer)
                                                        .data()
                                                        .length())
                                + 1);
                for (Json.Str type : below.startsWith("worldgen/") || below.startsWith("dimension")
                        ? file.modTypes()
                        : List.<Json.Str>of()) {
                    String namespace = type.asId().namespace();
                    if (ModLibrary.ofNamespace(namespace).isPresent()
                            || pack.under(Release.newest()).isForMod()
                            || layer.contents().keySet().stream()
                                    .noneMatch(path -> path.startsWith(layer.data() + namespace + "/"))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** A place where a pack has a key, a section or a folder that only this loader reads. */
    private static Optional<Location> signOf(Loader loader, Pack pack) {
        Optional<SourceFile> metadata = pack.contents()
                .metadata()
                .filter(file -> file.text().contains('"' + loader.overlays())
                        || file.text().contains(loader.conditions));
        return metadata.map(Location::of)
                .or(() -> pack.contents().layers().values().stream()
                        .flatMap(layer -> layer.stamps().keySet().stream().filter(path -> {
                            FileContent file = layer.contents().get(path);
                            return isIn(loader.toString(), layer, path)
                                    || (file != null
                                            && (file.source().text().contains(loader.conditions)
                                                    || file.modTypes().stream()
                                                            .anyMatch(type ->
                                                                    type.value().startsWith(loader + ":"))));
                        }))
                        .findFirst()
                        .map(pack.origin()::place));
    }

    private static boolean isIn(String folder, PackReader.Layer layer, String path) {
        return folderOf(layer, path).equals(folder);
    }

    /** The first folder below a namespace's; empty for a file outside any. */
    private static String folderOf(PackReader.Layer layer, String path) {
        int start = path.indexOf('/', layer.data().length()) + 1;
        return path.substring(start, Math.max(start, path.indexOf('/', start)));
    }

    /** One for each loader, and so one at least. */
    public List<ModSetup> under(Release release) {
        return loaders.isEmpty()
                ? List.of(
                        choices.standIns().all().isEmpty()
                                ? ModSetup.NONE
                                : new ModSetup(null, new TreeSet<>(), choices, Set.of()))
                : loaders.stream()
                        .map(loader -> settled(loader, release, Set.of()))
                        .toList();
    }

    public Optional<String> describe(Release release) {
        Map<String, List<String>> bySource = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (ModSetup setup : loaders.isEmpty() ? List.<ModSetup>of() : under(release)) {
            Set<String> declared = declared(Objects.requireNonNull(setup.chosen));
            for (String mod : setup.installed()) {
                if (seen.add(mod)) {
                    bySource.computeIfAbsent(
                                    choices.installed().contains(mod)
                                            ? "as chosen"
                                            : declared.contains(mod) ? "from the descriptor" : "for the types in use",
                                    first -> new ArrayList<>())
                            .add(mod);
                }
            }
        }
        return loaders.isEmpty()
                ? Optional.empty()
                : Optional.of((loaders.size() == 1 ? "Loader: " : "Loaders: ") + Words.list(loaders, loaders.size())
                        + ", " + source + "."
                        + (bySource.isEmpty()
                                ? ""
                                : bySource.entrySet().stream()
                                        .map(entry -> Words.list(entry.getValue(), 8) + ", " + entry.getKey())
                                        .collect(Collectors.joining("; ", " Mods: ", "."))));
    }

    private ModSetup settled(Loader loader, Release release, Set<LoadCondition> assumed) {
        SortedSet<String> mods = new TreeSet<>();
        if (loader == Loader.NONE) {
            return new ModSetup(loader, mods, choices, assumed);
        }
        mods.addAll(declared(loader));
        choices.installed().forEach(mod -> mods.add(mod.split("=", 2)[0]));
        assumed.forEach(condition -> {
            if (condition instanceof LoadCondition.ModLoaded loaded) {
                mods.add(loaded.modId());
            }
        });
        mods.removeIf(mod -> mod.equals("minecraft")
                || mod.equals("java")
                || Loader.FABRIC.provides(mod)
                || Loader.NEOFORGE.provides(mod));
        // A library opens its own folders and overlays, whose files may use another.
        while (true) {
            ModLibrary.among(mods).forEach(library -> mods.addAll(library.requires()));
            ModSetup setup = new ModSetup(loader, new TreeSet<>(mods), choices, assumed);
            if (!mods.addAll(
                    uses(packs.stream().map(pack -> pack.under(release, setup)).toList())
                            .keySet())) {
                return setup;
            }
        }
    }

    /** Each descriptor's own ids and required mods. */
    private Set<String> declared(Loader loader) {
        List<ModManifest> all = manifests(packs);
        boolean hasOwn = all.stream().anyMatch(manifest -> manifest.loader() == loader);
        return all.stream()
                .filter(manifest -> !hasOwn || manifest.loader() == loader)
                .flatMap(manifest -> Stream.concat(manifest.own().stream(), manifest.required().stream()))
                .collect(Collectors.toSet());
    }

    /** The first use of each library's types, by the mod's id. */
    private static Map<String, Json.Str> uses(List<PackView> views) {
        Map<String, Json.Str> uses = new TreeMap<>();
        for (PackView view : views) {
            view.files().values().stream()
                    .filter(file -> !file.key().isTag())
                    .flatMap(file -> file.content().modTypes().stream())
                    .forEach(type -> ModLibrary.ofNamespace(type.asId().namespace())
                            .ifPresent(library -> uses.putIfAbsent(library.modId(), type)));
        }
        return uses;
    }

    /** For each overlay of the checked packs that a set-up leaves off, one under which it is on, if there is any. */
    public Map<ModSetup, List<String>> forOverlaysOff(ModSetup setup, Release release) {
        Map<ModSetup, List<String>> found = new LinkedHashMap<>();
        for (Pack pack : packs) {
            for (Guards.Off off : pack.owner() == SourceFile.Owner.CHECKED
                    ? pack.under(release, setup).overlaysOff()
                    : List.<Guards.Off>of()) {
                ModSetup other = settled(
                        Objects.requireNonNull(setup.chosen),
                        release,
                        off.condition()
                                .favouring(true)
                                .filter(part -> !part.holds(setup))
                                .collect(Collectors.toCollection(LinkedHashSet::new)));
                if (off.condition().holds(other)) {
                    found.computeIfAbsent(other, first -> new ArrayList<>())
                            .add(pack.origin().nameOf(off.directory()) + "/");
                }
            }
        }
        return found;
    }

    /** What the checked packs need beyond the game, and what is not read for lack of a loader. */
    public List<Finding> notes(ModSetup setup, Release release) {
        List<Pack> checked = packs.stream()
                .filter(pack -> pack.owner() == SourceFile.Owner.CHECKED)
                .toList();
        List<Finding> notes = new ArrayList<>();
        Loader loader = setup.chosen;
        if (loader == null) {
            checked.stream()
                    .flatMap(pack -> Stream.concat(
                            Loader.MODDED.stream().flatMap(each -> signOf(each, pack).stream()),
                            libraryFile(pack).stream()))
                    .findFirst()
                    .ifPresent(at -> notes.add(LoadRules.MOD_CONTENT
                            .info(
                                    at,
                                    "The pack has conditions, overlays or folders that only a mod loader reads. It was checked as the unmodified game reads it.",
                                    "To check those, add `--loader fabric` or `--loader neoforge`, and `--mod ID` for each mod.")
                            .withSubject("loader")));
            return notes;
        }
        List<ModManifest> manifests = manifests(checked).stream()
                .filter(manifest -> manifest.loader() == loader)
                .toList();
        manifests.forEach(manifest -> manifest.fault().ifPresent(notes::add));
        Set<String> known = new HashSet<>(declared(loader));
        choices.installed().forEach(mod -> known.add(mod.split("=", 2)[0]));
        ModLibrary.among(known).forEach(library -> known.addAll(library.requires()));
        uses(loader == Loader.NONE
                        ? List.of()
                        : checked.stream()
                                .map(pack -> pack.under(release, setup))
                                .toList())
                .forEach((mod, type) -> {
                    String problem = "The pack needs the mod `" + mod + "`, for `" + type.value()
                            + "` and any other of its types";
                    // An id that the build fills in may be this library's.
                    if (!known.contains(mod)
                            && manifests.stream()
                                    .anyMatch(manifest -> !manifest.own().isEmpty())) {
                        notes.add(LoadRules.MOD_CONTENT
                                .warning(
                                        type.at(),
                                        problem + ", but " + loader.descriptor + " does not require it.",
                                        "Add it to the dependencies there. Without it the game refuses the pack.")
                                .withSubject(mod));
                    } else if (manifests.stream()
                            .noneMatch(manifest -> manifest.own().contains(mod))) {
                        notes.add(LoadRules.MOD_CONTENT
                                .info(type.at(), problem + ".", "Without that mod the game refuses the pack.")
                                .withSubject(mod));
                    }
                });
        return notes;
    }

    private static Optional<Location> libraryFile(Pack pack) {
        return pack.contents().layers().values().stream()
                .flatMap(layer -> layer.stamps().keySet().stream()
                        .filter(path ->
                                ModLibrary.ofNamespace(folderOf(layer, path)).isPresent()))
                .findFirst()
                .map(pack.origin()::place);
    }

    /** None for the unmodified game, where nothing says otherwise. */
    public List<Loader> loaders() {
        return loaders;
    }

    /** The one on the loader of an id, or else the first. */
    public static ModSetup preferring(Optional<String> loader, List<ModSetup> setups) {
        return setups.stream()
                .filter(setup -> loader.equals(setup.loader().map(Loader::toString)))
                .findFirst()
                .orElse(setups.get(0));
    }
}
