package io.github.worldlint.schema.model;

/** A parameter list that the game hard-codes. */
public enum ClimatePreset {
    OVERWORLD,
    NETHER
}
