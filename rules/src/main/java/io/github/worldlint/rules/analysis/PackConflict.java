package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.JsonContent;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.pack.Absence;
import io.github.worldlint.schema.pack.InnerPacks;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.PackView;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code pack-conflict}: one pack's file, or its filter, hides a file of a pack below. */
public final class PackConflict implements Check<StackContext> {
    public static final Rule RULE = new Rule("pack-conflict", Rule.Stage.ANALYSIS, Severity.WARNING);

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        PackStack stack = context.stack().packs();
        Map<Location, List<PackFile>> filtered = new LinkedHashMap<>();
        for (PackView pack : stack.packs()) {
            for (PackFile file : pack.files().values()) {
                if (file.key().isTag()) {
                    continue;
                }
                stack.packFile(file.key())
                        .filter(winner -> !winner.equals(file) && !isCarriedBy(pack, winner, stack))
                        .ifPresent(winner -> hidden(reporter, winner, file));
                stack.absence(file.key())
                        // Where something still names the file, unbound-reference tells of the filter.
                        .filter(absence -> absence.cause() == Absence.Cause.FILTERED
                                && context.stack().referencesTo(file.key()).isEmpty())
                        .ifPresent(absence -> filtered.computeIfAbsent(absence.at(), filter -> new ArrayList<>())
                                .add(file));
            }
        }
        filtered.forEach((filter, files) -> filtered(reporter, filter, files));
    }

    /** A mod carries a pack in order to replace its own files. */
    private static boolean isCarriedBy(PackView mod, PackFile file, PackStack stack) {
        return stack.packs().stream()
                .anyMatch(pack -> pack.holds(file.source()) && InnerPacks.carries(mod.pack(), pack.pack()));
    }

    private static void hidden(Reporter reporter, PackFile winner, PackFile loser) {
        Location upper = winner.at();
        Location lower = loser.at();
        if (!upper.isChecked() && !lower.isChecked()) {
            return;
        }
        Location at = upper.isChecked() ? upper : lower;
        String both = "Both " + winner.packName() + " and " + loser.packName() + " define the "
                + winner.key().registry().noun() + " " + winner.key();
        Finding finding = isCopy(winner, loser)
                ? RULE.at(
                                at,
                                both + ", with the same content. Nothing is lost until that of " + loser.packName()
                                        + " changes.",
                                "Keep it in one pack, unless each must also work alone.")
                        .withSeverity(Severity.INFO)
                        .withSubject("copy")
                : RULE.at(
                        at,
                        both + ". The game reads only the upper pack's file, so that of " + loser.packName()
                                + " has no effect.",
                        "Merge the two files in one pack, or give one another id.");
        reporter.report(finding.withNote(
                upper.isChecked() ? "The hidden file" : "The file that wins", upper.isChecked() ? lower : upper));
    }

    /** Templates are not read, so two of them are taken to differ. */
    private static boolean isCopy(PackFile one, PackFile other) {
        return one.key().registry() != Registry.TEMPLATE && content(one).equals(content(other));
    }

    private static void filtered(Reporter reporter, Location filter, List<PackFile> files) {
        Stream.concat(Stream.of(filter), files.stream().map(PackFile::at))
                .filter(Location::isChecked)
                .findFirst()
                .ifPresent(at -> reporter.report(RULE.at(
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

    private static String content(PackFile file) {
        return file.json()
                .root()
                .map(JsonContent::of)
                .orElseGet(() -> file.source().text());
    }
}
