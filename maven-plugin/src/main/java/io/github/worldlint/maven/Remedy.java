package io.github.worldlint.maven;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.schema.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The message of a failed build. Often it is all that gets read, so it says what is wrong and what to do. */
final class Remedy {
    private static final int LISTED = 5;

    private Remedy() {}

    /** @param accept how to accept a change of terrain, as a clause */
    static String of(CheckResult result, String accept, Path page) {
        List<Finding> failing = result.findings().stream().filter(result::fails).toList();
        StringBuilder text = new StringBuilder("worldlint found " + Summary.count(failing.size(), "fault") + ":\n");
        failing.stream()
                .limit(LISTED)
                .forEach(
                        finding -> text.append("  " + BuildLog.line(finding.at().toString(), finding) + "\n"));
        if (failing.size() > LISTED) {
            text.append("  and " + (failing.size() - LISTED) + " more, listed above.\n");
        }
        if (failing.stream().anyMatch(Remedy::isTerrainChange)) {
            text.append("If the change of terrain is meant, " + accept + ".\n");
        }
        if (!failing.stream().allMatch(Remedy::isTerrainChange)) {
            text.append("Fix each fault, or name one that is meant in a [[suppress]] table of worldlint.toml.\n");
        }
        return text + "The report is " + page;
    }

    static String ofIncomplete(CheckResult result) {
        return result.notChecked().stream()
                .map(reason -> "  " + Printable.lines(reason, "  ") + "\n")
                .collect(Collectors.joining(
                        "",
                        "worldlint could not check everything:\n",
                        "In Maven, --game-data is -Dworldlint.gameData, and other options are set in worldlint.toml."));
    }

    static boolean isTerrainChange(Finding finding) {
        return finding.rule().equals("terrain-changed");
    }
}
