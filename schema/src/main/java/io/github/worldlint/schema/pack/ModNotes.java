package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a report says of loaders and mods. */
public final class ModNotes {
    private ModNotes() {}

    /** Which loaders and mods were taken, and why. Empty for the unmodified game. */
    public static Optional<String> describe(ModSetups mods, List<ModSetup> setups) {
        List<Loader> loaders = mods.loaders();
        if (loaders.isEmpty()) {
            return Optional.empty();
        }
        Map<String, List<String>> bySource = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (ModSetup setup : setups) {
            Set<String> declared = mods.declared(Objects.requireNonNull(setup.chosen));
            for (String mod : setup.installed()) {
                if (seen.add(mod)) {
                    String source = setup.choices.installed().contains(mod)
                            ? "as chosen"
                            : declared.contains(mod) ? "from the descriptor" : "for the types in use";
                    bySource.computeIfAbsent(source, first -> new ArrayList<>()).add(mod);
                }
            }
        }
        String installed = bySource.entrySet().stream()
                .map(entry -> Words.list(entry.getValue(), 8) + ", " + entry.getKey())
                .collect(Collectors.joining("; ", " Mods: ", "."));
        return Optional.of((loaders.size() == 1 ? "Loader: " : "Loaders: ") + Words.list(loaders, loaders.size()) + ", "
                + mods.source + "." + (bySource.isEmpty() ? "" : installed));
    }

    /** What the checked packs need beyond the game, and what is not read for lack of a loader. */
    public static List<Finding> findings(ModSetups mods, ModSetup setup, Release release) {
        List<Pack> checked = mods.packs.stream()
                .filter(pack -> pack.owner() == SourceFile.Owner.CHECKED)
                .toList();
        List<Finding> notes = new ArrayList<>();
        Loader loader = setup.chosen;
        if (loader == null) {
            checked.stream()
                    .flatMap(pack -> Stream.concat(
                            Loader.MODDED.stream().flatMap(each -> ModSigns.of(each, pack).stream()),
                            ModSigns.ofLibrary(pack).stream()))
                    .findFirst()
                    .ifPresent(at -> notes.add(LoadRules.MOD_CONTENT
                            .info(
                                    at,
                                    "The pack has conditions, overlays or folders that only a mod loader reads. It was checked as the unmodified game reads it.",
                                    "To check those, add `--loader fabric` or `--loader neoforge`, and `--mod ID` for each mod.")
                            .withSubject("loader")));
            return notes;
        }
        List<ModManifest> manifests = ModSetups.manifests(checked).stream()
                .filter(manifest -> manifest.loader() == loader)
                .toList();
        manifests.forEach(manifest -> manifest.fault().ifPresent(notes::add));
        Set<String> known = new HashSet<>(mods.declared(loader));
        known.addAll(setup.choices.installedIds());
        ModLibrary.among(known).forEach(library -> known.addAll(library.requires()));
        ModSetups.uses(
                        loader == Loader.NONE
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
}
