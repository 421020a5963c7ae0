package io.github.worldlint.linter.check;

import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Reports each setting for a dimension that none of the packs which share the settings has, in any release. */
public final class UnknownDimensions {
    private static final List<Id> VANILLA =
            List.of(Id.minecraft("overworld"), Id.minecraft("the_nether"), Id.minecraft("the_end"));

    private UnknownDimensions() {}

    /** @param group stacks that share one settings file */
    public static List<Finding> in(List<Target> group) {
        Settings settings = group.get(0).settings();
        Set<Id> known = new TreeSet<>(VANILLA);
        List<Settings.Mention> unknown = new ArrayList<>(settings.mentions());
        unknown.removeIf(mention -> known.contains(mention.dimension())
                || settings.modIds().test(Key.of(Registry.DIMENSION, mention.dimension())));
        if (group.stream()
                .anyMatch(target -> !target.workspace().dropped(target).isEmpty())) {
            // The setting may be for a pack that the world drops.
            return List.of();
        }
        try {
            List<Supplier<List<Pack>>> sources = new ArrayList<>();
            group.forEach(target -> sources.add(target::packs));
            sources.add(() -> OtherPacks.of(group));
            for (int i = 0; i < sources.size() && !unknown.isEmpty(); i++) {
                sources.get(i).get().forEach(pack -> addDimensions(pack, known, unknown));
            }
        } catch (WorldlintException unreadable) {
            // A pack that cannot be read may have any dimension.
            return List.of();
        }
        return unknown.stream()
                .flatMap(mention -> settings.levelled(finding(mention, known)).stream())
                .toList();
    }

    /** Notes a pack's dimensions, and strikes them from the unknown ones. */
    private static void addDimensions(Pack pack, Set<Id> known, List<Settings.Mention> unknown) {
        for (int i = Release.all().size() - 1; i >= 0 && !unknown.isEmpty(); i--) {
            pack.under(Release.all().get(i)).files().forEach((key, file) -> {
                if (!key.isTag() && key.registry() == Registry.DIMENSION) {
                    known.add(key.id());
                } else if (!key.isTag() && key.registry() == Registry.WORLD_PRESET) {
                    if (file.json().root().isEmpty()) {
                        unknown.clear();
                    } else if (file.json().root().get().find("dimensions").orElse(null)
                            instanceof Json.Obj dimensions) {
                        dimensions.members().keySet().forEach(id -> Id.parse(id).ifPresent(known::add));
                    }
                }
            });
            unknown.removeIf(mention -> known.contains(mention.dimension()));
        }
    }

    private static Finding finding(Settings.Mention mention, Set<Id> known) {
        Id id = mention.dimension();
        return SharedRules.UNUSED_SUPPRESSION
                .at(
                        mention.place().get(),
                        "No pack has a dimension " + id + ", so this setting has no effect.",
                        Nearest.id(id, List.copyOf(known))
                                .map(nearest -> "Did you mean " + nearest + "?")
                                .orElse("Delete it, or name one of " + Words.list(known, 8) + "."))
                .withSubject(id.toString());
    }
}
