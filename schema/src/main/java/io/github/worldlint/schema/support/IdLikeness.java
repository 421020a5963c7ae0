package io.github.worldlint.schema.support;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How alike an id that does not exist is to one that does, judged word by word. Ids are built from few words, so two
 * that differ in a whole word name different things, however few letters that takes.
 */
final class IdLikeness {
    /** The ways to be alike, the likeliest first. */
    enum Kind {
        /** The same path, but for its namespace and how its words are joined. */
        SAME_WORDS,
        ONE_SLIP,
        OTHER_FOLDER,
        OTHER_WORD_ORDER,
        TWO_SLIPS,
        /** A word such as "block" too many or too few, or the end of the last word missing. */
        OTHER_ENDING,

        UNRELATED
    }

    /** A path in lower case, taken apart. */
    record Parts(List<String> words, String letters, String folder, String name) {
        static Parts of(String path) {
            List<String> words = List.of(JOINT.split(path));
            int slash = path.lastIndexOf('/') + 1;
            return new Parts(words, String.join("", words), path.substring(0, slash), path.substring(slash));
        }
    }

    private static final Pattern JOINT = Pattern.compile("[/_.-]+");
    private static final int NO_SLIP = 3;

    /** One wrong letter turns a word of up to this length into another, more often than into a misspelling. */
    private static final int SHORT_WORD = 4;

    private static final int LONG_WORD = 8;

    /** Words that say only what sort of thing an id names. */
    private static final Set<String> SORTS =
            Set.of("block", "biome", "noise", "feature", "placed", "configured", "pool", "json", "nbt");

    private final Set<String> vocabulary;

    /** @param vocabulary the words of the ids that exist, which are no misspellings */
    IdLikeness(Set<String> vocabulary) {
        this.vocabulary = vocabulary;
    }

    Kind of(Parts wanted, Parts other) {
        if (wanted.letters().equals(other.letters())) {
            return Kind.SAME_WORDS;
        }
        int slips = slips(wanted.words(), other.words());
        if (slips == 1) {
            return Kind.ONE_SLIP;
        }
        if (wanted.name().equals(other.name())) {
            return Kind.OTHER_FOLDER;
        }
        if (wanted.letters().length() == other.letters().length()
                && sorted(wanted).equals(sorted(other))) {
            return Kind.OTHER_WORD_ORDER;
        }
        if (slips == 2) {
            return Kind.TWO_SLIPS;
        }
        if (!wanted.folder().equals(other.folder())) {
            return Kind.UNRELATED;
        }
        Optional<String> extra = extraWord(wanted, other).or(() -> extraWord(other, wanted));
        return extra.filter(SORTS::contains).isPresent() || isCutShort(wanted, other)
                ? Kind.OTHER_ENDING
                : Kind.UNRELATED;
    }

    private int slips(List<String> wanted, List<String> other) {
        int slips = wanted.size() == other.size() ? 0 : NO_SLIP;
        for (int i = 0; slips < NO_SLIP && i < wanted.size(); i++) {
            slips += slips(wanted.get(i), other.get(i), wanted.size() == 1);
        }
        return slips;
    }

    /** @param isAlone whether the id has no other word to bear the likeness out */
    private int slips(String written, String meant, boolean isAlone) {
        if (written.equals(meant)) {
            return 0;
        }
        if (isPlural(written, meant) || isPlural(meant, written)) {
            return 1;
        }
        int length = Math.max(written.length(), meant.length());
        int edits = vocabulary.contains(written) || Math.min(written.length(), meant.length()) < 2
                ? -1
                : Nearest.edits(written, meant, length < LONG_WORD ? 1 : 2);
        if (edits < 0 || !digits(written).equals(digits(meant))) {
            return NO_SLIP;
        }
        boolean isOtherWord = !Nearest.hasSameLetters(written, meant)
                && (written.charAt(0) == meant.charAt(0)
                        ? isAlone && length <= SHORT_WORD && written.length() == meant.length()
                        : length < LONG_WORD);
        return isOtherWord ? NO_SLIP : edits;
    }

    private static boolean isPlural(String plural, String singular) {
        return plural.startsWith(singular)
                && !singular.isEmpty()
                && Set.of("s", "es").contains(plural.substring(singular.length()));
    }

    /** Numbers tell variants apart. */
    private static String digits(String word) {
        return word.replaceAll("\\D", "");
    }

    private boolean isCutShort(Parts wanted, Parts other) {
        if (wanted.words().isEmpty()
                || wanted.words().size() != other.words().size()
                || !other.name().startsWith(wanted.name())) {
            return false;
        }
        String last = wanted.words().get(wanted.words().size() - 1);
        return last.length() > SHORT_WORD && !vocabulary.contains(last);
    }

    /** The word without which one path would be the other. */
    private static Optional<String> extraWord(Parts longer, Parts shorter) {
        List<String> more = longer.words();
        List<String> fewer = shorter.words();
        if (more.size() != fewer.size() + 1 || fewer.isEmpty()) {
            return Optional.empty();
        }
        int at = 0;
        while (at < fewer.size() && fewer.get(at).equals(more.get(at))) {
            at++;
        }
        return more.subList(at + 1, more.size()).equals(fewer.subList(at, fewer.size()))
                ? Optional.of(more.get(at))
                : Optional.empty();
    }

    private static List<String> sorted(Parts parts) {
        return parts.words().stream().sorted().toList();
    }
}
