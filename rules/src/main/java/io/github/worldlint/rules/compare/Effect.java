package io.github.worldlint.rules.compare;

/**
 * One thing that a player would notice of a change.
 *
 * @param phrase such as "the water rose 6 blocks"
 * @param extent follows the phrase, such as ", from y 63 to 69, in 36% of the sampled columns"; may be empty
 */
public record Effect(Measure measure, String phrase, String extent) {
    @Override
    public String toString() {
        return phrase + extent;
    }
}
