package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import java.util.List;
import java.util.stream.IntStream;

/** Findings and results for the tests of the formats. */
final class Findings {
    private Findings() {}

    /** In a file of its own, {@code pack/NAME.json}. */
    static Finding at(String name, Severity severity, String rule, String problem) {
        SourceFile file = new SourceFile("pack/" + name + ".json", name + ".json", SourceFile.Owner.CHECKED, "{}");
        return Rules.byId(rule)
                .orElseThrow()
                .finding(severity, new Location(file, Pointer.ROOT, 0, 2), problem, "Mend it.");
    }

    /** @param problem with {@code %d} for the finding's number, if they are to differ */
    static List<Finding> many(int count, Severity severity, String rule, String problem) {
        return IntStream.range(0, count)
                .mapToObj(i -> at(rule + "/" + i, severity, rule, problem.replace("%d", Integer.toString(i))))
                .toList();
    }

    static CheckResult result(List<List<Finding>> findings, String... notChecked) {
        return new CheckResult(
                findings.stream().flatMap(List::stream).toList(),
                List.of(),
                List.of(notChecked),
                new CheckResult.Totals(List.of("pack"), 3, 0, 0, List.of(Release.newest()), List.of(), List.of()),
                Severity.ERROR);
    }
}
