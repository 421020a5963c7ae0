package io.github.worldlint.linter.check;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes one finding of a fault that the probes saw in several dimensions. It comes last, so that suppressions and
 * accepted findings still apply to each dimension by itself.
 */
final class SharedFaults {
    private static final int NAMED = 8;

    private SharedFaults() {}

    static List<Finding> merge(List<Finding> findings) {
        Map<Object, List<Finding>> byFault = new LinkedHashMap<>();
        for (int i = 0; i < findings.size(); i++) {
            Finding finding = findings.get(i);
            Object fault = dimension(finding).isEmpty()
                    ? i
                    : List.of(
                            finding.rule(),
                            finding.severity(),
                            finding.at().file().name(),
                            finding.at().pointer(),
                            finding.releases(),
                            finding.subject().substring(dimension(finding).length()));
            byFault.computeIfAbsent(fault, first -> new ArrayList<>()).add(finding);
        }
        return byFault.values().stream().map(SharedFaults::namingTheRest).toList();
    }

    private static Finding namingTheRest(List<Finding> same) {
        Finding first = same.get(0);
        List<String> others = same.stream().skip(1).map(SharedFaults::dimension).toList();
        return others.isEmpty()
                ? first
                : first.withProblem(first.problem() + " The same fault is in " + Words.list(others, NAMED) + ".");
    }

    /** The dimension and any preset with which a probe's subject starts. Empty for other findings. */
    private static String dimension(Finding finding) {
        String head = finding.subject().split(": ", 2)[0];
        return finding.lookAt()
                        .filter(place -> (head + " ").startsWith(place.dimension() + " "))
                        .isPresent()
                ? head
                : "";
    }
}
