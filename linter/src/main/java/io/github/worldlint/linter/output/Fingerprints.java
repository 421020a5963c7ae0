package io.github.worldlint.linter.output;

import io.github.worldlint.linter.cache.Digest;
import io.github.worldlint.linter.settings.FindingKey;
import io.github.worldlint.schema.Finding;
import java.util.HashMap;
import java.util.Map;

/** Gives each finding of one report an id of its own, which it keeps when lines move. */
final class Fingerprints {
    private final Map<String, Integer> seen = new HashMap<>();

    String next(Finding finding) {
        String key = FindingKey.of(finding, finding.at().file().name()).text();
        return new Digest().add(key).add(seen.merge(key, 1, Integer::sum)).hex().substring(0, 32);
    }
}
