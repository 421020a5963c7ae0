package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.MovedModifiers;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.OldIds;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import java.util.List;
import java.util.TreeSet;

/**
 * Keeps a pack's override of a vanilla feature in force. Vanilla's placed features now name another id or repeat part of
 * the feature's work, so the pack gets its own.
 */
final class VanillaOverrides {
    private VanillaOverrides() {}

    static void restore(PackPort pack) {
        for (MovedModifiers moved : MovedModifiers.ALL) {
            Key feature = moved.oldKey();
            Json override = pack.source(feature).orElse(null);
            if (override != null && pack.release(feature).isBefore(moved.since())) {
                restore(pack, moved, new DocumentPort(pack, feature, override.at()));
            }
        }
        for (Key feature : pack.keys(Registry.FEATURE)) {
            boolean unused = OldIds.find(feature)
                            .filter(old -> old.fate() != OldIds.Fate.RENAMED)
                            .isPresent()
                    && !pack.journal.referenced.contains(feature);
            if (unused) {
                pack.journal.note(
                        pack.source(feature).orElseThrow().at(),
                        "This overrode a feature that the game no longer has, so nothing places it.",
                        "Override the feature that vanilla now uses there, or delete the file.");
            }
        }
    }

    private static void restore(PackPort pack, MovedModifiers moved, DocumentPort port) {
        for (Id id : new TreeSet<>(Catalogue.of(Release.newest()).ids(Registry.PLACED_FEATURE))) {
            Key user = Key.of(Registry.PLACED_FEATURE, id);
            if (!pack.defines(user)) {
                moved.undo(pack.vanilla(user), port)
                        .ifPresent(placed -> pack.define(
                                user,
                                placed,
                                "Vanilla's, without the modifiers whose work the pack's " + moved.oldKey()
                                        + " does itself."));
            }
        }
        Key boneMeal = MovedModifiers.BONE_MEAL;
        if (moved.oldId().equals(moved.id())
                && TagFiles.members(pack, List.of(Nodes.text(boneMeal.toString())), Registry.FEATURE)
                        .contains(moved.oldKey().id())) {
            port.note(
                    Nodes.NOWHERE,
                    "Vanilla lists this id in " + boneMeal + ", so bone meal now grows the whole patch.",
                    "Make it the single plant, and move its modifiers to the end of the placed features that use it.");
        }
    }
}
