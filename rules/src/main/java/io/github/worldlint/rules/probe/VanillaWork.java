package io.github.worldlint.rules.probe;

/** The game's mean work for a chunk of the vanilla overworld, as {@link Work} counts it. */
final class VanillaWork {
    static final long OCTAVES = 195_000;
    static final long UNITS = 11_500_000;

    private VanillaWork() {}
}
