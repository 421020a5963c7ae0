package io.github.worldlint.linter.check;

import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.registry.StaticChecks;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.support.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks the overlays that wait for another mod or a setting. They get the static rules, as if their conditions held. */
final class OptionalOverlays {
    private OptionalOverlays() {}

    static List<Finding> check(Target target) {
        Map<Object, Finding> found = new LinkedHashMap<>();
        target.mods().forOverlaysOff(target.setup(), target.release()).forEach((setup, folders) -> {
            Target other = target.under(setup);
            Stream.concat(
                            other.loaded().findings().stream(),
                            StaticChecks.run(other.loaded(), other.dimensions()).findings().stream())
                    .filter(finding -> finding.severity() != Severity.INFO
                            && folders.stream().anyMatch(finding.at().file().name()::startsWith))
                    .forEach(finding -> found.putIfAbsent(
                            ReleaseMerge.identity(finding),
                            finding.withProblem(finding.problem() + " This overlay applies with "
                                    + Words.list(setup.assumptions(), 4) + ".")));
        });
        return List.copyOf(found.values());
    }
}
