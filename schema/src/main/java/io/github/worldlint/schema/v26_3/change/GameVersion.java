package io.github.worldlint.schema.v26_3.change;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sums up a pack that was written for an earlier release in one finding. */
public final class GameVersion {
    private GameVersion() {}

    /**
     * The finding that stands for all the findings of a pack whose declared range lacks 26.3's format.
     *
     * @param declared where pack.mcmeta declares the format
     * @param format the highest major format that it declares
     * @return nothing if the pack's content is not outdated
     */
    public static Optional<Finding> judge(
            Location declared, int format, List<Finding> findings, Map<Key, Json> documents) {
        if (findings.stream().noneMatch(finding -> finding.rule().equals(LoadRules.OUTDATED_FORMAT))) {
            return Optional.empty();
        }
        return Optional.of(Finding.error(
                LoadRules.GAME_VERSION,
                declared,
                "This pack is written for " + Release.ofFormat(format).orElse(Release.V1_21) + ", not for 26.3.",
                "Port it with `worldlint migrate PACK --out DIR`."));
    }
}
