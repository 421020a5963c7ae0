package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;

/** How many blocks of a kind the features place in the samples, in two versions. */
public record Amount(Id id, double before, double after) {
    /** A large share of a large number comes first. */
    static final Comparator<Amount> LARGEST_FIRST =
            Comparator.comparingDouble((Amount each) -> -each.weight()).thenComparing(Amount::id);

    /** In a player's words, such as "iron ore". */
    public String name() {
        return Words.name(id).replace('_', ' ');
    }

    /** The change as a share of what there was, and 1 at most. */
    public double share() {
        return before == after ? 0 : Math.min(1, Math.abs(after - before) / before);
    }

    /** The air that a feature leaves says least of it. */
    double weight() {
        return (id.path().endsWith("air") ? 0.01 : 1) * share() * StrictMath.log1p(Math.abs(after - before));
    }

    /** Such as "-40%", "3.5 times as much" or "gone". */
    public String change() {
        if (before == 0 || after == 0) {
            return after == 0 ? "gone" : "new";
        }
        if (after >= 3 * before) {
            return Words.decimal(after / before) + " times as much";
        }
        return (after > before ? "+" : "-")
                + (after >= 2 * before ? Math.round(100 * (after / before - 1)) + "%" : Words.percent(share()));
    }

    @Override
    public String toString() {
        return before == 0 ? "new " + name() : after == 0 ? "no more " + name() : name() + " " + change();
    }
}
