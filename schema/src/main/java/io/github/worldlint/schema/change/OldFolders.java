package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.Folders;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Folders below {@code data/<namespace>/} that were renamed. The game passes over the old ones without a word. */
public final class OldFolders {
    private OldFolders() {}

    /** The present name of a folder such as {@code worldgen/configured_feature} or {@code tags/blocks}. */
    public static Optional<String> successor(String folder) {
        return Optional.ofNullable(renamed(folder));
    }

    /** The name that a release has for a folder, if the renaming came before it. */
    public static Optional<String> successor(String folder, Release release) {
        return successor(folder)
                .filter(now -> !release.isBefore(evidence(folder).before()));
    }

    /** The finding for a folder that has a {@link #successor}. */
    public static Finding finding(String folder, Location at) {
        Release since = evidence(folder).before();
        Finding finding = LoadRules.OUTDATED_FORMAT.error(
                at,
                "The game has not read the folder " + folder + " since " + since.first() + ".",
                "Rename it to " + renamed(folder) + ".");
        return finding.withSubject(Hints.subject(since.first(), false, folder));
    }

    public static Evidence evidence(String folder) {
        return new Evidence(
                folder.contains("configured_") || folder.equals(Folders.EARLY_RULES) ? Release.V26_3 : Release.V1_21_1,
                false);
    }

    private static @Nullable String renamed(String folder) {
        return switch (folder) {
            case "worldgen/configured_feature",
                    "worldgen/configured_carver",
                    "tags/worldgen/configured_feature",
                    "tags/worldgen/configured_carver" -> folder.replace("configured_", "");
            case "structures",
                    "functions",
                    "loot_tables",
                    "advancements",
                    "recipes",
                    "predicates",
                    "item_modifiers",
                    "tags/blocks",
                    "tags/items",
                    "tags/fluids",
                    "tags/entity_types",
                    "tags/game_events",
                    "tags/functions" -> folder.substring(0, folder.length() - 1);
            case Folders.EARLY_RULES -> Registry.MATERIAL_RULE.folder();
            default -> null;
        };
    }
}
