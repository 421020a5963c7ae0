package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.GameData;
import java.util.List;

/** Findings in a form that is short to compare. */
final class Findings {
    private Findings() {}

    static List<Finding> of(Pack pack) {
        return PackStack.of(List.of(pack), GameData.none(Release.newest())).findings(key -> false);
    }

    /** Such as {@code warning pack-metadata pack.mcmeta/pack}. */
    static List<String> brief(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.severity() + " " + finding.rule() + " "
                        + finding.at().file().pathInPack() + finding.at().pointer())
                .toList();
    }
}
