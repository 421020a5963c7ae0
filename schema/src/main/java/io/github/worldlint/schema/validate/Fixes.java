package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Location;
import java.util.Collection;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Attaches the edits that the validator's remedies describe. */
final class Fixes {
    /** In a shorter word, one wrong letter leaves too little to be sure of. */
    private static final int SHORTEST_SURE_WORD = 4;

    private Fixes() {}

    static String quoted(String word) {
        return '"' + word + '"';
    }

    /** Puts a string in place of a key or a value. */
    static Finding word(Finding finding, Location at, String word, boolean isSafe) {
        return finding.withFix(Fix.replacing(at, quoted(word), "Write " + Wording.code(word), isSafe));
    }

    /** Whether two words differ only in case and in how their parts are joined. */
    static boolean isSameWord(String written, String meant) {
        return letters(written).equals(letters(meant));
    }

    /**
     * Whether a word is one slip from one of some others, and near no other. Likeness alone makes no fix safe: the caller
     * must also find that the word's value or fields fit what is meant.
     */
    static boolean isSlip(String written, String meant, Collection<String> candidates) {
        if (isSameWord(written, meant)) {
            return true;
        }
        return meant.length() >= SHORTEST_SURE_WORD
                && distance(written, meant) == 1
                && candidates.stream().allMatch(other -> other.equals(meant) || distance(written, other) > 1);
    }

    /** The edit distance, with case and the joints of words left out. */
    private static int distance(String left, String right) {
        return new DamerauLevenshteinDistance().apply(letters(left), letters(right));
    }

    private static String letters(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("[_ -]", "");
    }
}
