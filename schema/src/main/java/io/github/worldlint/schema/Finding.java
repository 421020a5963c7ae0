package io.github.worldlint.schema;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One fault, at the place to edit.
 *
 * @param rule the rule's id, such as {@code unbound-reference}
 * @param problem what is wrong, as whole sentences
 * @param remedy what to do about it, as whole sentences
 * @param notes evidence and other places involved
 * @param subject what tells two findings of one rule at one place apart, such as a dimension or a missing key. It holds
 *     no measured figure, since fingerprints are built from it.
 */
public record Finding(
        String rule, Severity severity, Location at, String problem, String remedy, List<Note> notes, String subject) {
    /** A line of evidence, with the place that it is about if there is one. */
    public record Note(String text, @Nullable Location at) {}

    public Finding {
        notes = List.copyOf(notes);
    }

    public static Finding error(String rule, Location at, String problem, String remedy) {
        return new Finding(rule, Severity.ERROR, at, problem, remedy, List.of(), "");
    }

    public static Finding warning(String rule, Location at, String problem, String remedy) {
        return new Finding(rule, Severity.WARNING, at, problem, remedy, List.of(), "");
    }

    public static Finding info(String rule, Location at, String problem, String remedy) {
        return new Finding(rule, Severity.INFO, at, problem, remedy, List.of(), "");
    }

    /** The problem and its remedy, for formats with one text per finding. */
    public String message() {
        return remedy.isEmpty() ? problem : problem + " " + remedy;
    }

    public Finding withSeverity(Severity changed) {
        return new Finding(rule, changed, at, problem, remedy, notes, subject);
    }

    public Finding withSubject(String changed) {
        return new Finding(rule, severity, at, problem, remedy, notes, changed);
    }

    public Finding withNote(String text) {
        return withNote(text, null);
    }

    public Finding withNote(String text, @Nullable Location place) {
        List<Note> more = new ArrayList<>(notes);
        more.add(new Note(text, place));
        return new Finding(rule, severity, at, problem, remedy, more, subject);
    }
}
