package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.LibraryCode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Applies one set-up's load conditions to the files and overlays of a pack. */
final class Guards {
    /** An overlay that would apply if its condition held. */
    record Off(String directory, LoadCondition condition, Location at) {}

    final List<Off> off = new ArrayList<>();

    private final ModSetup setup;
    private final Loader loader;
    private final Release release;
    private final List<Finding> findings;
    private final Set<Id> noted = new HashSet<>();

    Guards(ModSetup setup, Loader loader, Release release, List<Finding> findings) {
        this.setup = setup;
        this.loader = loader;
        this.release = release;
        this.findings = findings;
    }

    /** The directories that apply, bottom first: those of the game's that the loader leaves on, and then its own. */
    List<String> overlays(Json root, List<String> ofGame) {
        List<String> applied = new ArrayList<>(ofGame);
        try {
            if (loader == Loader.NEOFORGE && !ofGame.isEmpty()) {
                for (Json entry : MetadataFault.listIn(root.get("overlays"), "overlays", "entries")) {
                    if (entry.find(loader.conditions).isPresent()
                            && ofGame.contains(OverlayReader.directory(entry))
                            && !applies(entry)) {
                        applied.remove(OverlayReader.directory(entry));
                    }
                }
            }
            Json section = root.find(loader.overlays()).orElse(null);
            for (Json entry :
                    section == null ? List.<Json>of() : MetadataFault.listIn(section, loader.overlays(), "entries")) {
                String directory = OverlayReader.directory(entry);
                if ((loader == Loader.FABRIC
                                || FormatFields.read(entry, "formats")
                                        .intended()
                                        .filter(range -> range.includes(release))
                                        .isPresent())
                        && applies(entry)) {
                    applied.add(directory);
                }
            }
        } catch (MetadataFault fault) {
            findings.add(fault.warning(loader + " is likely to leave the whole pack out"));
        }
        return applied;
    }

    private boolean applies(Json entry) throws MetadataFault {
        ConditionReader reader = new ConditionReader(loader, release, true, findings);
        Json written = entry.find(loader == Loader.FABRIC ? "condition" : loader.conditions)
                .orElse(null);
        if (written == null && loader == Loader.FABRIC) {
            throw new MetadataFault(
                    entry.at(), "This overlay has no `condition`", "Add one, or move the entry to `overlays`.");
        } else if (written == null) {
            return true;
        }
        LoadCondition condition = loader == Loader.FABRIC ? reader.one(written) : reader.all(written);
        boolean holds = holds(condition, written);
        if (!holds) {
            off.add(new Off(OverlayReader.directory(entry), condition, written.at()));
        }
        return holds;
    }

    /** Why the loader skips a document, if it does. */
    Optional<Absence> skips(PackFile file) {
        return byConditions(file).or(() -> byPredicate(file));
    }

    private Optional<Absence> byPredicate(PackFile file) {
        Registry registry = file.key().registry();
        LibraryGuard guard = registry.mod()
                .flatMap(mod -> LibraryCode.find(mod, "Predicates", LibraryGuard.class))
                .orElse(null);
        Json written = guard == null
                ? null
                : file.json()
                        .root()
                        .flatMap(root -> guard.writtenIn(registry, root))
                        .orElse(null);
        return guard == null || written == null
                ? Optional.empty()
                : guard.condition(written, loader)
                        .filter(condition -> !holds(condition, written))
                        .map(condition -> new Absence(
                                Absence.Cause.SKIPPED,
                                written.at(),
                                "The `predicate` of " + file + " is false, so that file is skipped.",
                                ""));
    }

    private Optional<Absence> byConditions(PackFile file) {
        Json written = file.source().text().contains(loader.conditions)
                ? file.json()
                        .root()
                        .flatMap(root -> root.find(loader.conditions))
                        .orElse(null)
                : null;
        try {
            LoadCondition condition = written == null
                    ? LoadCondition.All.ALWAYS
                    : new ConditionReader(loader, release, false, findings).all(written);
            return written == null || holds(condition, written)
                    ? Optional.empty()
                    : Optional.of(
                            new Absence(
                                    condition.undecided(setup).findAny().isPresent()
                                            ? Absence.Cause.UNDECIDED
                                            : Absence.Cause.SKIPPED,
                                    written.at(),
                                    "The `" + loader.conditions + "` of " + file
                                            + " are false, so that file is skipped, and no file below takes its place.",
                                    "Give what names it the same condition, or name it through a tag, with `\"required\": false`."));
        } catch (MetadataFault fault) {
            findings.add((loader == Loader.FABRIC
                            ? fault.warning("Fabric logs an error and loads the file")
                            : fault.warning("NeoForge refuses the pack").withSeverity(Severity.ERROR))
                    .withRule(LoadRules.INVALID_VALUE));
            return Optional.empty();
        }
    }

    private boolean holds(LoadCondition condition, Json written) {
        condition
                .undecided(setup)
                .filter(noted::add)
                .forEach(type -> findings.add(LoadRules.MOD_CONTENT
                        .info(
                                written.at(),
                                "Only the running game can decide the condition `" + type
                                        + "`, so it is taken as false.",
                                "To choose, add `\"" + type
                                        + "\" = true` under `[mods.stand-ins.condition]` in worldlint.toml.")
                        .withSubject(type.toString())));
        return condition.holds(setup);
    }
}
