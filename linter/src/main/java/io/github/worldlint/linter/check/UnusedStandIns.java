package io.github.worldlint.linter.check;

import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.StandIn;
import io.github.worldlint.schema.pack.StandIns;
import io.github.worldlint.schema.pack.WrittenIds;
import java.util.List;
import java.util.Optional;

/**
 * Reports each stand-in that matches nothing. It goes by the text of the files, so that one which only another release,
 * loader or overlay needs is not reported, and so that a cached check loads nothing.
 */
final class UnusedStandIns {
    private UnusedStandIns() {}

    /** @param group stacks that share one settings file */
    static List<Finding> in(List<Target> group) {
        Settings settings = group.get(0).settings();
        StandIns standIns = settings.mods().standIns();
        List<StandIn> unused;
        try {
            List<Pack> packs =
                    group.stream().flatMap(target -> target.packs().stream()).toList();
            unused = unusedBy(packs, standIns.all(), standIns);
            unused = unused.isEmpty() ? unused : unusedBy(OtherPacks.of(group), unused, standIns);
        } catch (WorldlintException unreadable) {
            // A pack that cannot be read may need any of them.
            return List.of();
        }
        return unused.stream()
                .map(standIn -> SharedRules.UNUSED_SUPPRESSION
                        .at(
                                standIn.place().get(),
                                "This stand-in for `" + standIn.key() + "` matches nothing in the packs.",
                                "Delete it, or correct its id.")
                        .withSubject(standIn.kind() + " " + standIn.key()))
                .flatMap(finding -> settings.levelled(finding).stream())
                .toList();
    }

    private static List<StandIn> unusedBy(List<Pack> packs, List<StandIn> candidates, StandIns all) {
        List<Id> types = packs.stream().flatMap(WrittenIds::types).toList();
        return candidates.stream()
                .filter(standIn -> (standIn.kind() == StandInKind.BLOCK
                                ? packs.stream().flatMap(WrittenIds::blocks)
                                : types.stream())
                        .noneMatch(id -> all.find(standIn.kind(), id).equals(Optional.of(standIn))))
                .toList();
    }
}
