package io.github.worldlint.engine.biome;

/**
 * Some of a source's biomes.
 *
 * @param number counts a dimension's sets from 0, so that answers about a set can be kept in an array
 */
public record BiomeSet(int number, boolean[] members) {}
