package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;

/** What a dimension holds besides its terrain. Each has a verdict and a tolerance of its own. */
public enum Part {
    FEATURES("feature"),
    STRUCTURES("structure");

    private final String noun;

    Part(String noun) {
        this.noun = noun;
    }

    /** Such as "3 features". */
    public String count(int number) {
        return Words.count(number, noun);
    }

    public String title() {
        return Character.toUpperCase(noun.charAt(0)) + noun.substring(1) + "s";
    }

    Limit limit() {
        return this == FEATURES ? Limit.FEATURES : Limit.STRUCTURES;
    }

    @Override
    public String toString() {
        return Words.name(this);
    }
}
