package io.github.worldlint.schema;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A kind of finding. It is declared beside the check that reports it.
 *
 * @param id users rely on it
 * @param severity the default. Some rules give a finding another where the game's reaction differs, as their pages say.
 * @param silencedBy the rules whose faults this one would merely follow from
 */
public record Rule(String id, Stage stage, Severity severity, List<Threshold> thresholds, List<Rule> silencedBy) {
    /** The step of a check at which a rule is judged. */
    public enum Stage {
        LOAD("Loading"),
        ANALYSIS("Analysis"),
        PROBE("Probes"),
        COMPARISON("Comparison"),
        SETTINGS("Settings");

        private final String title;

        Stage(String title) {
            this.title = title;
        }

        /** The heading of its rules in a list. */
        public String title() {
            return title;
        }
    }

    public Rule(String id, Stage stage, Severity severity, Threshold... thresholds) {
        this(id, stage, severity, List.of(thresholds), List.of());
    }

    public Rule silencedBy(Rule... causes) {
        return new Rule(id, stage, severity, thresholds, List.of(causes));
    }

    /** A finding of this rule, with its default severity. */
    public Finding at(Location place, String problem, String remedy) {
        return finding(severity, place, problem, remedy);
    }

    public Finding error(Location place, String problem, String remedy) {
        return finding(Severity.ERROR, place, problem, remedy);
    }

    public Finding warning(Location place, String problem, String remedy) {
        return finding(Severity.WARNING, place, problem, remedy);
    }

    public Finding info(Location place, String problem, String remedy) {
        return finding(Severity.INFO, place, problem, remedy);
    }

    public Finding finding(Severity chosen, Location place, String problem, String remedy) {
        return new Finding(
                id, chosen, place, problem, remedy, List.of(), "", List.of(), Optional.empty(), List.of(), List.of());
    }

    // A rule is known by its id alone.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule rule && id.equals(rule.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
