package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * A place where generation only comes near to what the game with its mods does.
 *
 * @param type the mod's type, or the key, that is the reason
 * @param document the one that holds the place
 */
public record Approximation(Id type, Cause cause, Key document, Location at) {
    public enum Cause {
        /** The settings replace the type. It concerns the dimensions that reach the place. */
        STAND_IN,
        /** What the type computes is inferred. It concerns the dimensions that reach the place. */
        UNCONFIRMED,
        /** What it changes is left out. It concerns every dimension. */
        NOT_APPLIED
    }

    /** Such as "it rests on the stand-in for `a:b`", for a list that is not empty. */
    public static String describe(Collection<Approximation> all) {
        List<String> clauses = new ArrayList<>();
        for (Cause cause : Cause.values()) {
            List<String> types = all.stream()
                    .filter(each -> each.cause() == cause)
                    .map(each -> "`" + each.type() + "`")
                    .distinct()
                    .sorted()
                    .toList();
            if (!types.isEmpty()) {
                clauses.add(clause(cause, Words.list(types, 8), types.size() == 1));
            }
        }
        return String.join("; ", clauses);
    }

    private static String clause(Cause cause, String types, boolean isOne) {
        return switch (cause) {
            case STAND_IN -> "it rests on the " + (isOne ? "stand-in" : "stand-ins") + " for " + types;
            case UNCONFIRMED -> "what " + types + (isOne ? " computes" : " compute") + " is unconfirmed";
            case NOT_APPLIED -> types + (isOne ? " is" : " are") + " not applied";
        };
    }
}
