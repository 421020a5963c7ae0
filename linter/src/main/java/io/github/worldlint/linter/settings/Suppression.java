package io.github.worldlint.linter.settings;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One {@code [[suppress]]} table.
 *
 * @param place finds the table's line, which is too slow to do unasked
 */
public record Suppression(Rule rule, Glob file, Optional<Glob> pointer, String reason, Supplier<Location> place) {
    /** @param fromSettings the path of the finding's file from the folder of the settings */
    public boolean covers(Finding finding, String fromSettings) {
        return rule.id().equals(finding.rule())
                && coversFile(finding.at().file().pathInPack(), fromSettings)
                && pointer.map(glob -> glob.covers(finding.at().pointer())).orElse(true);
    }

    public boolean coversFile(String pathInPack, String fromSettings) {
        return file.covers(pathInPack) || file.covers(fromSettings);
    }
}
