package io.github.worldlint.schema;

import java.util.List;

/** The rules that loading a stack can report. The rules module explains them. */
public final class LoadRules {
    public static final Rule PACK_METADATA = new Rule("pack-metadata", Rule.Stage.LOAD, Severity.ERROR);
    public static final Rule GAME_VERSION = new Rule("game-version", Rule.Stage.LOAD, Severity.ERROR);
    public static final Rule IGNORED_FILE = new Rule("ignored-file", Rule.Stage.LOAD, Severity.WARNING);
    public static final Rule JSON_SYNTAX = new Rule("json-syntax", Rule.Stage.LOAD, Severity.ERROR);
    public static final Rule DUPLICATE_KEY = new Rule("duplicate-key", Rule.Stage.LOAD, Severity.WARNING);
    public static final Rule UNKNOWN_TYPE = new Rule("unknown-type", Rule.Stage.LOAD, Severity.ERROR);
    public static final Rule MISSING_FIELD = new Rule("missing-field", Rule.Stage.LOAD, Severity.ERROR);
    public static final Rule INVALID_VALUE = new Rule("invalid-value", Rule.Stage.LOAD, Severity.ERROR);
    public static final Rule UNKNOWN_FIELD = new Rule("unknown-field", Rule.Stage.LOAD, Severity.WARNING);
    public static final Rule IGNORED_VALUE = new Rule("ignored-value", Rule.Stage.LOAD, Severity.WARNING);
    public static final Rule OUTDATED_FORMAT = new Rule("outdated-format", Rule.Stage.LOAD, Severity.ERROR);
    public static final Rule UNBOUND_REFERENCE = new Rule("unbound-reference", Rule.Stage.LOAD, Severity.ERROR);
    public static final Rule REFERENCE_CYCLE = new Rule("reference-cycle", Rule.Stage.LOAD, Severity.ERROR);
    public static final Rule MOD_CONTENT = new Rule("mod-content", Rule.Stage.LOAD, Severity.INFO);

    /** Mostly the rules module's, and listed there. */
    public static final Rule DEAD_BRANCH = new Rule("dead-branch", Rule.Stage.ANALYSIS, Severity.WARNING);

    public static final List<Rule> ALL = List.of(
            PACK_METADATA,
            GAME_VERSION,
            IGNORED_FILE,
            JSON_SYNTAX,
            DUPLICATE_KEY,
            UNKNOWN_TYPE,
            MISSING_FIELD,
            INVALID_VALUE,
            UNKNOWN_FIELD,
            IGNORED_VALUE,
            OUTDATED_FORMAT,
            UNBOUND_REFERENCE,
            REFERENCE_CYCLE,
            MOD_CONTENT);

    private LoadRules() {}
}
