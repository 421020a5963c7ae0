package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.JsonContent;
import io.github.worldlint.rules.Rule;
import io.github.worldlint.rules.Words;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.Absence;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code pack-conflict}: one pack's file, or its filter, hides a different file of a pack below. */
final class PackConflict {
    private PackConflict() {}

    static void check(Analysis analysis) {
        PackStack stack = analysis.stack().packs();
        Map<Location, List<PackFile>> filtered = new LinkedHashMap<>();
        for (Pack pack : stack.packs()) {
            for (PackFile file : pack.files().values()) {
                if (file.key().isTag() || file.key().registry().kind() != Registry.Kind.DOCUMENT) {
                    continue;
                }
                stack.packFile(file.key())
                        .filter(winner -> !winner.equals(file))
                        .ifPresent(winner -> hidden(analysis, winner, file));
                stack.absence(file.key())
                        // Where something still names the file, unbound-reference tells of the filter.
                        .filter(absence -> absence.cause() == Absence.Cause.FILTERED
                                && analysis.stack().referencesTo(file.key()).isEmpty())
                        .ifPresent(absence -> filtered.computeIfAbsent(absence.at(), filter -> new ArrayList<>())
                                .add(file));
            }
        }
        filtered.forEach((filter, files) -> filtered(analysis, filter, files));
    }

    private static void hidden(Analysis analysis, PackFile winner, PackFile loser) {
        Location upper = root(winner);
        Location lower = root(loser);
        if ((upper.isChecked() || lower.isChecked()) && !content(winner).equals(content(loser))) {
            analysis.report(Rule.PACK_CONFLICT
                    .at(
                            upper.isChecked() ? upper : lower,
                            "Both " + winner.packName() + " and " + loser.packName() + " define the "
                                    + winner.key().registry().noun() + " " + winner.key()
                                    + ". The game reads only the upper pack's file, so that of " + loser.packName()
                                    + " has no effect.",
                            "Merge the two files in one pack, or give one another id.")
                    .withNote(
                            upper.isChecked() ? "The hidden file" : "The file that wins",
                            upper.isChecked() ? lower : upper));
        }
    }

    private static void filtered(Analysis analysis, Location filter, List<PackFile> files) {
        Stream.concat(Stream.of(filter), files.stream().map(PackConflict::root))
                .filter(Location::isChecked)
                .findFirst()
                .ifPresent(at -> analysis.report(Rule.PACK_CONFLICT.at(
                        at,
                        "The filter in " + filter.file().name() + " hides "
                                + Words.list(
                                        files.stream()
                                                .map(file -> file.source().name())
                                                .sorted()
                                                .toList(),
                                        3) + ".",
                        "Narrow the filter, or put its pack lower in the stack.")));
    }

    private static Location root(PackFile file) {
        return file.json().root().map(Json::at).orElseGet(() -> Location.of(file.source()));
    }

    private static String content(PackFile file) {
        return file.json()
                .root()
                .map(JsonContent::of)
                .orElseGet(() -> file.source().text());
    }
}
