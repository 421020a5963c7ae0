package io.github.worldlint.rules.registry;

import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.compare.TerrainChanged;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Threshold;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every rule that can be reported. */
public final class Rules {
    /** In the order of their stages. */
    public static final List<Rule> ALL = Stream.of(
                    LoadRules.ALL,
                    StaticChecks.rules(),
                    TerrainChecks.rules(),
                    List.of(TerrainChanged.RULE, SharedRules.UNUSED_SUPPRESSION))
            .flatMap(List::stream)
            .distinct()
            .toList();

    private Rules() {}

    public static Optional<Rule> byId(String id) {
        return ALL.stream().filter(rule -> rule.id().equals(id)).findFirst();
    }

    public static List<String> ids() {
        return ALL.stream().map(Rule::id).toList();
    }

    public static List<Threshold> thresholds() {
        return ALL.stream().flatMap(rule -> rule.thresholds().stream()).toList();
    }
}
