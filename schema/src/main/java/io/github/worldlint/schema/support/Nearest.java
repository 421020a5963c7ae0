package io.github.worldlint.schema.support;

import io.github.worldlint.schema.Id;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/**
 * Finds what an author most likely meant by a name that does not exist. It would rather say nothing than guess wildly.
 * The answer never depends on the order of the candidates.
 */
public final class Nearest {
    /** Among more ids than this, only alphabetical neighbours are compared, so that a look-up stays cheap. */
    private static final int FULL_SCAN = 2500;

    private static final int NEIGHBOURS = 40;
    private static final int MOST_EDITS = 3;
    private static final int SHORT_WORD = 5;
    private static final int UNRELATED = Integer.MAX_VALUE;

    // A score counts tenths of an edit.
    private static final int EDIT = 10;

    private static final int OTHER_WORD_ORDER = 15;
    private static final int MORE_WORDS = 32;

    private final List<Id> sorted;
    private final Map<Id, IdLikeness.Parts> parts = new HashMap<>();
    private final Map<String, List<Id>> byName = new HashMap<>();
    private final IdLikeness likeness;

    private Nearest(Collection<Id> candidates) {
        sorted = new ArrayList<>(candidates);
        Collections.sort(sorted);
        Set<String> vocabulary = new HashSet<>();
        for (Id id : sorted) {
            IdLikeness.Parts split = IdLikeness.Parts.of(id.path());
            parts.put(id, split);
            vocabulary.addAll(split.words());
            byName.computeIfAbsent(split.name(), name -> new ArrayList<>()).add(id);
        }
        likeness = new IdLikeness(vocabulary);
    }

    /** Prepares ids for many look-ups. */
    public static Nearest among(Collection<Id> candidates) {
        return new Nearest(candidates);
    }

    public static Optional<Id> id(Id wanted, Collection<Id> candidates) {
        return among(candidates).to(wanted);
    }

    /** The nearest key, enumeration value or other plain word. Case, and the way words are joined, count for little. */
    public static Optional<String> word(String wanted, Collection<String> candidates) {
        return word(wanted, candidates, UNRELATED);
    }

    /** As {@link #word}, for places where an unknown name is most often on purpose: only a slip of the keys counts. */
    public static Optional<String> misspelling(String wanted, Collection<String> candidates) {
        return word(wanted, candidates, 2 * EDIT + 1);
    }

    /** Whether an id's namespace is so like {@code minecraft} that it is no mod's. */
    public static boolean isSlipForMinecraft(Id id) {
        return !id.isMinecraft()
                && misspelling(id.namespace(), List.of(Id.MINECRAFT)).isPresent();
    }

