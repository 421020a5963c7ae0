package io.github.worldlint.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One fault, at the place to edit. A {@link Rule} makes them.
 *
 * @param rule the rule's id, such as {@code unbound-reference}
 * @param problem what is wrong, as whole sentences
 * @param remedy what to do about it, as whole sentences
 * @param notes evidence and other places involved
 * @param subject what tells two findings of one rule at one place apart, such as a dimension or a missing key. It holds
 *     no measured figure, since fingerprints are built from it.
 * @param fixes ways to end the fault, the likeliest first
 * @param lookAt where a probe saw it
 * @param releases the checked releases in which it holds, oldest first; none if it is about no pack's content
 * @param loaders the ids of the checked mod loaders on which it holds
 */
public record Finding(
        String rule,
        Severity severity,
        Location at,
        String problem,
        String remedy,
        List<Note> notes,
        String subject,
        List<Fix> fixes,
        Optional<WorldPosition> lookAt,
        List<Release> releases,
        List<String> loaders) {

    /** A line of evidence, with the place that it is about if there is one. */
    public record Note(String text, @Nullable Location at) {
        public Note {
            text = shortened(text, LONGEST_MESSAGE / 2);
        }
    }

    /** A message fits on a screen, whatever a pack puts into it. */
    public static final int LONGEST_MESSAGE = 1500;

    private static final String CUT = " [...] ";

    public Finding {
        problem = shortened(problem, LONGEST_MESSAGE - 1 - Math.min(remedy.length(), LONGEST_MESSAGE / 2));
        remedy = shortened(remedy, LONGEST_MESSAGE - 1 - problem.length());
        notes = List.copyOf(notes);
        fixes = List.copyOf(fixes);
        releases = List.copyOf(releases);
        loaders = List.copyOf(loaders);
    }

    public boolean is(Rule other) {
        return rule.equals(other.id());
    }

    /** The problem and its remedy, for formats with one text per finding. */
    public String message() {
        return remedy.isEmpty() ? problem : problem + " " + remedy;
    }

    public Finding withRule(Rule changed) {
        return new Finding(
                changed.id(), severity, at, problem, remedy, notes, subject, fixes, lookAt, releases, loaders);
    }

    public Finding withSeverity(Severity changed) {
        return new Finding(rule, changed, at, problem, remedy, notes, subject, fixes, lookAt, releases, loaders);
    }

    public Finding withProblem(String changed) {
        return new Finding(rule, severity, at, changed, remedy, notes, subject, fixes, lookAt, releases, loaders);
    }

    public Finding withRemedy(String changed) {
        return new Finding(rule, severity, at, problem, changed, notes, subject, fixes, lookAt, releases, loaders);
    }

    public Finding withSubject(String changed) {
        return new Finding(rule, severity, at, problem, remedy, notes, changed, fixes, lookAt, releases, loaders);
    }

    public Finding withNote(String text) {
        return withNote(text, null);
    }

    public Finding withNote(String text, @Nullable Location place) {
        return new Finding(
                rule,
                severity,
                at,
                problem,
                remedy,
                plus(notes, new Note(text, place)),
                subject,
                fixes,
                lookAt,
                releases,
                loaders);
    }

    /** The fix that is certainly what the author meant. */
    public Optional<Fix> certainFix() {
        return fixes.stream().filter(Fix::isSafe).findFirst();
    }

    public Finding withFix(Fix fix) {
        return withFixes(plus(fixes, fix));
    }

    public Finding withFixes(List<Fix> changed) {
        return new Finding(rule, severity, at, problem, remedy, notes, subject, changed, lookAt, releases, loaders);
    }

    public Finding withLookAt(WorldPosition position) {
        return new Finding(
                rule, severity, at, problem, remedy, notes, subject, fixes, Optional.of(position), releases, loaders);
    }

    public Finding withReleases(List<Release> changed) {
        return new Finding(rule, severity, at, problem, remedy, notes, subject, fixes, lookAt, changed, loaders);
    }

    /** Leaves out the middle, since the ends say what is wrong and what follows from it. */
    private static String shortened(String text, int room) {
        if (text.length() <= room) {
            return text;
        }
        int head = (room - CUT.length()) / 2;
        int tail = text.length() - head;
        return text.substring(0, Character.isLowSurrogate(text.charAt(head)) ? head - 1 : head)
                + CUT
                + text.substring(Character.isLowSurrogate(text.charAt(tail)) ? tail + 1 : tail);
    }

    private static <T> List<T> plus(List<T> items, T last) {
        List<T> all = new ArrayList<>(items);
        all.add(last);
        return all;
    }

    public Finding withLoaders(List<String> changed) {
        return new Finding(rule, severity, at, problem, remedy, notes, subject, fixes, lookAt, releases, changed);
    }
}
