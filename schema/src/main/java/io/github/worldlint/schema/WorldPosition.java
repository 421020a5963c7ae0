package io.github.worldlint.schema;

/** A block of one world, to go and look at. */
public record WorldPosition(Id dimension, long seed, int x, int y, int z) {}