    private static Optional<String> word(String wanted, Collection<String> candidates, int scoreBelow) {
        String plain = plain(wanted);
        String best = null;
        int bestScore = scoreBelow;
        for (String candidate : new TreeSet<>(candidates)) {
            int score = candidate.equals(wanted) ? UNRELATED : score(plain, plain(candidate));
            if (score < bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The one id that is most like the wanted one. Where several are equally like it, none is worth following. */
    public Optional<Id> to(Id wanted) {
        IdLikeness.Parts path = IdLikeness.Parts.of(plain(wanted.path()));
        Set<Id> candidates = new HashSet<>(around(wanted, sorted, FULL_SCAN));
        candidates.addAll(around(wanted, byName.getOrDefault(path.name(), List.of()), NEIGHBOURS));
        candidates.remove(wanted);
        List<Id> best = new ArrayList<>();
        int bestRank = UNRELATED;
        for (Id candidate : candidates) {
            int rank = rank(likeness.of(path, Objects.requireNonNull(parts.get(candidate))), wanted, candidate);
            if (rank < bestRank) {
                best.clear();
                bestRank = rank;
            }
            if (rank == bestRank && rank != UNRELATED) {
                best.add(candidate);
            }
        }
        // Vanilla's variants, such as overworld_amplified/depth, lie in folders named after that of the original.
        best.sort(Comparator.comparing(id -> id.path().length()));
        boolean isClear = !best.isEmpty() && best.stream().skip(1).allMatch(other -> isVariant(other, best.get(0)));
        return isClear ? Optional.of(best.get(0)) : Optional.empty();
    }

    private boolean isVariant(Id variant, Id original) {
        IdLikeness.Parts one = Objects.requireNonNull(parts.get(variant));
        IdLikeness.Parts other = Objects.requireNonNull(parts.get(original));
        return one.name().equals(other.name())
                && one.folder().startsWith(other.folder().replaceFirst("/$", "_"))
                && !other.folder().isEmpty();
    }

    /** An author who names a namespace means it, so another one must be the only difference, or nearly. */
    private static int rank(IdLikeness.Kind kind, Id wanted, Id candidate) {
        if (kind == IdLikeness.Kind.UNRELATED) {
            return UNRELATED;
        }
        if (wanted.namespace().equals(candidate.namespace())) {
            return 2 * kind.ordinal();
        }
        IdLikeness.Kind furthest = wanted.isMinecraft() ? IdLikeness.Kind.OTHER_FOLDER : IdLikeness.Kind.SAME_WORDS;
        return kind.compareTo(furthest) <= 0 ? 2 * kind.ordinal() + 1 : UNRELATED;
    }

    private static List<Id> around(Id wanted, List<Id> ids, int wholeUpTo) {
        if (ids.size() <= wholeUpTo) {
            return ids;
        }
        int place = Math.abs(Collections.binarySearch(ids, wanted) + 1);
        return ids.subList(Math.max(0, place - NEIGHBOURS), Math.min(ids.size(), place + NEIGHBOURS));
    }

    private static int score(String wanted, String candidate) {
        int allowed = Math.min(MOST_EDITS, (Math.max(wanted.length(), candidate.length()) + 1) / 4);
        int edits = edits(wanted, candidate, allowed);
        if (edits >= 0) {
            // A short word with another first letter is another word, as `sin` is beside `min`.
            boolean isOtherWord = wanted.length() == candidate.length()
                    && wanted.length() <= SHORT_WORD
                    && edits > 0
                    && wanted.charAt(0) != candidate.charAt(0)
                    && !hasSameLetters(wanted, candidate);
            return isOtherWord ? UNRELATED : edits * EDIT;
        }
        if (wanted.length() == candidate.length()) {
            return hasSameLetters(wanted, candidate) && words(wanted).equals(words(candidate))
                    ? OTHER_WORD_ORDER
                    : UNRELATED;
        }
        String shorter = wanted.length() < candidate.length() ? wanted : candidate;
        String longer = wanted.length() < candidate.length() ? candidate : wanted;
        int extra = longer.length() - shorter.length();
        boolean part = longer.startsWith(shorter) || (longer.endsWith(shorter) && longer.charAt(extra - 1) == '_');
        return part && shorter.length() >= 3 && extra <= 2 * shorter.length() ? MORE_WORDS + extra : UNRELATED;
    }

    /** The edit distance, or -1 if it is above the limit. */
    static int edits(String left, String right, int limit) {
        // One edit adds or removes at most two letters of the set, which rules out most pairs at a glance.
        if (Math.abs(left.length() - right.length()) > limit
                || Long.bitCount(letters(left) ^ letters(right)) > 2 * limit) {
            return -1;
        }
        return new DamerauLevenshteinDistance(limit).apply(left, right);
    }

    static boolean hasSameLetters(String left, String right) {
        return letters(left) == letters(right);
    }

    private static long letters(String text) {
        long set = 0;
        for (int i = 0; i < text.length(); i++) {
            set |= 1L << text.charAt(i);
        }
        return set;
    }

    private static Set<String> words(String text) {
        return new HashSet<>(Arrays.asList(text.split("_")));
    }

    /** In lower case, with camel case and spaces turned into underscores. */
    private static String plain(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (i > 0 && Character.isUpperCase(c) && Character.isLowerCase(text.charAt(i - 1))) {
                plain.append('_');
            }
            plain.append(c == ' ' ? '_' : Character.toLowerCase(c));
        }
        return plain.toString();
    }
}
