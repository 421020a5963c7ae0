package io.github.worldlint.rules.terrain;

import io.github.worldlint.schema.Rule;
import java.util.stream.Stream;

/** The faults after which little else of a dimension can be judged. */
final class Unplayable {
    private Unplayable() {}

    /** Their rules, followed by some others, for {@link Rule#silencedBy(Rule...)}. */
    static Rule[] rules(Rule... others) {
        return Stream.concat(
                        Stream.of(NonFiniteDensity.RULE, VoidTerrain.RULE, SolidTerrain.RULE, FloodedTerrain.RULE),
                        Stream.of(others))
                .toArray(Rule[]::new);
    }
}
