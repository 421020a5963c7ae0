package io.github.worldlint.schema;

/** The ids of the rules that loading a stack can report. The rules module explains them. */
public final class LoadRules {
    public static final String PACK_METADATA = "pack-metadata";
    public static final String GAME_VERSION = "game-version";
    public static final String IGNORED_FILE = "ignored-file";
    public static final String JSON_SYNTAX = "json-syntax";
    public static final String DUPLICATE_KEY = "duplicate-key";
    public static final String UNKNOWN_TYPE = "unknown-type";
    public static final String MISSING_FIELD = "missing-field";
    public static final String INVALID_VALUE = "invalid-value";
    public static final String UNKNOWN_FIELD = "unknown-field";
    public static final String IGNORED_VALUE = "ignored-value";
    public static final String OUTDATED_FORMAT = "outdated-format";
    public static final String UNBOUND_REFERENCE = "unbound-reference";
    public static final String REFERENCE_CYCLE = "reference-cycle";
    public static final String MOD_CONTENT = "mod-content";

    private LoadRules() {}
}
