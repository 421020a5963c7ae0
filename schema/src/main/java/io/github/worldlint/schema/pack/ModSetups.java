package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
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
    final List<Pack> packs;
    private final ModChoices choices;
    private final List<Loader> loaders;
    /** Where the loaders come from, as a phrase. */
    final String source;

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
        } else if (!choices.installed().isEmpty() || packs.stream().anyMatch(ModSigns::usesModType)) {
            List<Loader> used = Loader.MODDED.stream()
                    .filter(loader -> packs.stream()
                            .anyMatch(pack -> ModSigns.of(loader, pack).isPresent()))
                    .toList();
            loaders = used.isEmpty() ? List.of(Loader.FABRIC) : used;
            source = used.isEmpty() ? "by default, since mods are needed" : "from the packs' keys and folders";
        } else {
            loaders = List.of();
            source = "";
        }
    }

    static List<ModManifest> manifests(List<Pack> packs) {
        return packs.stream()
                .flatMap(pack -> pack.contents().manifests().stream())
                .toList();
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

    private ModSetup settled(Loader loader, Release release, Set<LoadCondition> assumed) {
        SortedSet<String> mods = new TreeSet<>();
        if (loader == Loader.NONE) {
            return new ModSetup(loader, mods, choices, assumed);
        }
        mods.addAll(declared(loader));
        mods.addAll(choices.installedIds());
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
    Set<String> declared(Loader loader) {
        List<ModManifest> all = manifests(packs);
        boolean hasOwn = all.stream().anyMatch(manifest -> manifest.loader() == loader);
        return all.stream()
                .filter(manifest -> !hasOwn || manifest.loader() == loader)
                .flatMap(manifest -> Stream.concat(manifest.own().stream(), manifest.required().stream()))
                .collect(Collectors.toSet());
    }

    /** The first use of each library's types, by the mod's id. */
    static Map<String, Json.Str> uses(List<PackView> views) {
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
