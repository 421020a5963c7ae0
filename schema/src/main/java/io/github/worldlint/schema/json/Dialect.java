package io.github.worldlint.schema.json;

/** The modes in which the game runs its JSON library, Gson. */
enum Dialect {
    /** Standard JSON: every file from 1.21.6. */
    STRICT,
    /** {@code pack.mcmeta} to 1.21.5: also {@code TRUE}, {@code \'} and raw control characters in strings. */
    LEGACY_STRICT,
    /** Other files to 1.21.5: also comments, single quotes, no quotes, {@code =}, {@code ;} and gaps in lists. */
    LENIENT
}
