package io.github.worldlint.rules;

import static io.github.worldlint.schema.Severity.ERROR;
import static io.github.worldlint.schema.Severity.INFO;
import static io.github.worldlint.schema.Severity.WARNING;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Every rule that can be reported. A rule's id is its constant's name in lower case, with hyphens. */
public enum Rule {
    PACK_METADATA(Stage.LOAD, ERROR),
    GAME_VERSION(Stage.LOAD, ERROR),
    IGNORED_FILE(Stage.LOAD, WARNING),
    JSON_SYNTAX(Stage.LOAD, ERROR),
    DUPLICATE_KEY(Stage.LOAD, WARNING),
    UNKNOWN_TYPE(Stage.LOAD, ERROR),
    MISSING_FIELD(Stage.LOAD, ERROR),
    INVALID_VALUE(Stage.LOAD, ERROR),
    UNKNOWN_FIELD(Stage.LOAD, WARNING),
    IGNORED_VALUE(Stage.LOAD, WARNING),
    OUTDATED_FORMAT(Stage.LOAD, ERROR),
    UNBOUND_REFERENCE(Stage.LOAD, ERROR),
    REFERENCE_CYCLE(Stage.LOAD, ERROR),
    MOD_CONTENT(Stage.LOAD, INFO),

    FEATURE_ORDER_CYCLE(Stage.ANALYSIS, ERROR),
    FEATURE_ORDER_RISK(Stage.ANALYSIS, WARNING),
    GENERATION_CRASH(Stage.ANALYSIS, ERROR),
    HEIGHT_MISMATCH(Stage.ANALYSIS, WARNING),
    EMPTY_RANGE(Stage.ANALYSIS, WARNING),
    DEAD_BRANCH(Stage.ANALYSIS, WARNING),
    UNSORTED_SPLINE(Stage.ANALYSIS, WARNING),
    MISSING_BEARDIFIER(Stage.ANALYSIS, WARNING),
    PACK_CONFLICT(Stage.ANALYSIS, WARNING),
    UNUSED_DEFINITION(Stage.ANALYSIS, INFO),

    VOID_TERRAIN(Stage.PROBE, ERROR),
    SOLID_TERRAIN(Stage.PROBE, ERROR),
    FLOODED_TERRAIN(Stage.PROBE, ERROR),
    NON_FINITE_DENSITY(Stage.PROBE, ERROR),
    FLAT_TERRAIN(Stage.PROBE, WARNING),
    CLIPPED_TERRAIN(Stage.PROBE, WARNING),
    OPEN_FLOOR(Stage.PROBE, WARNING),
    FLOODED_CAVES(Stage.PROBE, WARNING),
    FLOATING_TERRAIN(Stage.PROBE, WARNING),
    BARE_SURFACE(Stage.PROBE, WARNING),
    BIOME_NOT_SEEN(Stage.PROBE, WARNING),
    BIOME_DOMINATES(Stage.PROBE, WARNING),
    STRUCTURE_NEVER_STARTS(Stage.PROBE, WARNING),
    UNSAFE_SPAWN(Stage.PROBE, WARNING),
    SLOW_GENERATION(Stage.PROBE, WARNING),

    TERRAIN_CHANGED(Stage.COMPARISON, ERROR),

    UNUSED_SUPPRESSION(Stage.SETTINGS, WARNING);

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

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final Stage stage;
    private final Severity severity;

    Rule(Stage stage, Severity severity) {
        this.stage = stage;
        this.severity = severity;
    }

    public static Optional<Rule> byId(String id) {
        return Arrays.stream(values()).filter(rule -> rule.id.equals(id)).findFirst();
    }

    public static List<String> ids() {
        return Arrays.stream(values()).map(Rule::id).toList();
    }

    public String id() {
        return id;
    }

    public Stage stage() {
        return stage;
    }

    /** The default. Some rules give a finding another where the game's reaction differs, as their pages say. */
    public Severity severity() {
        return severity;
    }

    /** The rule's story, which is read anew at each call. */
    public RulePage page() {
        return RulePage.read(id);
    }

    /** A finding of this rule, with its default severity. */
    public Finding at(Location place, String problem, String remedy) {
        return new Finding(id, severity, place, problem, remedy, List.of(), "");
    }

    @Override
    public String toString() {
        return id;
    }
}
