package io.github.worldlint.engine.core;

/** A block's position in the world. */
public record BlockPos(int x, int y, int z) {}
