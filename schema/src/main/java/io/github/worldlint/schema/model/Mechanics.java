package io.github.worldlint.schema.model;

/**
 * How a release's code generates, where no document says so.
 *
 * @param isOnePass whether there is no default block, and the material rule and the carvers share one pass
 * @param roundsSines whether the index into the sine table is rounded, and not cut
 * @param hasOneIdPerFluid whether a fluid's id also means its flow
 * @param discardsOreForGood whether a block that an ore spares for touching air is kept from the later targets too
 * @param limitsReach whether a biome's placed features may select positions only in the 3 x 3 chunks around their own
 * @param hasHalfOpenClimate whether a climate range leaves out its maximum
 */
public record Mechanics(
        boolean isOnePass,
        boolean roundsSines,
        boolean hasOneIdPerFluid,
        boolean discardsOreForGood,
        boolean limitsReach,
        boolean hasHalfOpenClimate) {
    /** Up to 26.3. */
    public static final Mechanics WITH_DEFAULT_BLOCK = new Mechanics(false, false, false, false, false, false);

    /** From 26.4. */
    public static final Mechanics IN_ONE_PASS = new Mechanics(true, true, true, true, true, true);
}
