package io.github.worldlint.schema.support;

import io.github.worldlint.schema.Id;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
    private static final int UNRELATED = Integer.MAX_VALUE;

    // A score counts tenths of an edit.
    private static final int EDIT = 10;
    private static final int OTHER_NAMESPACE = 4;
    private static final int OTHER_FOLDER = 8;
    private static final int OTHER_WORD_ORDER = 15;
    private static final int MORE_WORDS = 32;

    private final List<Id> sorted;
    private final Map<String, List<Id>> byLastSegment = new HashMap<>();

    private Nearest(Collection<Id> candidates) {
        sorted = new ArrayList<>(candidates);
        Collections.sort(sorted);
        for (Id id : sorted) {
            byLastSegment
                    .computeIfAbsent(lastSegment(id.path()), segment -> new ArrayList<>())
                    .add(id);
        }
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

    /** The nearest id other than the wanted one: a small misspelling, or the same name in another folder or namespace. */
    public Optional<Id> to(Id wanted) {
        String path = plain(wanted.path());
        List<Id> namesakes = byLastSegment.getOrDefault(lastSegment(path), List.of());
        Id best = null;
        int bestScore = UNRELATED;
        for (List<Id> group : List.of(around(wanted, namesakes, NEIGHBOURS), around(wanted, sorted, FULL_SCAN))) {
            for (Id candidate : group) {
                int score = candidate.equals(wanted) ? UNRELATED : score(wanted.namespace(), path, candidate);
                if (score < bestScore) {
                    best = candidate;
                    bestScore = score;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static List<Id> around(Id wanted, List<Id> ids, int wholeUpTo) {
        if (ids.size() <= wholeUpTo) {
            return ids;
        }
        int place = Math.abs(Collections.binarySearch(ids, wanted) + 1);
        return ids.subList(Math.max(0, place - NEIGHBOURS), Math.min(ids.size(), place + NEIGHBOURS));
    }

    private static int score(String namespace, String path, Id candidate) {
        String name = lastSegment(path);
        String candidateName = lastSegment(candidate.path());
        // A shared folder says nothing about two names, so it must not make them look alike.
        int score = score(name, candidateName);
        boolean sameFolder = path.length() - name.length() == candidate.path().length() - candidateName.length()
                && path.regionMatches(0, candidate.path(), 0, path.length() - name.length());
        if (!sameFolder) {
            score = score >= MORE_WORDS ? UNRELATED : score + OTHER_FOLDER;
            int edits = edits(path, candidate.path(), score == UNRELATED ? 1 : 2);
            score = edits < 0 ? score : Math.min(score, edits * EDIT / 2 + (score == UNRELATED ? EDIT : 0));
        }
        return score == UNRELATED || namespace.equals(candidate.namespace()) ? score : score + OTHER_NAMESPACE;
    }

    private static int score(String wanted, String candidate) {
        int allowed = Math.min(MOST_EDITS, (Math.max(wanted.length(), candidate.length()) + 1) / 4);
        int edits = edits(wanted, candidate, allowed);
        if (edits >= 0) {
            return edits * EDIT;
        }
        if (wanted.length() == candidate.length()) {
            return letters(wanted) == letters(candidate) && words(wanted).equals(words(candidate))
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
    private static int edits(String left, String right, int limit) {
        // One edit adds or removes at most two letters of the set, which rules out most pairs at a glance.
        if (Math.abs(left.length() - right.length()) > limit
                || Long.bitCount(letters(left) ^ letters(right)) > 2 * limit) {
            return -1;
        }
        return new DamerauLevenshteinDistance(limit).apply(left, right);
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

    private static String lastSegment(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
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
